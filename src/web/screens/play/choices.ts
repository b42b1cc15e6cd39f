import type { Signal } from "@preact/signals";
import * as v from "valibot";
import type { LiveSetup } from "../../../game/live.ts";
import { type PlayerChoice, playersOf } from "../../../game/players.ts";
import type { Color } from "../../../rules/types.ts";
import { ruleSettings } from "../../settings/settings.ts";
import { defineSetting } from "../../settings/store.ts";
import { playerChoicesSchema } from "./sitting.ts";

export const MINUTES: readonly number[] = [1, 3, 5, 10, 15, 20, 30, 45, 60, 90];
export const INCREMENTS: readonly number[] = [0, 1, 2, 3, 5, 10, 15, 20, 30, 60];
export const MOVE_LIMITS: readonly number[] = [10, 15, 30, 60, 90, 120, 180, 300];
export const DEFAULT_LEVEL = 3;

/** What the last new game was started with. No minutes means no clock. */
export interface Choices {
  players: Record<Color, PlayerChoice>;
  minutes: number;
  incrementSeconds: number;
  /** Absent or 0 for no limit. */
  moveLimitSeconds?: number;
  /** The player whose openings the computer plays. */
  openingsOf?: string;
}

const choicesSchema = v.object({
  players: playerChoicesSchema,
  minutes: v.picklist([0, ...MINUTES]),
  incrementSeconds: v.picklist(INCREMENTS),
  moveLimitSeconds: v.optional(v.picklist([0, ...MOVE_LIMITS])),
  openingsOf: v.optional(v.string()),
});

export const lastChoices: Signal<Choices> = defineSetting<Choices>(
  "play.choices",
  { players: { red: "human", black: DEFAULT_LEVEL }, minutes: 0, incrementSeconds: 5 },
  (value) => v.is(choicesSchema, value),
);

export function setupOf(
  fen: string,
  { players, minutes, incrementSeconds, moveLimitSeconds, openingsOf }: Choices,
): LiveSetup {
  const moveLimitMs = moveLimitSeconds ? moveLimitSeconds * 1000 : undefined;
  const control = { initialMs: minutes * 60_000, incrementMs: incrementSeconds * 1000, moveLimitMs };
  return {
    fen,
    players: playersOf(players, openingsOf?.trim()),
    rules: ruleSettings.peek(),
    timeControl: minutes > 0 ? control : undefined,
  };
}
