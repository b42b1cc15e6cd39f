import type { Board } from "../rules/board.ts";
import {
  bucketOf,
  ENDING_PHASE,
  endingOf,
  FEATURE,
  FEATURES,
  otherView,
  PHASES,
  phaseOf,
  SIDE_FEATURES,
} from "./features.ts";
import { KERNEL_BASE64, SHARED_KERNEL_BASE64 } from "./kernel.generated.ts";
import { outputWidth } from "./network.ts";
import { DESK_BYTES } from "./relation-layout.ts";
import { startKernel } from "./wasm.ts";
import { MAX_HEIGHT, seatBytes, type Weights } from "./weights.ts";

const NO_BOUND = 1 << 29;

/** Whether a score without the relations is surely outside a window. The larger it is, the more it may err. */
export function liesOutside(rough: number, low: number, high: number): boolean {
  const doubt = Math.abs(rough) >> 3;
  return rough + doubt < low || rough - doubt > high;
}

interface NetworkKernel {
  addRow(target: number, row: number, bytes: number): void;
  step(source: number, from: number, to: number, captured: number): void;
  plainOutput(mover: number, other: number, weights: number): number;
  relatedOutput(mover: number, other: number, weights: number, side: number): number;
  centipawns(sum: number): number;
}

/**
 * Evaluates a board as moves are made and unmade. A push only notes the move: the accumulators catch up
 * when a score is asked for, so positions that the hash table answers cost nothing.
 */
export class Evaluator {
  /** Where the weights and this evaluator's desk are, in the order of links.ts. */
  readonly links: readonly number[];
  private readonly kernel: NetworkKernel;
  private readonly memory: Uint8Array;
  /** Where relations are listed. It starts with a copy of the board's state. A compiled search keeps that state here, and its evaluator then serves no other board. */
  readonly desk: Uint8Array;
  private readonly discounts: Int16Array;
  private readonly hasRelations: boolean;
  private readonly rowBytes: number;
  private readonly rows: number;
  private readonly stack: number;
  private readonly weightsByPhase = new Int32Array(PHASES);
  private readonly biasByPhase = new Int32Array(PHASES);
  /** For each input, its linear term from Red's side. */
  private readonly linear = new Int32Array(FEATURES);
  /** For each height: the move's from, to and captured inputs, and the linear sum after it. */
  private readonly pending = new Int32Array(4 * (MAX_HEIGHT + 1));
  /** Whether the last score was given without the relations. */
  wasRough = false;
  private height = 0;
  /** The accumulators up to this height are current. */
  private computed = 0;

  /** Evaluators on different threads may share weights, if each has a `seat` of its own. */
  constructor(weights: Weights, seat = 0) {
    const { shape, memory, rows } = weights;
    const rowBytes = 2 * shape.width;
    const desk = weights.seats + seat * seatBytes(shape);
    this.links = [
      ...[desk, rows, rowBytes, SIDE_FEATURES],
      ...[weights.relations, 2 * shape.relationWidth, weights.second, 2 * shape.secondWidth],
      weights.outputScale,
    ];
    this.kernel = startKernel(weights.shared ? SHARED_KERNEL_BASE64 : KERNEL_BASE64, memory, this.links);
    this.memory = new Uint8Array(memory.buffer);
    this.desk = new Uint8Array(memory.buffer, desk, DESK_BYTES);
    this.discounts = weights.discounts;
    this.hasRelations = shape.relationWidth > 0;
    this.rowBytes = rowBytes;
    this.rows = rows;
    this.stack = desk + DESK_BYTES + 4 * shape.relationWidth;
    for (let phase = 0; phase < PHASES; phase++) {
      const bucket = bucketOf(phase, shape.buckets);
      this.weightsByPhase[phase] = weights.output + bucket * 2 * outputWidth(shape);
      this.biasByPhase[phase] = weights.outputBias[bucket];
    }
    for (const [feature, value] of weights.linear.entries()) {
      this.linear[feature] = value;
      this.linear[otherView(feature)] = -value;
    }
  }

  /** Starts again from the position on the board. */
  reset(board: Board): void {
    const { kernel, rows, rowBytes, stack } = this;
    const biases = rows + FEATURES * rowBytes;
    this.memory.copyWithin(stack, biases, biases + rowBytes);
    this.memory.copyWithin(stack + rowBytes, biases, biases + rowBytes);
    let sum = 0;
    for (const point of board.points) {
      if (point === 0) continue;
      const feature = FEATURE[(board.squares[point] << 8) | point];
      kernel.addRow(stack, rows + feature * rowBytes, rowBytes);
      kernel.addRow(stack + rowBytes, rows + otherView(feature) * rowBytes, rowBytes);
      sum += this.linear[feature];
    }
    this.pending[3] = sum;
    this.height = 0;
    this.computed = 0;
  }

  /** Notes a move that is about to be made on the board. */
  push(board: Board, move: number): void {
    const piece = board.squares[move & 255] << 8;
    const victim = board.squares[move >> 8];
    const at = ++this.height << 2;
    const pending = this.pending;
    pending[at] = FEATURE[piece | (move & 255)];
    pending[at + 1] = FEATURE[piece | (move >> 8)];
    pending[at + 2] = victim === 0 ? -1 : FEATURE[(victim << 8) | (move >> 8)];
  }

  /** The 256ths of a side's lead that are real: none if it cannot attack, and few in an ending that is mostly drawn. */
  worthOfLead(board: Board, side: number): number {
    if (board.attackerCount(side) === 0) return 0;
    return board.attackerCount(side ^ 1) === 0 ? 256 - this.discounts[endingOf(board.counts, side)] : 256;
  }

  pop(): void {
    if (--this.height < this.computed) this.computed = this.height;
  }

  /**
   * Centipawns for the side to move. The relations cost more than all the rest, and are left out if the rest
   * scores well outside `low` to `high`.
   */
  evaluate(board: Board, low: number = -NO_BOUND, high: number = NO_BOUND): number {
    const { kernel, pending, linear, rowBytes, height } = this;
    for (let h = this.computed; h < height; h++) {
      const at = (h + 1) << 2;
      const from = pending[at];
      const to = pending[at + 1];
      const captured = pending[at + 2];
      kernel.step(this.stack + 2 * h * rowBytes, from, to, captured);
      pending[at + 3] = pending[at - 1] + linear[to] - linear[from] - (captured < 0 ? 0 : linear[captured]);
    }
    this.computed = height;
    const side = board.side;
    const red = this.stack + 2 * height * rowBytes;
    const phase = phaseOf(board.counts);
    const mover = red + side * rowBytes;
    const other = red + (side ^ 1) * rowBytes;
    const weights = this.weightsByPhase[phase];
    const forRed = pending[(height << 2) + 3];
    const fixed = this.biasByPhase[phase] + (side === 0 ? forRed : 0 - forRed);
    const plain = kernel.plainOutput(mover, other, weights);
    const rough = kernel.centipawns(plain) + fixed;
    this.wasRough = false;
    if (!this.hasRelations) return rough;
    if (phase > ENDING_PHASE && liesOutside(rough, low, high)) {
      this.wasRough = true;
      return rough;
    }
    if (board.state.byteOffset !== this.desk.byteOffset) this.desk.set(board.state);
    const related = kernel.relatedOutput(mover, other, weights, side);
    return kernel.centipawns(plain + related) + fixed;
  }
}
