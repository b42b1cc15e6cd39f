// A set of puzzles that a coach sends, and the result that a pupil sends back.
import * as v from "valibot";
import { crc32 } from "../base/container.ts";
import { InputError } from "../base/errors.ts";
import type { GameRecord } from "../game/record.ts";
import { isWholeGame } from "../game/study.ts";
import { titleOf } from "../game/titles.ts";
import { parseFen } from "../notation/fen.ts";
import { createPuzzle, puzzleFromRecord } from "../review/puzzles.ts";
import type { Puzzle } from "../review/types.ts";
import { Referee } from "../rules/referee.ts";
import type { Move } from "../rules/types.ts";

export const MAX_PUZZLES = 200;
export const MAX_PLIES = 200;
export const MAX_NAME = 80;
export const MAX_FILE_BYTES: number = 2 ** 20;

export interface HomeworkPuzzle {
  fen: string;
  solution: Move[];
  goal: Puzzle["goal"] | "defence";
  caption: string;
}

export interface Homework {
  version: 1;
  name: string;
  puzzles: HomeworkPuzzle[];
}

/** Not tried; solved; given up; or the moves played, of which the last was wrong. */
export type Mark = null | "solved" | "passed" | Move[];

export interface HomeworkResult {
  version: 1;
  /** The id and the name of the homework. */
  homework: string;
  title: string;
  /** The pupil's. */
  name: string;
  marks: Mark[];
}

export type Parcel = Homework | HomeworkResult;

const name = v.pipe(v.string(), v.maxLength(MAX_NAME));
const line = v.pipe(v.array(v.pipe(v.string(), v.regex(/^([a-i]\d){2}$/))), v.maxLength(MAX_PLIES));
const several = <T>(item: v.GenericSchema<unknown, T>): v.GenericSchema<unknown, T[]> =>
  v.pipe(v.array(item), v.minLength(1), v.maxLength(MAX_PUZZLES));

const HOMEWORK = v.object({
  version: v.literal(1),
  name: v.pipe(name, v.nonEmpty()),
  puzzles: several(
    v.object({
      fen: v.pipe(v.string(), v.maxLength(200)),
      solution: line,
      goal: v.picklist(["mate", "material", "defence", "best"]),
      caption: name,
    }),
  ),
});

const RESULT = v.object({
  version: v.literal(1),
  homework: v.pipe(v.string(), v.regex(/^[\da-z]{1,7}$/)),
  title: v.pipe(name, v.nonEmpty()),
  name: v.pipe(name, v.nonEmpty()),
  marks: several<Mark>(v.union([v.null(), v.picklist(["solved", "passed"]), line])),
});

/** A checksum, which is the same for the same contents. */
export function idOf(value: unknown): string {
  return crc32(new TextEncoder().encode(JSON.stringify(value))).toString(36);
}

export function shortened(text: string): string {
  return text
    .trim()
    .slice(0, MAX_NAME)
    .replace(/\p{Cs}$/u, "");
}

/** `undefined` for a whole game, a position that is decided or impossible, and too long a solution. */
export function homeworkPuzzle(
  record: GameRecord,
  puzzle: Puzzle | undefined = isWholeGame(record) ? undefined : puzzleFromRecord(record),
): HomeworkPuzzle | undefined {
  if (!puzzle || puzzle.solution.length > MAX_PLIES) return undefined;
  const goal = record.tags.Themes?.split(" ").includes("defence") ? "defence" : puzzle.goal;
  return { fen: puzzle.fen, solution: puzzle.solution, goal, caption: shortened(titleOf(record.tags)) };
}

export function toPuzzle({ fen, solution, goal }: HomeworkPuzzle): Puzzle {
  return createPuzzle({ fen, moves: [], solution, goal: goal === "defence" ? "best" : goal });
}

/** Whether a puzzle's position is open, and the moves can be played from it. */
export function canPlay(fen: string, moves: readonly Move[]): boolean {
  try {
    const start = parseFen(fen);
    new Referee(start, moves);
    return !new Referee(start).verdict();
  } catch (error) {
    if (error instanceof InputError) return false;
    throw error;
  }
}

/** `place` names the first unsound field, as in "puzzles.2.fen". `later` means that a later release made it. */
export type Checked = { parcel: Parcel } | { parcel?: undefined; place: string; later?: true };

/** Checks homework or a result that came from outside. */
export function checkParcel(value: unknown): Checked {
  if (v.is(v.object({ version: v.pipe(v.number(), v.minValue(2)) }), value))
    return { place: "version", later: true };
  const schema = v.is(v.object({ marks: v.array(v.unknown()) }), value) ? RESULT : HOMEWORK;
  const read = v.safeParse(schema, value, { abortEarly: true });
  if (!read.success) return { place: v.getDotPath(read.issues[0]) ?? "" };
  const parcel = read.output;
  const unplayable =
    "marks" in parcel ? -1 : parcel.puzzles.findIndex(({ fen, solution }) => !canPlay(fen, solution));
  return unplayable < 0 ? { parcel } : { place: `puzzles.${unplayable}` };
}

export function countSolved(marks: readonly Mark[]): number {
  return marks.filter((mark) => mark === "solved").length;
}
