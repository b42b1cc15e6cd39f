// What a network is trained to do. Both losses add their gradients to those of a merged model.
import { CONTEST_SIZE } from "./alternatives.ts";
import type { Pass } from "./pass.ts";
import { type Samples, targetOf } from "./samples.ts";

/** How hard the score without relations, which the search often settles for, is drawn towards the full one. */
const ROUGH_WEIGHT = 0.3;
/** A move that is better by one logit (256 centipawns) is taken to be played e^6 times as often. */
const SHARPNESS = 6;
/** Players also choose by habit, so a contest counts for little beside a score. */
const PREFERENCE_WEIGHT = 0.11;

const sigmoid = (x: number): number => 1 / (1 + Math.exp(-x));

/** The summed squared error of the expected results on the chosen samples. */
export function fitScores(
  pass: Pass,
  samples: Samples,
  choices: Uint32Array,
  resultWeight: number,
  learn: boolean,
): number {
  let loss = 0;
  pass.open();
  for (const choice of choices) {
    const prediction = sigmoid(pass.forward(samples.bytes, choice));
    const error = prediction - targetOf(samples.bytes, choice >>> 1, resultWeight);
    loss += error * error;
    if (!learn) continue;
    const gradient = 2 * error * prediction * (1 - prediction);
    const rough = sigmoid(pass.roughLogit);
    pass.backward(gradient + 2 * ROUGH_WEIGHT * (rough - prediction) * rough * (1 - rough), gradient);
  }
  pass.close();
  return loss;
}

/** The weighted cross-entropy of the played moves winning their contests. */
export function fitPreferences(pass: Pass, samples: Samples, contests: Uint32Array): number {
  const odds = new Float64Array(CONTEST_SIZE);
  let loss = 0;
  pass.open();
  for (let first = 0; first < contests.length; first += CONTEST_SIZE) {
    let sum = 0;
    for (let n = 0; n < CONTEST_SIZE; n++) {
      // The logit is the opponent's, who has the move by then.
      odds[n] = Math.exp(-SHARPNESS * pass.forward(samples.bytes, contests[first + n]));
      sum += odds[n];
    }
    loss -= PREFERENCE_WEIGHT * Math.log(odds[0] / sum);
    for (let n = CONTEST_SIZE - 1; n >= 0; n--) {
      const gradient = PREFERENCE_WEIGHT * SHARPNESS * ((n === 0 ? 1 : 0) - odds[n] / sum);
      if (n < CONTEST_SIZE - 1) pass.forward(samples.bytes, contests[first + n]);
      pass.backward(gradient, gradient);
    }
  }
  pass.close();
  return loss;
}
