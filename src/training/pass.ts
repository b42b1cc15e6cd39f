import { bucketOf, FEATURE, FEATURES, otherView, phaseOf, SIDE_FEATURES } from "../nnue/features.ts";
import { outputWidth } from "../nnue/network.ts";
import { DESK_BYTES, LIST_AT, MAX_RELATIONS } from "../nnue/relation-layout.ts";
import { Board, SLOT_PIECE } from "../rules/board.ts";
import { mirrorPoint } from "../rules/codes.ts";
import type { Model } from "./model.ts";
import { SAMPLE_BYTES, SIDE_AT } from "./samples.ts";

/** Samples go forward and are then scattered in groups, so that weights and gradients take turns in the cache. */
export const GROUP = 128;
/** Room for a view's rows: 32 pieces and the biases. */
const VIEW_WORDS = 33;
/** A sample's lists: the mover's view, the other's, and the relations. */
const LIST_WORDS = 2 * VIEW_WORDS + MAX_RELATIONS;

/**
 * Takes samples forward and backward through a merged model. A sample's units are both views, the second
 * layer, and a copy of the tails: the units at the end of each view, which hear the relations.
 */
export class Pass {
  /** For each place, the part of the logit that needs no relations. */
  readonly roughLogits = new Float64Array(GROUP);
  readonly model: Model;
  private readonly board = new Board();
  private readonly desk: Uint8Array;
  private readonly lists: Int32Array;
  private readonly unitBytes: number;
  private readonly viewLengths = new Uint8Array(GROUP);
  private readonly relationCounts = new Uint8Array(GROUP);
  private readonly buckets = new Uint8Array(GROUP);

  constructor(model: Model) {
    const { buffer, byteOffset } = model.workspace;
    this.model = model;
    this.desk = new Uint8Array(buffer, byteOffset, DESK_BYTES);
    this.lists = new Int32Array(buffer, byteOffset + DESK_BYTES, GROUP * LIST_WORDS);
    this.unitBytes = 4 * (outputWidth(model.shape) + 2 * model.shape.relationWidth);
  }

  /**
   * Works out the units of sample `choice >> 1`, or of its mirror image if the choice is odd, in a place of the
   * group. Returns the logit of the mover's expected result.
   */
  forward(bytes: Uint8Array, choice: number, place: number): number {
    const { kernel, parameters, shape, at } = this.model;
    const linear = this.listInputs(bytes, choice, place);
    const list = this.lists.byteOffset + 4 * place * LIST_WORDS;
    const length = this.viewLengths[place];
    const viewBytes = 4 * shape.width;
    const tailBytes = 4 * shape.relationWidth;
    const secondBytes = 4 * shape.secondWidth;
    const plainBytes = viewBytes - tailBytes;
    const units = this.unitsOf(place);
    const second = units + 2 * viewBytes;
    const tails = second + secondBytes;
    const secondRows = parameters.byteOffset + 4 * at.second;
    const bucket = bucketOf(phaseOf(this.board.counts), shape.buckets);
    const weights = this.model.outputs.byteOffset + 4 * bucket * outputWidth(shape);
    this.buckets[place] = bucket;

    kernel.clear(units, tails + 2 * tailBytes - units);
    kernel.gather(
      tails,
      this.model.relations.byteOffset,
      list + 8 * VIEW_WORDS,
      this.relationCounts[place],
      2 * tailBytes,
    );
    let rough = linear + parameters[at.bias + bucket];
    let rest = 0;
    for (let view = 0; view < 2; view++) {
      const offset = view * viewBytes;
      const tail = units + offset + plainBytes;
      kernel.copy(tail, tails + view * tailBytes, tailBytes);
      kernel.gather(units + offset, parameters.byteOffset, list + 4 * view * VIEW_WORDS, length, viewBytes);
      kernel.copy(tails + view * tailBytes, tail, tailBytes);
      rough += kernel.forward(units + offset, weights + offset, plainBytes);
      rest += kernel.forward(tail, weights + offset + plainBytes, tailBytes);
    }
    kernel.copy(second, secondRows + 2 * shape.relationWidth * secondBytes, secondBytes);
    kernel.spread(second, tails, 2 * shape.relationWidth, secondRows, secondBytes);
    this.roughLogits[place] = rough;
    return rough + rest + kernel.forward(second, weights + 2 * viewBytes, secondBytes);
  }

