// The network file; docs/network.md gives its layout and scales.
import { type FileKind, seal, unseal, viewOf } from "../base/container.ts";
import { InputError } from "../base/errors.ts";
import { ENDINGS, FEATURES, PHASES, SIDE_FEATURES } from "./features.ts";
import { RELATIONS } from "./relations.ts";

const NETWORK_FILE: FileKind = { magic: "QJNN", version: 3, name: "network" };

/** A unit's value that stands for 1. */
export const HIDDEN_ONE = 255;
export const MAX_OUTPUT_WEIGHT = 127;
export const MAX_RELATION_WEIGHT = 127;
/** The second layer's weight that stands for 1, and the largest that keeps its sums within 32 bits. */
export const SECOND_ONE = 1028;
export const MAX_SECOND_WEIGHT = 2048;
/** A row must fill whole SIMD blocks, and a 32-bit lane of the output sum holds at most this many terms. */
export const WIDTH_STEP = 32;
export const MAX_WIDTH = 1024;
export const MAX_RELATION_WIDTH = 128;
export const SECOND_STEP = 16;
export const MAX_SECOND_WIDTH = 64;

export interface Shape {
  /** Hidden units for each side's view. */
  readonly width: number;
  /** Output layers, chosen by the material left. */
  readonly buckets: number;
  /** How many units at the end of each view hear the relations too. */
  readonly relationWidth: number;
  /** Units of the second layer, which hears those that hear the relations. */
  readonly secondWidth: number;
}

/** In the order of the files. Version 1 has only the first two. */
export const SHAPE_FIELDS = ["width", "buckets", "relationWidth", "secondWidth"] as const;

export interface Network extends Shape {
  /** An output weight of this size is worth 256 centipawns at full activation. */
  readonly outputScale: number;
  /** A row of `width` for each input, and then the row of biases. */
  readonly hidden: Int16Array;
  /** For each bucket, the weights of the mover's view, the other's, and the second layer. */
  readonly output: Int16Array;
  /** Centipawns, for each bucket. */
  readonly outputBias: Int16Array;
  /** Centipawns that each piece adds for its owner, past the hidden layer. */
  readonly linear: Int16Array;
  /** A row for each relation: `relationWidth` for the mover's view, and as many for the other's. */
  readonly relations: Int16Array;
  /** A row of `secondWidth` for each unit that it hears, and then the row of biases. */
  readonly second: Int16Array;
  /** For each ending against bare guards, the 256ths of a lead that are taken off because it is so often drawn. */
  readonly discounts: Int16Array;
}

export function shapeFrom([width, buckets, relationWidth = 0, secondWidth = 0]: Iterable<number>): Shape {
  return { width, buckets, relationWidth, secondWidth };
}

export function describeShape({ width, buckets, relationWidth, secondWidth }: Shape): string {
  return `${width} wide, ${buckets} buckets, ${relationWidth} with relations, ${secondWidth} in the second layer`;
}

export function isValidShape({ width, buckets, relationWidth, secondWidth }: Shape): boolean {
  const fits = (size: number, step: number, most: number): boolean =>
    size >= 0 && size <= most && size % step === 0;
  return (
    width * buckets > 0 &&
    fits(width, WIDTH_STEP, MAX_WIDTH) &&
    fits(buckets, 1, PHASES) &&
    fits(relationWidth, WIDTH_STEP, Math.min(width, MAX_RELATION_WIDTH)) &&
    fits(secondWidth, SECOND_STEP, relationWidth > 0 ? MAX_SECOND_WIDTH : 0)
  );
}

/** The units that an output layer weighs. */
export const outputWidth = ({ width, secondWidth }: Shape): number => 2 * width + secondWidth;

/** Version 2 knows no more than these of each side. */
const OLDER_SIDE_RELATIONS = 6552;

function lengthsOf(shape: Shape, relationCount: number): number[] {
  const { width, buckets, relationWidth, secondWidth } = shape;
  return [
    (FEATURES + 1) * width,
    buckets * outputWidth(shape),
    buckets,
    SIDE_FEATURES,
    relationCount * 2 * relationWidth,
    (2 * relationWidth + 1) * secondWidth,
  ];
}

export function formatNetwork(network: Network): Uint8Array {
  const { hidden, output, outputBias, linear, relations, second, discounts } = network;
  const { width, buckets, outputScale, relationWidth, secondWidth } = network;
  const header = [FEATURES, width, buckets, outputScale, relationWidth, secondWidth];
  const words = [header, hidden, output, outputBias, linear, relations, second, discounts].flatMap((part) => [
    ...part,
  ]);
  const payload = new Uint8Array(2 * words.length);
  // Low bytes, then high bytes, with the sign moved to the lowest bit: most high bytes are 0, and compress away.
  for (const [i, word] of words.entries()) {
    const folded = (word << 1) ^ (word >> 15);
    payload[i] = folded;
    payload[words.length + i] = folded >> 8;
  }
  return seal(NETWORK_FILE, payload);
}

function wordsOf(payload: Uint8Array, version: number): Int16Array {
  const words = new Int16Array(payload.length >> 1);
  const view = viewOf(payload);
  for (let i = 0; i < words.length; i++) {
    const folded = payload[i] | (payload[words.length + i] << 8);
    words[i] = version === 1 ? view.getInt16(2 * i, true) : (folded >> 1) ^ (0 - (folded & 1));
  }
  return words;
}

/** Throws an `InputError` if the bytes are not a sound network. */
export function parseNetwork(bytes: Uint8Array): Network {
  const { version, payload } = unseal(NETWORK_FILE, bytes);
  const words = wordsOf(payload, version);
  let end = version === 1 ? 4 : 6;
  const [features, width, buckets, outputScale, ...more] = words.subarray(0, end);
  const shape = shapeFrom([width, buckets, ...more]);
  const [hidden, output, outputBias, linear, known, second] = lengthsOf(
    shape,
    version > 2 ? RELATIONS : 2 * OLDER_SIDE_RELATIONS,
  ).map((length) => {
    end += length;
    return words.subarray(end - length, end);
  });
  const discounts = version === 1 ? new Int16Array(ENDINGS) : words.subarray(end);
  if (version > 1) end += ENDINGS;
  if (features !== FEATURES || !isValidShape(shape) || outputScale <= 0 || end !== words.length) {
    throw new InputError(
      "network.shape",
      `the network's size does not fit its shape: ${describeShape(shape)}`,
    );
  }
  const relations = new Int16Array(RELATIONS * 2 * shape.relationWidth);
  relations.set(known.subarray(0, known.length / 2));
  relations.set(known.subarray(known.length / 2), relations.length / 2);
  for (const [weights, most] of [
    [output, MAX_OUTPUT_WEIGHT],
    [relations, MAX_RELATION_WEIGHT],
    [second, MAX_SECOND_WEIGHT],
    [discounts, 256],
  ] as const) {
    if (weights.every((weight) => Math.abs(weight) <= most)) continue;
    throw new InputError("network.overflow", `the network has a weight beyond ±${most}`);
  }
  return { ...shape, outputScale, hidden, output, outputBias, linear, relations, second, discounts };
}
