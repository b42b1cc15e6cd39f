// Lists the relations of a position, for the network and its trainer. src/nnue/relations.ts says what each is.
// Nearly nothing here branches on the position: an input is written in any case, and kept only if it is on.
import {
  AIMS_AT,
  BALANCES_AT,
  BLOCKERS_AT,
  CHECKS_AT,
  COUNTS_AT,
  GUARDS_AT,
  LEGS_AT,
  LINES_AT,
  LIST_AT,
  MARKS_AT,
  POINTS_AT,
  RAYS_AT,
  REACH_AT,
  ROOMS_AT,
  SCREENS_AT,
  SIDE_RELATIONS,
  SIEGES_AT,
  SPANS_AT,
  STRETCHES_AT,
  THREATS_AT,
} from "../src/nnue/relation-layout";

// The marks of the kinds, the cheapest first.
const PAWN_MARK = 1;
const ADVISOR_MARK = 2;
const ELEPHANT_MARK = 4;
const HORSE_MARK = 8;
const CHARIOT_MARK = 32;
const GENERAL_MARK = 64;
/** The wall, in the place of a kind. */
const WALL = 7;

function byteAt(address: i32): i32 {
  return load<u8>(address);
}

function entry(table: i32, key: i32): i32 {
  return load<u16>(table + (key << 1));
}

function mark(address: i32, bit: i32): void {
  store<u8>(address, byteAt(address) | bit);
}

/** The piece on a point, coded as if `side` were Red. */
function sight(desk: i32, point: i32, side: i32): i32 {
  return byteAt(desk + point) ^ (side * 24);
}

function rankBlockers(desk: i32, point: i32): i32 {
  return entry(BLOCKERS_AT, (((point & 15) - 3) << 10) | entry(desk + LINES_AT, point >> 4));
}

function fileBlockers(desk: i32, point: i32): i32 {
  return entry(BLOCKERS_AT, (((point >> 4) - 3) << 10) | entry(desk + LINES_AT, 16 + (point & 15)));
}

/** Appends an input if `keep` is set, and returns the list's new end. */
function offer(end: i32, input: i32, keep: bool): i32 {
  store<i32>(end, input);
  return end + ((<i32>keep) << 2);
}

/** The points strictly between a slider's first blockers, as bits at their coordinates. Its own is among them. */
function stretchOf(blockers: i32): i32 {
  return (1 << ((blockers >> 8) & 15)) - (2 << (blockers & 15));
}

/** The points that a chariot or cannon with these blockers bears on. */
function reachOf(blockers: i32, cannon: i32): i32 {
  const near = (2 << ((blockers >> 8) & 15)) - (1 << (blockers & 15));
  return select<i32>(((2 << (blockers >> 12)) - (1 << ((blockers >> 4) & 15))) ^ near, near, cannon);
}

function markLine(address: i32, bits: i32): void {
  store<u16>(address, <i32>load<u16>(address) | bits);
}

function listRay(
  desk: i32,
  side: i32,
  base: i32,
  end: i32,
  cannon: i32,
  way: i32,
  first: i32,
  second: i32,
): i32 {
  const near = inline.always(sight(desk, first, side));
  const key = ((3 * cannon + way) << 10) | (near << 5) | inline.always(sight(desk, second, side));
  mark(desk + MARKS_AT + (side << 8) + select<i32>(second, first, cannon), CHARIOT_MARK >> cannon);
  return offer(end, base + entry(RAYS_AT, key), (near & 7) !== WALL);
}

