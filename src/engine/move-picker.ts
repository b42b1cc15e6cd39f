import type { Board } from "../rules/board.ts";
import { RELATION, SAME_LINE } from "../rules/geometry.ts";
import { generateCaptures, generateQuiets, isGenerated, MAX_MOVES } from "../rules/moves.ts";
import { generateQuietChecks } from "./checks.ts";
import { gainsAtLeast, valueAt } from "./exchange.ts";
import type { History } from "./history.ts";
import { largestBelow } from "./largest.ts";
import type { MoveGuess } from "./move-guess.ts";

// The stages, in order. Most nodes are cut off before their quiet moves are ever generated.
const HASH_MOVE = 0;
const FIND_CAPTURES = 1;
const GOOD_CAPTURES = 2;
const KILLER = 3;
const FIND_QUIETS = 4;
const QUIETS = 5;
const BAD_CAPTURES = 6;

/** A quiet move's entry. The merit's lowest bit gives way to `risky`: 0 if the piece seems safe. */
function keyed(move: number, merit: number, risky: number): number {
  return (((Math.max(-32_766, Math.min(32_765, merit)) & -2) | risky) << 16) | move;
}

/** Hands out the generated moves of one node, likeliest first. The search keeps one for each ply. */
export class MovePicker {
  private readonly board: Board;
  private readonly history: History;
  private readonly guess: MoveGuess;
  private readonly ply: number;
  /** `score << 16 | move`. Captures that lose material gather at the front as they are found. */
  private readonly list = new Int32Array(MAX_MOVES + 4);
  /** The moves that the search has tried here, for it to penalise. */
  readonly tried = new Int32Array(MAX_MOVES);
  /** The score by which the last move was ordered. For a quiet move that is its history and `MoveGuess`. */
  merit = 0;
  private stage = HASH_MOVE;
  private hashMove = 0;
  private killer = 0;
  private cursor = 0;
  /** The entry of the last quiet move. */
  private ceiling = 0;
  private end = 0;
  private badCount = 0;
  private badCursor = 0;
  private quiets = true;
  private badCaptures = true;
  private checksOnly = false;

  constructor(board: Board, history: History, guess: MoveGuess, ply: number) {
    this.board = board;
    this.history = history;
    this.guess = guess;
    this.ply = ply;
  }

  /** Starts a node. Unless `everything` is set, it gives only captures that do not lose material. */
  start(hashMove: number, everything: boolean): void {
    this.stage = HASH_MOVE;
    this.merit = 0;
    this.hashMove = hashMove;
    this.killer = 0;
    this.badCount = 0;
    this.badCursor = 0;
    this.quiets = everything;
    this.badCaptures = everything;
    this.checksOnly = false;
  }

  /** Of the quiet moves, gives only those that check. Not for a side that is in check. */
  onlyChecks(): void {
    this.checksOnly = true;
  }

  skipQuiets(): void {
    this.quiets = false;
  }

  /** Whether the last move is a quiet one whose piece, by the guess, cannot be taken with gain. */
  seemsSafe(): boolean {
    return this.stage === QUIETS && (this.merit & 1) === 0;
  }

  /** The next move, or 0. */
  next(): number {
    const { board, list } = this;
    if (this.stage === HASH_MOVE) {
      this.stage = FIND_CAPTURES;
      const move = this.hashMove;
      if (move !== 0 && (this.quiets || board.squares[move >> 8] !== 0) && isGenerated(board, move))
        return move;
    }
    if (this.stage === FIND_CAPTURES) this.findCaptures();
    if (this.stage === GOOD_CAPTURES) {
      while (this.cursor < this.end) {
        const move = this.takeBest();
        if (move === this.hashMove) continue;
        // An even trade of horse and cannon is not a loss.
        if (gainsAtLeast(board, move, -40)) return move;
        list[this.badCount++] = move;
      }
      this.stage = KILLER;
    }
    if (this.quiets) {
      if (this.stage === KILLER) {
        this.stage = FIND_QUIETS;
        const move = this.history.killers[this.ply];
        if (
          move !== this.hashMove &&
          board.squares[move >> 8] === 0 &&
          isGenerated(board, move) &&
          gainsAtLeast(board, move, 0 - this.history.tuning.killerLoss)
        ) {
          this.killer = move;
          this.merit = Math.max(
            this.history.tuning.killerMerit,
            this.history.quietScore(board, move, this.ply),
          );
          return move;
        }
      }
      if (this.stage === FIND_QUIETS) this.findQuiets();
      while (this.stage === QUIETS && this.cursor < this.end) {
        this.cursor++;
        this.ceiling = largestBelow(list, this.badCount, this.end, this.ceiling);
        this.merit = this.ceiling >> 16;
        const move = this.ceiling & 0xffff;
        if (move !== this.hashMove && move !== this.killer) return move;
      }
    }
    this.stage = BAD_CAPTURES;
    return this.badCaptures && this.badCursor < this.badCount ? list[this.badCursor++] : 0;
  }

  private findCaptures(): void {
    const { board, list, history } = this;
    const end = generateCaptures(board, board.side, list, 0);
    for (let i = 0; i < end; i++) {
      const move = list[i];
      list[i] =
        ((16 * valueAt(board, move >> 8) -
          (valueAt(board, move & 255) >> 2) +
          history.captureScore(board, move)) <<
          16) |
        move;
    }
    this.cursor = 0;
    this.end = end;
    this.stage = GOOD_CAPTURES;
  }

  private findQuiets(): void {
    const { board, list, history, guess, ply } = this;
    const { guessWeight, guessOffset, checkMerit, evasionMerit, flightMerit } = history.tuning;
    const start = this.badCount;
    const generated = this.checksOnly
      ? generateQuietChecks(board, list, start)
      : generateQuiets(board, board.side, list, start);
    let end = start;
    if (board.inCheck()) {
      // Only the general's own moves, a block, or a cannon's screen that leaves can end a check.
      const own = board.points[board.side << 4];
      for (let i = start; i < generated; i++) {
        const move = list[i];
        const from = move & 255;
        if (
          from === own ||
          (RELATION[256 + own - (move >> 8)] | (RELATION[256 + own - from] & SAME_LINE)) !== 0
        )
          list[end++] = keyed(
            move,
            history.quietScore(board, move, ply) + (from === own ? flightMerit : evasionMerit),
            1,
          );
      }
    } else if (this.checksOnly) {
      for (; end < generated; end++)
        list[end] = keyed(list[end], history.quietScore(board, list[end], ply) + checkMerit, 1);
    } else {
      guess.survey();
      for (; end < generated; end++) {
        const move = list[end];
        const promise = guess.score(move) * guessWeight + guessOffset;
        list[end] = keyed(move, history.quietScore(board, move, ply) + promise, guess.hangs);
      }
    }
    this.ceiling = 0x7fffffff;
    this.cursor = start;
    this.end = end;
    this.stage = QUIETS;
  }

  private takeBest(): number {
    const { list, end } = this;
    const first = this.cursor++;
    // The maximum of `score << 7 | index`, found without the branches that a processor would mispredict.
    let top = ((list[first] >> 16) << 7) | first;
    for (let i = first + 1; i < end; i++) {
      const lead = ((((list[i] >> 16) << 7) | i) - top) | 0;
      top = (top + (lead & ~(lead >> 31))) | 0;
    }
    const best = list[top & 127];
    list[top & 127] = list[first];
    this.merit = best >> 16;
    return best & 0xffff;
  }
}
