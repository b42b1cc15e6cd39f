import { attackMask, type Cell, fullMask, lowestColumn } from "./board.ts";
import { type Frame, frameCells, listFrames } from "./frames.ts";
import { countFillings } from "./kernel.ts";
import { checkSize, isWithin, MAX_COUNT_SIZE, QueensError } from "./limits.ts";
import { classSize } from "./symmetry.ts";

export interface CountOptions {
  /** Counts solutions that are rotations or reflections of each other as one. */
  readonly unique?: boolean;
}

/** Changes whenever a part comes to mean other boards, so that parts from two splits are never added. */
export const SPLIT_VERSION = 1;

/** The frames of the size that was last counted: a thread counts many parts of one size. */
let known: { size: number; frames: Frame[] } | undefined;

/** The squares of an empty row that none of the queens attacks. */
function safeSquares(size: number, row: number, queens: readonly Cell[]): number {
  let safe = fullMask(size);
  for (let i = 0; i < queens.length; i++) safe &= ~attackMask(queens[i][1], Math.abs(queens[i][0] - row));
  return safe;
}

/**
 * Over the solutions with these queens that a half turn leaves unchanged, the number of rotations that do
 * so: one for most, and three where a quarter turn does too. Queens go down in opposite pairs.
 */
function countRotations(size: number, queens: Cell[], row: number): number {
  const last = size - 1;
  if (2 * row > last) {
    const solution = new Array<number>(size);
    for (const [at, column] of queens) solution[at] = column;
    return 8 / classSize(solution) - 1;
  }
  if (queens.some((queen) => queen[0] === row)) return countRotations(size, queens, row + 1);
  // The centre square is its own opposite, and the other squares on its four lines attack theirs.
  const lines = (size % 2 === 1 ? 1 << (last / 2) : 0) | (1 << row) | (1 << (last - row));
  let open = safeSquares(size, row, queens) & (2 * row === last ? lines : ~lines);
  let rotations = 0;
  for (; open !== 0; open &= open - 1) {
    const column = lowestColumn(open);
    queens.push([row, column], [last - row, last - column]);
    rotations += countRotations(size, queens, row + 1);
    queens.length -= 2;
  }
  return rotations;
}

function countFrame(size: number, frame: Frame, unique: boolean): bigint {
  const queens = frameCells(size, frame);
  const rows: number[] = [];
  const allowed = new Int32Array(size);
  for (let row = 1; row < size - 1; row++) {
    if (row === frame.left || row === frame.right) continue;
    rows.push(row);
    allowed[row] = safeSquares(size, row, queens);
  }
  const free = queens.reduce((mask, queen) => mask & ~(1 << queen[1]), fullMask(size));
  const solutions = countFillings(rows, allowed, free);
  if (!unique) return solutions * BigInt(8 / frame.symmetries);
  if (frame.symmetries === 1) return solutions;
  // Burnside's lemma: the classes are the average number of solutions that a symmetry leaves unchanged.
  return (solutions + BigInt(countRotations(size, queens, 1))) / BigInt(frame.symmetries);
}

/** How many parts a count is split into. They take about equally long. */
export function partCount(size: number): number {
  checkSize(size, MAX_COUNT_SIZE);
  if (size <= 13) return 1;
  return size <= 18 ? 61 : size === 19 ? 251 : size === 20 ? 1021 : 8191;
}

/** Counts one part, numbered from 0. The parts can run anywhere, in any order, and add up to the count. */
export function countPart(size: number, part: number, { unique = false }: CountOptions = {}): bigint {
  const parts = partCount(size);
  if (!isWithin(part, 0, parts - 1)) {
    throw new QueensError("queens.part", `the parts for N=${size} run from 0 to ${parts - 1}, not ${part}`);
  }
  // The one queen of the smallest board is in all four corners, which no frame describes.
  if (size === 1) return 1n;
  if (known?.size !== size) known = { size, frames: listFrames(size) };
  let total = 0n;
  // A prime stride gives each part a fair mix of large and small frames.
  for (let i = part; i < known.frames.length; i += parts) total += countFrame(size, known.frames[i], unique);
  return total;
}

/** The exact number of solutions, counted on the calling thread. Throws a `QueensError` for a bad size. */
export function countSolutions(size: number, options: CountOptions = {}): bigint {
  let total = 0n;
  for (let part = 0; part < partCount(size); part++) total += countPart(size, part, options);
  return total;
}
