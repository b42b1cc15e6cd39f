import type { Board } from "./board.ts";
import { decodeMove } from "./codes.ts";
import { playChecked } from "./illegal.ts";
import { Position } from "./position.ts";
import { completeRules, type RuleSettings } from "./rule-set.ts";
import type { Move } from "./types.ts";
import { findVerdict, type Verdict } from "./verdict.ts";

/** Follows a game and says when it has ended. A verdict is advice: legal moves are accepted after it. */
export class Referee {
  readonly start: Position;
  readonly rules: Required<RuleSettings>;
  private readonly board: Board;

  /** Throws an `InputError` for an illegal move or a setting that is out of range. */
  constructor(
    start: Position = Position.initial(),
    moves: readonly Move[] = [],
    rules?: Partial<RuleSettings>,
  ) {
    this.start = start;
    this.rules = completeRules(rules);
    this.board = start.toBoard();
    for (const move of moves) this.play(move);
  }

  get position(): Position {
    return Position.fromBoard(this.board, Math.floor((this.board.earlierPlies + this.board.ply) / 2) + 1);
  }

  get moves(): Move[] {
    return Array.from({ length: this.board.ply }, (_, i) => decodeMove(this.board.moveAt(i + 1)));
  }

  /** Throws an `InputError` with the code `illegal-move` if the move is not legal. */
  play(move: Move): void {
    playChecked(this.board, move);
  }

  /** Takes back the last move and returns it, or `undefined` at the start. */
  undo(): Move | undefined {
    if (this.board.ply === 0) return undefined;
    const move = decodeMove(this.board.moveAt(this.board.ply));
    this.board.unmake();
    return move;
  }

  /** How the game has ended in the current position, or `undefined` if it goes on. */
  verdict(): Verdict | undefined {
    return findVerdict(this.board, this.rules);
  }

  /** The verdict that a move would bring, without playing it. Throws as `play` does. */
  verdictAfter(move: Move): Verdict | undefined {
    this.play(move);
    const verdict = this.verdict();
    this.board.unmake();
    return verdict;
  }
}
