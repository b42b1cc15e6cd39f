import { type Random, seededRandom } from "../base/random.ts";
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

/** A batch is a thousandth of the data, within these limits: each step visits every weight. */
const LEAST_BATCH = 4096;
const MOST_BATCH = 16_384;
/** Samples are shuffled in runs of neighbours, since a pass takes those far faster. */
const RUN = 8;
/** A batch has a contest between a played move and others for this many of its samples. */
const SAMPLES_PER_CONTEST = 64;
/** Adam's second moment starts at zero, which would make its first steps too long. */
const WARM_UP_STEPS = 300;
/** Weight decay is shared out over an epoch's steps, so that small data, soon learnt by heart, gets more. */
const DECAY_PER_EPOCH = 270;
const MAX_DECAY = 0.6;

/** Choices of all samples, as `Pass.forward` takes them. Each run is mirrored or not at random. */
function shuffledRuns(count: number, random: Random): Uint32Array {
  const runs = new Uint32Array(Math.ceil(count / RUN));
  for (let i = 0; i < runs.length; i++) {
    const place = Math.floor(random() * (i + 1));
    runs[i] = runs[place];
    runs[place] = i;
  }
  const order = new Uint32Array(count);
  let end = 0;
  for (const run of runs) {
    const mirrored = random() < 0.5 ? 1 : 0;
    for (let i = run * RUN; i < Math.min(count, (run + 1) * RUN); i++) order[end++] = 2 * i + mirrored;
  }
  return order;
}

/** Trains for one pass over the data; `epoch` counts from 0. The same arguments give the same weights. */
export function trainEpoch(model: Model, dataset: Dataset, schedule: Schedule, epoch: number): EpochReport {
  const { training, validation, alternatives } = dataset;
  const random = seededRandom(schedule.seed + 7919 * (epoch + 1));
  const order = shuffledRuns(training.count, random);
  const size = Math.max(LEAST_BATCH, Math.min(MOST_BATCH, Math.floor(order.length / 1000)));
  const contests = Math.floor(size / SAMPLES_PER_CONTEST);
  const batches = Math.ceil(order.length / size);
  const decay = Math.min(MAX_DECAY, DECAY_PER_EPOCH / batches);
  const pass = new Pass(model);
  let loss = 0;
  for (let batch = 0; batch < batches; batch++) {
    model.merge();
    loss += fitScores(
      pass,
      training,
      order.subarray(batch * size, (batch + 1) * size),
      schedule.resultWeight,
      true,
    );
    if (alternatives.count > 0)
      fitPreferences(pass, alternatives, drawContests(alternatives, contests, random));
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
