import type { Random } from "../base/random.ts";
import { KIND_VALUE } from "../engine/exchange.ts";
import { LOGISTIC_CP } from "../engine/score.ts";
import { FEATURE, FEATURES } from "../nnue/features.ts";
import { MAX_SECOND_WEIGHT, outputWidth, SECOND_ONE, type Shape } from "../nnue/network.ts";
import { TABLE_BYTES } from "../nnue/relation-layout.ts";
import { RELATIONS, relationTables } from "../nnue/relations.ts";
import { createMemory, startKernel } from "../nnue/wasm.ts";
import { GENERAL, POINTS, pieceOf, RED } from "../rules/codes.ts";
import { canStand } from "../rules/geometry.ts";
import { KERNEL_BASE64 } from "./kernel.generated.ts";
import { type Layout, layoutOf } from "./layout.ts";

/** assembly/trainer.ts and assembly/rows.ts say what each does. */
export interface Kernel {
  setShape(width: number, relationWidth: number, secondWidth: number, featuresPerSide: number): void;
  setModel(
    first: number,
    bytes: number,
    linear: number,
    relations: number,
    second: number,
    merged: number,
  ): void;
  setWorkspace(features: number, slotPieces: number): void;
  open(): void;
  arrange(points: number): void;
  weighPlain(side: number, weights: number): number;
  weighRelated(side: number, weights: number): number;
  learn(side: number, weights: number, slopes: number, plainGradient: number, gradient: number): void;
  close(): void;
  add(target: number, source: number, bytes: number): void;
  mergeRows(target: number, own: number, shared: number, list: number, count: number, bytes: number): void;
  poolRows(own: number, shared: number, list: number, count: number, bytes: number): void;
  adam(parameters: number, bytes: number, stride: number, rate: number, decay: number, bound: number): void;
}

/** Room for a `Pass` over the largest network. */
const WORKSPACE_BYTES = 1 << 16;
const PASS_TABLE_BYTES = 1 << 14;
/** Keeps the sum of 33 quantised rows within 16 bits. */
const HIDDEN_BOUND = 3.8;
const OUTPUT_BOUND = 2;
/** Together these keep a quantised relation within 8 bits. */
const RELATION_BOUND = 0.22;
const FAMILY_BOUND = 0.275;
/** Many relations are on at once, so each takes smaller steps; and most are rare, so each keeps near its family. */
const RELATION_PACE = 0.3;
const RELATION_DECAY = 4;
const SECOND_DECAY = 0.2;

/** The network in floating point, with its gradients and optimiser. */
export class Model {
  readonly shape: Shape;
  readonly at: Layout;
  readonly kernel: Kernel;
  /** Parameters, gradients and Adam's two moments, one after another: all that a checkpoint holds. */
  readonly state: Float32Array;
  readonly parameters: Float32Array;
  readonly gradients: Float32Array;
  /** After `merge`: each bucket's output weights plus the shared ones. Then the gradients of those sums. */
  readonly outputs: Float32Array;
  /** After `merge`: each relation's weights plus its family's. */
  readonly relations: Float32Array;
  /** Room for the tables of a `Pass`, and after them, from the address `desk`, for its board and units. */
  readonly workspace: Float32Array;
  readonly desk: number;
  /** The addresses of lists of shared rows: all buckets share the first, and relations that of their family. */
  private readonly zeros: number;
  private readonly families: number;

  constructor(shape: Shape) {
    this.shape = shape;
    this.at = layoutOf(shape);
    const { size } = this.at;
    const lengths = [
      4 * size,
      2 * shape.buckets * outputWidth(shape),
      RELATIONS * 2 * shape.relationWidth,
      WORKSPACE_BYTES / 4,
      RELATIONS + shape.buckets,
    ];
    const memory = createMemory(lengths.reduce((bytes, length) => bytes + 4 * length, TABLE_BYTES));
    new Uint8Array(memory.buffer).set(relationTables().bytes);
    let free = TABLE_BYTES;
    const parts = lengths.map((length) => {
      free += 4 * length;
      return new Float32Array(memory.buffer, free - 4 * length, length);
    });
    [this.state, this.outputs, this.relations, this.workspace] = parts;
    this.desk = this.workspace.byteOffset + PASS_TABLE_BYTES;
    this.families = parts[4].byteOffset;
    this.zeros = this.families + 4 * RELATIONS;
    new Int32Array(memory.buffer, this.families).set(relationTables().families);
    this.kernel = startKernel<Kernel>(KERNEL_BASE64, memory, [this.desk]);
    this.parameters = this.state.subarray(0, size);
    this.gradients = this.state.subarray(size, 2 * size);
  }

