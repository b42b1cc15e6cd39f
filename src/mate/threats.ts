// Quick and exact answers to the questions at the tips of the mate search.
import type { Board } from "../rules/board.ts";
import { CHARIOT, HORSE, moveOf, PAWN } from "../rules/codes.ts";
import { RELATION, SAME_LINE } from "../rules/geometry.ts";
import { generateCaptures, generateQuiets, isPlayable, MAX_MOVES, reaches } from "../rules/moves.ts";

const STEPS = new Int8Array([16, -16, 1, -1]);
const scratch = new Int32Array(MAX_MOVES);

/** False only for a move that cannot answer a check: one that takes no horse and touches no line or leg. */
export function mightEvade(board: Board, move: number): boolean {
  const from = move & 255;
  const to = move >> 8;
  const general = board.points[board.side << 4];
  const near = RELATION[256 + to - general] | (RELATION[256 + from - general] & SAME_LINE);
  return near !== 0 || (board.squares[to] & 7) === HORSE;
}

function hasLegalAmong(board: Board, end: number): boolean {
  const check = board.inCheck();
  for (let i = 0; i < end; i++) {
    if ((!check || mightEvade(board, scratch[i])) && board.isLegal(scratch[i])) return true;
  }
  return false;
}

/** `hasLegalMove`, in the order that settles it soonest when the general is under attack. */
export function canMove(board: Board): boolean {
  const general = board.points[board.side << 4];
  for (let i = 0; i < 4; i++) if (isPlayable(board, moveOf(general, general + STEPS[i]))) return true;
  return (
    hasLegalAmong(board, generateCaptures(board, board.side, scratch, 0)) ||
    hasLegalAmong(board, generateQuiets(board, board.side, scratch, 0))
  );
}

/**
 * False only if no quiet move of the side to move can leave the other without one. That is so when two of
 * the other's chariots or pawns can each take a step that is clear of their general's lines: nothing can
 * pin such a piece or block its step, and one move takes at most one of them.
 */
export function mightStalemate(board: Board): boolean {
  const base = (board.side ^ 1) << 4;
  const general = board.points[base];
  let free = 0;
  for (let slot = base + 1; slot < base + 16 && free < 2; slot++) {
    const from = board.points[slot];
    const kind = board.squares[from] & 7;
    if ((kind !== CHARIOT && kind !== PAWN) || RELATION[256 + from - general] !== 0) continue;
    for (let i = 0; i < 4; i++) {
      const to = from + STEPS[i];
      if (board.squares[to] !== 0 || (RELATION[256 + to - general] & SAME_LINE) !== 0) continue;
      if (!reaches(board, from, to)) continue;
      free++;
      break;
    }
  }
  return free < 2;
}
