import { type Board, FIRST_SLOT, SLOT_PIECE } from "./board.ts";
import { ADVISOR, CANNON, CHARIOT, ELEPHANT, GENERAL, HORSE, RED } from "./codes.ts";
import {
  ELEPHANT_POINT,
  forwardOf,
  GUARD_TARGETS,
  GUARDED,
  HORSE_LEG,
  halfOf,
  IN_PALACE,
} from "./geometry.ts";

/** Room for the moves of any one position. */
export const MAX_MOVES = 128;

/** 1 if the point is empty, and otherwise 0. */
const vacant = (squares: Uint8Array, point: number): number => (squares[point] - 1) >>> 31;

/** Writes a move in any case and keeps it only if `keep` is 1, which spares an unpredictable branch. */
function offer(list: Int32Array, end: number, from: number, to: number, keep: number): number {
  list[end] = (to << 8) | from;
  return (end + keep) | 0;
}

/** Whether an enemy stands where a side's general, advisors or elephants might take it. */
function hasIntruder(points: Uint8Array, side: number): boolean {
  // A game file may put an elephant anywhere.
  if ((GUARDED[points[(side << 4) + 3]] & GUARDED[points[(side << 4) + 4]] & ELEPHANT_POINT) === 0)
    return true;
  let sides = 0;
  for (let slot = 21 - (side << 4), end = slot + 10; slot < end; slot += 2)
    sides |= GUARDED[points[slot]] | GUARDED[points[slot + 1]];
  return (((sides | GUARDED[points[31 - (side << 4)]]) >> side) & 1) !== 0;
}

/** Appends a side's captures, some of which may expose its general, and returns the list's new end. */
export function generateCaptures(board: Board, side: number, list: Int32Array, start: number): number {
  const { squares, points } = board;
  const enemy = 16 >> side;
  const base = side << 4;
  let end = start;
  for (let n = 7; n < 11; n++) {
    const from = points[base | n];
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
  for (let n = 5; n < 7; n++) {
    const from = points[base | n];
    if (from === 0) continue;
    if ((squares[from + 31] & 24) === enemy && squares[from + 16] === 0)
      list[end++] = ((from + 31) << 8) | from;
    if ((squares[from + 33] & 24) === enemy && squares[from + 16] === 0)
      list[end++] = ((from + 33) << 8) | from;
    if ((squares[from - 31] & 24) === enemy && squares[from - 16] === 0)
      list[end++] = ((from - 31) << 8) | from;
    if ((squares[from - 33] & 24) === enemy && squares[from - 16] === 0)
      list[end++] = ((from - 33) << 8) | from;
    if ((squares[from + 18] & 24) === enemy && squares[from + 1] === 0)
      list[end++] = ((from + 18) << 8) | from;
    if ((squares[from - 14] & 24) === enemy && squares[from + 1] === 0)
      list[end++] = ((from - 14) << 8) | from;
    if ((squares[from + 14] & 24) === enemy && squares[from - 1] === 0)
      list[end++] = ((from + 14) << 8) | from;
    if ((squares[from - 18] & 24) === enemy && squares[from - 1] === 0)
      list[end++] = ((from - 18) << 8) | from;
  }
  for (let n = 11; n < 16; n++) {
    const from = points[base | n];
    if (from === 0) continue;
    const ahead = from + forwardOf(side);
    if ((squares[ahead] & 24) === enemy) list[end++] = (ahead << 8) | from;
    if (halfOf(from) === side) continue;
    if ((squares[from - 1] & 24) === enemy) list[end++] = ((from - 1) << 8) | from;
    if ((squares[from + 1] & 24) === enemy) list[end++] = ((from + 1) << 8) | from;
  }
  if (!hasIntruder(points, side)) return end;
  for (let n = 0; n < 5; n++) {
    const from = points[base | n];
    for (
      let targets = GUARD_TARGETS[(squares[from] << 8) | from];
      targets !== 0;
      targets = (targets >> 8) & 0xffffff
    ) {
      const to = targets & 255;
      if ((squares[to] & 24) === enemy && (n < 3 || squares[(from + to) >> 1] === 0))
        list[end++] = (to << 8) | from;
    }
  }
  return end;
}

/** Appends a side's moves to empty points, some of which may expose its general. */
export function generateQuiets(board: Board, side: number, list: Int32Array, start: number): number {
  const { squares, points } = board;
  const base = side << 4;
  let end = start;
  for (let n = 7; n < 11; n++) {
    const from = points[base | n];
    if (from === 0) continue;
    for (let to = from + 16; squares[to] === 0; to += 16) list[end++] = (to << 8) | from;
    for (let to = from - 16; squares[to] === 0; to -= 16) list[end++] = (to << 8) | from;
    for (let to = from + 1; squares[to] === 0; to++) list[end++] = (to << 8) | from;
    for (let to = from - 1; squares[to] === 0; to--) list[end++] = (to << 8) | from;
  }
  for (let n = 5; n < 7; n++) {
    const from = points[base | n];
    if (from === 0) continue;
    for (let turn = 0, leg = 16, aside = 1; turn < 4; turn++) {
      const free = vacant(squares, from + leg);
      const left = from + 2 * leg - aside;
      const right = from + 2 * leg + aside;
      end = offer(list, end, from, left, free & vacant(squares, left));
      end = offer(list, end, from, right, free & vacant(squares, right));
      const next = aside;
      aside = 0 - leg;
      leg = next;
    }
  }
  for (let n = 11; n < 16; n++) {
    const from = points[base | n];
    if (from === 0) continue;
    end = offer(list, end, from, from + forwardOf(side), vacant(squares, from + forwardOf(side)));
    if (halfOf(from) === side) continue;
    end = offer(list, end, from, from - 1, vacant(squares, from - 1));
    end = offer(list, end, from, from + 1, vacant(squares, from + 1));
  }
  for (let n = 0; n < 5; n++) {
    const from = points[base | n];
    for (
      let targets = GUARD_TARGETS[(squares[from] << 8) | from];
      targets !== 0;
      targets = (targets >> 8) & 0xffffff
    ) {
      const to = targets & 255;
      const eye = n < 3 ? to : (from + to) >> 1;
      end = offer(list, end, from, to, vacant(squares, to) & vacant(squares, eye));
    }
  }
  return end;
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

/**
 * The slots, as a mask, of the pieces that would check a side's general on `point`; the other general counts
 * if it faces it. It may be asked during a `shift`.
 */
export function checkMask(board: Board, side: number, point: number): number {
  const { squares, points } = board;
  const base = (side ^ 1) << 4;
  const ahead = (board.fileBlockers(point) >> (side === RED ? 8 : 0)) & 15;
  let mask = ((ahead << 4) | (point & 15)) === points[base] ? 1 : 0;
  for (let n = FIRST_SLOT[HORSE]; n < 16; n++) {
    const from = points[base | n];
    if (squares[from] === SLOT_PIECE[base | n] && reaches(board, from, point)) mask |= 1 << n;
  }
  return mask;
}
