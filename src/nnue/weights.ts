import { type Network, parseNetwork, SHAPE_FIELDS, type Shape, shapeFrom } from "./network.ts";
import { DESK_BYTES, TABLE_BYTES } from "./relation-layout.ts";
import { relationTables } from "./relations.ts";
import { createMemory } from "./wasm.ts";

/** The most moves that may be pushed after an evaluator's `reset`. */
export const MAX_HEIGHT = 160;
/** The compiled search works in the same memory: it has this much after the kernel's tables, and this in each seat. */
export const LOOKUP_BYTES = 1 << 17;
export const SEARCH_BYTES = 6 << 19;

/** A network laid out for the kernel. It can be posted to other threads if it is `shared`. */
export interface Weights extends Pick<Network, "outputScale" | "outputBias" | "linear" | "discounts"> {
  readonly shape: Shape;
  readonly memory: WebAssembly.Memory;
  readonly shared: boolean;
  /** Addresses in `memory`. After the weights, each evaluator has `seatBytes` to itself. */
  readonly rows: number;
  readonly relations: number;
  readonly output: number;
  readonly second: number;
  readonly seats: number;
}

/** Room for a desk to list relations on, the units that hear them, two accumulators at each height, and a search. */
export function seatBytes({ width, relationWidth }: Shape): number {
  return DESK_BYTES + 4 * (relationWidth + width * (MAX_HEIGHT + 1)) + SEARCH_BYTES;
}

/** The kernel multiplies two inputs at once, so it wants each two rows of the second layer interleaved. */
function interleaved({ second, secondWidth }: Network): Int16Array {
  const pair = 2 * secondWidth;
  const biases = second.length - secondWidth;
  return second.map((weight, i) =>
    i >= biases ? weight : second[i - (i % pair) + (i & 1) * secondWidth + ((i % pair) >> 1)],
  );
}

/** A relation's two weights for a unit share a word, as `addRelations` of assembly/nnue.ts wants them. */
function paired({ relations, relationWidth }: Network): Int16Array {
  const words = new Int16Array(relations.length / 2);
  for (let i = 0; i < words.length; i++) {
    const own = 2 * i - (i % relationWidth);
    words[i] = relations[own] + 128 + (relations[own + relationWidth] << 8);
  }
  return words;
}

/** With more than one seat the memory is shared, which needs `SharedArrayBuffer`. */
export function layOutWeights(network: Network, seatCount = 1): Weights {
  const parts = [network.hidden, paired(network), network.output, interleaved(network)];
  let seats = TABLE_BYTES + LOOKUP_BYTES;
  const addresses = parts.map((part) => {
    const address = seats;
    // Each part starts a cache line.
    seats += (part.byteLength + 63) & ~63;
    return address;
  });
  const shared = seatCount > 1;
  const memory = createMemory(seats + seatCount * seatBytes(network), shared);
  for (const [i, part] of parts.entries())
    new Uint8Array(memory.buffer, addresses[i]).set(
      new Uint8Array(part.buffer, part.byteOffset, part.byteLength),
    );
  if (network.relationWidth > 0) new Uint8Array(memory.buffer).set(relationTables().bytes);
  const [rows, relations, output, second] = addresses;
  return {
    shape: shapeFrom(SHAPE_FIELDS.map((field) => network[field])),
    outputScale: network.outputScale,
    outputBias: network.outputBias.slice(),
    discounts: network.discounts.slice(),
    linear: network.linear.slice(),
    ...{ memory, shared, rows, relations, output, second, seats },
  };
}

/** Throws an `InputError` if the bytes are not a sound network. */
export function loadWeights(bytes: Uint8Array, seatCount = 1): Weights {
  return layOutWeights(parseNetwork(bytes), seatCount);
}
