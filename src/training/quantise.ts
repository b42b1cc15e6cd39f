import { InputError } from "../base/errors.ts";
import { LOGISTIC_CP } from "../engine/score.ts";
import { ENDINGS, FEATURES, SIDE_FEATURES } from "../nnue/features.ts";
import {
  HIDDEN_ONE,
  MAX_OUTPUT_WEIGHT,
  MAX_RELATION_WEIGHT,
  type Network,
  outputWidth,
  SECOND_ONE,
} from "../nnue/network.ts";
import { MAX_RELATIONS } from "../nnue/relation-layout.ts";
import { RELATIONS, relationTables } from "../nnue/relations.ts";
import type { Model } from "./model.ts";

const INT16_MAX = 32_767;

function overflow(part: string): InputError {
  return new InputError(
    "network.overflow",
    `the network cannot be exported: its ${part} would overflow 16 bits`,
  );
}

function toIntegers(values: Float32Array, scale: number, part: string): Int16Array {
  if (!values.every((value) => Math.abs(value * scale) <= INT16_MAX)) throw overflow(part);
  return Int16Array.from(values, (value) => Math.round(value * scale));
}

/** The model in the engine's integers. Throws an `InputError` if any position could overflow them. */
export function quantise(model: Model, discounts: Int16Array = new Int16Array(ENDINGS)): Network {
  const { shape, parameters, at } = model;
  const { width, buckets } = shape;
  const hidden = toIntegers(parameters.subarray(0, at.output), HIDDEN_ONE, "hidden weights");
  for (let unit = 0; unit < width; unit++) {
    const sizes = Array.from({ length: FEATURES }, (_, feature) => Math.abs(hidden[feature * width + unit]));
    const largest = sizes.sort((a, b) => b - a).slice(0, 32);
    const bias = Math.abs(hidden[FEATURES * width + unit]);
    const related = unit < width - shape.relationWidth ? 0 : MAX_RELATIONS * MAX_RELATION_WEIGHT;
    if (largest.reduce((sum, size) => sum + size, bias + related) > INT16_MAX) throw overflow("accumulator");
  }
  model.merge();
  const weights = model.outputs.subarray(0, model.outputs.length / 2);
  const largest = (weights.reduce((most, weight) => Math.max(most, Math.abs(weight)), 0) * LOGISTIC_CP) / 256;
  const outputScale = Math.min(INT16_MAX, Math.floor(MAX_OUTPUT_WEIGHT / largest));
  if (!(outputScale >= 1)) throw overflow("output weights");
  return {
    ...shape,
    discounts,
    outputScale,
    hidden,
    output: toIntegers(weights, (outputScale * LOGISTIC_CP) / 256, "output weights"),
    outputBias: toIntegers(parameters.subarray(at.bias, at.bias + buckets), LOGISTIC_CP, "biases"),
    linear: toIntegers(
      parameters.subarray(at.linear, at.linear + SIDE_FEATURES),
      LOGISTIC_CP,
      "linear terms",
    ),
    relations: toIntegers(model.relations, HIDDEN_ONE, "relations"),
    second: toIntegers(parameters.subarray(at.second, at.size), SECOND_ONE, "second layer"),
  };
}

/** Whether `dequantise` can put a network into a model of this shape. */
export function canGrow(network: Network, { shape }: Model): boolean {
  const sameTails =
    network.relationWidth === shape.relationWidth && network.secondWidth === shape.secondWidth;
  return (
    network.width <= shape.width &&
    (network.buckets === 1 || network.buckets === shape.buckets) &&
    (network.relationWidth === 0 || sameTails)
  );
}

/**
 * Puts a network into an initialised model, which may be larger, to train it further. The model then gives
 * the network's scores: the units that it gains keep their random weights, but have no say yet.
 */
export function dequantise(network: Network, model: Model): void {
  const { parameters, shape, at } = model;
  const { width, relationWidth } = network;
  const fill = (values: Int16Array, scale: number, start: number): void => {
    for (let i = 0; i < values.length; i++) parameters[start + i] = values[i] / scale;
  };
  const fillView = (values: Int16Array, from: number, scale: number, start: number): void => {
    const tail = from + width - relationWidth;
    fill(values.subarray(from, tail), scale, start);
    fill(values.subarray(tail, from + width), scale, start + shape.width - relationWidth);
  };
  for (let row = 0; row <= FEATURES; row++)
    fillView(network.hidden, row * width, HIDDEN_ONE, row * shape.width);
  const outputScale = (network.outputScale * LOGISTIC_CP) / 256;
  parameters.fill(0, at.output, at.linear);
  for (let bucket = 0; bucket < shape.buckets; bucket++) {
    const from = (bucket % network.buckets) * outputWidth(network);
    const to = at.output + bucket * outputWidth(shape);
    fillView(network.output, from, outputScale, to);
    fillView(network.output, from + width, outputScale, to + shape.width);
    fill(
      network.output.subarray(from + 2 * width, from + outputWidth(network)),
      outputScale,
      to + 2 * shape.width,
    );
    parameters[at.bias + bucket] = network.outputBias[bucket % network.buckets] / LOGISTIC_CP;
  }
  fill(network.linear, LOGISTIC_CP, at.linear);
  if (relationWidth === 0) return;
  fill(network.relations, HIDDEN_ONE, at.relations);
  fill(network.second, SECOND_ONE, at.second);
  liftFamilies(model);
}

/** Moves what a family's relations have in common into the family's own row, which decays more slowly. */
function liftFamilies({ parameters, at, shape }: Model): void {
  const row = 2 * shape.relationWidth;
  const { families } = relationTables();
  const sizes = new Array<number>((at.second - at.families) / row).fill(0);
  for (const family of families) sizes[family]++;
  parameters.fill(0, at.families, at.second);
  const each = (visit: (own: number, shared: number, size: number) => void): void => {
    for (let i = 0; i < RELATIONS * row; i++) {
      const family = families[(i / row) | 0];
      visit(at.relations + i, at.families + family * row + (i % row), sizes[family]);
    }
  };
  each((own, shared, size) => {
    parameters[shared] += parameters[own] / size;
  });
  each((own, shared) => {
    parameters[own] -= parameters[shared];
  });
}