/** Chariots and cannons. */
function listSliders(desk: i32, side: i32, base: i32, start: i32): i32 {
  const flip = side * 15;
  const general = byteAt(desk + POINTS_AT + ((side ^ 1) << 4));
  let end = start;
  for (let n = 0; n < 4; n++) {
    const from = byteAt(desk + POINTS_AT + (side << 4) + 7 + n);
    if (from === 0) continue;
    const cannon = n >> 1;
    const file = from & 15;
    const rank = from & 0xf0;
    const onRank = inline.always(rankBlockers(desk, from));
    const onFile = inline.always(fileBlockers(desk, from));
    const reach = desk + REACH_AT + (side << 6);
    markLine(reach + (rank >> 3), inline.always(reachOf(onRank, cannon)) & ~(1 << file));
    markLine(reach + 32 + (file << 1), inline.always(reachOf(onFile, cannon)) & ~(1 << (from >> 4)));
    store<i32>(
      desk + STRETCHES_AT + (side << 4) + (n << 2),
      (stretchOf(onRank) ^ (1 << file)) | ((stretchOf(onFile) ^ (1 << (from >> 4))) << 16),
    );
    const ahead = onFile >> (8 - (side << 3));
    const behind = onFile >> (side << 3);
    const fileSpan = (file << 8) | (((ahead & 15) ^ flip) << 4) | ((behind & 15) ^ flip);
    const rankSpan = (((from >> 4) ^ flip) << 8) | (min((onRank >> 8) & 15, 12) << 4) | (onRank & 15);
    end = offer(end, base + entry(SPANS_AT, (cannon << 13) | fileSpan), true);
    end = offer(end, base + entry(SPANS_AT, (cannon << 13) | (1 << 12) | rankSpan), true);
    end = inline.always(
      listRay(desk, side, base, end, cannon, 0, ((ahead & 15) << 4) | file, (ahead & 0xf0) | file),
    );
    end = inline.always(
      listRay(desk, side, base, end, cannon, 1, ((behind & 15) << 4) | file, (behind & 0xf0) | file),
    );
    end = inline.always(
      listRay(desk, side, base, end, cannon, 2, rank | (onRank & 15), rank | ((onRank >> 4) & 15)),
    );
    end = inline.always(
      listRay(desk, side, base, end, cannon, 2, rank | ((onRank >> 8) & 15), rank | (onRank >> 12)),
    );

    const sameFile = file === (general & 15);
    if (!sameFile && rank !== (general & 0xf0)) continue;
    const here = select<i32>(from >> 4, file, sameFile) - 3;
    const there = select<i32>(general >> 4, general & 15, sameFile) - 3;
    const occupancy = entry(desk + LINES_AT, select<i32>(16 + file, from >> 4, sameFile));
    const screens = popcnt(occupancy & ((1 << max(here, there)) - (2 << min(here, there))));
    const line = select<i32>(1 + (file & 1), 0, sameFile);
    end = offer(end, base + entry(AIMS_AT, (cannon << 4) | (line << 2) | min(screens, 3)), true);
  }
  return end;
}

/** Marks the two points beyond a horse's leg unless it is blocked, and returns 1 if it is. */
function jump(desk: i32, marks: i32, from: i32, leg: i32, aside: i32): i32 {
  const blocked = <i32>(byteAt(desk + from + leg) !== 0);
  mark(marks + from + 2 * leg - aside, (blocked - 1) & HORSE_MARK);
  mark(marks + from + 2 * leg + aside, (blocked - 1) & HORSE_MARK);
  return blocked;
}

function listHorses(desk: i32, side: i32, base: i32, start: i32): i32 {
  const marks = desk + MARKS_AT + (side << 8);
  const forward = 16 - (side << 5);
  let end = start;
  for (let n = 5; n < 7; n++) {
    const from = byteAt(desk + POINTS_AT + (side << 4) + n);
    if (from === 0) continue;
    const legs =
      inline.always(jump(desk, marks, from, forward, 1)) |
      (inline.always(jump(desk, marks, from, -forward, 1)) << 1) |
      (inline.always(jump(desk, marks, from, -1, 16)) << 2) |
      (inline.always(jump(desk, marks, from, 1, 16)) << 3);
    end = offer(end, base + entry(LEGS_AT, ((from ^ (side * 0xf0)) << 4) | legs), true);
  }
  return end;
}

