// What a rule book must say about one side's moves in a repetition. Comparing the sides is not its business.
import type { Board } from "./board.ts";
import { decodeMove, decodePiece, decodeSquare } from "./codes.ts";
import type { Move, PlacedPiece } from "./types.ts";

/** One check or chase. The pieces are shown where they stand after the move. */
export interface Offence {
  /** The move's place in the game, from 1. */
  readonly ply: number;
  readonly move: Move;
  readonly attackers: readonly PlacedPiece[];
  readonly victim: PlacedPiece;
}

/** What one side did on every move of a repetition. An indirect chase removes the victim's protection. */
export interface Conduct {
  readonly kind: "check" | "chase" | "indirect-chase" | "idle";
  /** One for each of the side's moves; none if it was idle. */
  readonly offences: readonly Offence[];
}

export const IDLE = 0;
/** The worst grade in every rule book. */
export const PERPETUAL_CHECK = 3;

/** Its methods look at a side's moves since ply `start`, and leave the board as they found it. */
export interface RuleBook {
  /** From `IDLE` up to, but not as far as, `PERPETUAL_CHECK`, for a side that did not always check. */
  grade(board: Board, side: number, start: number): number;
  /** The evidence for such a grade. */
  describe(board: Board, side: number, start: number, grade: number): Conduct;
}

/** What `read` makes of the position after each of a side's moves since ply `start`, the oldest first. */
export function afterEachMove<T>(board: Board, side: number, start: number, read: () => T): T[] {
  const moves: number[] = [];
  for (; board.ply > start; board.unmake()) moves.push(board.moveAt(board.ply));
  return moves.reverse().flatMap((move) => {
    board.make(move);
    return board.side === side ? [] : [read()];
  });
}

/** The last move as an offence by the pieces on some points against the one on another. */
export function offenceOf(board: Board, attackers: readonly number[], victim: number): Offence {
  const placed = (point: number): PlacedPiece => ({
    ...decodePiece(board.squares[point]),
    square: decodeSquare(point),
  });
  return {
    ply: board.ply,
    move: decodeMove(board.moveAt(board.ply)),
    attackers: attackers.map(placed),
    victim: placed(victim),
  };
}
