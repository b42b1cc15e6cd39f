import {
  ADVISOR,
  BLACK,
  CANNON,
  CHARIOT,
  ELEPHANT,
  flipPoint,
  HORSE,
  PAWN,
  POINTS,
  pieceOf,
  RED,
  ROLES,
} from "../rules/codes.ts";
import { canStand } from "../rules/geometry.ts";

/** One input for each point that each kind of piece can reach: 9 + 5 + 7 + 3 × 90 + 55. */
export const SIDE_FEATURES = 346;
export const FEATURES = 2 * SIDE_FEATURES;

/**
 * For `piece << 8 | point`: the input as Red sees it. Red's pieces come first, and Black's follow in the
 * same order with the board turned over, so Black's view only exchanges the two halves.
 */
export const FEATURE = new Int16Array(24 << 8);
let next = 0;
for (const kind of ROLES.keys()) {
  for (const point of POINTS.filter((p) => canStand(RED, kind, p))) {
    FEATURE[(pieceOf(RED, kind) << 8) | point] = next;
    FEATURE[(pieceOf(BLACK, kind) << 8) | flipPoint(point)] = SIDE_FEATURES + next++;
  }
}

export function otherView(feature: number): number {
  return feature < SIDE_FEATURES ? feature + SIDE_FEATURES : feature - SIDE_FEATURES;
}

/** The number of values that `phaseOf` can take. */
export const PHASES = 17;

/** With no more left than this, a lead in material may be no win: it depends on just which pieces remain. */
export const ENDING_PHASE = 4;

/** How much heavy material is left, from 16 down to 0: a chariot counts two, a horse or cannon one. */
export function phaseOf(counts: Uint8Array): number {
  const chariots = counts[8 | CHARIOT] + counts[16 | CHARIOT];
  return 2 * chariots + counts[8 | HORSE] + counts[16 | HORSE] + counts[8 | CANNON] + counts[16 | CANNON];
}

/** Which of a network's output layers serves a phase. */
export function bucketOf(phase: number, buckets: number): number {
  return Math.floor((phase * buckets) / PHASES);
}

/** The number of values that `endingOf` can take. */
export const ENDINGS = 27 * 4 * 2 * 9;

/** What decides an ending in which only `side` can attack. Its own advisors matter as a cannon's screens. */
export function endingOf(counts: Uint8Array, side: number): number {
  const own = 8 << side;
  const other = 16 >> side;
  const pieces = 9 * counts[own | CHARIOT] + 3 * counts[own | HORSE] + counts[own | CANNON];
  const attack =
    8 * pieces +
    2 * Math.min(3, counts[own | PAWN]) +
    Math.min(1, counts[own | CANNON] * counts[own | ADVISOR]);
  return 9 * attack + 3 * counts[other | ADVISOR] + counts[other | ELEPHANT];
}
