import { type Board, FIRST_SLOT } from "../rules/board.ts";
import { RED } from "../rules/codes.ts";

/** How many other pieces like the one on `point` share its file: ahead of it, or behind it. */
export function countInTandem(board: Board, point: number, ahead: boolean): number {
  const piece = board.squares[point];
  const side = piece >> 4;
  const kind = piece & 7;
  const higher = ahead === (side === RED);
  let count = 0;
  for (let n = FIRST_SLOT[kind]; n < FIRST_SLOT[kind + 1]; n++) {
    const other = board.points[(side << 4) | n];
    if (other !== 0 && other !== point && ((other ^ point) & 15) === 0 && other > point === higher) count++;
  }
  return count;
}

/**
 * The points of all pieces like the one on `point` that share a file with another, in the order of their
 * ordinals: the mover's right-hand file first, and each file from front to rear.
 */
export function tandemOrder(board: Board, point: number): number[] {
  const piece = board.squares[point];
  const side = piece >> 4;
  const kind = piece & 7;
  const sign = side === RED ? -1 : 1;
  return [...board.points.subarray((side << 4) + FIRST_SLOT[kind], (side << 4) + FIRST_SLOT[kind + 1])]
    .filter((at) => at !== 0 && countInTandem(board, at, true) + countInTandem(board, at, false) > 0)
    .sort((a, b) => sign * ((a & 15) - (b & 15) || a - b));
}
