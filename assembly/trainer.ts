// Takes positions forward and backward through a model. src/training/pass.ts lays out the memory and drives it.
//
// Each position is reached from the last by lifting and placing the pieces that differ, which is few within a game.
// The gradients of the hidden units are summed as they come. A piece's row owes the part of that sum which
// arose while it stood: it is charged what was there before when it is placed, and given the whole when it is lifted.
import { DESK } from "../src/nnue/links";
import { COUNTS_AT, DESK_BYTES, LINES_AT, LIST_AT, POINTS_AT } from "../src/nnue/relation-layout";
import { linked } from "./linked";
import { listRelations } from "./relations";
import { add, addScaled, backward, clear, copy, forward, gather, scatter, spread, unspread } from "./rows";

export { adam, add, mergeRows, poolRows } from "./rows";

let viewBytes: usize = 0;
let tailBytes: usize = 0;
let secondBytes: usize = 0;
let sideFeatures: i32 = 0;

// The parameters. Each one's gradient lies `stride` bytes further on.
let stride: usize = 0;
let rows: usize = 0;
let linear: usize = 0;
let secondRows: usize = 0;
let relationGradients: usize = 0;
let mergedRelations: usize = 0;

/** `FEATURE` and `SLOT_PIECE`. */
let features: usize = 0;
let slotPieces: usize = 0;
let desk: usize = 0;
/** Red's view and Black's; the tails with their relations, the mover's first; the second layer. */
let views: usize = 0;
let tails: usize = 0;
let second: usize = 0;
/** The gradients of those units lie this far after them. */
let unitBytes: usize = 0;

let linearSum: f32 = 0;
let linearSlope: f32 = 0;
let relationCount: i32 = 0;

export function setShape(width: i32, relationWidth: i32, secondWidth: i32, featuresPerSide: i32): void {
  viewBytes = 4 * width;
  tailBytes = 4 * relationWidth;
  secondBytes = 4 * secondWidth;
  sideFeatures = featuresPerSide;
  unitBytes = 2 * (viewBytes + tailBytes) + secondBytes;
}

export function setModel(
  first: usize,
  bytes: usize,
  linearAt: usize,
  relationsAt: usize,
  secondAt: usize,
  merged: usize,
): void {
  rows = first;
  stride = bytes;
  linear = first + 4 * linearAt;
  relationGradients = first + bytes + 4 * relationsAt;
  secondRows = first + 4 * secondAt;
  mergedRelations = merged;
}

/** The units come after the desk. */
export function setWorkspace(featureTable: usize, slotTable: usize): void {
  features = featureTable;
  slotPieces = slotTable;
  desk = linked(DESK);
  views = desk + DESK_BYTES;
  tails = views + 2 * viewBytes;
  second = tails + 2 * tailBytes;
}

function viewOf(side: i32): usize {
  return views + viewBytes * side;
}

/** Turns a value for Red into one for a side, or back. */
function forMover(side: i32, value: f32): f32 {
  return side === 0 ? value : -value;
}

function biasRow(): usize {
  return rows + 2 * sideFeatures * viewBytes;
}

/** Starts from an empty board, with the weights as they are now. */
export function open(): void {
  copy(views, biasRow(), viewBytes);
  copy(views + viewBytes, biasRow(), viewBytes);
  clear(views + unitBytes, unitBytes);
  linearSum = 0;
  linearSlope = 0;
}

/** Settles the biases' gradient. The board must be empty again. */
export function close(): void {
  add(biasRow() + stride, views + unitBytes, viewBytes);
  add(biasRow() + stride, views + unitBytes + viewBytes, viewBytes);
}

function toggleLine(line: i32, coordinate: i32): void {
  const at = desk + LINES_AT + 2 * line;
  store<u16>(at, <i32>load<u16>(at) ^ (1 << (coordinate - 3)));
}

