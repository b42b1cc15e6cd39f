import type { Board } from "../rules/board.ts";
import { forwardOf, HORSE_LEG, RELATION, SAME_LINE } from "../rules/geometry.ts";
import { generateQuiets, reaches } from "../rules/moves.ts";

/** The steps from a general to the points where a horse would check it. */
export const JUMPS = Int32Array.of(33, 31, 18, 14, -14, -18, -31, -33);

function offerCheck(board: Board, list: Int32Array, end: number, from: number, to: number): number {
  list[end] = (to << 8) | from;
  return board.squares[to] === 0 && reaches(board, from, to) && board.givesCheck(list[end]) ? end + 1 : end;
}

function filterChecks(board: Board, list: Int32Array, start: number): number {
  let end = start;
  for (let i = start, last = generateQuiets(board, board.side, list, start); i < last; i++)
    if (board.givesCheck(list[i])) list[end++] = list[i];
  return end;
}

/** The first piece, or with a `skip` of 4 the second, on the way from a point to another of its rank or file. */
function blockerTowards(board: Board, from: number, to: number, skip: number): number {
  const shift = skip + (to > from ? 8 : 0);
  if ((from ^ to) < 16) return (from & 0xf0) | ((board.rankBlockers(from) >> shift) & 15);
  return (((board.fileBlockers(from) >> shift) & 15) << 4) | (from & 15);
}

/** Whether a chariot or cannon in line with the general would check it once another piece came or went. */
function liesInWait(board: Board, from: number, general: number, skip: number): boolean {
  const { squares } = board;
  const first = blockerTowards(board, from, general, 0);
  const last = blockerTowards(board, general, from, 0);
  const canLeave = ((squares[first] | squares[last]) & (8 << board.side)) !== 0;
  return first === general || (canLeave && blockerTowards(board, from, general, skip) === last);
}

/** Appends the checks that capture nothing, some of which may expose the mover's general, and returns the new end. */
export function generateQuietChecks(board: Board, list: Int32Array, start: number): number {
  const { squares, points, side } = board;
  const base = side << 4;
  const general = points[base ^ 16];
  let end = start;
  for (let n = 7; n < 11; n++) {
    const from = points[base | n];
    if (from === 0) continue;
    if (RELATION[256 + general - from] !== SAME_LINE) {
      end = offerCheck(board, list, end, from, (from & 0xf0) | (general & 15));
      end = offerCheck(board, list, end, from, (general & 0xf0) | (from & 15));
    } else if (liesInWait(board, from, general, n < 9 ? 0 : 4)) return filterChecks(board, list, start);
  }
  for (let n = 5; n < 7; n++) {
    const from = points[base | n];
    if (from === 0) continue;
    const leg = HORSE_LEG[256 + general - from];
    if (leg !== 0 && (squares[from + leg] & (8 << side)) !== 0) return filterChecks(board, list, start);
    // Two jumps go at most four ranks, and keep to one colour of point.
    if (Math.abs(general - from) > 66 || ((from ^ general ^ ((from ^ general) >> 4)) & 1) !== 0) continue;
    for (let i = 0; i < 8; i++) {
      const to = general + JUMPS[i];
      if (HORSE_LEG[256 + to - from] !== 0) end = offerCheck(board, list, end, from, to);
    }
  }
  for (let n = 11; n < 16; n++) {
    const from = points[base | n];
    if (from === 0 || Math.abs(general - from) > 32) continue;
    end = offerCheck(board, list, end, from, from + forwardOf(side));
    end = offerCheck(board, list, end, from, from - 1);
    end = offerCheck(board, list, end, from, from + 1);
  }
  return end;
}
