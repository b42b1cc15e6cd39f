import { seededRandom } from "../base/random.ts";
import { drawContests } from "./alternatives.ts";
import { fitPreferences, fitScores } from "./losses.ts";
import type { Model } from "./model.ts";
import { Pass } from "./pass.ts";
import type { Dataset } from "./samples.ts";

export interface Schedule {
  epochs: number;
  /** The highest learning rate; it falls along a cosine to a fiftieth of this. */
  rate: number;
  /** The share of the target that is the game's result rather than the score. */
  resultWeight: number;
  /** The share of the rate that the pieces' rows get. */
  piecePace: number;
  seed: number;
}

export interface EpochReport {
  trainingLoss: number;
  /** Absent if there were too few games to hold any out. */
  validationLoss?: number;
}

const BATCH = 4096;
/** The contests between a played move and others that join each batch. */
const CONTESTS = 512;
/** Adam's second moment starts at zero, which would make its first steps too long. */
const WARM_UP_STEPS = 300;
/** Weight decay is shared out over an epoch's steps, so that small data, soon learnt by heart, gets more. */
const DECAY_PER_EPOCH = 270;
const MAX_DECAY = 0.6;

/** Trains for one pass over the data; `epoch` counts from 0. The same arguments give the same weights. */
export function trainEpoch(model: Model, dataset: Dataset, schedule: Schedule, epoch: number): EpochReport {
  const { training, validation, alternatives } = dataset;
  const random = seededRandom(schedule.seed + 7919 * (epoch + 1));
  // Shuffled as it is filled, with each sample mirrored or not at random.
  const order = new Uint32Array(training.count);
  for (let i = 0; i < order.length; i++) {
    const place = Math.floor(random() * (i + 1));
    order[i] = order[place];
    order[place] = 2 * i + (random() < 0.5 ? 1 : 0);
  }
  const batches = Math.ceil(order.length / BATCH);
  const decay = Math.min(MAX_DECAY, DECAY_PER_EPOCH / batches);
  const pass = new Pass(model);
  let loss = 0;
  for (let batch = 0; batch < batches; batch++) {
    model.merge();
    loss += fitScores(
      pass,
      training,
      order.subarray(batch * BATCH, (batch + 1) * BATCH),
      schedule.resultWeight,
      true,
    );
    if (alternatives.count > 0)
      fitPreferences(pass, alternatives, drawContests(alternatives, CONTESTS, random));
    model.unmerge();
    const step = epoch * batches + batch;
    const cosine = 0.51 + 0.49 * Math.cos((Math.PI * step) / (schedule.epochs * batches));
    model.step(
      schedule.rate * cosine * Math.min(1, Math.sqrt((step + 1) / WARM_UP_STEPS)),
      decay,
      schedule.piecePace,
    );
  }
  model.merge();
  const heldOut = Uint32Array.from({ length: validation.count }, (_, i) => 2 * i);
  const validationLoss =
    fitScores(pass, validation, heldOut, schedule.resultWeight, false) / validation.count;
  return {
    trainingLoss: loss / training.count,
    validationLoss: validation.count > 0 ? validationLoss : undefined,
  };
}
