import { type Evaluator, liesOutside } from "../nnue/evaluator.ts";
import type { Board } from "../rules/board.ts";
import type { HashTable } from "./hash-table.ts";
import type { Tuning } from "./parameters.ts";
import { DECIDED, INFINITE, NO_SCORE } from "./score.ts";

/** What a node is worth without a search: the network's score, asked for no more exactly than the node needs. */
export class StaticEval {
  /** The 65,536ths of a lead that each ply without a capture takes away: half of it by the limit. */
  private fadePerPly = 0;
  private readonly board: Board;
  private readonly evaluator: Evaluator;
  private readonly recent: HashTable;
  private readonly tuning: Tuning;

  constructor(board: Board, evaluator: Evaluator, recent: HashTable, tuning: Tuning) {
    this.board = board;
    this.evaluator = evaluator;
    this.recent = recent;
    this.tuning = tuning;
  }

  begin(noCapturePlies: number): void {
    this.fadePerPly = (32_768 / noCapturePlies) | 0;
  }

  /**
   * The network's score, kept in the position's `entry` of the small hash table unless that is -1. Outside `low` to
   * `high` it may be rough. It is then odd, so that a visit with another window knows to ask again.
   */
  raw(entry: number, low: number, high: number): number {
    const { evaluator, recent } = this;
    const { roughBonus } = this.tuning;
    const kept = entry < 0 ? NO_SCORE : recent.staticEval(entry);
    const fresh = kept === NO_SCORE;
    if (!fresh && ((kept & 1) === 0 || liesOutside(kept - roughBonus, low, high))) return kept;
    const found = evaluator.evaluate(this.board, fresh ? low : -INFINITE, fresh ? high : INFINITE);
    const limited = Math.max(-DECIDED / 2, Math.min(DECIDED / 2, found));
    const score = evaluator.wasRough ? (limited + roughBonus) | 1 : limited & -2;
    if (entry >= 0) recent.renewEval(entry, score);
    return score;
  }

  /** Fades a lead that cannot win, or as the no-capture limit nears. */
  faded(lead: number): number {
    const board = this.board;
    const score = (lead * this.evaluator.worthOfLead(board, lead > 0 ? board.side : board.side ^ 1)) >> 8;
    return Math.imul(score, 65_536 - Math.imul(board.quietPlies(), this.fadePerPly)) >> 16;
  }
}
