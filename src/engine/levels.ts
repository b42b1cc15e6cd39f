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
  { depth: 1, nodes: 2000, oversight: 950, candidates: 15, temperature: 290, theory: 0.4 },
  { depth: 1, nodes: 2000, oversight: 740, candidates: 10, temperature: 197, theory: 0.5 },
  { depth: 2, nodes: 2000, oversight: 755, candidates: 8, temperature: 186, theory: 0.55 },
  { depth: 2, nodes: 2000, oversight: 590, candidates: 6, temperature: 130, theory: 0.6 },
  { depth: 3, nodes: 2500, oversight: 465, candidates: 5, temperature: 93, theory: 0.7 },
  { depth: 4, nodes: 2500, oversight: 340, candidates: 4, temperature: 64, theory: 0.8 },
  { depth: 6, nodes: 2500, oversight: 200, candidates: 3, temperature: 35, theory: 0.9 },
  { depth: 8, nodes: 2500, oversight: 136, candidates: 2, temperature: 20, theory: 1 },
  { depth: 10, nodes: 2500, oversight: 86, candidates: 1, temperature: 1, theory: 1 },
  { depth: 14, nodes: 3200, oversight: 24, candidates: 1, temperature: 1, theory: 1 },
  { depth: 20, nodes: 4500, oversight: 3, candidates: 1, temperature: 1, theory: 1 },
];

/** Picks among the best moves, which come first. A win that has been seen is never passed up. */
export function chooseMove(level: Level, moves: readonly RootMove[], random: Random): RootMove {
  const best = moves[0].score;
  if (Math.abs(best) > DECIDED) return moves[0];
  const candidates = moves.slice(0, level.candidates);
  const weights = candidates.map(({ score }) => Math.exp(Math.min(0, score - best) / level.temperature));
  return drawWeighted(candidates, weights, random);
}
