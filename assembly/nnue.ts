// The network's arithmetic in 16-bit SIMD. src/nnue/evaluator.ts lays out the memory and drives it.
// An accumulator is two rows, Red's view and then Black's. A row's length is a multiple of 64 bytes.
import {
  DESK,
  OUTPUT_SCALE,
  RELATION_ROWS,
  ROW_BYTES,
  ROWS,
  SECOND_BYTES,
  SECOND_ROWS,
  SIDE_ROWS,
  TAIL_BYTES,
} from "../src/nnue/links";
import { DESK_BYTES, LIST_AT } from "../src/nnue/relation-layout";
import { linked } from "./linked";
import { listRelations } from "./relations";

export function addRow(target: usize, row: usize, bytes: usize): void {
  for (let i: usize = 0; i < bytes; i += 16) {
    v128.store(target + i, i16x8.add(v128.load(target + i), v128.load(row + i)));
  }
}

function moveRow(target: usize, source: usize, to: usize, from: usize, bytes: usize): void {
  for (let i: usize = 0; i < bytes; i += 64) {
    const t = target + i;
    const s = source + i;
    const a = to + i;
    const b = from + i;
    v128.store(t, i16x8.sub(i16x8.add(v128.load(s), v128.load(a)), v128.load(b)));
    v128.store(t, i16x8.sub(i16x8.add(v128.load(s, 16), v128.load(a, 16)), v128.load(b, 16)), 16);
    v128.store(t, i16x8.sub(i16x8.add(v128.load(s, 32), v128.load(a, 32)), v128.load(b, 32)), 32);
    v128.store(t, i16x8.sub(i16x8.add(v128.load(s, 48), v128.load(a, 48)), v128.load(b, 48)), 48);
  }
}

function subtractRow(target: usize, row: usize, bytes: usize): void {
  for (let i: usize = 0; i < bytes; i += 64) {
    const t = target + i;
    const r = row + i;
    v128.store(t, i16x8.sub(v128.load(t), v128.load(r)));
    v128.store(t, i16x8.sub(v128.load(t, 16), v128.load(r, 16)), 16);
    v128.store(t, i16x8.sub(v128.load(t, 32), v128.load(r, 32)), 32);
    v128.store(t, i16x8.sub(v128.load(t, 48), v128.load(r, 48)), 48);
  }
}

function redRow(feature: i32): usize {
  return linked(ROWS) + feature * linked(ROW_BYTES);
}

function blackRow(feature: i32): usize {
  const half = linked(SIDE_ROWS);
  return inline.always(redRow(feature + select<i32>(half, -half, feature < half)));
}

/** Writes the accumulator after `source`, for a move between two features. `captured` is -1 for none. */
export function step(source: usize, from: i32, to: i32, captured: i32): void {
  const bytes = linked(ROW_BYTES);
  const target = source + 2 * bytes;
  moveRow(target, source, redRow(to), redRow(from), bytes);
  moveRow(target + bytes, source + bytes, blackRow(to), blackRow(from), bytes);
  if (captured < 0) return;
  subtractRow(target, redRow(captured), bytes);
  subtractRow(target + bytes, blackRow(captured), bytes);
}

function clamp(x: v128): v128 {
  return i16x8.min_s(i16x8.max_s(x, i16x8.splat(0)), i16x8.splat(255));
}

/** Weights stay within ±127, so x × weight fits 16 bits, and the second factor comes with the dot. */
function weigh(x: v128, weights: v128): v128 {
  return i32x4.dot_i16x8_s(x, i16x8.mul(x, weights));
}

/** The sum of clamp(x, 0, 255)² × weight, in four lanes. */
function weighRow(row: usize, weights: usize, bytes: usize): v128 {
  let first = i32x4.splat(0);
  let second = first;
  for (let i: usize = 0; i < bytes; i += 64) {
    const r = row + i;
    const w = weights + i;
    first = i32x4.add(first, weigh(clamp(v128.load(r)), v128.load(w)));
    second = i32x4.add(second, weigh(clamp(v128.load(r, 16)), v128.load(w, 16)));
    first = i32x4.add(first, weigh(clamp(v128.load(r, 32)), v128.load(w, 32)));
    second = i32x4.add(second, weigh(clamp(v128.load(r, 48)), v128.load(w, 48)));
  }
  return i32x4.add(i32x4.shr_s(first, 4), i32x4.shr_s(second, 4));
}

/** Stores eight units of both tails, given the sums of their relations' words and of those words' high bytes. */
function storeTails(mover: usize, other: usize, at: usize, words: v128, highs: v128, lift: v128): void {
  const tails = <usize>linked(DESK) + DESK_BYTES;
  const lows = i16x8.sub(i16x8.sub(words, i16x8.shl(highs, 8)), lift);
  v128.store(tails + at, i16x8.add(v128.load(mover + at), lows));
  v128.store(tails + <usize>linked(TAIL_BYTES) + at, i16x8.add(v128.load(other + at), highs));
}

/**
 * Writes after the desk the ends of both rows, with the listed relations added. A relation has a word for each unit:
 * its weight for the mover's view plus 128 in the low byte, and that for the other view in the high one.
 */
