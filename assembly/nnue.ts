// The network's arithmetic in 16-bit SIMD. src/nnue/evaluator.ts lays out the memory and drives it.
// An accumulator is two rows, Red's view and then Black's. A row's length is a multiple of 64 bytes.

export function heapBase(): usize {
  return __heap_base;
}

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

let rows: usize = 0;
let rowBytes: usize = 0;
let sideFeatures: i32 = 0;

export function configure(firstRow: usize, bytesPerRow: usize, featuresPerSide: i32): void {
  rows = firstRow;
  rowBytes = bytesPerRow;
  sideFeatures = featuresPerSide;
}

function redRow(feature: i32): usize {
  return rows + <usize>feature * rowBytes;
}

function blackRow(feature: i32): usize {
  return redRow(feature + select<i32>(sideFeatures, -sideFeatures, feature < sideFeatures));
}

/** Writes the accumulator after `source`, for a move between two features. `captured` is -1 for none. */
export function step(source: usize, from: i32, to: i32, captured: i32): void {
  const bytes = rowBytes;
  const target = source + 2 * bytes;
  moveRow(target, source, redRow(to), redRow(from), bytes);
  moveRow(target + bytes, source + bytes, blackRow(to), blackRow(from), bytes);
  if (captured < 0) return;
  subtractRow(target, redRow(captured), bytes);
  subtractRow(target + bytes, blackRow(captured), bytes);
}

/** The sum of clamp(x, 0, 255)² × weight over the mover's row and then the other, divided by 256. */
export function output(mover: usize, other: usize, weights: usize): i32 {
  const bytes = rowBytes;
  const zero = i16x8.splat(0);
  const one = i16x8.splat(255);
  let first = i32x4.splat(0);
  let second = i32x4.splat(0);
  for (let i: usize = 0; i < bytes; i += 32) {
    const a = i16x8.min_s(i16x8.max_s(v128.load(mover + i), zero), one);
    const b = i16x8.min_s(i16x8.max_s(v128.load(mover + i, 16), zero), one);
    const c = i16x8.min_s(i16x8.max_s(v128.load(other + i), zero), one);
    const d = i16x8.min_s(i16x8.max_s(v128.load(other + i, 16), zero), one);
    const w = weights + i;
    // Weights stay within ±127, so x × weight fits 16 bits, and the second factor comes with the dot.
    first = i32x4.add(first, i32x4.dot_i16x8_s(a, i16x8.mul(a, v128.load(w))));
    second = i32x4.add(second, i32x4.dot_i16x8_s(b, i16x8.mul(b, v128.load(w, 16))));
    first = i32x4.add(first, i32x4.dot_i16x8_s(c, i16x8.mul(c, v128.load(w + bytes))));
    second = i32x4.add(second, i32x4.dot_i16x8_s(d, i16x8.mul(d, v128.load(w + bytes, 16))));
  }
  const low = i64x2.add(i64x2.extend_low_i32x4_s(first), i64x2.extend_low_i32x4_s(second));
  const high = i64x2.add(i64x2.extend_high_i32x4_s(first), i64x2.extend_high_i32x4_s(second));
  const sum = i64x2.add(low, high);
  return <i32>((i64x2.extract_lane(sum, 0) + i64x2.extract_lane(sum, 1)) >> 8);
}