  /** Replaces a sample's units with their gradients, given those of its logit's rough part and of the rest. */
  backward(place: number, roughGradient: number, gradient: number): void {
    const { kernel, parameters, gradients, shape, at } = this.model;
    const viewBytes = 4 * shape.width;
    const tailBytes = 4 * shape.relationWidth;
    const secondBytes = 4 * shape.secondWidth;
    const plainBytes = viewBytes - tailBytes;
    const units = this.unitsOf(place);
    const second = units + 2 * viewBytes;
    const tails = second + secondBytes;
    const secondRows = parameters.byteOffset + 4 * at.second;
    const stride = parameters.byteLength;
    const weights = this.model.outputs.byteOffset + 4 * this.buckets[place] * outputWidth(shape);
    const slopes = weights + this.model.outputs.byteLength / 2;

    kernel.backward(second, weights + 2 * viewBytes, slopes + 2 * viewBytes, secondBytes, gradient);
    kernel.add(secondRows + 2 * shape.relationWidth * secondBytes + stride, second, secondBytes);
    kernel.unspread(second, tails, 2 * shape.relationWidth, secondRows, secondBytes, stride);
    for (let view = 0; view < 2; view++) {
      const offset = view * viewBytes;
      const tail = offset + plainBytes;
      kernel.backward(units + offset, weights + offset, slopes + offset, plainBytes, roughGradient);
      kernel.backward(units + tail, weights + tail, slopes + tail, tailBytes, gradient);
      kernel.add(units + tail, tails + view * tailBytes, tailBytes);
      kernel.copy(tails + view * tailBytes, units + tail, tailBytes);
    }
    gradients[at.bias + this.buckets[place]] += roughGradient;
    for (let i = 0; i < this.viewLengths[place] - 1; i++) {
      const feature = this.lists[place * LIST_WORDS + i];
      if (feature < SIDE_FEATURES) gradients[at.linear + feature] += roughGradient;
      else gradients[at.linear + otherView(feature)] -= roughGradient;
    }
  }

  /** Adds the gradients of a sample's units to those of the rows that fed them. */
  scatter(place: number): void {
    const { kernel, shape } = this.model;
    const rows = this.model.gradients.byteOffset;
    const units = this.unitsOf(place);
    const list = this.lists.byteOffset + 4 * place * LIST_WORDS;
    const viewBytes = 4 * shape.width;
    kernel.scatter(units, rows, list, this.viewLengths[place], viewBytes);
    kernel.scatter(units + viewBytes, rows, list + 4 * VIEW_WORDS, this.viewLengths[place], viewBytes);
    kernel.scatter(
      units + 4 * outputWidth(shape),
      rows + 4 * this.model.at.relations,
      list + 8 * VIEW_WORDS,
      this.relationCounts[place],
      8 * shape.relationWidth,
    );
  }

  /** The address of a sample's units. */
  private unitsOf(place: number): number {
    return this.lists.byteOffset + this.lists.byteLength + place * this.unitBytes;
  }

  /** Sets up the board and the lists for a sample, and returns the linear part of its logit. */
  private listInputs(bytes: Uint8Array, choice: number, place: number): number {
    const { board, lists, desk } = this;
    const { kernel, parameters, shape } = this.model;
    const { linear } = this.model.at;
    const at = (choice >>> 1) * SAMPLE_BYTES;
    const mover = place * LIST_WORDS;
    let length = 0;
    let logit = 0;
    board.clear();
    board.side = bytes[at + SIDE_AT];
    for (let slot = 0; slot < 32; slot++) {
      if (bytes[at + slot] === 0) continue;
      const point = choice & 1 ? mirrorPoint(bytes[at + slot]) : bytes[at + slot];
      board.put(SLOT_PIECE[slot], point);
      const redView = FEATURE[(SLOT_PIECE[slot] << 8) | point];
      const feature = board.side === 0 ? redView : otherView(redView);
      lists[mover + length] = feature;
      lists[mover + VIEW_WORDS + length++] = otherView(feature);
      logit +=
        feature < SIDE_FEATURES ? parameters[linear + feature] : -parameters[linear + otherView(feature)];
    }
    lists[mover + length] = FEATURES;
    lists[mover + VIEW_WORDS + length] = FEATURES;
    this.viewLengths[place] = length + 1;
    if (shape.relationWidth === 0) return logit;
    desk.set(board.state);
    this.relationCounts[place] = kernel.listRelations(desk.byteOffset, board.side);
    kernel.copy(
      lists.byteOffset + 4 * (mover + 2 * VIEW_WORDS),
      desk.byteOffset + LIST_AT,
      4 * MAX_RELATIONS,
    );
    return logit;
  }
}
