import { FEATURES } from "../nnue/features.ts";
import type { Board } from "../rules/board.ts";
import { ADVISOR, CANNON, CHARIOT, ELEPHANT, GENERAL, HORSE, PAWN } from "../rules/codes.ts";
import { KEYS } from "../rules/zobrist.ts";
import { type History, nudge } from "./history.ts";
import { MAX_PLY } from "./score.ts";

// Sets of pieces, as a bit for each piece code. Kinds are shifted by 8 for Red, and by 16 for Black.
const GUARDS = (1 << GENERAL) | (1 << ADVISOR) | (1 << ELEPHANT);
const PIECES = (1 << HORSE) | (1 << CHARIOT) | (1 << CANNON);
const ATTACKERS = PIECES | (1 << PAWN);
const FRAME = GUARDS | (1 << CHARIOT);

/** Positions are alike if the pieces of one of these sets stand on the same points. */
export const LIKENESSES = Int32Array.of(
  PIECES << 8,
  PIECES << 16,
  (ATTACKERS << 8) | (GUARDS << 16),
  (ATTACKERS << 16) | (GUARDS << 8),
  (FRAME << 8) | (FRAME << 16),
);
const SETS = 5;
const SLOTS = 1 << 14;

/** The part of a set's key that a piece on a point makes. */
function keyIn(set: number, piece: number, point: number): number {
  return KEYS[((piece << 8) | point) << 1] & (0 - ((LIKENESSES[set] >> piece) & 1));
}

/** How far searches have ended from the evaluation, in positions that are alike or that the same moves led to. */
export class Correction {
  private readonly errors = new Int16Array((SETS + 1) * SLOTS);
  /** At `ply * SETS`: the keys of the position at that ply. */
  private readonly keys = new Int32Array((MAX_PLY + 1) * SETS);
  private readonly board: Board;
  private readonly history: History;

  constructor(board: Board, history: History) {
    this.board = board;
    this.history = history;
  }

  clear(): void {
    this.errors.fill(0);
  }

  /** Makes the position on the board the root. */
  begin(): void {
    const { board, keys } = this;
    keys.fill(0, 0, SETS);
    for (const point of board.points) {
      if (point === 0) continue;
      for (let set = 0; set < SETS; set++) keys[set] ^= keyIn(set, board.squares[point], point);
    }
  }

  /** Notes a move that is about to be made, or 0 for a pass. */
  noteMove(move: number, ply: number): void {
    const { keys } = this;
    const { squares } = this.board;
    const from = move & 255;
    const to = move >> 8;
    const piece = move === 0 ? 0 : squares[from];
    const victim = move === 0 ? 0 : squares[to];
    for (let set = 0; set < SETS; set++) {
      const change = keyIn(set, piece, from) ^ keyIn(set, piece, to) ^ keyIn(set, victim, to);
      keys[(ply + 1) * SETS + set] = keys[ply * SETS + set] ^ change;
    }
  }

  /** Centipawns to add to the evaluation. */
  expected(ply: number): number {
    const { errors } = this;
    const { tuning } = this.history;
    const pieces = errors[this.slot(ply, 0)] + errors[this.slot(ply, 1)];
    const sieges = errors[this.slot(ply, 2)] + errors[this.slot(ply, 3)];
    return (
      (pieces * tuning.piecesCorrection +
        sieges * tuning.siegeCorrection +
        errors[this.slot(ply, 4)] * tuning.frameCorrection +
        errors[this.movesSlot(ply)] * tuning.movesCorrection) >>
      10
    );
  }

  observe(ply: number, error: number, depth: number): void {
    const bonus = Math.max(-2048, Math.min(2048, (3 * error * depth) >> 1));
    for (let set = 0; set < SETS; set++) nudge(this.errors, this.slot(ply, set), bonus);
    nudge(this.errors, this.movesSlot(ply), bonus);
  }

  private slot(ply: number, set: number): number {
    return set * SLOTS + (((this.keys[ply * SETS + set] << 1) | this.board.side) & (SLOTS - 1));
  }

  private movesSlot(ply: number): number {
    const { contexts } = this.history;
    const moves = (Math.imul(contexts[ply], FEATURES + 1) + contexts[ply + 1]) | 0;
    return SETS * SLOTS + (Math.imul(moves, 0x2c1b3c6d) >>> 18);
  }
}
