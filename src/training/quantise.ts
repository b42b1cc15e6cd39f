import { InputError } from "../base/errors.ts";
import { LOGISTIC_CP } from "../engine/score.ts";
import { FEATURES, SIDE_FEATURES } from "../nnue/features.ts";
import { HIDDEN_ONE, MAX_OUTPUT_WEIGHT, type Network } from "../nnue/network.ts";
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
export function quantise(model: Model): Network {
  const { width, buckets, parameters } = model;
  const hidden = toIntegers(parameters.subarray(0, model.outputAt), HIDDEN_ONE, "hidden weights");
  for (let unit = 0; unit < width; unit++) {
    const sizes = Array.from({ length: FEATURES }, (_, feature) => Math.abs(hidden[feature * width + unit]));
    const largest = sizes.sort((a, b) => b - a).slice(0, 32);
    const bias = Math.abs(hidden[FEATURES * width + unit]);
    if (largest.reduce((sum, size) => sum + size, bias) > INT16_MAX) throw overflow("accumulator");
  }
  const weights = model.outputWeights();
  const largest = (weights.reduce((most, weight) => Math.max(most, Math.abs(weight)), 0) * LOGISTIC_CP) / 256;
  const outputScale = Math.min(INT16_MAX, Math.floor(MAX_OUTPUT_WEIGHT / largest));
  if (!(outputScale >= 1)) throw overflow("output weights");
  return {
    width,
    buckets,
    outputScale,
    hidden,
    output: toIntegers(weights, (outputScale * LOGISTIC_CP) / 256, "output weights"),
    outputBias: toIntegers(parameters.subarray(model.biasAt, model.biasAt + buckets), LOGISTIC_CP, "biases"),
    linear: toIntegers(
      parameters.subarray(model.linearAt, model.linearAt + SIDE_FEATURES),
      LOGISTIC_CP,
      "linear terms",
    ),
  };
}

/** Sets a model's weights to those of a network of the same shape, to train it further. */
export function dequantise(network: Network, model: Model): void {
  const fill = (values: Int16Array, scale: number, at: number): void =>
    model.parameters.set(
      Float32Array.from(values, (value) => value / scale),
      at,
    );
  model.parameters.fill(0);
  fill(network.hidden, HIDDEN_ONE, 0);
  fill(network.output, (network.outputScale * LOGISTIC_CP) / 256, model.outputAt);
  fill(network.outputBias, LOGISTIC_CP, model.biasAt);
  fill(network.linear, LOGISTIC_CP, model.linearAt);
}
