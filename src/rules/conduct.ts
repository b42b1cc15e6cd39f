// What a rule book must say about one side's moves in a repetition. Comparing the sides is not its business.
import type { Board } from "./board.ts";
import { checkers } from "./moves.ts";

/**
 * What a move does. An indirect chase, under the Asian rules, removes the victim's protection. The mainland
 * rules add the mate threat, and the joint chase, which takes more than one piece.
 */
export type MoveLabel = "check" | "mate-threat" | "chase" | "indirect-chase" | "joint-chase" | "idle";

/** A move's label with its evidence, in the points of the position after it. */
export interface Deed {
  readonly label: MoveLabel;
  readonly attackers: readonly number[];
  /** 0 for an idle move. */
  readonly victim: number;
  /** What the side would play if it had the move again, with the replies. */
  readonly threat: readonly number[];
}

export const NO_DEED: Deed = { label: "idle", attackers: [], victim: 0, threat: [] };

export const IDLE = 0;
/** The worst grade in every rule book. */
export const PERPETUAL_CHECK = 3;

/** From `IDLE` up to, but not as far as, `PERPETUAL_CHECK`, for a side that did not always check. */
type Grader = (board: Board, side: number, start: number) => number;

/** Its functions look at a side's moves since ply `start`, and leave the board as they found it. */
export interface RuleBook {
  readonly grade: Grader;
  /** `grade`, or a guess at it that is quick enough for the tips of a search. */
  readonly estimate: Grader;
  /** The evidence for a grade, the oldest move first. */
  deeds(board: Board, side: number, start: number, grade: number): Deed[];
  /** Whether two laps that each offend can be allowed together. */
  readonly allowsMixtures: boolean;
  /** For this many moves of a game, Red loses a repetition that would be a draw. */
  readonly redVariesUntil: number;
  /** How many of a side's checks count towards the no-capture limit. */
  readonly countedChecks: number;
}

/** What `read` makes of the position after each of a side's moves since ply `start`, the oldest first. */
export function afterEachMove<T>(board: Board, side: number, start: number, read: (index: number) => T): T[] {
  const moves: number[] = [];
  for (; board.ply > start; board.unmake()) moves.push(board.moveAt(board.ply));
  return moves.reverse().flatMap((move, index) => {
    board.make(move);
    return board.side === side ? [] : [read(index >> 1)];
  });
}

/** The check that the side to move is in. */
export function checkDeed(board: Board): Deed {
  return {
    label: "check",
    attackers: checkers(board, board.side),
    victim: board.points[board.side << 4],
    threat: [],
  };
}
