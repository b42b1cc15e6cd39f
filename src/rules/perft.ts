import { Board } from "./board.ts";
import { decodeMove } from "./codes.ts";
import { generateMoves, legalMoves, MAX_MOVES } from "./moves.ts";
import type { Position } from "./position.ts";
import type { Move } from "./types.ts";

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

/** `perft` for each first move in turn, from a depth of 1. */
export function* perftByMove(position: Position, depth: number): Generator<[Move, number]> {
  // A board made here is of the class in this module's bundle, which is the fast one.
  const board = position.toBoard(new Board());
  for (const move of legalMoves(board)) {
    board.make(move);
    yield [decodeMove(move), perft(board, depth - 1)];
    board.unmake();
  }
}
