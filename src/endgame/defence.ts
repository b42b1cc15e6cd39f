import { flipPoint, GENERAL } from "../rules/codes.ts";
import { GUARD_TERMS, type GuardPlacements } from "./placements.ts";
import { routesOf, WEAK_BIT } from "./routes.ts";

/** Stands for the eye of a move that nothing can block. No piece is ever there. */
const NO_EYE = 255;

/** One of Black's advisors or elephants on one point, and what is left when it is taken there. */
export interface Victim {
  readonly point: number;
  /** Pairs: a placement that has the piece there, and that placement without it. */
  readonly pairs: Int16Array;
}

/**
 * The moves of the weak side, Black, between its placements. Each can be played backwards, so the same
 * lists serve to take moves back.
 */
export class Defence {
  /** The `WEAK_BIT`s of each placement's pieces. */
  readonly occupied: Uint16Array;
  /** The `WEAK_BIT`s of the points that each placement can move to. */
  readonly reach: Uint16Array;
  /** The moves of placement n run from `firstMove[n]` up to `firstMove[n + 1]`. */
  readonly firstMove: Int32Array;
  /** Each is `next placement << 16 | eye << 8 | target`. */
  readonly moves: Int32Array;
  /** The runs of placements that have the general on one point. */
  readonly generals: { point: number; start: number; end: number }[] = [];
  private readonly placements: GuardPlacements;

  constructor(placements: GuardPlacements) {
    this.placements = placements;
    this.occupied = new Uint16Array(placements.count);
    this.reach = new Uint16Array(placements.count);
    this.firstMove = new Int32Array(placements.count + 1);
    const moves: number[] = [];
    for (const [placement, points] of placements.points.entries()) {
      for (const [n, kind] of placements.kinds.entries()) {
        this.occupied[placement] |= WEAK_BIT[flipPoint(points[n])];
        for (const { from: target, path } of routesOf(kind)[points[n]]) {
          if (points.includes(target) || points.includes(path[0])) continue;
          const eye = path.length > 0 ? flipPoint(path[0]) : NO_EYE;
          moves.push(
            (placements.moved(placement, kind, points[n], target) << 16) | (eye << 8) | flipPoint(target),
          );
          this.reach[placement] |= WEAK_BIT[flipPoint(target)];
        }
      }
      this.firstMove[placement + 1] = moves.length;
      const point = flipPoint(points[GENERAL]);
      const run = this.generals.at(-1);
      if (run?.point === point) run.end++;
      else this.generals.push({ point, start: placement, end: placement + 1 });
    }
    this.moves = Int32Array.from(moves);
  }

  /** The pieces of one kind that can be taken, which leaves one of the `smaller` placements. */
  victims(kind: number, smaller: GuardPlacements): Victim[] {
    const { kinds, points, keys } = this.placements;
    const pairs = new Map<number, number[]>();
    for (const [placement, row] of points.entries()) {
      for (const point of row.filter((_, n) => kinds[n] === kind)) {
        const list = pairs.get(point) ?? [];
        list.push(placement, smaller.byKey[keys[placement] - GUARD_TERMS[(kind << 8) | point]]);
        pairs.set(point, list);
      }
    }
    return [...pairs].map(([point, list]) => ({ point: flipPoint(point), pairs: Int16Array.from(list) }));
  }
}
