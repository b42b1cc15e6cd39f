import type { Random } from "../base/random.ts";
import { KIND_VALUE } from "../engine/exchange.ts";
import { LOGISTIC_CP } from "../engine/score.ts";
import { bucketOf, FEATURE, FEATURES, otherView, phaseOf, SIDE_FEATURES } from "../nnue/features.ts";
import { type KernelMemory, startKernel } from "../nnue/wasm.ts";
import { SLOT_PIECE } from "../rules/board.ts";
import { GENERAL, mirrorPoint, POINTS, pieceOf, RED } from "../rules/codes.ts";
import { canStand } from "../rules/geometry.ts";
import { KERNEL_BASE64 } from "./kernel.generated.ts";
import { RESULT_AT, SAMPLE_BYTES, type Samples, SCORE_AT, SIDE_AT } from "./samples.ts";

interface Kernel extends KernelMemory {
  gather(target: number, rows: number, list: number, count: number, bytes: number): void;
  scatter(source: number, rows: number, list: number, count: number, bytes: number): void;
  forward(hidden: number, weights: number, bytes: number): number;
  backward(hidden: number, weights: number, gradients: number, bytes: number, gradient: number): void;
  adam(parameters: number, bytes: number, stride: number, rate: number, decay: number, bound: number): void;
}

/** Samples go forward and then back in groups, so that weights and gradients take turns in the cache. */
const GROUP = 128;
/** Room for a view's rows: 32 pieces and the biases. */
const LIST_WORDS = 33;
/** Keeps the sum of 33 quantised rows within 16 bits. */
const HIDDEN_BOUND = 3.8;
const OUTPUT_BOUND = 2;

const sigmoid = (x: number): number => 1 / (1 + Math.exp(-x));

/**
 * The network in floating point, with its gradients and optimiser. Its output is the logit of the mover's
 * expected result. The parts of `parameters` start at the `…At` offsets, in the order of `Network`.
 */
export class Model {
  readonly width: number;
  readonly buckets: number;
  readonly outputAt: number;
  /** Output weights that all buckets share, which lets a rare bucket learn from the others. */
  readonly sharedAt: number;
  readonly biasAt: number;
  readonly linearAt: number;
  /** Parameters, gradients and Adam's two moments, one after another: all that a checkpoint holds. */
  readonly state: Float32Array;
  readonly parameters: Float32Array;
  readonly gradients: Float32Array;
  private readonly kernel: Kernel;
  private readonly lists: Uint32Array;
  private readonly hiddenAddress: number;
  private readonly listLengths = new Uint8Array(GROUP);
  private readonly counts = new Uint8Array(24);
  /** Each bucket's weights plus the shared ones, then the gradients of those sums. */
  private readonly merged: Float32Array;

  constructor(width: number, buckets: number) {
    this.width = width;
    this.buckets = buckets;
    this.outputAt = (FEATURES + 1) * width;
    this.sharedAt = this.outputAt + buckets * 2 * width;
    this.biasAt = this.sharedAt + 2 * width;
    this.linearAt = this.biasAt + 32;
    const size = this.linearAt + 32 * Math.ceil(SIDE_FEATURES / 32);
    const mergedSize = 4 * buckets * width;
    const words = 4 * size + mergedSize + 2 * GROUP * (width + LIST_WORDS);
    const [kernel, base] = startKernel<Kernel>(KERNEL_BASE64, 4 * words);
    const memory = kernel.memory.buffer;
    this.kernel = kernel;
    this.state = new Float32Array(memory, base, 4 * size);
    this.parameters = this.state.subarray(0, size);
    this.gradients = this.state.subarray(size, 2 * size);
    this.merged = new Float32Array(memory, base + 16 * size, mergedSize);
    this.hiddenAddress = this.merged.byteOffset + 4 * mergedSize;
    this.lists = new Uint32Array(memory, this.hiddenAddress + 8 * GROUP * width, 2 * GROUP * LIST_WORDS);
  }

  /** Small random weights, and the pieces' rough worth in the linear part. */
  initialise(random: Random): void {
    const { parameters, width } = this;
    for (let i = 0; i < FEATURES * width; i++) parameters[i] = (random() - 0.5) * 0.1;
    parameters.fill(0.15, FEATURES * width, this.outputAt);
    for (let i = this.sharedAt; i < this.biasAt; i++) parameters[i] = (random() - 0.5) * 0.1;
    for (const [kind, value] of KIND_VALUE.entries()) {
      for (const point of POINTS.filter((p) => kind !== GENERAL && canStand(RED, kind, p))) {
        parameters[this.linearAt + FEATURE[(pieceOf(RED, kind) << 8) | point]] = value / LOGISTIC_CP;
      }
    }
  }

  /** The output weights of every bucket, with the shared ones added. */
  outputWeights(): Float32Array {
    const { parameters, merged } = this;
    const row = 2 * this.width;
    for (let i = 0; i < this.buckets * row; i++) {
      merged[i] = parameters[this.outputAt + i] + parameters[this.sharedAt + (i % row)];
    }
    return merged.subarray(0, this.buckets * row);
  }

