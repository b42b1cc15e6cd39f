import type { Score } from "./types.ts";

export const MAX_PLY = 128;
export const INFINITE = 32_000;
/** Stands where there is no score. */
export const NO_SCORE = 32_001;
/** `MATE - n` wins in n plies, by mate, by stalemate or by the referee's ruling. */
export const MATE = 30_000;
export const MATE_BOUND = 28_000;
/** Wins by a repetition that has come round once, but not yet often enough for the referee. */
export const PERPETUAL = 20_000;
/** Evaluations stay below this, and proved results above it. */
export const DECIDED = 10_000;

/** The lead, in centipawns, that multiplies the odds of winning by e. Networks are trained to this scale. */
export const LOGISTIC_CP = 256;

export function describeScore(value: number): Score {
  if (Math.abs(value) < MATE_BOUND) return { cp: value };
  const plies = MATE - Math.abs(value);
  return { cp: value, mate: value > 0 ? (plies + 1) >> 1 : 0 - ((plies + 1) >> 1) };
}

/** The share of the point that the side with this score can expect, from 0 to 1. */
export function winningChance(score: Score): number {
  if (score.mate !== undefined) return score.mate > 0 ? 1 : 0;
  return 1 / (1 + Math.exp(-score.cp / LOGISTIC_CP));
}
