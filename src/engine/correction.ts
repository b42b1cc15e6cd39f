import { FEATURES } from "../nnue/features.ts";
import type { Board } from "../rules/board.ts";
import { CANNON, HORSE } from "../rules/codes.ts";
import { KEYS } from "../rules/zobrist.ts";
import { type History, nudge } from "./history.ts";
import { MAX_PLY } from "./score.ts";

const SLOTS = 1 << 14;
// A position's keys. Those at 0 and 1 stand for where each side's horses, chariots and cannons are.
const MATERIAL = 2;
const LAST_MOVES = 3;

function materialKey(piece: number): number {
  return Math.imul(Math.imul(piece * piece, 0x2f0b4c47) ^ (piece << 19), 0x1b873593) >> 16;
}

function placementKey(piece: number, point: number): number {
  const kind = piece & 7;
  return kind >= HORSE && kind <= CANNON ? KEYS[((piece << 8) | point) << 1] : 0;
}

/** How far searches have ended from the evaluation, in positions that are alike in one of four ways. */
export class Correction {
  private readonly errors = new Int16Array(4 * SLOTS);
  /** At `ply << 2`: the keys of the position at that ply. */
  private readonly keys = new Int32Array((MAX_PLY + 1) << 2);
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
    keys.fill(0, 0, 4);
    for (let slot = 0; slot < 32; slot++) {
      const point = board.points[slot];
      if (point === 0) continue;
      const piece = board.squares[point];
      keys[piece >> 4] ^= placementKey(piece, point);
      keys[MATERIAL] += materialKey(piece);
    }
  }

  /** Notes a move that is about to be made, or 0 for a pass. */
  noteMove(move: number, ply: number): void {
    const { board, keys } = this;
    const { squares, side } = board;
    const piece = move === 0 ? 0 : squares[move & 255];
    const victim = move === 0 ? 0 : squares[move >> 8];
    const at = ply << 2;
    keys[at + 4 + side] = keys[at + side] ^ placementKey(piece, move & 255) ^ placementKey(piece, move >> 8);
    keys[at + 5 - side] = keys[at + 1 - side] ^ placementKey(victim, move >> 8);
    keys[at + 4 + MATERIAL] = keys[at + MATERIAL] - materialKey(victim);
  }

  /** Centipawns to add to the evaluation. */
  expected(ply: number): number {
    const { errors } = this;
    const { correctionWeight, placementCorrectionWeight } = this.history.tuning;
    const broad = errors[this.slot(ply, MATERIAL)] + errors[this.movesSlot(ply)];
    const placed = errors[this.slot(ply, 0)] + errors[this.slot(ply, 1)];
    return (broad * correctionWeight + placed * placementCorrectionWeight) >> 10;
  }

  observe(ply: number, error: number, depth: number): void {
    const bonus = Math.max(-2048, Math.min(2048, error * depth));
    for (let key = 0; key <= MATERIAL; key++) nudge(this.errors, this.slot(ply, key), bonus);
    nudge(this.errors, this.movesSlot(ply), bonus);
  }

  private slot(ply: number, key: number): number {
    return key * SLOTS + (((this.keys[(ply << 2) + key] << 1) | this.board.side) & (SLOTS - 1));
  }

  private movesSlot(ply: number): number {
    const { contexts } = this.history;
    const moves = (Math.imul(contexts[ply], FEATURES + 1) + contexts[ply + 1]) | 0;
    return LAST_MOVES * SLOTS + (Math.imul(moves, 0x2c1b3c6d) >>> 18);
  }
}
