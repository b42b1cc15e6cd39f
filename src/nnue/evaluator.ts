import type { Board } from "../rules/board.ts";
import { bucketOf, FEATURE, FEATURES, otherView, PHASES, phaseOf, SIDE_FEATURES } from "./features.ts";
import { KERNEL_BASE64 } from "./kernel.generated.ts";
import { HIDDEN_ONE, type Network } from "./network.ts";
import { type KernelMemory, startKernel } from "./wasm.ts";

interface Kernel extends KernelMemory {
  configure(firstRow: number, bytesPerRow: number, featuresPerSide: number): void;
  addRow(target: number, row: number, bytes: number): void;
  step(source: number, from: number, to: number, captured: number): void;
  output(mover: number, other: number, weights: number): number;
}

/** The most moves that may be pushed after a `reset`. */
export const MAX_HEIGHT = 160;

/**
 * Evaluates a board as moves are made and unmade. A push only notes the move: the accumulators catch up
 * when a score is asked for, so positions that the hash table answers cost nothing.
 */
export class Evaluator {
  private readonly kernel: Kernel;
  private readonly step: Kernel["step"];
  private readonly output: Kernel["output"];
  private readonly memory: Uint8Array;
  private readonly rowBytes: number;
  private readonly rows: number;
  private readonly stack: number;
  private readonly toCentipawns: number;
  private readonly weightsByPhase = new Int32Array(PHASES);
  private readonly biasByPhase = new Int32Array(PHASES);
  /** For each input, its linear term from Red's side. */
  private readonly linear = new Int32Array(FEATURES);
  /** For each height: the move's from, to and captured inputs, and the linear sum after it. */
  private readonly pending = new Int32Array(4 * (MAX_HEIGHT + 1));
  private height = 0;
  /** The accumulators up to this height are current. */
  private computed = 0;

  constructor(network: Network) {
    const rowBytes = 2 * network.width;
    const weightBytes = network.hidden.byteLength + network.output.byteLength;
    const [kernel, rows] = startKernel<Kernel>(KERNEL_BASE64, weightBytes + 2 * rowBytes * (MAX_HEIGHT + 1));
    const outputs = rows + network.hidden.byteLength;
    new Int16Array(kernel.memory.buffer, rows).set(network.hidden);
    new Int16Array(kernel.memory.buffer, outputs).set(network.output);
    kernel.configure(rows, rowBytes, SIDE_FEATURES);
    this.kernel = kernel;
    this.step = kernel.step;
    this.output = kernel.output;
    this.memory = new Uint8Array(kernel.memory.buffer);
    this.rowBytes = rowBytes;
    this.rows = rows;
    this.stack = rows + weightBytes;
    this.toCentipawns = (256 * 256) / (HIDDEN_ONE * HIDDEN_ONE * network.outputScale);
    for (let phase = 0; phase < PHASES; phase++) {
      const bucket = bucketOf(phase, network.buckets);
      this.weightsByPhase[phase] = outputs + bucket * 2 * rowBytes;
      this.biasByPhase[phase] = network.outputBias[bucket];
    }
    for (const [feature, value] of network.linear.entries()) {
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

  pop(): void {
    if (--this.height < this.computed) this.computed = this.height;
  }

  /** Centipawns for the side to move. */
  evaluate(board: Board): number {
    const { pending, linear, rowBytes, height } = this;
    for (let h = this.computed; h < height; h++) {
      const at = (h + 1) << 2;
      const from = pending[at];
      const to = pending[at + 1];
      const captured = pending[at + 2];
      this.step(this.stack + 2 * h * rowBytes, from, to, captured);
      pending[at + 3] = pending[at - 1] + linear[to] - linear[from] - (captured < 0 ? 0 : linear[captured]);
    }
    this.computed = height;
    const side = board.side;
    const red = this.stack + 2 * height * rowBytes;
    const phase = phaseOf(board.counts);
    const sum = this.output(red + side * rowBytes, red + (side ^ 1) * rowBytes, this.weightsByPhase[phase]);
    const forRed = pending[(height << 2) + 3];
    return (
      (((sum * this.toCentipawns) | 0) + this.biasByPhase[phase] + (side === 0 ? forRed : 0 - forRed)) | 0
    );
  }
}
