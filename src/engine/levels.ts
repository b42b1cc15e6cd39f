import type { Random } from "../rules/random.ts";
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
}

/** Levels 1 to 11. `bench/levels.ts` measures the step between each two. */
export const LEVELS: readonly Level[] = [
  { depth: 1, nodes: 2000, oversight: 860, candidates: 11, temperature: 200 },
  { depth: 1, nodes: 2000, oversight: 540, candidates: 7, temperature: 120 },
  { depth: 2, nodes: 2000, oversight: 690, candidates: 8, temperature: 148 },
  { depth: 2, nodes: 2000, oversight: 440, candidates: 6, temperature: 100 },
  { depth: 3, nodes: 2500, oversight: 310, candidates: 5, temperature: 72 },
  { depth: 4, nodes: 3000, oversight: 180, candidates: 4, temperature: 50 },
  { depth: 5, nodes: 4500, oversight: 105, candidates: 4, temperature: 37 },
  { depth: 6, nodes: 7000, oversight: 60, candidates: 3, temperature: 28 },
  { depth: 8, nodes: 12_000, oversight: 22, candidates: 3, temperature: 19 },
  { depth: 10, nodes: 22_000, oversight: 6, candidates: 2, temperature: 13 },
  { depth: 20, nodes: 50_000, oversight: 0, candidates: 2, temperature: 8 },
];

/** Draws an item with a chance in proportion to its weight. */
export function drawWeighted<Item>(items: readonly Item[], weights: readonly number[], random: Random): Item {
  let left = random() * weights.reduce((sum, weight) => sum + weight, 0);
  for (const [i, weight] of weights.entries()) {
    left -= weight;
    if (left < 0) return items[i];
  }
  return items[0];
}

/** Picks among the best moves, which come first. A win that has been seen is never passed up. */
export function chooseMove(level: Level, moves: readonly RootMove[], random: Random): RootMove {
  const best = moves[0].score;
  if (Math.abs(best) > DECIDED) return moves[0];
  const candidates = moves.slice(0, level.candidates);
  const weights = candidates.map(({ score }) => Math.exp(Math.min(0, score - best) / level.temperature));
  return drawWeighted(candidates, weights, random);
}
