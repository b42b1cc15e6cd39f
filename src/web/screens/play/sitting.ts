import * as v from "valibot";
import { MAX_LEVEL, MIN_LEVEL } from "../../../engine/types.ts";
import { LiveGame } from "../../../game/live.ts";
import { ENGINE_CHOICE, type PlayerChoice, playersOf } from "../../../game/players.ts";
import type { GameRecord } from "../../../game/record.ts";
import { rulesSchema } from "../../../rules/rule-set.ts";
import type { Color } from "../../../rules/types.ts";
import { type Entry, entrySchema } from "../../live-view/entry.ts";
import { newId } from "../../storage/database.ts";

/** All that a reload must bring back, and another tab must know. */
export interface Sitting {
  live: LiveGame;
  /** The side at the bottom. */
  orientation: Color;
  entry: Entry;
  /** The tab that last ran the game, and whether it still does. */
  owner?: string;
  attended: boolean;
  /** When this was written: the last time that a running clock is known to have run. */
  keptMs: number;
}

const amount = v.pipe(v.number(), v.minValue(0));
const count = v.pipe(amount, v.integer());
const color = v.picklist(["red", "black"]);
const level = v.pipe(count, v.minValue(MIN_LEVEL), v.maxValue(MAX_LEVEL));
const outside = v.custom<PlayerChoice>(
  (choice) => typeof choice === "string" && choice.startsWith(ENGINE_CHOICE),
);
const choice = v.union([v.literal("human"), level, outside]);
const player = v.variant("kind", [
  v.object({ kind: v.literal("person") }),
  v.object({
    kind: v.literal("computer"),
    level,
    openingsOf: v.optional(v.string()),
    engine: v.optional(v.string()),
  }),
]);
const times = v.object({ red: amount, black: amount });
const ending = {
  result: v.picklist(["1-0", "0-1", "1/2-1/2"]),
  reason: v.picklist(["resignation", "time", "agreement"]),
};
const game = {
  // `LiveGame` checks the rest, by replaying it.
  record: v.custom<GameRecord>((record) => typeof record === "object"),
  ply: count,
  rules: rulesSchema,
  clock: v.optional(
    v.object({
      version: v.literal(1),
      initialMs: amount,
      incrementMs: amount,
      moveLimitMs: v.optional(amount),
      leftMs: times,
      moveLeftMs: v.optional(times),
      running: v.optional(v.object({ color, sinceMs: v.number() })),
    }),
  ),
  timesLeft: v.array(v.nullable(times)),
  paused: v.boolean(),
};

export const playerChoicesSchema = v.object({ red: choice, black: choice });

const sittingSchema = v.variant("version", [
  v.object({
    version: v.literal(1),
    ...game,
    players: playerChoicesSchema,
    ending: v.optional(v.object(ending)),
    orientation: color,
    ref: v.optional(v.object({ id: v.string() })),
  }),
  v.object({
    version: v.literal(2),
    live: v.object({
      ...game,
      players: v.object({ red: player, black: player }),
      ending: v.optional(v.object({ ...ending, ply: count })),
      drawOffer: v.optional(color),
      suspended: v.boolean(),
      revision: count,
      begunMs: v.optional(v.number()),
    }),
    orientation: color,
    entry: entrySchema,
    owner: v.optional(v.string()),
    attended: v.boolean(),
    keptMs: v.number(),
  }),
]);

export function formatSitting(sitting: Sitting): string {
  return JSON.stringify({ version: 2, ...sitting });
}

/** Throws if the text is damaged, or of a later version. */
export function parseSitting(text: string): Sitting {
  const stored = v.parse(sittingSchema, JSON.parse(text));
  if (stored.version === 2) return { ...stored, live: new LiveGame(stored.live) };
  const { record, ply, ending, orientation, ref } = stored;
  const revision = ref ? 1 : 0;
  const live = new LiveGame({
    ...stored,
    players: playersOf(stored.players),
    timesLeft: stored.timesLeft.slice(0, record.moves.length + 1),
    ending: ending && { ...ending, ply },
    suspended: true,
    revision,
  });
  const entry = { id: ref?.id ?? newId(), revision, result: live.result?.result };
  return { live, orientation, entry, attended: false, keptMs: 0 };
}
