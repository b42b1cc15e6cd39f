import type { Board } from "../rules/board.ts";
import { ADVISOR, CANNON, CHARIOT, ELEPHANT, GENERAL, HORSE, PAWN } from "../rules/codes.ts";
import { forwardOf, GUARDED, HORSE_LEG, halfOf, IN_PALACE } from "../rules/geometry.ts";

/** Rough worth of each kind in centipawns, for ordering and pruning; the evaluation does not use it. */
export const KIND_VALUE: readonly number[] = [5000, 180, 180, 420, 950, 450, 90];
const CROSSED_PAWN_VALUE = 170;

/** The worth of each piece code in Red's half of the board, then in Black's. */
export const PIECE_VALUE = new Int16Array(64);
for (const [kind, value] of KIND_VALUE.entries()) {
  for (const at of [8, 16, 40, 48]) PIECE_VALUE[at | kind] = value;
}
PIECE_VALUE[16 | PAWN] = CROSSED_PAWN_VALUE;
PIECE_VALUE[40 | PAWN] = CROSSED_PAWN_VALUE;

/** The worth of whatever stands on a point; 0 if it is empty. */
export function valueAt(board: Board, point: number): number {
  return PIECE_VALUE[(halfOf(point) << 5) | board.squares[point]];
}

/** The point of a side's cheapest piece that attacks `to`, or 0. It may be pinned. */
export function cheapestAttacker(board: Board, to: number, side: number): number {
  const { squares, points } = board;
  const own = 8 << side;
  const base = side << 4;
  if (squares[to - forwardOf(side)] === (own | PAWN)) return to - forwardOf(side);
  const home = halfOf(to) === side;
  if (!home) {
    if (squares[to - 1] === (own | PAWN)) return to - 1;
    if (squares[to + 1] === (own | PAWN)) return to + 1;
  } else if (GUARDED[to] !== 0) {
    // `shift` leaves the slots behind, so a piece counts only if it still stands where its slot says.
    for (let slot = base + 1; slot < base + 5; slot++) {
      const from = points[slot];
      const span = from > to ? from - to : to - from;
      if (span === 15 || span === 17) {
        if (squares[from] === (own | ADVISOR) && IN_PALACE[to] !== 0) return from;
      } else if (span === 30 || span === 34) {
        if (squares[from] === (own | ELEPHANT) && squares[(from + to) >> 1] === 0) return from;
      }
    }
  }
  for (let slot = base + 5; slot < base + 7; slot++) {
    const from = points[slot];
    const leg = HORSE_LEG[256 + to - from];
    if (leg !== 0 && squares[from] === (own | HORSE) && squares[from + leg] === 0) return from;
  }
  const onRank = board.rankBlockers(to);
  const onFile = board.fileBlockers(to);
  for (let skip = 4; skip >= 0; skip -= 4) {
    const piece = own | (skip === 4 ? CANNON : CHARIOT);
    const left = (to & 0xf0) | ((onRank >> skip) & 15);
    if (squares[left] === piece) return left;
    const right = (to & 0xf0) | ((onRank >> (skip + 8)) & 15);
    if (squares[right] === piece) return right;
    const below = (((onFile >> skip) & 15) << 4) | (to & 15);
    if (squares[below] === piece) return below;
    const above = ((onFile >> (skip + 4)) & 0xf0) | (to & 15);
    if (squares[above] === piece) return above;
  }
  if (!home || IN_PALACE[to] === 0) return 0;
  const general = points[base];
  const span = general > to ? general - to : to - general;
  return (span === 1 || span === 16) && squares[general] === (own | GENERAL) ? general : 0;
}

function exchangeHolds(board: Board, from: number, to: number, threshold: number): boolean {
  const surplus = valueAt(board, to) - threshold;
  if (surplus < 0) return false;
  if (surplus >= valueAt(board, from)) return true;
  const enemy = (board.squares[from] >> 4) ^ 1;
  // Playing the capture on the board is what keeps cannon screens and horse legs right.
  const captured = board.shift(from, to);
  const reply = cheapestAttacker(board, to, enemy);
  // Mates often rest on a defender that is pinned, or on a general that may not face the other.
  const holds =
    reply === 0 ||
    !exchangeHolds(board, reply, to, surplus + 1) ||
    (IN_PALACE[to] !== 0 && !board.isSafe(reply, to));
  board.unshift(from, to, captured);
  return holds;
}

/** Whether a move gains at least `threshold` once both sides have captured on its target as they please. */
export function gainsAtLeast(board: Board, move: number, threshold: number): boolean {
  return exchangeHolds(board, move & 255, move >> 8, threshold);
}
