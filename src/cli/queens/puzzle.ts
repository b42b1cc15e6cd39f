// The squares that --place and --block set.
import { attacks, type Cell, type Constraints, candidateMasks, sameCell } from "../../queens/board.ts";
import { MAX_SEARCH_SIZE, QueensError } from "../../queens/limits.ts";
import { UsageError } from "../shared/report.ts";

export interface PuzzleFlags {
  place?: Cell[];
  block?: Cell[];
  unique?: boolean;
}

/** `undefined` if no square is set. Throws a `UsageError` for squares that the command cannot use. */
export function readConstraints(
  size: number,
  { place, block, unique }: PuzzleFlags,
): Constraints | undefined {
  if (!place && !block) return undefined;
  if (unique) throw new UsageError("--unique cannot be combined with --place or --block");
  if (size > MAX_SEARCH_SIZE)
    throw new UsageError(`--place and --block need an N of at most ${MAX_SEARCH_SIZE}`);
  const constraints = { placed: place, blocked: block };
  try {
    candidateMasks(size, constraints);
  } catch (error) {
    throw error instanceof QueensError ? new UsageError(error.message) : error;
  }
  return constraints;
}

/** Says that there is no solution, and why if a glance at the board shows it. */
export function whyNone(size: number, constraints: Constraints | undefined): string {
  if (!constraints) return `N=${size} has no solution`;
  const { placed = [], blocked = [] } = constraints;
  for (const queen of placed) {
    const rival = placed.find((other) => attacks(queen, other));
    if (rival) return `no solution: the queens at ${queen} and ${rival} attack each other`;
    if (blocked.some((cell) => sameCell(cell, queen)))
      return `no solution: ${queen} is both placed and blocked`;
  }
  return "this board cannot be completed";
}