/** An absent piece, and an absent target, is at point 0, so its marks fall on the wall. */
function markSteppers(desk: i32, side: i32): void {
  const marks = desk + MARKS_AT + (side << 8);
  const points = desk + POINTS_AT + (side << 4);
  for (let n = 0; n < 3; n++) {
    const targets = load<u32>(GUARDS_AT + (((min(n, 1) << 8) | byteAt(points + n)) << 2));
    const bit = select<i32>(ADVISOR_MARK, GENERAL_MARK, n);
    mark(marks + (targets & 255), bit);
    mark(marks + ((targets >> 8) & 255), bit);
    mark(marks + ((targets >> 16) & 255), bit);
    mark(marks + (targets >> 24), bit);
  }
  for (let n = 3; n < 5; n++) {
    const from = byteAt(points + n);
    for (let targets = load<u32>(GUARDS_AT + (((2 << 8) | from) << 2)); targets !== 0; targets >>= 8) {
      const to = <i32>(targets & 255);
      mark(marks + to, select<i32>(0, ELEPHANT_MARK, byteAt(desk + ((from + to) >> 1))));
    }
  }
  for (let n = 11; n < 16; n++) {
    const from = byteAt(points + n);
    const crossed = (from >> 7) ^ side;
    mark(marks + ((from + 16 - (side << 5)) & 255), PAWN_MARK);
    mark(marks + ((from - 1) & 255), crossed * PAWN_MARK);
    mark(marks + from + 1, crossed * PAWN_MARK);
  }
}

function offerMarked(end: i32, marks: i32, point: i32): i32 {
  return offer(end, point, byteAt(marks + point) !== 0);
}

/** Needs the marks of both sides. */
function listThreats(desk: i32, side: i32, base: i32, start: i32): i32 {
  const hostile = desk + MARKS_AT + ((side ^ 1) << 8);
  store<u8>(hostile, 0);
  let end = start;
  for (let at = desk + (side << 4), last = at + 15; at < last; at += 3) {
    end = inline.always(offerMarked(end, hostile, load<u8>(at, POINTS_AT + 1)));
    end = inline.always(offerMarked(end, hostile, load<u8>(at, POINTS_AT + 2)));
    end = inline.always(offerMarked(end, hostile, load<u8>(at, POINTS_AT + 3)));
  }
  for (let at = start; at < end; at += 4) {
    const point = load<i32>(at);
    const protector = ctz(byteAt(desk + MARKS_AT + (side << 8) + point) | 128);
    const key = ((byteAt(desk + point) & 7) << 10) | (protector << 7) | byteAt(hostile + point);
    store<i32>(at, base + entry(THREATS_AT, key));
  }
  return end;
}

/** 1 if any piece of a side bears on a point. */
function isAttacked(desk: i32, side: i32, point: i32): i32 {
  const reach = desk + REACH_AT + (side << 6);
  const onLines =
    (entry(reach, point >> 4) >> (point & 15)) | (entry(reach + 32, point & 15) >> (point >> 4));
  return (onLines & 1) | <i32>(byteAt(desk + MARKS_AT + (side << 8) + point) !== 0);
}

/** 1 unless the wall or a piece of the side is on the point. */
function isOpenTo(desk: i32, side: i32, point: i32): i32 {
  return ((byteAt(desk + point) >> (3 + side)) & 1) ^ 1;
}

function bitInLanes(bit: i32): v128 {
  return i16x8.splat((<i16>1) << (<i16>bit));
}

