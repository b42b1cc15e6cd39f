// Reads a file again, with the repairs that were chosen. Runs in the files worker.

import { isValid, toUint8Array } from "js-base64";
import { readGames } from "../../formats/read.ts";
import type { Problem, ReadResult, Repair } from "../../formats/types.ts";
import type { GameRecord } from "../../game/record.ts";
import type { Entry } from "../storage/schema.ts";
import { type Picks, pickOf, type Source } from "./picks.ts";

const MAX_PROBLEMS = 500;

export type Listed = Pick<Source, "problems" | "problemCount">;

function listed(all: readonly Problem[]): Listed {
  const errorsFirst = all.toSorted((a, b) => Number(b.severity === "error") - Number(a.severity === "error"));
  return { problems: errorsFirst.slice(0, MAX_PROBLEMS), problemCount: all.length };
}

export function sourceEntry(id: string, source: Omit<Source, keyof Listed>, all: Problem[]): Entry {
  return { id, json: JSON.stringify({ ...source, ...listed(all) }) };
}

function readWith({ text, bytes = "" }: Source, picks: Picks): ReadResult {
  if (!isValid(bytes)) throw new Error("the stored copy of the file is damaged");
  const repair = (problem: Problem): Repair | undefined =>
    problem.repairs?.find(({ move }) => picks[problem.game ?? 1]?.split(" ").includes(pickOf(problem, move)));
  const read = readGames(text ?? toUint8Array(bytes), { repair });
  // The reader does not call the choice between two readings a repair.
  return {
    ...read,
    problems: read.problems.map((problem) => ({ ...problem, repaired: repair(problem)?.text })),
  };
}

/** The problems of a file with these repairs; of one game of it, if `only` gives its number. */
export function problemsWith(source: Source, picks: Picks, only?: number): Listed {
  return listed(readWith(source, picks).problems.filter(({ game = 1 }) => !only || game === only));
}

/** Game `number` of a file, as it reads with each of these sets of repairs. */
export function readings(source: Source, number: number, choices: readonly string[]): GameRecord[] {
  return choices.map((picks) => readWith(source, { [number]: picks }).games[number - 1]);
}
