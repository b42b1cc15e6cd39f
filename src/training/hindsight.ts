import { LOGISTIC_CP, winningChance } from "../engine/score.ts";
import { UNFINISHED } from "./samples.ts";

/** The share of a position's value that comes from the position after it, as in TD(λ). */
const LAMBDA = 0.95;
/**
 * A larger change of score between two plies is a shock: a blunder, or an attack that the search had missed.
 * It says much about the last few positions and little about earlier ones, so the excess fades faster.
 */
const MOST_DRIFT = 0.1;
const SHOCK_LAMBDA = 0.8;
/** Keeps the score of a certain result finite. */
const LEAST_DOUBT = 1e-5;

/**
 * A game's scores, each blended with those after it, which a shallow search could not yet see. Scores are for
 * the mover at each ply, and `result` (0 lost, 1 drawn, 2 won, or `UNFINISHED`) is for the side that moved first.
 */
export function withHindsight(scores: readonly number[], result: number): number[] {
  const blended = new Array<number>(scores.length);
  let next = scores.length % 2 === 0 ? result / 2 : 1 - result / 2;
  if (result === UNFINISHED) next = 1 - winningChance({ cp: scores.at(-1) ?? 0 });
  let drift = 0;
  let shock = 0;
  for (let ply = scores.length - 1; ply >= 0; ply--) {
    const own = winningChance({ cp: scores[ply] });
    const change = 1 - next - own;
    const gradual = Math.max(-MOST_DRIFT, Math.min(MOST_DRIFT, change));
    drift = LAMBDA * (gradual - drift);
    shock = SHOCK_LAMBDA * (change - gradual - shock);
    next = own;
    const share = Math.min(1 - LEAST_DOUBT, Math.max(LEAST_DOUBT, own + drift + shock));
    blended[ply] = Math.round(LOGISTIC_CP * Math.log(share / (1 - share)));
  }
  return blended;
}
