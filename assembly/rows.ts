// The trainer's arithmetic on rows of 32-bit floats.
// A row is a multiple of 128 bytes. A list holds the numbers of the rows that a position switches on.

/** Adds the listed rows to `target`. */
export function gather(target: usize, rows: usize, list: usize, count: usize, bytes: usize): void {
  for (let i: usize = 0; i < bytes; i += 128) {
    const t = target + i;
    let a = v128.load(t);
    let b = v128.load(t, 16);
    let c = v128.load(t, 32);
    let d = v128.load(t, 48);
    let e = v128.load(t, 64);
    let f = v128.load(t, 80);
    let g = v128.load(t, 96);
    let h = v128.load(t, 112);
    for (let n: usize = 0; n < count; n++) {
      const row = rows + i + bytes * load<u32>(list + (n << 2));
      a = f32x4.add(a, v128.load(row));
      b = f32x4.add(b, v128.load(row, 16));
      c = f32x4.add(c, v128.load(row, 32));
      d = f32x4.add(d, v128.load(row, 48));
      e = f32x4.add(e, v128.load(row, 64));
      f = f32x4.add(f, v128.load(row, 80));
      g = f32x4.add(g, v128.load(row, 96));
      h = f32x4.add(h, v128.load(row, 112));
    }
    v128.store(t, a);
    v128.store(t, b, 16);
    v128.store(t, c, 32);
    v128.store(t, d, 48);
    v128.store(t, e, 64);
    v128.store(t, f, 80);
    v128.store(t, g, 96);
    v128.store(t, h, 112);
  }
}

/** Adds `source` to each of the listed rows. */
export function scatter(source: usize, rows: usize, list: usize, count: usize, bytes: usize): void {
  for (let i: usize = 0; i < bytes; i += 128) {
    const s = source + i;
    const a = v128.load(s);
    const b = v128.load(s, 16);
    const c = v128.load(s, 32);
    const d = v128.load(s, 48);
    const e = v128.load(s, 64);
    const f = v128.load(s, 80);
    const g = v128.load(s, 96);
    const h = v128.load(s, 112);
    for (let n: usize = 0; n < count; n++) {
      const row = rows + i + bytes * load<u32>(list + (n << 2));
      v128.store(row, f32x4.add(a, v128.load(row)));
      v128.store(row, f32x4.add(b, v128.load(row, 16)), 16);
      v128.store(row, f32x4.add(c, v128.load(row, 32)), 32);
      v128.store(row, f32x4.add(d, v128.load(row, 48)), 48);
      v128.store(row, f32x4.add(e, v128.load(row, 64)), 64);
      v128.store(row, f32x4.add(f, v128.load(row, 80)), 80);
      v128.store(row, f32x4.add(g, v128.load(row, 96)), 96);
      v128.store(row, f32x4.add(h, v128.load(row, 112)), 112);
    }
  }
}

export function clear(target: usize, bytes: usize): void {
  for (let i: usize = 0; i < bytes; i += 16) v128.store(target + i, f32x4.splat(0));
}

export function copy(target: usize, source: usize, bytes: usize): void {
  for (let i: usize = 0; i < bytes; i += 16) v128.store(target + i, v128.load(source + i));
}

/** Adds `source` to `target`. */
export function add(target: usize, source: usize, bytes: usize): void {
  for (let i: usize = 0; i < bytes; i += 16) {
    v128.store(target + i, f32x4.add(v128.load(target + i), v128.load(source + i)));
  }
}

/** Adds `source` times `factor` to `target`. */
export function addScaled(target: usize, source: usize, factor: f32, bytes: usize): void {
  const scale = f32x4.splat(factor);
  for (let i: usize = 0; i < bytes; i += 32) {
    const t = target + i;
    v128.store(t, f32x4.add(v128.load(t), f32x4.mul(scale, v128.load(source + i))));
    v128.store(t, f32x4.add(v128.load(t, 16), f32x4.mul(scale, v128.load(source + i, 16))), 16);
  }
}

/** Writes to each row of `target` that of `own` plus the row of `shared` that the list names for it. */
export function mergeRows(
  target: usize,
  own: usize,
  shared: usize,
  list: usize,
  count: usize,
  bytes: usize,
): void {
  for (let n: usize = 0; n < count; n++) {
    copy(target + n * bytes, own + n * bytes, bytes);
    add(target + n * bytes, shared + bytes * load<u32>(list + (n << 2)), bytes);
  }
}

/** Adds each row of `own` to the row of `shared` that the list names for it. */
export function poolRows(own: usize, shared: usize, list: usize, count: usize, bytes: usize): void {
  for (let n: usize = 0; n < count; n++)
    add(shared + bytes * load<u32>(list + (n << 2)), own + n * bytes, bytes);
}