/** Places a slot's piece if `sign` is 1, and lifts it if -1. */
function change(slot: i32, point: i32, sign: i32): void {
  const piece = <i32>load<u8>(slotPieces + slot);
  store<u8>(desk + point, select<i32>(piece, 0, sign > 0));
  store<u8>(desk + POINTS_AT + slot, select<i32>(point, 0, sign > 0));
  store<u8>(desk + COUNTS_AT + piece, load<u8>(desk + COUNTS_AT + piece) + sign);
  toggleLine(point >> 4, point & 15);
  toggleLine(16 + (point & 15), point >> 4);

  const side = slot >> 4;
  const own = load<i16>(features + (((piece << 8) | point) << 1)) - side * sideFeatures;
  for (let view = 0; view < 2; view++) {
    const row = rows + viewBytes * (own + (view ^ side) * sideFeatures);
    const units = viewOf(view);
    addScaled(units, row, <f32>sign, viewBytes);
    addScaled(row + stride, units + unitBytes, <f32>-sign, viewBytes);
  }
  const forRed = forMover(side, <f32>sign);
  const term = linear + 4 * own;
  linearSum += forRed * load<f32>(term);
  store<f32>(term + stride, load<f32>(term + stride) - forRed * linearSlope);
}

/** Brings the desk's board to the 32 points at an address. */
export function arrange(points: usize): void {
  const now = desk + POINTS_AT;
  const moved = ~(
    i8x16.bitmask(i8x16.eq(v128.load(now), v128.load(points))) |
    (i8x16.bitmask(i8x16.eq(v128.load(now, 16), v128.load(points, 16))) << 16)
  );
  for (let slots = moved; slots !== 0; slots &= slots - 1) {
    const point = load<u8>(now + ctz(slots));
    if (point !== 0) change(ctz(slots), point, -1);
  }
  for (let slots = moved; slots !== 0; slots &= slots - 1) {
    const point = load<u8>(points + ctz(slots));
    if (point !== 0) change(ctz(slots), point, 1);
  }
}

/** The part of the logit that needs no relations, less the bias. `weights` is an output layer. */
export function weighPlain(side: i32, weights: usize): f32 {
  const plainBytes = viewBytes - tailBytes;
  return (
    forMover(side, linearSum) +
    forward(viewOf(side), weights, plainBytes) +
    forward(viewOf(side ^ 1), weights + viewBytes, plainBytes)
  );
}

function secondBiases(): usize {
  return secondRows + (tailBytes >> 1) * secondBytes;
}

/** The rest of the logit. */
export function weighRelated(side: i32, weights: usize): f32 {
  if (tailBytes === 0) return 0;
  const plainBytes = viewBytes - tailBytes;
  relationCount = listRelations(side);
  copy(tails, viewOf(side) + plainBytes, tailBytes);
  copy(tails + tailBytes, viewOf(side ^ 1) + plainBytes, tailBytes);
  gather(tails, mergedRelations, desk + LIST_AT, relationCount, 2 * tailBytes);
  copy(second, secondBiases(), secondBytes);
  spread(second, tails, tailBytes >> 1, secondRows, secondBytes);
  return (
    forward(tails, weights + plainBytes, tailBytes) +
    forward(tails + tailBytes, weights + viewBytes + plainBytes, tailBytes) +
    forward(second, weights + 2 * viewBytes, secondBytes)
  );
}

/** Takes the gradients of both parts back. Those of the output layer are added at `slopes`. */
export function learn(side: i32, weights: usize, slopes: usize, plainGradient: f32, gradient: f32): void {
  const plainBytes = viewBytes - tailBytes;
  linearSlope += forMover(side, plainGradient);
  clear(tails + unitBytes, 2 * tailBytes + secondBytes);
  if (secondBytes > 0) {
    backward(
      second,
      second + unitBytes,
      weights + 2 * viewBytes,
      slopes + 2 * viewBytes,
      secondBytes,
      gradient,
    );
    add(secondBiases() + stride, second + unitBytes, secondBytes);
    unspread(second + unitBytes, tails, tails + unitBytes, tailBytes >> 1, secondRows, secondBytes, stride);
  }
  for (let view = 0; view < 2; view++) {
    const units = viewOf(side ^ view);
    const tail = tails + tailBytes * view;
    const offset = viewBytes * view;
    backward(units, units + unitBytes, weights + offset, slopes + offset, plainBytes, plainGradient);
    backward(
      tail,
      tail + unitBytes,
      weights + offset + plainBytes,
      slopes + offset + plainBytes,
      tailBytes,
      gradient,
    );
    add(units + unitBytes + plainBytes, tail + unitBytes, tailBytes);
  }
  scatter(tails + unitBytes, relationGradients, desk + LIST_AT, relationCount, 2 * tailBytes);
}