/** A bit for each of eight points of a rank, from `first` on, if it is open to a side and not attacked by the other. */
function safeAlong(desk: i32, side: i32, first: i32): i32 {
  const reach = desk + REACH_AT + ((side ^ 1) << 6);
  const own = v128.and(v128.load8x8_u(desk + first), bitInLanes(3 + side));
  const marked = v128.load8x8_u(desk + ((side ^ 1) << 8) + first, MARKS_AT);
  const onFiles = v128.and(v128.load(reach + ((first & 15) << 1), 32), bitInLanes(first >> 4));
  const free = i16x8.bitmask(i16x8.eq(v128.or(v128.or(own, marked), onFiles), i16x8.splat(0)));
  return free & ~(entry(reach, first >> 4) >> (first & 15));
}

/** `bits` unless a leg is blocked. */
function overLeg(desk: i32, leg: i32, bits: i32): i32 {
  return select<i32>(0, bits, byteAt(desk + leg));
}

/** Needs the marks of both sides. */
function listRooms(desk: i32, side: i32, base: i32, start: i32): i32 {
  const forward = 16 - (side << 5);
  let end = start;
  for (let n = 5; n < 7; n++) {
    const from = byteAt(desk + POINTS_AT + (side << 4) + n);
    if (from === 0) continue;
    const corner = from - 2;
    const front = inline.always(safeAlong(desk, side, corner + 2 * forward));
    const back = inline.always(safeAlong(desk, side, corner - 2 * forward));
    const aside = overLeg(desk, from - 1, 0b00001) | overLeg(desk, from + 1, 0b10000);
    const ahead = popcnt(front & overLeg(desk, from + forward, 0b01010));
    const safe =
      ahead +
      popcnt(back & overLeg(desk, from - forward, 0b01010)) +
      popcnt(inline.always(safeAlong(desk, side, corner - 16)) & aside) +
      popcnt(inline.always(safeAlong(desk, side, corner + 16)) & aside);
    end = offer(
      end,
      base + entry(ROOMS_AT, ((from ^ (side * 0xf0)) << 4) | (3 * min(safe, 4) + ahead)),
      true,
    );
  }
  return end;
}

/** Offers the point of a horse's check, which lies beyond a diagonal neighbour of the general. */
function offerJump(desk: i32, side: i32, end: i32, leg: i32, point: i32): i32 {
  const reached = byteAt(desk + MARKS_AT + (side << 8) + point) >> 3;
  const open = inline.always(isOpenTo(desk, side, point)) & <i32>(byteAt(desk + leg) === 0);
  return offer(end, point, (reached & open) !== 0);
}

/** Offers the points where the `n`th slider would cross the general's lines, if it would check from there. */
function offerSlides(
  desk: i32,
  side: i32,
  start: i32,
  n: i32,
  general: i32,
  fromRank: i32,
  fromFile: i32,
): i32 {
  const from = byteAt(desk + POINTS_AT + (side << 4) + 7 + n);
  const stretches = load<i32>(desk + STRETCHES_AT + (side << 4) + (n << 2));
  const kind = (1 + (n >> 1)) << 12;
  const across = (stretches >> (general & 15)) & (fromFile >> (from >> 4)) & 1;
  const along = (stretches >> (16 + (general >> 4))) & (fromRank >> (from & 15)) & 1;
  const end = offer(start, kind | (from & 0xf0) | (general & 15), across !== 0);
  return offer(end, kind | (general & 0xf0) | (from & 15), along !== 0);
}

