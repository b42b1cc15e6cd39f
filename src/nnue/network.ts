// The network file; docs/engine.md gives its layout and scales.
import { type FileKind, seal, unseal, viewOf } from "../base/container.ts";
import { InputError } from "../base/errors.ts";
import { FEATURES, PHASES, SIDE_FEATURES } from "./features.ts";

const NETWORK_FILE: FileKind = { magic: "QJNN", version: 1, name: "network" };
const HEADER_WORDS = 4;

/** The hidden layer's value that stands for 1. */
export const HIDDEN_ONE = 255;
export const MAX_OUTPUT_WEIGHT = 127;
/** A row must fill whole SIMD blocks, and a 32-bit lane of the output sum holds at most this many terms. */
export const WIDTH_STEP = 32;
export const MAX_WIDTH = 1024;

export interface Network {
  /** Hidden units for each side's view. */
  readonly width: number;
  /** Output layers, chosen by the material left. */
  readonly buckets: number;
  /** An output weight of this size is worth 256 centipawns at full activation. */
  readonly outputScale: number;
  /** A row of `width` for each input, and then the row of biases. */
  readonly hidden: Int16Array;
  /** For each bucket, the weights of the mover's view and then the other's. */
  readonly output: Int16Array;
  /** Centipawns, for each bucket. */
  readonly outputBias: Int16Array;
  /** Centipawns that each piece adds for its owner, past the hidden layer. */
  readonly linear: Int16Array;
}

function lengthsOf(width: number, buckets: number): number[] {
  return [(FEATURES + 1) * width, buckets * 2 * width, buckets, SIDE_FEATURES];
}

export function isValidShape(width: number, buckets: number): boolean {
  return width > 0 && width <= MAX_WIDTH && width % WIDTH_STEP === 0 && buckets >= 1 && buckets <= PHASES;
}

export function formatNetwork(network: Network): Uint8Array {
  const header = [FEATURES, network.width, network.buckets, network.outputScale];
  const words = [header, network.hidden, network.output, network.outputBias, network.linear].flatMap((p) => [
    ...p,
  ]);
  const payload = new Uint8Array(2 * words.length);
  const view = viewOf(payload);
  for (const [i, word] of words.entries()) view.setInt16(2 * i, word, true);
  return seal(NETWORK_FILE, payload);
}

/** Throws an `InputError` if the bytes are not a sound network. */
export function parseNetwork(bytes: Uint8Array): Network {
  const { payload } = unseal(NETWORK_FILE, bytes);
  const view = viewOf(payload);
  const words = new Int16Array(payload.length >> 1);
  for (let i = 0; i < words.length; i++) words[i] = view.getInt16(2 * i, true);
  const [features, width, buckets, outputScale] = words;
  let end = HEADER_WORDS;
  const [hidden, output, outputBias, linear] = lengthsOf(width, buckets).map((length) => {
    end += length;
    return words.subarray(end - length, end);
  });
  if (features !== FEATURES || !isValidShape(width, buckets) || outputScale <= 0 || end !== words.length) {
    throw new InputError(
      "network.shape",
      `the network's size does not fit its shape, ${features}→${width}×${buckets}`,
    );
  }
  if (output.some((weight) => Math.abs(weight) > MAX_OUTPUT_WEIGHT)) {
    throw new InputError("network.overflow", `the network has an output weight beyond ±${MAX_OUTPUT_WEIGHT}`);
  }
  return { width, buckets, outputScale, hidden, output, outputBias, linear };
}
