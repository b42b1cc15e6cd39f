// Lists the relations of a position, for the network and its trainer. src/nnue/relations.ts says what each is.
// Little here branches on the position: an input is written in any case, and kept only if it is on.
import { DESK } from "../src/nnue/links";
import {
  AIMS_AT,
  BALANCES_AT,
  BLOCKERS,
  CANNON_REACH,
  CHARIOT_REACH,
  CHECKS_AT,
  COUNTS_AT,
  ENDS,
  FILES_AT,
  HORSE_CHECKS_AT,
  HORSES_AT,
  LEGS_AT,
  LINES_AT,
  LIST_AT,
  RANKS_AT,
  RAY_BYTES,
  RAYS_AT,
  ROOMS_AT,
  SCREENS_AT,
  SIDE_RELATIONS,
  SIEGES_AT,
  SPANS_AT,
  THREATS_AT,
  VIEWS_AT,
} from "../src/nnue/relation-layout";
import { linked } from "./linked";
import {
  attackedOf,
  BY_ANY,
  BY_CANNONS,
  BY_CHARIOTS,
  BY_HORSES,
  bearersOf,
  blockedAround,
  byDiagonals,
  CANNON_CHECKS,
  CHARIOT_CHECKS,
  fileView,
  findSets,
  HELD,
  has,
  JUMPS,
  pieceAt,
  pointOf,
  rankView,
  SLIDES,
  setsOf,
  sizeOf,
} from "./point-sets";

/** Appends the input for a key of a table, and returns the list's new end. */
function append(end: i32, base: i32, table: i32, key: i32): i32 {
  store<i32>(end, base + load<u16>(table + (key << 1)));
  return end + 4;
}

/** The first two pieces one way along a line, as the key of a ray has them for Red. `way` is 1 for upwards. */
function sightAlong(view: i32, line: i32, way: i32): i32 {
  const at = linked(DESK) + line;
  const near = <i32>load<u8>(at + load<u8>(view + 2 * way, VIEWS_AT + BLOCKERS));
  return (near << 5) | load<u8>(at + load<u8>(view + 2 * way, VIEWS_AT + BLOCKERS + 1));
}

/** Appends a ray unless it meets only the wall. `row` also exchanges the colours, for Black. */
function appendRay(end: i32, base: i32, row: i32, view: i32, line: i32, way: i32): i32 {
  append(end, base, RAYS_AT, row ^ sightAlong(view, line, way));
  return end + load<u8>(view + way, VIEWS_AT + RAY_BYTES);
}

/** The key of a ray in this row, with the bits set that exchange the colours of its pieces if the side is Black. */
function rayRow(side: i32, row: i32): i32 {
  return (row << 10) | (side * ((24 << 5) | 24));
}

/** For a chariot or cannon that is in line with the other general. */
function appendAim(end: i32, base: i32, cannon: i32, from: i32, general: i32): i32 {
  const sameFile = ((from ^ general) & 15) === 0;
  const here = select<i32>(from >> 4, from & 15, sameFile) - 3;
  const there = select<i32>(general >> 4, general & 15, sameFile) - 3;
  const occupancy = load<u16>(
    linked(DESK) + 2 * select<i32>(16 + (from & 15), from >> 4, sameFile),
    LINES_AT,
  );
  const screens = popcnt(<i32>occupancy & ((1 << max(here, there)) - (2 << min(here, there))));
  const line = select<i32>(1 + (from & 1), 0, sameFile);
  return append(end, base, AIMS_AT, (cannon << 4) | (line << 2) | min(screens, 3));
}

