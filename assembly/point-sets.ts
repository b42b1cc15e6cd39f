// What the pieces on the desk bear on, as sets of points, from the tables of src/nnue/point-sets.ts.
// An absent piece is at point 0, whose sets are empty.
import { DESK } from "../src/nnue/links";
import {
  ADVISORS_AT,
  ELEPHANTS_AT,
  FILE_VIEWS_AT,
  GENERALS_AT,
  LINES_AT,
  PAWNS_AT,
  POINTS_AT,
  RANK_VIEWS_AT,
  SELVES_AT,
  SETS_AT,
} from "../src/nnue/relation-layout";
import { linked } from "./linked";

// A side's sets on the desk. First what its kinds bear on, and then all of them together.
const BY_PAWNS = SETS_AT;
const BY_GUARDS = SETS_AT + 16;
export const BY_HORSES = SETS_AT + 32;
export const BY_CANNONS = SETS_AT + 48;
export const BY_CHARIOTS = SETS_AT + 64;
const BY_GENERAL = SETS_AT + 80;
export const BY_ANY = SETS_AT + 96;
export const HELD = SETS_AT + 112;
/** Two sets each: for either horse, and where the first and the second of a kind of slider could check. */
export const JUMPS = SETS_AT + 128;
export const SLIDES = SETS_AT + 160;
/** Where a chariot, and a cannon, would check the other general. */
export const CHARIOT_CHECKS = SETS_AT + 192;
export const CANNON_CHECKS = SETS_AT + 208;

/** The address of a side's sets, less `SETS_AT`. */
export function setsOf(side: i32): i32 {
  return linked(DESK) + (side << 8);
}

export function pointOf(side: i32, n: i32): i32 {
  return load<u8>(linked(DESK) + n + (side << 4), POINTS_AT);
}

export function pieceAt(point: i32): i32 {
  return load<u8>(linked(DESK) + point);
}

export function rankView(point: i32): i32 {
  const occupancy = <i32>load<u16>(linked(DESK) + ((point >> 4) << 1), LINES_AT);
  return load<u16>(((point & 15) << 11) + (occupancy << 1), RANK_VIEWS_AT);
}

export function fileView(point: i32): i32 {
  const occupancy = <i32>load<u16>(linked(DESK) + ((point & 15) << 1), LINES_AT + 32);
  return load<u16>(((point >> 4) << 11) + (occupancy << 1), FILE_VIEWS_AT);
}

/** A bit for each of four neighbours of a point that is not empty. */
export function blockedAround(point: i32, first: i32, second: i32, third: i32, fourth: i32): i32 {
  const at = linked(DESK) + point;
  let pieces = v128.load8_splat(at + first);
  pieces = v128.load8_lane(at + second, pieces, 1);
  pieces = v128.load8_lane(at + third, pieces, 2);
  pieces = v128.load8_lane(at + fourth, pieces, 3);
  return i8x16.bitmask(i8x16.gt_s(pieces, i8x16.splat(0))) & 15;
}

/** The offset of a point's set in a table that goes by its diagonal neighbours. */
export function byDiagonals(point: i32): i32 {
  return (point << 8) | (blockedAround(point, 17, 15, -15, -17) << 4);
}

/** The union of a table's sets for the pieces in two slots. */
function ofPair(side: i32, n: i32, table: i32): v128 {
  return v128.or(v128.load(table + (pointOf(side, n) << 4)), v128.load(table + (pointOf(side, n + 1) << 4)));
}

/** Completes a side's sets, once its sliders and horses have been listed. */
export function findSets(side: i32): void {
  const sets = setsOf(side);
  const steps = PAWNS_AT + (side << 12);
  const pawns = v128.or(
    v128.or(ofPair(side, 11, steps), ofPair(side, 13, steps)),
    v128.load(steps + (pointOf(side, 15) << 4)),
  );
  const elephants = v128.or(
    v128.load(byDiagonals(pointOf(side, 3)), ELEPHANTS_AT),
    v128.load(byDiagonals(pointOf(side, 4)), ELEPHANTS_AT),
  );
  const guards = v128.or(elephants, ofPair(side, 1, ADVISORS_AT));
  const general = v128.load(pointOf(side, 0) << 4, GENERALS_AT);
  const horses = v128.or(v128.load(sets, JUMPS), v128.load(sets, JUMPS + 16));
  const sliders = v128.or(v128.load(sets, BY_CHARIOTS), v128.load(sets, BY_CANNONS));
  let held = v128.or(ofPair(side, 0, SELVES_AT), ofPair(side, 2, SELVES_AT));
  held = v128.or(held, v128.or(ofPair(side, 4, SELVES_AT), ofPair(side, 6, SELVES_AT)));
  held = v128.or(held, v128.or(ofPair(side, 8, SELVES_AT), ofPair(side, 10, SELVES_AT)));
  held = v128.or(held, v128.or(ofPair(side, 12, SELVES_AT), ofPair(side, 14, SELVES_AT)));
  v128.store(sets, pawns, BY_PAWNS);
  v128.store(sets, guards, BY_GUARDS);
  v128.store(sets, horses, BY_HORSES);
  v128.store(sets, general, BY_GENERAL);
  v128.store(sets, v128.or(v128.or(v128.or(pawns, guards), v128.or(general, horses)), sliders), BY_ANY);
  v128.store(sets, held, HELD);
}

export function sizeOf(set: v128): i32 {
  return <i32>(popcnt(i64x2.extract_lane(set, 0)) + popcnt(i64x2.extract_lane(set, 1)));
}

/** 1 if a set on the desk has a bit. */
export function has(set: i32, bit: i32): i32 {
  return (<i32>load<u8>(set + (bit >> 3)) >> (bit & 7)) & 1;
}

/** A bit for each of a side's slots whose piece the other side bears on. */
export function attackedOf(side: i32): i32 {
  const points = v128.load(linked(DESK) + (side << 4), POINTS_AT);
  const rankStarts = i8x16(-1, 0, 0, -3, 6, 15, 24, 33, 42, 51, 60, 69, 78, 0, 0, 0);
  const bits = i8x16.add(
    i8x16.swizzle(rankStarts, i8x16.shr_u(points, 4)),
    v128.and(points, i8x16.splat(15)),
  );
  const bytes = i8x16.swizzle(v128.load(setsOf(side ^ 1), BY_ANY), i8x16.shr_u(bits, 3));
  const masks = i8x16.swizzle(
    i8x16(1, 2, 4, 8, 16, 32, 64, -128, 0, 0, 0, 0, 0, 0, 0, 0),
    v128.and(bits, i8x16.splat(7)),
  );
  return i8x16.bitmask(i8x16.eq(v128.and(bytes, masks), masks));
}

/** The kinds of a side that bear on the point with this bit, as the key of a threat has its attackers. */
export function bearersOf(side: i32, bit: i32): i32 {
  const at = setsOf(side) + (bit >> 3);
  let bytes = v128.load8_lane(at, i8x16.splat(0), 0, BY_PAWNS);
  bytes = v128.load8_lane(at, bytes, 1, BY_GUARDS);
  bytes = v128.load8_lane(at, bytes, 3, BY_HORSES);
  bytes = v128.load8_lane(at, bytes, 4, BY_CANNONS);
  bytes = v128.load8_lane(at, bytes, 5, BY_CHARIOTS);
  bytes = v128.load8_lane(at, bytes, 6, BY_GENERAL);
  return i8x16.bitmask(i64x2.shl(bytes, ~bit & 7));
}
