import type { Board } from "./board.ts";
import { ADVISOR, CANNON, CHARIOT, ELEPHANT, GENERAL, HORSE } from "./codes.ts";
import { forwardOf, HORSE_LEG, halfOf, IN_PALACE } from "./geometry.ts";

/** Room for the moves of any one position. */
export const MAX_MOVES = 128;

const STRAIGHT = new Int8Array([16, -16, 1, -1]);
const DIAGONAL = new Int8Array([15, 17, -15, -17]);
/** For each straight step, the step at right angles to it. */
const ASIDE = new Int8Array([1, 1, 16, 16]);

/**
 * Appends the moves of the pieces that step or jump. A target qualifies if its side bits equal `wanted`:
 * 0 for quiet moves, the enemy's bit for captures.
 */
function generateSteps(board: Board, side: number, wanted: number, list: Int32Array, start: number): number {
  const { squares, points } = board;
  const base = side << 4;
  let end = start;

  for (let slot = base + 5; slot < base + 7; slot++) {
    const from = points[slot];
    if (from === 0) continue;
    for (let i = 0; i < 4; i++) {
      if (squares[from + STRAIGHT[i]] !== 0) continue;
      const left = from + 2 * STRAIGHT[i] - ASIDE[i];
      const right = left + 2 * ASIDE[i];
      if ((squares[left] & 24) === wanted) list[end++] = (left << 8) | from;
      if ((squares[right] & 24) === wanted) list[end++] = (right << 8) | from;
    }
  }
  for (let slot = base + 11; slot < base + 16; slot++) {
    const from = points[slot];
    if (from === 0) continue;
    const ahead = from + forwardOf(side);
    if ((squares[ahead] & 24) === wanted) list[end++] = (ahead << 8) | from;
    if (halfOf(from) === side) continue;
    if ((squares[from - 1] & 24) === wanted) list[end++] = ((from - 1) << 8) | from;
    if ((squares[from + 1] & 24) === wanted) list[end++] = ((from + 1) << 8) | from;
  }
  for (let slot = base + 3; slot < base + 5; slot++) {
    const from = points[slot];
    if (from === 0) continue;
    for (let i = 0; i < 4; i++) {
      const eye = from + DIAGONAL[i];
      const to = eye + DIAGONAL[i];
      if ((squares[to] & 24) === wanted && squares[eye] === 0 && halfOf(to) === side)
        list[end++] = (to << 8) | from;
    }
  }
  for (let slot = base; slot < base + 3; slot++) {
    const from = points[slot];
    if (from === 0) continue;
    for (let i = 0; i < 4; i++) {
      const to = from + (slot === base ? STRAIGHT[i] : DIAGONAL[i]);
      if ((squares[to] & 24) === wanted && IN_PALACE[to] !== 0) list[end++] = (to << 8) | from;
    }
  }
  return end;
}

/** Appends a side's captures, some of which may expose its general, and returns the list's new end. */
export function generateCaptures(board: Board, side: number, list: Int32Array, start: number): number {
  const { squares, points } = board;
  const enemy = 16 >> side;
  let end = start;
  for (let n = 7; n < 11; n++) {
    const from = points[(side << 4) + n];
    if (from === 0) continue;
    // A chariot takes the first piece in each direction, and a cannon the second.
    const skip = n < 9 ? 0 : 4;
    const onRank = board.rankBlockers(from) >> skip;
    const onFile = board.fileBlockers(from) >> skip;
    const left = (from & 0xf0) | (onRank & 15);
    const right = (from & 0xf0) | ((onRank >> 8) & 15);
    const below = ((onFile & 15) << 4) | (from & 15);
    const above = ((onFile >> 4) & 0xf0) | (from & 15);
    if ((squares[left] & 24) === enemy) list[end++] = (left << 8) | from;
    if ((squares[right] & 24) === enemy) list[end++] = (right << 8) | from;
    if ((squares[below] & 24) === enemy) list[end++] = (below << 8) | from;
    if ((squares[above] & 24) === enemy) list[end++] = (above << 8) | from;
  }
  return generateSteps(board, side, enemy, list, end);
}

