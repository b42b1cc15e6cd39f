import type { Board } from "../rules/board.ts";
import { hasLegalMove, legalMoves } from "../rules/moves.ts";
import { cycleStart, ruleOnCycle } from "../rules/repetition.ts";
import { DEFAULT_RULES, type RuleSet } from "../rules/rule-set.ts";
import { INFINITE, MATE, NO_SCORE, PERPETUAL } from "./score.ts";

/** What the rule set means for a search: the scores that it dictates, and the moves that it punishes. */
export class Rulings {
  /** The game is drawn when this many plies have passed without a capture. */
  noCapturePlies = 2 * DEFAULT_RULES.noCaptureMoves;
  private rules = DEFAULT_RULES;
  private readonly board: Board;

  constructor(board: Board) {
    this.board = board;
  }

  /** Sets the rules for searches from the position now on the board. */
  follow(rules: RuleSet): void {
    const quietPlies = this.board.quietPlies();
    const limit = 2 * Math.min(rules.noCaptureMoves, 10_000);
    this.rules = rules;
    // A game that goes on past the limit is being played under other rules: assume that it has longer to run.
    this.noCapturePlies = quietPlies < limit ? limit : quietPlies + limit;
  }

  /**
   * The score that the rules give the position, or `NO_SCORE`. It is the referee's ruling, except that a
   * cycle within the tree is judged the first time round: whoever chose it once would choose it again.
   */
  score(ply: number): number {
    const { board, rules } = this;
    const quietPlies = board.quietPlies();
    if (quietPlies === 0) {
      return board.attackerCount(0) + board.attackerCount(1) === 0 ? this.drawUnlessMated(ply) : NO_SCORE;
    }
    const previous = quietPlies < 4 ? -1 : board.previousOccurrence(board.ply);
    if (previous >= 0) {
      const start = cycleStart(board, rules.repetitions);
      if (start >= 0) return Math.imul(ruleOnCycle(board, start, rules), MATE - ply);
      if (previous >= board.ply - ply) return Math.imul(ruleOnCycle(board, previous, rules), PERPETUAL - ply);
    }
    return quietPlies >= this.noCapturePlies ? this.drawUnlessMated(ply) : NO_SCORE;
  }

  /**
   * The most that a move at the root can score. It tries every reply, so that no pruning, hash entry or
   * oversight can hide a ruling two plies away.
   */
  ceilingOf(move: number): number {
    const board = this.board;
    let ceiling = INFINITE;
    board.make(move);
    const atOnce = this.refereeRuling();
    if (atOnce === 1) ceiling = 1 - MATE;
    // Only a move that could be undone, after three more such, can lead to a repetition.
    if (atOnce === undefined && Math.min(board.ply, board.quietPlies()) >= 4 * this.rules.repetitions - 5) {
      for (const reply of legalMoves(board)) {
        board.make(reply);
        const ruling = this.refereeRuling();
        if (ruling !== undefined && ruling <= 0) ceiling = Math.min(ceiling, ruling * (MATE - 2));
        board.unmake();
      }
    }
    board.unmake();
    return ceiling;
  }

  /** The ruling on a repetition that stands on the board, for the side to move. */
  private refereeRuling(): number | undefined {
    const start = cycleStart(this.board, this.rules.repetitions);
    return start < 0 ? undefined : ruleOnCycle(this.board, start, this.rules);
  }

  private drawUnlessMated(ply: number): number {
    return hasLegalMove(this.board) ? 0 : ply - MATE;
  }
}