/** A side's chariots, or its cannons. Adds to its `SLIDES` where they would cross the other general's lines. */
function listSliders(side: i32, base: i32, start: i32, cannon: i32): i32 {
  const sets = setsOf(side);
  const general = pointOf(side ^ 1, 0);
  const reach = select<i32>(CANNON_REACH, CHARIOT_REACH, cannon);
  const generalRank = v128.and(
    v128.load(rankView(general) + reach, VIEWS_AT),
    v128.load(general << 4, RANKS_AT),
  );
  const generalFile = v128.and(
    v128.load(fileView(general) + reach, VIEWS_AT),
    v128.load(general << 4, FILES_AT),
  );
  v128.store(sets + select<i32>(CANNON_CHECKS, CHARIOT_CHECKS, cannon), v128.or(generalRank, generalFile));
  let borne = i8x16.splat(0);
  let end = start;
  for (let n = 0; n < 2; n++) {
    const from = pointOf(side, 7 + 2 * cannon + n);
    if (from === 0) continue;
    const onRank = rankView(from);
    const onFile = fileView(from);
    const rank = v128.load(from << 4, RANKS_AT);
    const file = v128.load(from << 4, FILES_AT);
    const across = v128.and(rank, v128.load(onRank, VIEWS_AT + CHARIOT_REACH));
    const along = v128.and(file, v128.load(onFile, VIEWS_AT + CHARIOT_REACH));
    const crossings = v128.or(v128.and(across, generalFile), v128.and(along, generalRank));
    v128.store(sets + 16 * n, v128.or(v128.load(sets + 16 * n, SLIDES), crossings), SLIDES);
    if (cannon) {
      borne = v128.or(borne, v128.and(rank, v128.load(onRank, VIEWS_AT + CANNON_REACH)));
      borne = v128.or(borne, v128.and(file, v128.load(onFile, VIEWS_AT + CANNON_REACH)));
    } else borne = v128.or(borne, v128.or(across, along));

    const fileSpan = ((from & 15) << 8) | load<u8>(onFile + side, VIEWS_AT + ENDS);
    const rankSpan = (((from & 0xf0) ^ (side * 0xf0)) << 4) | load<u8>(onRank, VIEWS_AT + ENDS);
    end = append(end, base, SPANS_AT + (cannon << 14), fileSpan);
    end = append(end, base, SPANS_AT + (cannon << 14) + (1 << 13), rankSpan);
    end = appendRay(end, base, rayRow(side, 3 * cannon + side), onFile, from & 15, 1);
    end = appendRay(end, base, rayRow(side, 3 * cannon + 1 - side), onFile, from & 15, 0);
    end = appendRay(end, base, rayRow(side, 3 * cannon + 2), onRank, from & 0xf0, 0);
    end = appendRay(end, base, rayRow(side, 3 * cannon + 2), onRank, from & 0xf0, 1);
    if (((from ^ general) & 15) === 0 || (from ^ general) < 16)
      end = appendAim(end, base, cannon, from, general);
  }
  v128.store(sets + select<i32>(BY_CANNONS, BY_CHARIOTS, cannon), borne);
  return end;
}

function listHorse(side: i32, base: i32, end: i32, n: i32): i32 {
  const from = pointOf(side, 5 + n);
  const legs = blockedAround(from, 16, -16, -1, 1);
  v128.store(setsOf(side) + 16 * n, v128.load((from << 8) | (legs << 4), HORSES_AT), JUMPS);
  // Black's front leg is the one below: both bits turn over if they differ.
  const turned = legs ^ (3 * (side & (legs ^ (legs >> 1))));
  append(end, base, LEGS_AT, ((from ^ (side * 0xf0)) << 4) | turned);
  return end + ((<i32>(from !== 0)) << 2);
}

/** Chariots, horses and cannons, in two bits each. */
function piecesOf(counts: i32): i32 {
  return ((<i32>load<u8>(counts, 4)) << 4) | ((<i32>load<u8>(counts, 3)) << 2) | load<u8>(counts, 5);
}

/** Advisors and elephants, in two bits each. */
function guardsOf(counts: i32): i32 {
  return ((<i32>load<u8>(counts, 1)) << 2) | load<u8>(counts, 2);
}

/** What needs no set of the other side. */
function listSide(side: i32, base: i32, start: i32): i32 {
  v128.store(setsOf(side), i8x16.splat(0), SLIDES);
  v128.store(setsOf(side), i8x16.splat(0), SLIDES + 16);
  let end = inline.always(listSliders(side, base, start, 0));
  end = inline.always(listSliders(side, base, end, 1));
  end = inline.always(listHorse(side, base, end, 0));
  end = inline.always(listHorse(side, base, end, 1));
  findSets(side);
  const general = pointOf(side, 0);
  if (general !== 0) {
    const ahead = sightAlong(fileView(general), general & 15, side ^ 1);
    end = append(end, base, RAYS_AT, rayRow(side, 6 + (general & 1)) ^ ahead);
  }
  const own = linked(DESK) + COUNTS_AT + (8 << side);
  const other = linked(DESK) + COUNTS_AT + (16 >> side);
  const pieces = piecesOf(own);
  const pawns = min<i32>(load<u8>(own, 6), 3);
  end = append(end, base, SIEGES_AT, (pawns << 10) | (pieces << 4) | guardsOf(other));
  end = append(end, base, BALANCES_AT, (pieces << 6) | piecesOf(other));
  return append(end, base, SCREENS_AT, ((pieces & 3) << 4) | guardsOf(own));
}

