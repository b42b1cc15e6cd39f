import { LOGISTIC_CP, winningChance } from "../engine/score.ts";
import { UNFINISHED } from "./samples.ts";

/** The share of a position's value that comes from the position after it, as in TD(λ). */
const LAMBDA = 0.95;
/** The most that the next position's value counts as differing by. More comes from a blunder, which teaches nothing. */
const MOST_SURPRISE = 0.1;
/** Keeps the score of a certain result finite. */
const LEAST_DOUBT = 1e-5;

/**
 * A game's scores, each blended with those after it, which a shallow search could not yet see. Scores are for
 * the mover at each ply, and `result` (0 lost, 1 drawn, 2 won, or `UNFINISHED`) is for the side that moved first.
 */
export function withHindsight(scores: readonly number[], result: number): number[] {
  const blended = new Array<number>(scores.length);
  let expected = scores.length % 2 === 0 ? result / 2 : 1 - result / 2;
  if (result === UNFINISHED) expected = 1 - winningChance({ cp: scores.at(-1) ?? 0 });
  for (let ply = scores.length - 1; ply >= 0; ply--) {
    const own = winningChance({ cp: scores[ply] });
    expected = own + LAMBDA * Math.max(-MOST_SURPRISE, Math.min(MOST_SURPRISE, 1 - expected - own));
    const share = Math.min(1 - LEAST_DOUBT, Math.max(LEAST_DOUBT, expected));
    blended[ply] = Math.round(LOGISTIC_CP * Math.log(share / (1 - share)));
  }
  return blended;
}
