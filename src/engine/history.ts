import { FEATURE, FEATURES } from "../nnue/features.ts";
import type { Board } from "../rules/board.ts";
import { fileOf, moveOf, POINTS, rankOf } from "../rules/codes.ts";
import type { Tuning } from "./parameters.ts";
import { MAX_PLY } from "./score.ts";

/** No statistic leaves ±2^13, so three of them, a bonus and a move fit one 32-bit sort key. */
const LIMIT_BITS = 13;
/** The context of the root and of a null move. */
const NO_CONTEXT = FEATURES;

/** Every move that some piece could make, and a few more. */
const MOVES = Uint16Array.from(
  POINTS.flatMap((from) =>
    POINTS.filter((to) => {
      const [files, ranks] = [Math.abs(fileOf(to) - fileOf(from)), Math.abs(rankOf(to) - rankOf(from))];
      return files * ranks === 0 || Math.max(files, ranks) <= 2;
    }).map((to) => moveOf(from, to)),
  ),
);

/** Moves an entry towards the bonus, and less so the nearer it is to the limit. */
export function nudge(table: Int16Array, index: number, bonus: number): void {
  table[index] += bonus - ((table[index] * (bonus < 0 ? -bonus : bonus)) >> LIMIT_BITS);
}

/** A piece and the point that it moves to, as one small number. */
export function arrivalOf(board: Board, move: number): number {
  return FEATURE[(board.squares[move & 255] << 8) | (move >> 8)];
}

/** The origin comes first, so that the moves of one piece lie close together in the cache. */
export const pathOf = (side: number, move: number): number =>
  (side << 16) | ((move & 255) << 8) | (move >> 8);

/** What the search has learnt about moves, wherever in the tree they were tried. */
export class History {
  /** Quiet moves, by side, origin and target. */
  readonly butterfly = new Int16Array(2 << 16);
  /** Quiet moves, by their arrival and that of the move one or two plies before. */
  readonly continuation = new Int16Array((FEATURES + 1) * FEATURES);
  /** Captures, by arrival and victim. */
  readonly capture = new Int16Array(FEATURES << 3);
  /** The quiet move that last caused a cut-off at each ply. */
  readonly killers = new Int32Array(MAX_PLY + 2);
  /** At `ply + 2`: the row of `continuation` for the move played at that ply. */
  readonly contexts = new Int32Array(MAX_PLY + 3).fill(NO_CONTEXT * FEATURES);

  readonly tuning: Tuning;

  constructor(tuning: Tuning) {
    this.tuning = tuning;
  }

  clear(): void {
    for (const table of [this.butterfly, this.continuation, this.capture, this.killers]) table.fill(0);
  }

  /** Before a new search: what was learnt for the last position counts for less. */
  fade(): void {
    const { butterfly, tuning } = this;
    for (let i = 0; i < 2 * MOVES.length; i++) {
      const at = pathOf(i & 1, MOVES[i >> 1]);
      butterfly[at] = (butterfly[at] * tuning.historyKept + 8) >> 4;
    }
  }

  notePlayed(ply: number, arrival: number): void {
    this.contexts[ply + 2] = arrival * FEATURES;
  }

  notePass(ply: number): void {
    this.notePlayed(ply, NO_CONTEXT);
  }

  quietScore(board: Board, move: number, ply: number): number {
    const arrival = arrivalOf(board, move);
    const { butterflyWeight, replyWeight, followUpWeight } = this.tuning;
    return (
      (this.butterfly[pathOf(board.side, move)] * butterflyWeight +
        this.continuation[this.contexts[ply + 1] + arrival] * replyWeight +
        this.continuation[this.contexts[ply] + arrival] * followUpWeight) >>
      4
    );
  }

  captureScore(board: Board, move: number): number {
    return (
      (this.capture[(arrivalOf(board, move) << 3) | (board.squares[move >> 8] & 7)] *
        this.tuning.captureHistoryWeight) >>
      4
    );
  }

  reward(board: Board, move: number, ply: number, bonus: number): void {
    const arrival = arrivalOf(board, move);
    const victim = board.squares[move >> 8];
    if (victim !== 0) {
      nudge(this.capture, (arrival << 3) | (victim & 7), bonus);
      return;
    }
    nudge(this.butterfly, pathOf(board.side, move), bonus);
    nudge(this.continuation, this.contexts[ply + 1] + arrival, bonus);
    nudge(this.continuation, this.contexts[ply] + arrival, bonus);
  }

  /** Rewards the quiet move that led to the position at `ply`. */
  rewardPrevious(board: Board, ply: number, bonus: number): void {
    const move = board.moveAt(board.ply);
    if (move === 0 || board.capturedAt(board.ply) !== 0) return;
    nudge(this.butterfly, pathOf(board.side ^ 1, move), bonus);
    nudge(
      this.continuation,
      this.contexts[ply] + FEATURE[(board.squares[move >> 8] << 8) | (move >> 8)],
      bonus,
    );
  }

  /** Credits the quiet move that led here with what it did to the evaluation, for the side that made it. */
  noteGain(board: Board, gain: number): void {
    const move = board.moveAt(board.ply);
    if (move === 0 || board.capturedAt(board.ply) !== 0) return;
    const { gainOffset, gainWeight, gainLimit } = this.tuning;
    const bonus = Math.max(0 - gainLimit, Math.min(gainLimit, ((gain + gainOffset) * gainWeight) >> 2));
    nudge(this.butterfly, pathOf(board.side ^ 1, move), bonus);
  }
}
