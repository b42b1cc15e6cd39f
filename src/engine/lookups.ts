// The constant arrays that the compiled search reads, and where in its memory they lie.
import { FEATURE } from "../nnue/features.ts";
import { TABLE_BYTES } from "../nnue/relation-layout.ts";
import { FIRST_SLOT } from "../rules/board.ts";
import { BLOCKERS, GUARD_TARGETS, GUARDED, HORSE_LEG, IN_PALACE, RELATION } from "../rules/geometry.ts";
import { KEYS } from "../rules/zobrist.ts";
import { JUMPS } from "./checks.ts";
import { KEY_MASKS } from "./correction.ts";
import { PIECE_VALUE } from "./exchange.ts";
import { MOVE_WEIGHTS } from "./move-weights.ts";
import { LOG } from "./parameters.ts";

export type IntegerArray = Int8Array | Uint8Array | Int16Array | Uint16Array | Int32Array;

export interface Lookup {
  readonly name: string;
  readonly values: IntegerArray;
  readonly address: number;
}

const ARRAYS: Record<string, IntegerArray> = {
  ...{ BLOCKERS, FEATURE, GUARD_TARGETS, HORSE_LEG, IN_PALACE, KEYS, LOG, PIECE_VALUE, RELATION },
  FIRST_SLOT: Int32Array.from(FIRST_SLOT),
  JUMPS,
  KEY_MASKS,
  GUARDED,
  MOVE_WEIGHTS,
};

let free = TABLE_BYTES;

export const LOOKUPS: readonly Lookup[] = Object.entries(ARRAYS).map(([name, values]) => {
  free += values.byteLength;
  return { name, values, address: free - values.byteLength };
});