function listRoom(side: i32, base: i32, end: i32, n: i32): i32 {
  const from = pointOf(side, 5 + n);
  const sets = setsOf(side);
  const barred = v128.or(v128.load(sets, HELD), v128.load(setsOf(side ^ 1), BY_ANY));
  const safe = v128.andnot(v128.load(sets + 16 * n, JUMPS), barred);
  const ahead = v128.and(safe, v128.load(((from + 32 - (side << 6)) & 255) << 4, RANKS_AT));
  const room = 3 * min(sizeOf(safe), 4) + sizeOf(ahead);
  append(end, base, ROOMS_AT, ((from ^ (side * 0xf0)) << 4) | room);
  return end + ((<i32>(from !== 0)) << 2);
}

/** Checks by the piece that moves; a chariot's or cannon's only by a quiet move onto a line of the general. */
function listChecks(side: i32, base: i32, start: i32): i32 {
  const sets = setsOf(side);
  const others = setsOf(side ^ 1);
  const general = pointOf(side ^ 1, 0);
  const held = v128.load(sets, HELD);
  const jumps = v128.and(v128.load(byDiagonals(general), HORSE_CHECKS_AT), v128.load(sets, BY_HORSES));
  const slides = v128.or(v128.load(sets, SLIDES), v128.load(sets, SLIDES + 16));
  const checks = v128.andnot(v128.or(jumps, v128.andnot(slides, v128.load(others, HELD))), held);
  const flip = side * 0xf0;
  const place = ((12 - ((general ^ flip) >> 4)) << 9) | ((general & 1) << 8);
  let low = i64x2.extract_lane(checks, 0);
  let high = i64x2.extract_lane(checks, 1);
  let end = start;
  while ((low | high) !== 0) {
    const bit = <i32>select<i64>(ctz(low), 64 + ctz(high), low !== 0);
    high &= high - <i64>(low === 0);
    low &= low - 1;
    const point = bit + 7 * ((bit * 57) >> 9) + 51;
    const kind = has(sets + CHARIOT_CHECKS, bit) + 2 * has(sets + CANNON_CHECKS, bit);
    const key = (kind << 12) | (has(others + BY_ANY, bit) << 11) | place | (point ^ flip);
    // It counts twice if both of a kind can go there.
    end = append(end, base, CHECKS_AT, key);
    store<i32>(end, load<i32>(end - 4));
    end += (has(sets + SLIDES, bit) & has(sets + SLIDES + 16, bit)) << 2;
  }
  return end;
}

/** For both sides at once. */
function listThreats(mover: i32, start: i32): i32 {
  let end = start;
  let slots = (attackedOf(0) | (attackedOf(1) << 16)) & ~0x1_0001;
  for (; slots !== 0; slots &= slots - 1) {
    const side = ctz(slots) >> 4;
    const point = pointOf(0, ctz(slots));
    const bit = point - 7 * (point >> 4) - 30;
    const protector = ctz(bearersOf(side, bit) | 128);
    const key = ((pieceAt(point) & 7) << 10) | (protector << 7) | bearersOf(side ^ 1, bit);
    end = append(end, (side ^ mover) * SIDE_RELATIONS, THREATS_AT, key);
  }
  return end;
}

/** What needs the sets of both sides, but for threats. */
function listChances(side: i32, base: i32, start: i32): i32 {
  const end = inline.always(listRoom(side, base, start, 0));
  return inline.always(listChecks(side, base, inline.always(listRoom(side, base, end, 1))));
}

/** Writes the list of a desk that holds a board, and returns its length. */
export function listRelations(mover: i32): i32 {
  const list = linked(DESK) + LIST_AT;
  let end = listSide(mover ^ 1, SIDE_RELATIONS, listSide(mover, 0, list));
  end = listChances(mover ^ 1, SIDE_RELATIONS, listChances(mover, 0, end));
  return (inline.always(listThreats(mover, end)) - list) >> 2;
}
