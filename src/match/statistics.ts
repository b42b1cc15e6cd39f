// The two games of an opening are not independent: a lopsided opening gives each engine one win. So both
// the interval and the sequential test take a pair, not a game, as their sample.

/** The first engine's points in the games of one opening: two games, or one while the other is unplayed. */
export type PairPoints = readonly number[];

export interface EloEstimate {
  /** The share of the points, from 0 to 1. */
  score: number;
  /** Infinite after a whitewash, as either end of the interval may be. */
  elo: number;
  /** With 95% confidence. */
  interval: [low: number, high: number];
}

export interface SprtSettings {
  elo0: number;
  elo1: number;
  /** The chance of accepting `elo1` when `elo0` is true. */
  alpha: number;
  /** The chance of the opposite mistake. */
  beta: number;
}

export interface SprtState extends SprtSettings {
  /** The log-likelihood ratio of `elo1` against `elo0`. */
  llr: number;
  bounds: [lower: number, upper: number];
  decision: "H0" | "H1" | "continue";
}

const Z_95 = 1.959964;
/** Stands in for the count of an outcome that has not been seen, which must remain possible. */
const UNSEEN = 1e-3;

const sum = (values: readonly number[]): number => values.reduce((total, value) => total + value, 0);

export function eloOfScore(score: number): number {
  const bounded = Math.min(1, Math.max(0, score));
  return 400 * Math.log10(bounded / (1 - bounded));
}

export const scoreOfElo = (elo: number): number => 1 / (1 + 10 ** (-elo / 400));

export function estimateElo(pairs: readonly PairPoints[]): EloEstimate {
  const games = sum(pairs.map((pair) => pair.length));
  const score = sum(pairs.map(sum)) / games;
  const deviation = Math.sqrt(sum(pairs.map((pair) => (sum(pair) - pair.length * score) ** 2))) / games;
  let [centre, radius] = [score, Z_95 * deviation];
  if (deviation < 1e-12) {
    // Pairs that all end alike show no spread, which is not certainty: use Wilson's interval for the games.
    const weight = Z_95 ** 2 / games;
    centre = (score + weight / 2) / (1 + weight);
    radius = (Z_95 * Math.sqrt((score * (1 - score) + weight / 4) / games)) / (1 + weight);
  }
  const low = score === 0 ? 0 : centre - radius;
  const high = score === 1 ? 1 : centre + radius;
  return { score, elo: eloOfScore(score), interval: [eloOfScore(low), eloOfScore(high)] };
}

/** How many complete pairs gave the first engine 0, ½, 1, 1½ and 2 points. */
export function countPairs(pairs: readonly PairPoints[]): number[] {
  const counts = [0, 0, 0, 0, 0];
  for (const pair of pairs) if (pair.length === 2) counts[2 * sum(pair)]++;
  return counts;
}

/**
 * The log-likelihood, up to a constant, of the likeliest distribution of pairs whose mean score is `mean`.
 * Outcome i then has the probability (its frequency) / (1 + λ (i/4 − mean)), for the λ that gives that mean.
 */
function profileLikelihood(counts: readonly number[], mean: number): number {
  const gaps = counts.map((_, i) => i / 4 - mean);
  let [low, high] = [-1 / (1 - mean), 1 / mean];
  for (let step = 0; step < 60; step++) {
    const lambda = (low + high) / 2;
    if (sum(gaps.map((gap, i) => (counts[i] * gap) / (1 + lambda * gap))) > 0) low = lambda;
    else high = lambda;
  }
  return -sum(gaps.map((gap, i) => counts[i] * Math.log(1 + low * gap)));
}

/** Wald's sequential probability ratio test, generalised to the five outcomes of a pair. */
export function testSequentially(pairCounts: readonly number[], settings: SprtSettings): SprtState {
  const { elo0, elo1, alpha, beta } = settings;
  const counts = pairCounts.map((count) => count || UNSEEN);
  const llr = profileLikelihood(counts, scoreOfElo(elo1)) - profileLikelihood(counts, scoreOfElo(elo0));
  const [lower, upper] = [Math.log(beta / (1 - alpha)), Math.log((1 - beta) / alpha)];
  return {
    ...settings,
    llr,
    bounds: [lower, upper],
    decision: llr >= upper ? "H1" : llr <= lower ? "H0" : "continue",
  };
}
