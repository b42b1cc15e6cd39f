import {
  ADVISOR,
  ELEPHANT,
  fileOf,
  flipPoint,
  GENERAL,
  PAWN,
  POINTS,
  pieceOf,
  RED,
  rankOf,
} from "./codes.ts";

export const IN_PALACE = new Uint8Array(256);
for (const point of POINTS) {
  const rank = rankOf(point);
  if (Math.abs(fileOf(point) - 4) <= 1 && (rank <= 2 || rank >= 7)) IN_PALACE[point] = 1;
}

/** The side whose half of the board holds the point. */
export const halfOf = (point: number): number => point >> 7;

/** The step that takes a pawn of `side` forward. */
export const forwardOf = (side: number): number => 16 - (side << 5);

/** Whether a piece of this side and kind can ever stand on the point. */
export function canStand(side: number, kind: number, point: number): boolean {
  const own = side === RED ? point : flipPoint(point);
  const file = fileOf(own);
  const rank = rankOf(own);
  if (kind === GENERAL) return rank <= 2 && IN_PALACE[own] === 1;
  if (kind === ADVISOR) return rank <= 2 && IN_PALACE[own] === 1 && (file + rank) % 2 === 1;
  if (kind === ELEPHANT) return rank <= 4 && rank % 2 === 0 && (file + rank) % 4 === 2;
  if (kind === PAWN) return rank >= 5 || (rank >= 3 && file % 2 === 0);
  return true;
}

/** For `to - from + 256`: the step from a horse to its leg, or 0 if no horse jumps that way. */
export const HORSE_LEG = new Int8Array(512);
for (const [leg, aside] of [
  [16, 1],
  [-16, 1],
  [1, 16],
  [-1, 16],
]) {
  HORSE_LEG[256 + 2 * leg + aside] = leg;
  HORSE_LEG[256 + 2 * leg - aside] = leg;
}

/** For `piece << 8 | point`: where a general, advisor or elephant there could step, a point in each byte. */
export const GUARD_TARGETS = new Int32Array(32 << 8);
for (const [kind, steps] of [
  [1, 16],
  [15, 17],
  [30, 34],
].entries()) {
  for (const from of POINTS) {
    const side = halfOf(from);
    const targets = steps.flatMap((step) => [from + step, from - step]);
    const inside = (to: number): boolean =>
      halfOf(to) === side && (kind === ELEPHANT ? POINTS.includes(to) : IN_PALACE[to] === 1);
    GUARD_TARGETS[(pieceOf(side, kind) << 8) | from] = targets
      .filter(inside)
      .reduce((packed, to) => (packed << 8) | to, 0);
  }
}

/** Marks a point of an elephant in `GUARDED`, and point 0, where an absent one is. */
export const ELEPHANT_POINT = 4;

/** For each point, `1 << side` if that side's general, advisors or elephants can stand there. */
export const GUARDED = new Uint8Array(256).fill(ELEPHANT_POINT, 0, 1);
for (const point of POINTS) {
  const side = halfOf(point);
  GUARDED[point] = canStand(side, ELEPHANT, point) ? ELEPHANT_POINT | (1 << side) : IN_PALACE[point] << side;
}

export const SAME_LINE = 1;
const DIAGONAL_NEIGHBOUR = 2;

/** For `a - b + 256`: how a piece on one point can shield a general on the other. */
export const RELATION = new Uint8Array(512);
for (let n = 1; n <= 9; n++) {
  for (const step of n < 9 ? [1, -1, 16, -16] : [16, -16]) RELATION[256 + n * step] = SAME_LINE;
}
for (const step of [15, 17, -15, -17]) RELATION[256 + step] = DIAGONAL_NEIGHBOUR;

/**
 * For `index << 10 | occupancy` on a line of ten points: the mailbox coordinates of the pieces that a
 * chariot and a cannon there would hit. The wall stands in where there is no such piece.
 *
 *   bits 0-3 first piece below   4-7 second below   8-11 first above   12-15 second above
 */
export const BLOCKERS = new Uint16Array(10 << 10);
for (let occupancy = 0; occupancy < 1024; occupancy++) {
  // A sweep each way keeps the last two pieces that it has passed, starting with two in the wall.
  let below = 0x12;
  let above = 0xed;
  for (let up = 0, down = 9; up < 10; up++, down--) {
    BLOCKERS[(up << 10) | occupancy] |= below;
    BLOCKERS[(down << 10) | occupancy] |= above << 8;
    if ((occupancy >> up) & 1) below = ((below << 4) & 255) | (up + 3);
    if ((occupancy >> down) & 1) above = ((above << 4) & 255) | (down + 3);
  }
}

/** A rank has nine points, so its occupancy always holds this tenth one, which is wall. */
export const RANK_WALL = 1 << 9;
