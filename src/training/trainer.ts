import { type FileKind, seal, unseal, viewOf } from "../base/container.ts";
import { InputError } from "../base/errors.ts";
import { seededRandom } from "../base/random.ts";
import type { Model } from "./model.ts";
import type { Dataset } from "./samples.ts";

export interface Schedule {
  epochs: number;
  /** The highest learning rate; it falls along a cosine to a fiftieth of this. */
  rate: number;
  /** The share of the target that is the game's result rather than the score. */
  resultWeight: number;
  seed: number;
}

export interface EpochReport {
  trainingLoss: number;
  /** Absent if there were too few games to hold any out. */
  validationLoss?: number;
}

const BATCH = 4096;
/** Adam's second moment starts at zero, which would make its first steps too long. */
const WARM_UP_STEPS = 300;
/** Weight decay is shared out over an epoch's steps, so that small data, soon learnt by heart, gets more. */
const DECAY_PER_EPOCH = 270;
const MAX_DECAY = 0.6;

/** Trains for one pass over the data; `epoch` counts from 0. The same arguments give the same weights. */
export function trainEpoch(model: Model, dataset: Dataset, schedule: Schedule, epoch: number): EpochReport {
  const { training, validation } = dataset;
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
  let loss = 0;
  for (let batch = 0; batch < batches; batch++) {
    loss += model.run(
      training,
      order.subarray(batch * BATCH, (batch + 1) * BATCH),
      schedule.resultWeight,
      true,
    );
    const step = epoch * batches + batch;
    const cosine = 0.51 + 0.49 * Math.cos((Math.PI * step) / (schedule.epochs * batches));
    model.step(schedule.rate * cosine * Math.min(1, Math.sqrt((step + 1) / WARM_UP_STEPS)), decay);
  }
  const heldOut = Uint32Array.from({ length: validation.count }, (_, i) => 2 * i);
  const validationLoss = model.run(validation, heldOut, schedule.resultWeight, false) / validation.count;
  return {
    trainingLoss: loss / training.count,
    validationLoss: validation.count > 0 ? validationLoss : undefined,
  };
}

const CHECKPOINT_FILE: FileKind = { magic: "QJTC", version: 1, name: "training checkpoint" };

/** Epochs done, width and buckets as 32-bit integers, and then the model's state as 32-bit floats. */
export function formatCheckpoint(model: Model, epochsDone: number): Uint8Array {
  const payload = new Uint8Array(12 + model.state.byteLength);
  const view = viewOf(payload);
  for (const [i, value] of [epochsDone, model.width, model.buckets].entries())
    view.setUint32(4 * i, value, true);
  for (let i = 0; i < model.state.length; i++) view.setFloat32(12 + 4 * i, model.state[i], true);
  return seal(CHECKPOINT_FILE, payload);
}

/** Restores a model and returns the epochs done. Throws an `InputError` if the checkpoint does not fit it. */
export function restoreCheckpoint(model: Model, bytes: Uint8Array): number {
  const { payload } = unseal(CHECKPOINT_FILE, bytes);
  const view = viewOf(payload);
  const [epochsDone, width, buckets] = [0, 4, 8].map((at) =>
    at + 4 <= payload.length ? view.getUint32(at, true) : 0,
  );
  if (width !== model.width || buckets !== model.buckets || payload.length !== 12 + model.state.byteLength) {
    throw new InputError(
      "checkpoint.shape",
      `the checkpoint is for a network ${width} wide with ${buckets} buckets`,
    );
  }
  for (let i = 0; i < model.state.length; i++) model.state[i] = view.getFloat32(12 + 4 * i, true);
  return epochsDone;
}
