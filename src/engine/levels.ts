import { drawWeighted, type Random } from "../base/random.ts";
import type { RootMove } from "./root.ts";
import { DECIDED } from "./score.ts";

/** A way of playing below full strength. Nothing in it depends on time, so it plays alike everywhere. */
export interface Level {
  readonly depth: number;
  readonly nodes: number;
  /** How many moves in 1024 it fails to see when it looks ahead. */
  readonly oversight: number;
  /** How many of its best moves it weighs against each other. */
  readonly candidates: number;
  /** A move that looks this many centipawns worse than the best is chosen 1/e times as often. */
  readonly temperature: number;
  /** The chance that it looks at the book for a move, and how closely it then follows the masters. */
  readonly theory: number;
}

/**
 * Levels 1 to 11. `bench/levels.ts` measures the step between each two. Temperature fades sooner than
 * oversight: many small errors decide nearly every game, and would make each step too steep.
 */
export const LEVELS: readonly Level[] = [
  { depth: 1, nodes: 2000, oversight: 900, candidates: 13, temperature: 245, theory: 0.4 },
  { depth: 1, nodes: 2000, oversight: 625, candidates: 8, temperature: 162, theory: 0.5 },
  { depth: 2, nodes: 2000, oversight: 725, candidates: 8, temperature: 174, theory: 0.55 },
  { depth: 2, nodes: 2000, oversight: 570, candidates: 6, temperature: 124, theory: 0.6 },
  { depth: 3, nodes: 2500, oversight: 420, candidates: 5, temperature: 79, theory: 0.7 },
  { depth: 4, nodes: 2500, oversight: 282, candidates: 4, temperature: 53, theory: 0.8 },
  { depth: 6, nodes: 2500, oversight: 170, candidates: 3, temperature: 29, theory: 0.9 },
  { depth: 8, nodes: 2500, oversight: 110, candidates: 2, temperature: 18, theory: 1 },
  { depth: 10, nodes: 2600, oversight: 50, candidates: 1, temperature: 1, theory: 1 },
  { depth: 14, nodes: 3700, oversight: 17, candidates: 1, temperature: 1, theory: 1 },
  { depth: 20, nodes: 5900, oversight: 1, candidates: 1, temperature: 1, theory: 1 },
];

/** Picks among the best moves, which come first. A win that has been seen is never passed up. */
export function chooseMove(level: Level, moves: readonly RootMove[], random: Random): RootMove {
  const best = moves[0].score;
  if (Math.abs(best) > DECIDED) return moves[0];
  const candidates = moves.slice(0, level.candidates);
  const weights = candidates.map(({ score }) => Math.exp(Math.min(0, score - best) / level.temperature));
  return drawWeighted(candidates, weights, random);
}
