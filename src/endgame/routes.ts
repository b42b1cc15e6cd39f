// The builder's view of how pieces move. Red is the strong side. Nothing here restates a rule: each route
// is found by asking the rules on an empty board.
import { Board } from "../rules/board.ts";
import { BLACK, ELEPHANT, flipPoint, GENERAL, PAWN, POINTS, pieceOf, RED } from "../rules/codes.ts";
import { reaches } from "../rules/moves.ts";
import { pointsFor } from "./placements.ts";

/** A bit for each of the 15 points that Black's general, advisors and elephants can stand on; else 0. */
export const WEAK_BIT = new Uint16Array(256);
for (const [n, point] of [...new Set([...pointsFor(GENERAL), ...pointsFor(ELEPHANT)])].entries()) {
  WEAK_BIT[flipPoint(point)] = 1 << n;
}

export interface Route {
  readonly from: number;
  readonly to: number;
  /** The points on the way: a leg, an eye, or those that a chariot or cannon passes. */
  readonly path: readonly number[];
  /** The `WEAK_BIT`s of the path. */
  readonly weakMask: number;
}

/** For each point, the routes that end there. */
export type Routes = readonly (readonly Route[])[];

function findRoutes(kind: number): Routes {
  const board = new Board();
  const routes: Route[][] = Array.from({ length: 256 }, () => []);
  for (const from of pointsFor(kind)) {
    board.clear();
    board.put(pieceOf(RED, kind), from);
    const targets = POINTS.filter((to) => to !== from && reaches(board, from, to));
    const paths: number[][] = targets.map(() => []);
    for (const obstacle of POINTS.filter((point) => point !== from)) {
      board.clear();
      board.put(pieceOf(RED, kind), from);
      board.put(pieceOf(BLACK, PAWN), obstacle);
      targets.forEach((to, n) => {
        if (to !== obstacle && !reaches(board, from, to)) paths[n].push(obstacle);
      });
    }
    for (const [n, to] of targets.entries()) {
      const weakMask = paths[n].reduce((mask, point) => mask | WEAK_BIT[point], 0);
      routes[to].push({ from, to, path: paths[n], weakMask });
    }
  }
  return routes;
}

const known: Routes[] = [];

/** The routes of one of Red's pieces. */
export function routesOf(kind: number): Routes {
  known[kind] ??= findRoutes(kind);
  return known[kind];
}

export function routeBetween(routes: Routes, from: number, to: number): Route | undefined {
  const arriving = routes[to];
  for (let i = 0; i < arriving.length; i++) if (arriving[i].from === from) return arriving[i];
  return undefined;
}
