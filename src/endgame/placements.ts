// Numbers the ways in which a group of pieces can stand, seen from the group's own end of the board.
// Table files are laid out by these numbers, so their order must never change.
import { ADVISOR, ELEPHANT, GENERAL, mirrorPoint, POINTS, RED } from "../rules/codes.ts";
import { canStand } from "../rules/geometry.ts";
import type { Guard } from "./material.ts";

export const pointsFor = (kind: number): number[] => POINTS.filter((point) => canStand(RED, kind, point));

/** Every way to put the pieces on distinct points. Like pieces stand in rising order. */
function arrangements(kinds: readonly number[]): number[][] {
  let rows: number[][] = [[]];
  for (const [n, kind] of kinds.entries()) {
    const points = pointsFor(kind);
    rows = rows.flatMap((row) =>
      points
        .filter((point) => !row.includes(point) && (kinds[n - 1] !== kind || point > row[n - 1]))
        .map((point) => [...row, point]),
    );
  }
  return rows;
}

/** At `kind << 8 | point`. The terms of a guard's pieces add up to a key that no other placement has. */
export const GUARD_TERMS = new Uint16Array(3 << 8);
for (const [n, point] of pointsFor(ELEPHANT).entries()) GUARD_TERMS[(ELEPHANT << 8) | point] = 1 << n;
for (const [n, point] of pointsFor(ADVISOR).entries()) GUARD_TERMS[(ADVISOR << 8) | point] = 128 << n;
for (const [n, point] of pointsFor(GENERAL).entries()) GUARD_TERMS[(GENERAL << 8) | point] = n << 12;

/** The placements of a general with its advisors and elephants: from 9 to 1,410 of them. */
export class GuardPlacements {
  /** The general first. */
  readonly kinds: readonly number[];
  /** For each placement, the point of each of `kinds`. */
  readonly points: readonly (readonly number[])[];
  readonly count: number;
  readonly keys: Uint16Array;
  readonly byKey = new Int16Array(9 << 12).fill(-1);
  /** The number of each placement's mirror image. */
  readonly mirrors: Int16Array;

  constructor({ advisors, elephants }: Guard) {
    this.kinds = [
      GENERAL,
      ...new Array<number>(advisors).fill(ADVISOR),
      ...new Array<number>(elephants).fill(ELEPHANT),
    ];
    this.points = arrangements(this.kinds);
    this.count = this.points.length;
    const keyOf = (points: readonly number[]): number =>
      points.reduce((key, point, n) => key + GUARD_TERMS[(this.kinds[n] << 8) | point], 0);
    this.keys = Uint16Array.from(this.points, keyOf);
    for (const [placement, key] of this.keys.entries()) this.byKey[key] = placement;
    this.mirrors = Int16Array.from(this.points, (points) => this.byKey[keyOf(points.map(mirrorPoint))]);
  }

  /** The placement after a piece has moved. */
  moved(placement: number, kind: number, from: number, to: number): number {
    return this.byKey[this.keys[placement] - GUARD_TERMS[(kind << 8) | from] + GUARD_TERMS[(kind << 8) | to]];
  }
}

/** The placements of up to two attackers. A placement and its mirror image share one number. */
export class AttackerPlacements {
  /** For each placement, the point of each attacker. */
  readonly points: number[][] = [];
  /** Whether each placement is its own mirror image. */
  readonly symmetric: boolean[] = [];
  readonly count: number;
  /** At `second << 8 | first`, with 0 for an absent piece: twice the number, plus 1 if it is mirrored. */
  readonly byPoints = new Int16Array(1 << 16).fill(-1);

  constructor(kinds: readonly number[]) {
    const enter = ([first = 0, second = 0]: number[], code: number): boolean => {
      if (this.byPoints[(second << 8) | first] >= 0) return false;
      this.byPoints[(second << 8) | first] = code;
      if (kinds[0] === kinds[1]) this.byPoints[(first << 8) | second] = code;
      return true;
    };
    for (const points of arrangements(kinds)) {
      const code = 2 * this.points.length;
      if (!enter(points, code)) continue;
      this.points.push(points);
      this.symmetric.push(!enter(points.map(mirrorPoint), code + 1));
    }
    this.count = this.points.length;
  }
}

const guards: GuardPlacements[] = [];
const attackers: Record<string, AttackerPlacements> = {};

export function guardPlacements(guard: Guard): GuardPlacements {
  const key = 3 * guard.advisors + guard.elephants;
  guards[key] ??= new GuardPlacements(guard);
  return guards[key];
}

export function attackerPlacements(kinds: readonly number[]): AttackerPlacements {
  const key = kinds.join();
  attackers[key] ??= new AttackerPlacements(kinds);
  return attackers[key];
}
