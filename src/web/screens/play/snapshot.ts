import * as v from "valibot";
import { MAX_LEVEL, MIN_LEVEL } from "../../../engine/types.ts";
import { stopClock } from "../../../game/clock.ts";
import { Game } from "../../../game/game.ts";
import type { GameRecord } from "../../../game/record.ts";
import { rulesSchema } from "../../../rules/rule-set.ts";
import type { Color } from "../../../rules/types.ts";
import type { GameRef } from "../../storage/schema.ts";
import { Match } from "./match.ts";

/** All that a reload must bring back. */
export interface Sitting {
  match: Match;
  /** The side at the bottom. */
  orientation: Color;
  /** The game's entry in the library, once it has one. */
  ref?: GameRef;
}

const milliseconds = v.pipe(v.number(), v.minValue(0));
const player = v.union([
  v.literal("human"),
  v.pipe(v.number(), v.integer(), v.minValue(MIN_LEVEL), v.maxValue(MAX_LEVEL)),
]);
const timeLeft = v.object({ red: milliseconds, black: milliseconds });

export const playersSchema = v.object({ red: player, black: player });

const snapshotSchema = v.object({
  version: v.literal(1),
  // `Game.fromRecord` checks the rest, by replaying it.
  record: v.custom<GameRecord>((record) => typeof record === "object"),
  ply: v.pipe(v.number(), v.integer(), v.minValue(0)),
  players: playersSchema,
  rules: rulesSchema,
  clock: v.optional(
    v.object({ version: v.literal(1), initialMs: milliseconds, incrementMs: milliseconds, leftMs: timeLeft }),
  ),
  timesLeft: v.array(timeLeft),
  ending: v.optional(
    v.object({
      result: v.picklist(["1-0", "0-1", "1/2-1/2"]),
      reason: v.picklist(["resignation", "time", "agreement"]),
    }),
  ),
  paused: v.boolean(),
  orientation: v.picklist(["red", "black"]),
  ref: v.optional(v.object({ id: v.string(), revisions: v.array(v.string()) })),
});

/** The clock is written as stopped: no time passes while the page is closed. */
export function formatSitting({ match, orientation, ref }: Sitting, nowMs: number): string {
  const { game, players, rules, clock, timesLeft, ending, paused } = match;
  return JSON.stringify({
    version: 1,
    record: game.toRecord(),
    ply: game.cursor.ply,
    players,
    rules,
    clock: clock && stopClock(clock, nowMs),
    timesLeft,
    ending,
    paused,
    orientation,
    ref,
  });
}

/** Throws if the text is damaged, or of a later version. */
export function parseSitting(text: string): Sitting {
  const { record, ply, players, rules, clock, timesLeft, ending, paused, orientation, ref } = v.parse(
    snapshotSchema,
    JSON.parse(text),
  );
  const game = Game.fromRecord(record);
  while (game.cursor.ply < ply && game.forward());
  const match = new Match({ fen: record.fen, players, rules }, game);
  return { match: Object.assign(match, { clock, timesLeft, ending, paused }), orientation, ref };
}
