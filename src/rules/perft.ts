import type { Board } from "./board.ts";
import { generateMoves, MAX_MOVES } from "./moves.ts";

function count(board: Board, depth: number, list: Int32Array, start: number): number {
  const end = generateMoves(board, list, start);
  let leaves = 0;
  for (let i = start; i < end; i++) {
    if (!board.isLegal(list[i])) continue;
    if (depth === 1) {
      leaves++;
      continue;
    }
    board.make(list[i]);
    leaves += count(board, depth - 1, list, end);
    board.unmake();
  }
  return leaves;
}

/** The number of legal move sequences of `depth` plies. */
export function perft(board: Board, depth: number): number {
  return depth === 0 ? 1 : count(board, depth, new Int32Array(depth * MAX_MOVES), 0);
}
