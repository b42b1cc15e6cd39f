// The tables from which assembly/relations.ts finds what each piece bears on. relation-layout.ts describes them.
import { ADVISOR, BLACK, ELEPHANT, fileOf, GENERAL, POINTS, pieceOf, RED, rankOf } from "../rules/codes.ts";
import { BLOCKERS, forwardOf, GUARD_TARGETS, halfOf, RANK_WALL } from "../rules/geometry.ts";
import * as AT from "./relation-layout.ts";

/** The neighbours that may be blocked, from the lowest bit of a key. */
const LEGS = [16, -16, -1, 1];
const DIAGONALS = [17, 15, -15, -17];

const BIT_OF = new Int8Array(256).fill(-1);
for (const point of POINTS) BIT_OF[point] = 9 * rankOf(point) + fileOf(point);

/** Adds points to a set, leaving out any beyond the board. */
function include(bytes: Uint8Array, at: number, points: readonly number[]): void {
  for (const point of points) {
    const bit = BIT_OF[point];
    if (bit >= 0) bytes[at + (bit >> 3)] |= 1 << (bit & 7);
  }
}

function guardTargets(kind: number, from: number): number[] {
  const packed = GUARD_TARGETS[(pieceOf(halfOf(from), kind) << 8) | from];
  return [0, 8, 16, 24].map((shift) => (packed >>> shift) & 255);
}

/** The sixteen sets of a point: each holds what lies `beyond` those of four neighbours that are not blocked. */
function includeUnblocked(bytes: Uint8Array, at: number, beyond: readonly number[][]): void {
  for (let blocked = 0; blocked < 16; blocked++)
    for (let way = 0; way < 4; way++)
      if (!((blocked >> way) & 1)) include(bytes, at + 16 * blocked, beyond[way]);
}

function writeSteps(bytes: Uint8Array, from: number): void {
  const at = from << 4;
  include(bytes, AT.SELVES_AT + at, [from]);
  include(
    bytes,
    AT.RANKS_AT + at,
    POINTS.filter((point) => rankOf(point) === rankOf(from)),
  );
  include(
    bytes,
    AT.FILES_AT + at,
    POINTS.filter((point) => fileOf(point) === fileOf(from)),
  );
  include(bytes, AT.GENERALS_AT + at, guardTargets(GENERAL, from));
  include(bytes, AT.ADVISORS_AT + at, guardTargets(ADVISOR, from));
  for (const side of [RED, BLACK]) {
    const aside = halfOf(from) === side ? [] : [from - 1, from + 1];
    include(bytes, AT.PAWNS_AT + (side << 12) + at, [from + forwardOf(side), ...aside]);
  }
  const jumps = LEGS.map((leg) => [from + 2 * leg - 16 / leg, from + 2 * leg + 16 / leg]);
  includeUnblocked(bytes, AT.HORSES_AT + 16 * at, jumps);
  const flights = guardTargets(ELEPHANT, from);
  includeUnblocked(
    bytes,
    AT.ELEPHANTS_AT + 16 * at,
    DIAGONALS.map((eye) => flights.filter((to) => to === from + 2 * eye)),
  );
  // Seen from a general, a horse's leg is a diagonal neighbour.
  includeUnblocked(
    bytes,
    AT.HORSE_CHECKS_AT + 16 * at,
    DIAGONALS.map((leg) => [from + leg + 16 * Math.sign(leg), from + 2 * leg - 16 * Math.sign(leg)]),
  );
}

/** The view from a coordinate, with these `BLOCKERS`. A step along the line is 1 on a rank, and 16 on a file. */
function writeView(bytes: Uint8Array, at: number, step: number, own: number, blockers: number): void {
  const [below, farBelow, above, farAbove] = [0, 4, 8, 12].map((shift) => (blockers >> shift) & 15);
  const words = new Int32Array(bytes.buffer);
  const last = step === 1 ? 11 : 12;
  for (let there = Math.max(3, farBelow); there <= Math.min(last, farAbove); there++) {
    if (there === own) continue;
    const reach = at + (there >= below && there <= above ? AT.CHARIOT_REACH : AT.CANNON_REACH);
    const across = step === 1 ? AT.FILES_AT + ((48 + there) << 4) : AT.RANKS_AT + ((16 * there + 3) << 4);
    for (let word = 0; word < 3; word++) words[reach / 4 + word] |= words[across / 4 + word];
  }
  bytes.set([below * step, farBelow * step, above * step, farAbove * step], at + AT.BLOCKERS);
  const ends = (above << 4) | below;
  bytes.set([ends, step === 1 ? ends : ((below << 4) | above) ^ 255], at + AT.ENDS);
  bytes.set([below < 3 ? 0 : 4, above > last ? 0 : 4], at + AT.RAY_BYTES);
}

export function writePointSets(bytes: Uint8Array): void {
  for (const point of POINTS) writeSteps(bytes, point);
  const offsets = new Uint16Array(bytes.buffer);
  // The first view stays empty, for a piece that is absent.
  let free = AT.VIEW_BYTES;
  for (const [table, step, points, firstOccupancy] of [
    [AT.RANK_VIEWS_AT, 1, 9, RANK_WALL],
    [AT.FILE_VIEWS_AT, 16, 10, 0],
  ]) {
    for (let index = 0; index < points; index++) {
      const views = new Map<number, number>();
      for (let occupancy = firstOccupancy; occupancy < 1024; occupancy++) {
        const blockers = BLOCKERS[(index << 10) | occupancy];
        if (!views.has(blockers)) {
          writeView(bytes, AT.VIEWS_AT + free, step, index + 3, blockers);
          views.set(blockers, free);
          free += AT.VIEW_BYTES;
        }
        offsets[table / 2 + (((index + 3) << 10) | occupancy)] = views.get(blockers) ?? 0;
      }
    }
  }
}
