import { FEATURE, FEATURES } from "../nnue/features.ts";
import type { Board } from "../rules/board.ts";
import type { Tuning } from "./parameters.ts";
import { MAX_PLY } from "./score.ts";

/** No statistic leaves ±2^13, so three of them, a bonus and a move fit one 32-bit sort key. */
const LIMIT_BITS = 13;
/** The context of the root and of a null move. */
const NO_CONTEXT = FEATURES;
const CORRECTION_SLOTS = 1 << 14;

/** Moves an entry towards the bonus, and less so the nearer it is to the limit. */
function nudge(table: Int16Array, index: number, bonus: number): void {
  table[index] += bonus - ((table[index] * (bonus < 0 ? -bonus : bonus)) >> LIMIT_BITS);
}

/** A piece and the point that it moves to, as one small number. */
export function arrivalOf(board: Board, move: number): number {
  return FEATURE[(board.squares[move & 255] << 8) | (move >> 8)];
}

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
  /** How far searches have ended from the evaluation: by material, and by the last two moves. */
  private readonly correction = new Int16Array(2 * CORRECTION_SLOTS);

  readonly tuning: Tuning;

  constructor(tuning: Tuning) {
    this.tuning = tuning;
  }

  clear(): void {
    for (const table of [this.butterfly, this.continuation, this.capture, this.killers, this.correction])
      table.fill(0);
  }

  notePlayed(ply: number, arrival: number): void {
    this.contexts[ply + 2] = arrival * FEATURES;
  }

  notePass(ply: number): void {
    this.notePlayed(ply, NO_CONTEXT);
  }

  quietScore(board: Board, move: number, ply: number): number {
    const arrival = arrivalOf(board, move);
    return (
      this.butterfly[(board.side << 16) | move] +
      this.continuation[this.contexts[ply + 1] + arrival] +
      this.continuation[this.contexts[ply] + arrival]
    );
  }

  /** Puts `quietScore` in the top half of each move of a list. */
  rankQuiets(board: Board, list: Int32Array, start: number, end: number, ply: number): void {
    const { butterfly, continuation } = this;
    const squares = board.squares;
    const side = board.side << 16;
    const last = this.contexts[ply + 1];
    const earlier = this.contexts[ply];
    for (let i = start; i < end; i++) {
      const move = list[i];
      const arrival = FEATURE[(squares[move & 255] << 8) | (move >> 8)];
      list[i] =
        ((butterfly[side | move] +
          continuation[(last + arrival) | 0] +
          continuation[(earlier + arrival) | 0]) <<
          16) |
        move;
    }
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
    nudge(this.butterfly, (board.side << 16) | move, bonus);
    nudge(this.continuation, this.contexts[ply + 1] + arrival, bonus);
    nudge(this.continuation, this.contexts[ply] + arrival, bonus);
  }

  /** Rewards the quiet move that led to the position at `ply`. */
  rewardPrevious(board: Board, ply: number, bonus: number): void {
    const move = board.moveAt(board.ply);
    if (move === 0 || board.capturedAt(board.ply) !== 0) return;
    nudge(this.butterfly, ((board.side ^ 1) << 16) | move, bonus);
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
    nudge(this.butterfly, ((board.side ^ 1) << 16) | move, bonus);
  }

  /** Centipawns to add to the evaluation. `material` is any hash of the pieces left. */
  correctionFor(board: Board, material: number, ply: number): number {
    const sum = this.correction[materialSlot(board, material)] + this.correction[this.movesSlot(ply)];
    return (sum * this.tuning.correctionWeight) >> 10;
  }

  correct(board: Board, material: number, ply: number, error: number, depth: number): void {
    const bonus = Math.max(-2048, Math.min(2048, error * depth));
    nudge(this.correction, materialSlot(board, material), bonus);
    nudge(this.correction, this.movesSlot(ply), bonus);
  }

  private movesSlot(ply: number): number {
    const moves = (Math.imul(this.contexts[ply], FEATURES + 1) + this.contexts[ply + 1]) | 0;
    return CORRECTION_SLOTS + (Math.imul(moves, 0x2c1b3c6d) >>> 18);
  }
}

function materialSlot(board: Board, material: number): number {
  return ((material << 1) | board.side) & (CORRECTION_SLOTS - 1);
}