/** The second layer: to the row at `target`, adds a row of `rows` for each input, times clamp(x, 0, 1)². */
export function spread(target: usize, inputs: usize, count: usize, rows: usize, bytes: usize): void {
  for (let i: usize = 0; i < bytes; i += 64) {
    const t = target + i;
    let a = v128.load(t);
    let b = v128.load(t, 16);
    let c = v128.load(t, 32);
    let d = v128.load(t, 48);
    for (let n: usize = 0; n < count; n++) {
      const x = f32x4.pmin(f32x4.pmax(v128.load32_splat(inputs + (n << 2)), f32x4.splat(0)), f32x4.splat(1));
      const square = f32x4.mul(x, x);
      const row = rows + n * bytes + i;
      a = f32x4.add(a, f32x4.mul(square, v128.load(row)));
      b = f32x4.add(b, f32x4.mul(square, v128.load(row, 16)));
      c = f32x4.add(c, f32x4.mul(square, v128.load(row, 32)));
      d = f32x4.add(d, f32x4.mul(square, v128.load(row, 48)));
    }
    v128.store(t, a);
    v128.store(t, b, 16);
    v128.store(t, c, 32);
    v128.store(t, d, 48);
  }
}

/**
 * Given the gradient of `spread`'s target, adds that of its rows, which lie `stride` bytes after them, and writes
 * that of the inputs to `slopes`.
 */
export function unspread(
  source: usize,
  inputs: usize,
  slopes: usize,
  count: usize,
  rows: usize,
  bytes: usize,
  stride: usize,
): void {
  for (let n: usize = 0; n < count; n++) {
    const x = load<f32>(inputs + (n << 2));
    let sum = f32x4.splat(0);
    const square = f32x4.splat(x < 1 ? x * x : 1);
    for (let i: usize = 0; x > 0 && i < bytes; i += 16) {
      const row = rows + n * bytes + i;
      const gradient = v128.load(source + i);
      sum = f32x4.add(sum, f32x4.mul(gradient, v128.load(row)));
      v128.store(row + stride, f32x4.add(v128.load(row + stride), f32x4.mul(gradient, square)));
    }
    store<f32>(slopes + (n << 2), select<f32>(2 * x * total(sum), 0, x < 1));
  }
}

function total(sum: v128): f32 {
  return (
    f32x4.extract_lane(sum, 0) +
    f32x4.extract_lane(sum, 1) +
    f32x4.extract_lane(sum, 2) +
    f32x4.extract_lane(sum, 3)
  );
}

/** The sum of clamp(x, 0, 1)² × weight. */
export function forward(hidden: usize, weights: usize, bytes: usize): f32 {
  const zero = f32x4.splat(0);
  const one = f32x4.splat(1);
  let first = zero;
  let second = zero;
  for (let i: usize = 0; i < bytes; i += 32) {
    const x = f32x4.pmin(f32x4.pmax(v128.load(hidden + i), zero), one);
    const y = f32x4.pmin(f32x4.pmax(v128.load(hidden + i, 16), zero), one);
    first = f32x4.add(first, f32x4.mul(f32x4.mul(x, x), v128.load(weights + i)));
    second = f32x4.add(second, f32x4.mul(f32x4.mul(y, y), v128.load(weights + i, 16)));
  }
  return total(f32x4.add(first, second));
}

/** Given the gradient of `forward`'s result, adds that of its weights to `gradients`, and that of `hidden` to `slopes`. */
export function backward(
  hidden: usize,
  slopes: usize,
  weights: usize,
  gradients: usize,
  bytes: usize,
  gradient: f32,
): void {
  const zero = f32x4.splat(0);
  const one = f32x4.splat(1);
  const scale = f32x4.splat(gradient);
  for (let i: usize = 0; i < bytes; i += 16) {
    const x = f32x4.pmin(f32x4.pmax(v128.load(hidden + i), zero), one);
    const scaled = f32x4.mul(x, scale);
    v128.store(gradients + i, f32x4.add(v128.load(gradients + i), f32x4.mul(scaled, x)));
    const slope = f32x4.mul(f32x4.add(scaled, scaled), v128.load(weights + i));
    v128.store(slopes + i, f32x4.add(v128.load(slopes + i), v128.and(slope, f32x4.lt(x, one))));
  }
}

/**
 * One AdamW step on `bytes` of parameters, which also clears their gradients. The gradients and the two
 * moments each lie `stride` bytes further on.
 */
export function adam(
  parameters: usize,
  bytes: usize,
  stride: usize,
  rate: f32,
  decay: f32,
  bound: f32,
): void {
  // The floor keeps the moments of unused weights from decaying into slow denormal numbers.
  const floor = f32x4.splat(1e-12);
  for (let p = parameters; p < parameters + bytes; p += 16) {
    const g = f32x4.add(v128.load(p + stride), floor);
    const m = f32x4.add(
      f32x4.mul(v128.load(p + 2 * stride), f32x4.splat(0.9)),
      f32x4.mul(g, f32x4.splat(0.1)),
    );
    const square = f32x4.mul(f32x4.mul(g, g), f32x4.splat(0.001));
    const v = f32x4.add(f32x4.mul(v128.load(p + 3 * stride), f32x4.splat(0.999)), square);
    const change = f32x4.div(f32x4.mul(m, f32x4.splat(rate)), f32x4.add(f32x4.sqrt(v), f32x4.splat(1e-4)));
    const next = f32x4.sub(f32x4.mul(v128.load(p), f32x4.splat(1 - rate * decay)), change);
    v128.store(p, f32x4.pmin(f32x4.pmax(next, f32x4.splat(-bound)), f32x4.splat(bound)));
    v128.store(p + stride, f32x4.splat(0));
    v128.store(p + 2 * stride, m);
    v128.store(p + 3 * stride, v);
  }
}
