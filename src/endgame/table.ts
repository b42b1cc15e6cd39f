// A table file's payload, inside the frame of base/container.ts. Integers are little-endian.
//
//    0  the ending's name in ASCII, padded with zeros      20  entries in a block
//   16  number of entries                                  24  where each block ends, from the first's start
//
// The blocks follow, each compressed with DEFLATE on its own so that a probe unpacks only what it reads.
import { deflateSync, inflateSync } from "fflate";
import { type FileKind, seal, unseal, viewOf } from "../base/container.ts";
import { refusal } from "../base/errors.ts";
import { Layout } from "./layout.ts";
import { formatMaterial, parseMaterial } from "./material.ts";

const TABLE_FILE: FileKind = { magic: "QJET", version: 1, name: "endgame table" };
const NAME_BYTES = 16;
const DIRECTORY_AT = 24;
const BLOCK_BITS = 15;
const BLOCK_ENTRIES = 1 << BLOCK_BITS;
/** A table keeps at most 128 MB unpacked. */
const CACHED_BLOCKS = 4096;

/** A table unpacked: one byte for each entry of the layout, as values.ts describes. */
export interface FlatTable {
  readonly layout: Layout;
  readonly values: Uint8Array;
}

/** What a probe needs of a table, packed or not. */
export interface Table {
  readonly name: string;
  readonly layout: Layout;
  valueAt(entry: number): number;
}

export function packTable({ layout, values }: FlatTable, onProgress?: (share: number) => void): Uint8Array {
  const blocks: Uint8Array[] = [];
  for (let at = 0; at < values.length; at += BLOCK_ENTRIES) {
    blocks.push(deflateSync(values.subarray(at, at + BLOCK_ENTRIES), { level: 3 }));
    onProgress?.(at / values.length);
  }
  const dataAt = DIRECTORY_AT + 4 * blocks.length;
  const payload = new Uint8Array(blocks.reduce((length, block) => length + block.length, dataAt));
  const view = viewOf(payload);
  payload.set(new TextEncoder().encode(formatMaterial(layout.material)));
  view.setUint32(NAME_BYTES, layout.entries, true);
  view.setUint32(NAME_BYTES + 4, BLOCK_ENTRIES, true);
  let end = 0;
  for (const [n, block] of blocks.entries()) {
    payload.set(block, dataAt + end);
    end += block.length;
    view.setUint32(DIRECTORY_AT + 4 * n, end, true);
  }
  return seal(TABLE_FILE, payload);
}

/** A table file, read a block at a time. */
export class PackedTable implements Table {
  readonly name: string;
  readonly layout: Layout;
  private readonly payload: Uint8Array;
  private readonly blocks: (Uint8Array | undefined)[];
  /** The numbers of the unpacked blocks, the oldest first. */
  private readonly cached: number[] = [];

  /** Throws an `InputError` if the bytes are not a whole table. */
  constructor(bytes: Uint8Array) {
    const { payload } = unseal(TABLE_FILE, bytes);
    if (payload.length < DIRECTORY_AT) throw refusal("endgame.damaged/header");
    const material = parseMaterial(String.fromCharCode(...payload.subarray(0, NAME_BYTES).filter(Boolean)));
    this.payload = payload;
    this.name = formatMaterial(material);
    this.layout = new Layout(material);
    const view = viewOf(payload);
    const count = Math.ceil(this.layout.entries / BLOCK_ENTRIES);
    const fits =
      view.getUint32(NAME_BYTES, true) === this.layout.entries &&
      view.getUint32(NAME_BYTES + 4, true) === BLOCK_ENTRIES &&
      payload.length > DIRECTORY_AT + 4 * count;
    if (!fits) throw refusal("endgame.damaged/size", { name: this.name });
    this.blocks = new Array<Uint8Array | undefined>(count).fill(undefined);
  }

  valueAt(entry: number): number {
    return (this.blocks[entry >> BLOCK_BITS] ?? this.cache(entry >> BLOCK_BITS))[entry & (BLOCK_ENTRIES - 1)];
  }

  unpack(): FlatTable {
    const values = new Uint8Array(this.layout.entries);
    for (let n = 0; n < this.blocks.length; n++) values.set(this.inflate(n), n * BLOCK_ENTRIES);
    return { layout: this.layout, values };
  }

  private cache(n: number): Uint8Array {
    const block = this.inflate(n);
    if (this.cached.push(n) > CACHED_BLOCKS) this.blocks[this.cached.shift() ?? n] = undefined;
    this.blocks[n] = block;
    return block;
  }

  private inflate(n: number): Uint8Array {
    const view = viewOf(this.payload);
    const dataAt = DIRECTORY_AT + 4 * this.blocks.length;
    const endOf = (block: number): number =>
      dataAt + (block < 0 ? 0 : view.getUint32(DIRECTORY_AT + 4 * block, true));
    const length = Math.min(BLOCK_ENTRIES, this.layout.entries - n * BLOCK_ENTRIES);
    let block: Uint8Array | undefined;
    try {
      // The spare byte shows up a block that is too long.
      block = inflateSync(this.payload.subarray(endOf(n - 1), endOf(n)), { out: new Uint8Array(length + 1) });
    } catch {
      block = undefined;
    }
    if (block?.length !== length) throw refusal("endgame.damaged/block", { number: n, name: this.name });
    return block;
  }
}
