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

/** Positions are alike if the pieces of one of these sets stand on the same points. The keys of a pair share a word. */
const LIKENESSES = [
  [PIECES << 8, PIECES << 16],
  [(ATTACKERS << 8) | (GUARDS << 16), (ATTACKERS << 16) | (GUARDS << 8)],
  [(FRAME << 8) | (FRAME << 16), 0],
];
const SETS = 5;

/** At `piece << 2 | pair`: the halves of that pair's word in which the piece counts. */
export const KEY_MASKS = Int32Array.from({ length: 24 << 2 }, (_, i) => {
  const [low, high] = (LIKENESSES[i & 3] ?? [0, 0]).map((set) => (set >> (i >> 2)) & 1);
  return (low * 0xffff) | ((high * 0xffff) << 16);
});

const SLOTS = 1 << 14;

const keyOf = (piece: number, point: number): number => KEYS[((piece << 8) | point) << 1];

/** How far searches have ended from the evaluation, in positions that are alike or that the same moves led to. */
export class Correction {
  private readonly errors = new Int16Array((SETS + 1) * SLOTS);
  /** At `ply << 2 | pair`: the keys of the position at that ply. */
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
    for (const point of board.points) {
      if (point === 0) continue;
      const piece = board.squares[point];
      for (let pair = 0; pair < LIKENESSES.length; pair++)
        keys[pair] ^= keyOf(piece, point) & KEY_MASKS[(piece << 2) + pair];
    }
  }

  /** Notes a move that is about to be made, or 0 for a pass. */
  noteMove(move: number, ply: number): void {
    const { keys } = this;
    const { squares } = this.board;
    const piece = move === 0 ? 0 : squares[move & 255];
    const victim = move === 0 ? 0 : squares[move >> 8];
    const moved = keyOf(piece, move & 255) ^ keyOf(piece, move >> 8);
    const taken = keyOf(victim, move >> 8);
    const at = ply << 2;
    keys[at + 4] = keys[at] ^ (moved & KEY_MASKS[piece << 2]) ^ (taken & KEY_MASKS[victim << 2]);
    keys[at + 5] =
      keys[at + 1] ^ (moved & KEY_MASKS[(piece << 2) + 1]) ^ (taken & KEY_MASKS[(victim << 2) + 1]);
    keys[at + 6] =
      keys[at + 2] ^ (moved & KEY_MASKS[(piece << 2) + 2]) ^ (taken & KEY_MASKS[(victim << 2) + 2]);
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
    const key = this.keys[(ply << 2) + (set >> 1)] >> ((set & 1) << 4);
    return set * SLOTS + ((key & (SLOTS - 2)) | this.board.side);
  }

  private movesSlot(ply: number): number {
    const { contexts } = this.history;
    const moves = (Math.imul(contexts[ply], FEATURES + 1) + contexts[ply + 1]) | 0;
    return SETS * SLOTS + (Math.imul(moves, 0x2c1b3c6d) >>> 18);
  }
}
