import type { Signal } from "@preact/signals";
import * as v from "valibot";
import type { TimeControl } from "../../../game/clock.ts";
import { defineSetting } from "../../settings/store.ts";
import type { Players } from "./match.ts";
import { playersSchema } from "./snapshot.ts";

export const MINUTES: readonly number[] = [1, 3, 5, 10, 15, 20, 30, 45, 60, 90];
export const INCREMENTS: readonly number[] = [0, 1, 2, 3, 5, 10, 15, 20, 30, 60];
export const DEFAULT_LEVEL = 3;

/** What the last new game was started with. No minutes means no clock. */
export interface Choices {
  players: Players;
  minutes: number;
  incrementSeconds: number;
}

const choicesSchema = v.object({
  players: playersSchema,
  minutes: v.picklist([0, ...MINUTES]),
  incrementSeconds: v.picklist(INCREMENTS),
});

export const lastChoices: Signal<Choices> = defineSetting<Choices>(
  "play.choices",
  { players: { red: "human", black: DEFAULT_LEVEL }, minutes: 0, incrementSeconds: 5 },
  (value) => v.is(choicesSchema, value),
);

export function timeControlOf({ minutes, incrementSeconds }: Choices): TimeControl | undefined {
  return minutes > 0 ? { initialMs: minutes * 60_000, incrementMs: incrementSeconds * 1000 } : undefined;
}