/** Appends a side's moves to empty points, some of which may expose its general. */
export function generateQuiets(board: Board, side: number, list: Int32Array, start: number): number {
  const { squares, points } = board;
  let end = start;
  for (let n = 7; n < 11; n++) {
    const from = points[(side << 4) + n];
    if (from === 0) continue;
    for (let to = from + 16; squares[to] === 0; to += 16) list[end++] = (to << 8) | from;
    for (let to = from - 16; squares[to] === 0; to -= 16) list[end++] = (to << 8) | from;
    for (let to = from + 1; squares[to] === 0; to++) list[end++] = (to << 8) | from;
    for (let to = from - 1; squares[to] === 0; to--) list[end++] = (to << 8) | from;
  }
  return generateSteps(board, side, 0, list, end);
}

/** Appends all moves of the side to move, captures first. `Board.isLegal` has yet to pass them. */
export function generateMoves(board: Board, list: Int32Array, start: number): number {
  return generateQuiets(board, board.side, list, generateCaptures(board, board.side, list, start));
}

const scratch = new Int32Array(MAX_MOVES);

/** The legal moves, in a new array: for code that is not on a hot path. */
export function legalMoves(board: Board): number[] {
  const moves: number[] = [];
  const end = generateMoves(board, scratch, 0);
  for (let i = 0; i < end; i++) if (board.isLegal(scratch[i])) moves.push(scratch[i]);
  return moves;
}

export function hasLegalMove(board: Board): boolean {
  const end = generateMoves(board, scratch, 0);
  for (let i = end - 1; i >= 0; i--) if (board.isLegal(scratch[i])) return true;
  return false;
}

/** Whether the piece on `from` moves that way, leaving aside whose turn it is and its general's safety. */
export function reaches(board: Board, from: number, to: number): boolean {
  const squares = board.squares;
  const piece = squares[from];
  if ((squares[to] & piece & 24) !== 0) return false;
  const kind = piece & 7;
  const step = to - from;
  if (kind === CHARIOT || kind === CANNON) {
    const onRank = (from ^ to) < 16;
    if (!onRank && (step & 15) !== 0) return false;
    const blockers = (onRank ? board.rankBlockers(from) : board.fileBlockers(from)) >> (step > 0 ? 8 : 0);
    const coordinate = onRank ? to & 15 : to >> 4;
    if (squares[to] !== 0) return coordinate === ((kind === CANNON ? blockers >> 4 : blockers) & 15);
    return step > 0 ? coordinate < (blockers & 15) : coordinate > (blockers & 15);
  }
  if (kind === HORSE) return HORSE_LEG[256 + step] !== 0 && squares[from + HORSE_LEG[256 + step]] === 0;
  const side = piece >> 4;
  const span = step < 0 ? -step : step;
  if (kind === GENERAL) return (span === 1 || span === 16) && IN_PALACE[to] !== 0;
  if (kind === ADVISOR) return (span === 15 || span === 17) && IN_PALACE[to] !== 0;
  if (kind === ELEPHANT)
    return (span === 30 || span === 34) && halfOf(to) === side && squares[(from + to) >> 1] === 0;
  return step === forwardOf(side) || (span === 1 && halfOf(from) !== side);
}

/** Whether `generateMoves` would give this move, which may be any 16 bits. */
export function isGenerated(board: Board, move: number): boolean {
  return (board.squares[move & 255] & 24) === 8 << board.side && reaches(board, move & 255, move >> 8);
}

/** Whether the side to move may play this move, which may be any 16 bits. */
export function isPlayable(board: Board, move: number): boolean {
  return isGenerated(board, move) && board.isLegal(move);
}

/** The points of the pieces that give check to a side's general. */
export function checkers(board: Board, side: number): number[] {
  const general = board.points[side << 4];
  const enemies = [...board.points.subarray(16 - (side << 4), 32 - (side << 4))];
  return enemies.filter((point) => point !== 0 && reaches(board, point, general));
}
