import { InputError } from "../../base/errors.ts";
import type { GameRecord } from "../../game/record.ts";
import { depthFirst } from "../../game/walk.ts";
import { parseFen } from "../../notation/fen.ts";
import type { Board } from "../../rules/board.ts";
import { encodeMove } from "../../rules/codes.ts";
import { isPlayable } from "../../rules/moves.ts";
import type { Position } from "../../rules/position.ts";
import type { GameSummary, StoredGame } from "./schema.ts";

/** What a summary holds beyond the game itself. */
export type Filing = Omit<GameSummary, "tags" | "fen" | "plies">;

/** 53 bits of the board's hash, as one number. Stored games are indexed by it, so it must never change. */
export function positionKey(board: Board): number {
  return (board.hashHigh() >>> 11) * 2 ** 32 + (board.hashLow() >>> 0);
}

/** A search by position finds its mirror image too. */
export function searchKeys(position: Position): number[] {
  return [position, position.mirrored()].map((each) => positionKey(each.toBoard()));
}

/** Plays every line of a game on one board, and calls `visit` in each position. */
function visitPositions(record: GameRecord, visit: (board: Board) => void): void {
  let board: Board;
  try {
    board = parseFen(record.fen).toBoard();
  } catch (error) {
    // A chapter heading has no position to index.
    if (error instanceof InputError) return;
    throw error;
  }
  visit(board);
  depthFirst([{ moves: record.moves, ply: 0 }], (line) => {
    const branches: (typeof line)[] = [];
    while (board.ply > line.ply) board.unmake();
    for (const { move, variations = [] } of line.moves) {
      for (const moves of variations) branches.push({ moves, ply: board.ply });
      if (!isPlayable(board, encodeMove(move))) break;
      board.make(encodeMove(move));
      visit(board);
    }
    // The latest first, so that the board only ever goes back to a branch.
    return branches.reverse();
  });
}

export function packGame(record: GameRecord, filing: Filing): StoredGame {
  const keys: number[] = [];
  visitPositions(record, (board) => keys.push(positionKey(board)));
  return {
    summary: { ...filing, tags: { ...record.tags }, fen: record.fen, plies: record.moves.length },
    content: { id: filing.id, json: JSON.stringify(record), positions: Float64Array.from(keys) },
  };
}