  /**
   * The summed squared error on the chosen samples, whose target is `resultWeight` parts the game's result
   * and the rest the score. An odd choice means the mirror image of sample `choice >> 1`. With `learn`,
   * the error's gradient is added to `gradients`.
   */
  run(samples: Samples, choices: Uint32Array, resultWeight: number, learn: boolean): number {
    const { kernel, lists, listLengths, merged, gradients } = this;
    const rowBytes = 4 * this.width;
    const outputs = this.outputWeights().length;
    let loss = 0;
    for (let first = 0; first < choices.length; first += GROUP) {
      const count = Math.min(GROUP, choices.length - first);
      for (let i = 0; i < count; i++)
        loss += this.runSample(samples.bytes, choices[first + i], i, resultWeight, learn);
      for (let view = 0; learn && view < 2 * count; view++) {
        const list = lists.byteOffset + 4 * view * LIST_WORDS;
        kernel.scatter(
          this.hiddenAddress + view * rowBytes,
          gradients.byteOffset,
          list,
          listLengths[view >> 1],
          rowBytes,
        );
      }
    }
    for (let i = 0; i < outputs; i++) {
      gradients[this.outputAt + i] += merged[outputs + i];
      gradients[this.sharedAt + (i % (2 * this.width))] += merged[outputs + i];
    }
    merged.fill(0, outputs);
    return loss;
  }

  /** Moves the parameters against the gradients, and clears those. Weights shrink by `rate × weightDecay`. */
  step(rate: number, weightDecay: number): void {
    const { byteOffset, byteLength } = this.parameters;
    const adam = (from: number, to: number, decay: number, bound: number): void =>
      this.kernel.adam(byteOffset + 4 * from, 4 * (to - from), byteLength, rate, decay, bound);
    adam(0, this.outputAt, weightDecay, HIDDEN_BOUND);
    adam(this.outputAt, this.biasAt, weightDecay, OUTPUT_BOUND);
    adam(this.biasAt, this.parameters.length, 0, 100);
  }

  private runSample(
    bytes: Uint8Array,
    choice: number,
    place: number,
    resultWeight: number,
    learn: boolean,
  ): number {
    const { kernel, lists, parameters, gradients, counts, linearAt } = this;
    const at = (choice >>> 1) * SAMPLE_BYTES;
    const side = bytes[at + SIDE_AT];
    const rowBytes = 4 * this.width;
    const mover = 2 * place * LIST_WORDS;
    const other = mover + LIST_WORDS;
    let length = 0;
    let logit = 0;
    for (let piece = 8; piece < 24; piece++) counts[piece] = 0;
    for (let slot = 0; slot < 32; slot++) {
      const point = bytes[at + slot];
      if (point === 0) continue;
      const redView = FEATURE[(SLOT_PIECE[slot] << 8) | (choice & 1 ? mirrorPoint(point) : point)];
      const feature = side === 0 ? redView : otherView(redView);
      counts[SLOT_PIECE[slot]]++;
      lists[mover + length] = feature * rowBytes;
      lists[other + length++] = otherView(feature) * rowBytes;
      logit +=
        feature < SIDE_FEATURES ? parameters[linearAt + feature] : -parameters[linearAt + otherView(feature)];
    }
    lists[mover + length] = FEATURES * rowBytes;
    lists[other + length++] = FEATURES * rowBytes;
    this.listLengths[place] = length;

    const hidden = this.hiddenAddress + 2 * place * rowBytes;
    const bucket = bucketOf(phaseOf(counts), this.buckets);
    const weights = this.merged.byteOffset + 2 * bucket * rowBytes;
    kernel.gather(hidden, parameters.byteOffset, lists.byteOffset + 4 * mover, length, rowBytes);
    kernel.gather(hidden + rowBytes, parameters.byteOffset, lists.byteOffset + 4 * other, length, rowBytes);
    logit += kernel.forward(hidden, weights, 2 * rowBytes) + parameters[this.biasAt + bucket];

    const score = ((bytes[at + SCORE_AT] | (bytes[at + SCORE_AT + 1] << 8)) << 16) >> 16;
    const target =
      (resultWeight * bytes[at + RESULT_AT]) / 2 + (1 - resultWeight) * sigmoid(score / LOGISTIC_CP);
    const prediction = sigmoid(logit);
    const error = prediction - target;
    if (learn) {
      const gradient = 2 * error * prediction * (1 - prediction);
      kernel.backward(hidden, weights, weights + 2 * this.buckets * rowBytes, 2 * rowBytes, gradient);
      gradients[this.biasAt + bucket] += gradient;
      for (let i = 0; i < length - 1; i++) {
        const feature = (lists[mover + i] / rowBytes) | 0;
        if (feature < SIDE_FEATURES) gradients[linearAt + feature] += gradient;
        else gradients[linearAt + otherView(feature)] -= gradient;
      }
    }
    return error * error;
  }
}
