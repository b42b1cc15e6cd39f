import type { BankPuzzle } from "../../../learn/puzzles/bank.ts";
import type { PuzzleTry } from "../../../learn/puzzles/rating.ts";
import { solvedKeys } from "../../storage/progress.ts";
import { loadTries } from "../../storage/tries.ts";

/** What the user has done so far. */
export interface Standing {
  /** The keys of the exercises that were played to their end, with help or without. */
  solved: ReadonlySet<string>;
  tries: ReadonlyMap<string, PuzzleTry>;
}

export const keyOf = ({ id }: Pick<BankPuzzle, "id">): string => `puzzle:${id}`;

export async function loadStanding(): Promise<Standing> {
  const [solved, tries] = await Promise.all([solvedKeys(), loadTries()]);
  return { solved, tries };
}

/** Whether the user has yet to see a puzzle's solution, so that a go at it is rated. */
export function isFresh(puzzle: BankPuzzle, { solved, tries }: Standing): boolean {
  return !tries.has(puzzle.id) && !solved.has(keyOf(puzzle));
}
