// Forcing play from a position: its legal captures and checks, and mates by unbroken checks.
import type { Board } from "../board.ts";
import { NO_MOVE } from "../codes.ts";
import { checkMask, generateCaptures, generateMoves, MAX_MOVES } from "../moves.ts";

/** After this many moves have been tried, only captures on one point are followed. It bounds a ruling's time. */
const MOST_NODES = 6000;

const scratch = new Int32Array(MAX_MOVES);

export class Lookahead {
  readonly board: Board;
  /** The side that plays on as if it had not been checked, or -1. */
  private readonly spared: number;
  /** Its checkers, as from `checkMask`. They do all else as usual, and check again once they have moved. */
  private readonly excused: number;
  private readonly origins: Uint8Array;
  /** For each position met, the most checks with which it is known not to mate. */
  private readonly mateless = new Map<number, number>();
  private nodes = 0;

  /** A check that stands on the board now is ignored, so that one can see what was threatened in spite of it. */
  constructor(board: Board) {
    this.board = board;
    this.spared = board.inCheck() ? board.side : -1;
    this.excused = board.inCheck() ? checkMask(board, board.side, board.points[board.side << 4]) : 0;
    this.origins = board.points.slice();
  }

  get spent(): boolean {
    return this.nodes > MOST_NODES;
  }

  inCheck(): boolean {
    return this.board.side === this.spared ? this.sparedIsChecked() : this.board.inCheck();
  }

  captures(): number[] {
    return this.legalAmong(generateCaptures(this.board, this.board.side, scratch, 0), false);
  }

  checks(): number[] {
    return this.legalAmong(generateMoves(this.board, scratch, 0), true);
  }

  moves(): number[] {
    return this.legalAmong(generateMoves(this.board, scratch, 0), false);
  }

  /** What `look` finds after a move. */
  after<T>(move: number, look: () => T): T {
    this.nodes++;
    this.board.make(move);
    const found = look();
    this.board.unmake();
    return found;
  }

  /** What `look` finds if the other side is given the move. */
  afterPass<T>(look: () => T): T {
    this.board.pass();
    const found = look();
    this.board.unpass();
    return found;
  }

  /** Whether the side to move mates by at most this many checks. */
  mates(checks: number): boolean {
    const key = this.board.hashLow() >> 1;
    if ((this.mateless.get(key) ?? 0) >= checks || this.spent) return false;
    if (this.checks().some((check) => this.matesWith(check, checks))) return true;
    this.mateless.set(key, checks);
    return false;
  }

  /** The first of `candidates` that begins the shortest mate by at most this many checks, or `NO_MOVE`. */
  firstMate(candidates: readonly number[], checks: number): number {
    for (let length = 1; length <= checks; length++) {
      const move = candidates.find((check) => this.matesWith(check, length));
      if (move !== undefined) return move;
    }
    return NO_MOVE;
  }

  private matesWith(check: number, checks: number): boolean {
    return this.after(check, () =>
      this.moves().every((reply) => checks > 1 && this.after(reply, () => this.mates(checks - 1))),
    );
  }

  private legalAmong(end: number, onlyChecks: boolean): number[] {
    const { board, spared } = this;
    const moves: number[] = [];
    for (let i = 0; i < end; i++) {
      const move = scratch[i];
      if (onlyChecks && !board.givesCheck(move)) continue;
      if (board.side === spared) {
        if (!this.after(move, () => this.sparedIsChecked())) moves.push(move);
      } else if (spared < 0) {
        if (board.isLegal(move)) moves.push(move);
      } else if (move >> 8 !== board.points[spared << 4] && board.isLegal(move)) {
        if (!onlyChecks || this.after(move, () => this.sparedIsChecked())) moves.push(move);
      }
    }
    return moves;
  }

  private sparedIsChecked(): boolean {
    const { board, spared } = this;
    const enemy = (spared ^ 1) << 4;
    const mask = checkMask(board, spared, board.points[spared << 4]);
    for (let n = 0; mask >> n !== 0; n++) {
      const unmoved = board.points[enemy | n] === this.origins[enemy | n];
      if ((mask >> n) & 1 && !((this.excused >> n) & 1 && unmoved)) return true;
    }
    return false;
  }
}