  /** Small random weights, and the pieces' rough worth in the linear part. */
  initialise(random: Random): void {
    const { parameters, at } = this;
    const { width, secondWidth } = this.shape;
    const draw = (from: number, to: number, spread: number): void => {
      for (let i = from; i < to; i++) parameters[i] = (random() - 0.5) * spread;
    };
    draw(0, FEATURES * width, 0.1);
    parameters.fill(0.15, FEATURES * width, at.output);
    draw(at.sharedOutput, at.bias, 0.1);
    draw(at.families, at.second, 0.05);
    draw(at.second, at.size, 0.5);
    parameters.fill(0.3, at.size - secondWidth);
    for (const [kind, value] of KIND_VALUE.entries()) {
      for (const point of POINTS.filter((p) => kind !== GENERAL && canStand(RED, kind, p))) {
        parameters[at.linear + FEATURE[(pieceOf(RED, kind) << 8) | point]] = value / LOGISTIC_CP;
      }
    }
  }

  /** Brings `outputs` and `relations` up to date with the parameters. */
  merge(): void {
    const { kernel, parameters, outputs, relations, shape, at } = this;
    const [output, sharedOutput, own, families] = [at.output, at.sharedOutput, at.relations, at.families].map(
      (part) => parameters.byteOffset + 4 * part,
    );
    kernel.mergeRows(
      outputs.byteOffset,
      output,
      sharedOutput,
      this.zeros,
      shape.buckets,
      4 * outputWidth(shape),
    );
    kernel.mergeRows(relations.byteOffset, own, families, this.families, RELATIONS, 8 * shape.relationWidth);
  }

  /** Completes `gradients` once a batch has gone backward, by passing those of merged weights to both parts. */
  unmerge(): void {
    const { kernel, gradients, outputs, shape, at } = this;
    gradients.set(outputs.subarray(outputs.length / 2), at.output);
    outputs.fill(0, outputs.length / 2);
    const [output, sharedOutput, own, families] = [at.output, at.sharedOutput, at.relations, at.families].map(
      (part) => gradients.byteOffset + 4 * part,
    );
    kernel.poolRows(output, sharedOutput, this.zeros, shape.buckets, 4 * outputWidth(shape));
    kernel.poolRows(own, families, this.families, RELATIONS, 8 * shape.relationWidth);
  }

  /**
   * Moves the parameters against the gradients, and clears those. Weights shrink by `rate × weightDecay`. For the
   * pieces' rows, both of those are scaled by `piecePace`.
   */
  step(rate: number, weightDecay: number, piecePace: number): void {
    const { at } = this;
    const { byteOffset, byteLength } = this.parameters;
    const adam = (from: number, to: number, pace: number, decay: number, bound: number): void =>
      this.kernel.adam(
        byteOffset + 4 * from,
        4 * (to - from),
        byteLength,
        pace * rate,
        decay * weightDecay,
        bound,
      );
    adam(0, at.output, piecePace, piecePace, HIDDEN_BOUND);
    adam(at.output, at.bias, 1, 1, OUTPUT_BOUND);
    adam(at.bias, at.relations, 1, 0, 100);
    adam(at.relations, at.families, RELATION_PACE, RELATION_DECAY, RELATION_BOUND);
    adam(at.families, at.second, RELATION_PACE, 1, FAMILY_BOUND);
    adam(at.second, at.size, 1, SECOND_DECAY, (MAX_SECOND_WEIGHT - 1) / SECOND_ONE);
  }
}