/** Checks by the piece that moves; a chariot's or cannon's only by a quiet move onto a line of the general. */
function listChecks(desk: i32, side: i32, base: i32, start: i32): i32 {
  const general = byteAt(desk + POINTS_AT + ((side ^ 1) << 4));
  if (general === 0) return start;
  let end = start;
  const marks = desk + MARKS_AT + (side << 8);
  for (let way = -16; way <= 16; way += 32) {
    const beside = general + way;
    const near = byteAt(marks + beside - 2) | byteAt(marks + beside + 2);
    const far = byteAt(marks + beside + way - 1) | byteAt(marks + beside + way + 1);
    if (((near | far) & HORSE_MARK) === 0) continue;
    end = inline.always(offerJump(desk, side, end, beside - 1, beside - 2));
    end = inline.always(offerJump(desk, side, end, beside - 1, beside + way - 1));
    end = inline.always(offerJump(desk, side, end, beside + 1, beside + 2));
    end = inline.always(offerJump(desk, side, end, beside + 1, beside + way + 1));
  }
  const onRank = inline.always(rankBlockers(desk, general));
  const onFile = inline.always(fileBlockers(desk, general));
  for (let cannon = 0; cannon < 2; cannon++) {
    const fromRank = inline.always(reachOf(onRank, cannon));
    const fromFile = inline.always(reachOf(onFile, cannon));
    end = inline.always(offerSlides(desk, side, end, 2 * cannon, general, fromRank, fromFile));
    end = inline.always(offerSlides(desk, side, end, 2 * cannon + 1, general, fromRank, fromFile));
  }
  const flip = side * 0xf0;
  const place = ((12 - ((general ^ flip) >> 4)) << 9) | ((general & 1) << 8);
  for (let at = start; at < end; at += 4) {
    const found = load<i32>(at);
    const attacked = inline.always(isAttacked(desk, side ^ 1, found & 255));
    store<i32>(at, base + entry(CHECKS_AT, (found ^ flip) | (attacked << 11) | place));
  }
  return end;
}

/** Chariots, horses and cannons, in two bits each. */
function piecesOf(counts: i32): i32 {
  return (byteAt(counts + 4) << 4) | (byteAt(counts + 3) << 2) | byteAt(counts + 5);
}

/** Advisors and elephants, in two bits each. */
function guardsOf(counts: i32): i32 {
  return (byteAt(counts + 1) << 2) | byteAt(counts + 2);
}

function listSide(desk: i32, side: i32, base: i32, start: i32): i32 {
  markSteppers(desk, side);
  let end = listHorses(desk, side, base, listSliders(desk, side, base, start));
  const general = byteAt(desk + POINTS_AT + (side << 4));
  if (general !== 0) {
    const file = general & 15;
    const ahead = fileBlockers(desk, general) >> (8 - (side << 3));
    const near = sight(desk, ((ahead & 15) << 4) | file, side);
    const far = sight(desk, (ahead & 0xf0) | file, side);
    end = offer(end, base + entry(RAYS_AT, ((6 + (file & 1)) << 10) | (near << 5) | far), true);
  }
  const own = desk + COUNTS_AT + (8 << side);
  const other = desk + COUNTS_AT + (16 >> side);
  const pawns = min(byteAt(own + 6), 3);
  end = offer(end, base + entry(SIEGES_AT, (pawns << 10) | (piecesOf(own) << 4) | guardsOf(other)), true);
  end = offer(end, base + entry(BALANCES_AT, (piecesOf(own) << 6) | piecesOf(other)), true);
  return offer(end, base + entry(SCREENS_AT, (byteAt(own + 5) << 4) | guardsOf(own)), true);
}

/** Writes the list of a desk that holds a board, and returns its length. */
export function listRelations(desk: i32, mover: i32): i32 {
  for (let at = desk + MARKS_AT; at < desk + LIST_AT; at += 64) {
    v128.store(at, i8x16.splat(0));
    v128.store(at, i8x16.splat(0), 16);
    v128.store(at, i8x16.splat(0), 32);
    v128.store(at, i8x16.splat(0), 48);
  }
  let end = listSide(desk, mover ^ 1, SIDE_RELATIONS, listSide(desk, mover, 0, desk + LIST_AT));
  end = listThreats(desk, mover ^ 1, SIDE_RELATIONS, listThreats(desk, mover, 0, end));
  end = listRooms(desk, mover ^ 1, SIDE_RELATIONS, listRooms(desk, mover, 0, end));
  end = listChecks(desk, mover ^ 1, SIDE_RELATIONS, listChecks(desk, mover, 0, end));
  return (end - desk - LIST_AT) >> 2;
}