function addRelations(mover: usize, other: usize, count: usize): void {
  const bytes = <usize>linked(TAIL_BYTES);
  const list = <usize>linked(DESK) + LIST_AT;
  const end = list + (count << 2);
  for (let i: usize = 0; i < bytes; i += 64) {
    let a = i16x8.splat(0);
    let b = a;
    let c = a;
    let d = a;
    let e = a;
    let f = a;
    let g = a;
    let h = a;
    const first = <usize>linked(RELATION_ROWS) + i;
    for (let at = list; at < end; at += 4) {
      const row = first + bytes * load<u32>(at);
      const w = v128.load(row);
      const x = v128.load(row, 16);
      const y = v128.load(row, 32);
      const z = v128.load(row, 48);
      a = i16x8.add(a, w);
      b = i16x8.add(b, x);
      c = i16x8.add(c, y);
      d = i16x8.add(d, z);
      e = i16x8.add(e, i16x8.shr_s(w, 8));
      f = i16x8.add(f, i16x8.shr_s(x, 8));
      g = i16x8.add(g, i16x8.shr_s(y, 8));
      h = i16x8.add(h, i16x8.shr_s(z, 8));
    }
    const lift = i16x8.splat((<i16>count) << 7);
    inline.always(storeTails(mover, other, i, a, e, lift));
    inline.always(storeTails(mover, other, i + 16, b, f, lift));
    inline.always(storeTails(mover, other, i + 32, c, g, lift));
    inline.always(storeTails(mover, other, i + 48, d, h, lift));
  }
}

/**
 * The second layer's part of the output. Its rows are interleaved in pairs, so that one dot takes two inputs,
 * and its biases follow them. Inputs are x² / 16, which replace the tails.
 */
function weighSecond(weights: usize): v128 {
  const tails = <usize>linked(DESK) + DESK_BYTES;
  const tailBytes = <usize>linked(TAIL_BYTES);
  const secondRows = <usize>linked(SECOND_ROWS);
  const secondBytes = <usize>linked(SECOND_BYTES);
  const inputBytes: usize = 2 * tailBytes;
  for (let i: usize = 0; i < inputBytes; i += 16) {
    const x = clamp(v128.load(tails + i));
    v128.store(tails + i, i16x8.shr_u(i16x8.mul(x, x), 4));
  }
  const biases = secondRows + tailBytes * secondBytes;
  const one = i16x8.splat(4064);
  let sum = i32x4.splat(0);
  for (let i: usize = 0; i < secondBytes; i += 32) {
    let a = i32x4.extmul_low_i16x8_s(one, v128.load(biases + i));
    let b = i32x4.extmul_high_i16x8_s(one, v128.load(biases + i));
    let c = i32x4.extmul_low_i16x8_s(one, v128.load(biases + i, 16));
    let d = i32x4.extmul_high_i16x8_s(one, v128.load(biases + i, 16));
    let row = secondRows + 2 * i;
    for (let at = tails; at < tails + inputBytes; at += 4, row += 2 * secondBytes) {
      const pair = v128.load32_splat(at);
      a = i32x4.add(a, i32x4.dot_i16x8_s(pair, v128.load(row)));
      b = i32x4.add(b, i32x4.dot_i16x8_s(pair, v128.load(row, 16)));
      c = i32x4.add(c, i32x4.dot_i16x8_s(pair, v128.load(row, 32)));
      d = i32x4.add(d, i32x4.dot_i16x8_s(pair, v128.load(row, 48)));
    }
    sum = i32x4.add(sum, weigh(activate(a, b), v128.load(weights + i)));
    sum = i32x4.add(sum, weigh(activate(c, d), v128.load(weights + i, 16)));
  }
  return i32x4.shr_s(sum, 4);
}

/** Rounds the second layer's sums, where 4064 × 1028 stands for 1, to the hidden layer's scale. */
function activate(low: v128, high: v128): v128 {
  const half = i32x4.splat(1 << 13);
  return clamp(
    i16x8.narrow_i32x4_s(i32x4.shr_s(i32x4.add(low, half), 14), i32x4.shr_s(i32x4.add(high, half), 14)),
  );
}

/** Adds the lanes of what `weighRow` gives, so that the whole is divided by 256. */
function total(sum: v128): i32 {
  const low = i32x4.extract_lane(sum, 0) + i32x4.extract_lane(sum, 1);
  return (low + i32x4.extract_lane(sum, 2) + i32x4.extract_lane(sum, 3)) >> 4;
}

/** A unit's value that stands for 1. */
const ONE: f64 = 255;

export function centipawns(sum: i32): i32 {
  return <i32>(<f64>sum * ((256.0 * 256.0) / (ONE * ONE * <f64>linked(OUTPUT_SCALE))));
}

/** The output layer's sum over the units of the mover's row and the other that hear no relations. */
export function plainOutput(mover: usize, other: usize, weights: usize): i32 {
  const rowBytes = <usize>linked(ROW_BYTES);
  const plain = rowBytes - linked(TAIL_BYTES);
  return total(i32x4.add(weighRow(mover, weights, plain), weighRow(other, weights + rowBytes, plain)));
}

/** The rest of that sum, for the board on the desk with `side` to move. */
export function relatedOutput(mover: usize, other: usize, weights: usize, side: i32): i32 {
  const tails = <usize>linked(DESK) + DESK_BYTES;
  const rowBytes = <usize>linked(ROW_BYTES);
  const tailBytes = <usize>linked(TAIL_BYTES);
  const plain = rowBytes - tailBytes;
  addRelations(mover + plain, other + plain, listRelations(side));
  let sum = weighRow(tails, weights + plain, tailBytes);
  sum = i32x4.add(sum, weighRow(tails + tailBytes, weights + rowBytes + plain, tailBytes));
  if (linked(SECOND_BYTES) > 0) sum = i32x4.add(sum, weighSecond(weights + 2 * rowBytes));
  return total(sum);
}
