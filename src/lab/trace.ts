// A whole search, recorded so that it can be replayed from any point. Nodes are numbered in the order
// in which they were entered, and each makes two steps: going down into it, and coming back up.
import type { Board } from "../rules/board.ts";
import {
  type Evaluate,
  type LabResult,
  labSearch,
  type Observer,
  ORDER_REASONS,
  type OrderReason,
  OUTCOMES,
  type Outcome,
  type Switches,
} from "./search.ts";

/** 100 MB of records. Plain minimax to depth 4 from the start position takes 3.4 million. */
export const MAX_TRACE_NODES = 5_000_000;

// A node's record is five 32-bit words.
const WORDS = 5;
const PARENT = 0;
/** The number of the first node after its subtree. */
const END = 1;
/** alpha << 16 | beta */
const WINDOW = 2;
/** value << 16 | outcome */
const RESULT = 3;
/** ply << 24 | reason << 16 | move */
const ARRIVAL = 4;

const SKIPS: readonly Outcome[] = ["cutoff", "table"];

/** Plain data, which a worker can hand over. */
export interface Recording extends LabResult {
  records: Int32Array<ArrayBuffer>;
}

export interface TraceNode {
  readonly id: number;
  /** -1 for the root of a pass. */
  readonly parent: number;
  readonly end: number;
  readonly ply: number;
  readonly move: number;
  readonly reason: OrderReason;
  /** The window on entry and the value on leaving, for the side to move at this node. */
  readonly alpha: number;
  readonly beta: number;
  readonly value: number;
  readonly outcome: Outcome;
}

class TooLarge extends Error {}

class Recorder implements Observer {
  records = new Int32Array(1024 * WORDS);
  private readonly limit: number;
  private readonly path: number[] = [];
  private count = 0;

  constructor(limit: number) {
    this.limit = limit;
  }

  enter(move: number, reason: OrderReason, alpha: number, beta: number): void {
    if (this.count === this.limit) throw new TooLarge();
    const at = this.count * WORDS;
    if (at === this.records.length) {
      const longer = new Int32Array(Math.min(4 * at, this.limit * WORDS));
      longer.set(this.records);
      this.records = longer;
    }
    this.records[at + PARENT] = this.path.at(-1) ?? -1;
    this.records[at + WINDOW] = (alpha << 16) | (beta & 0xffff);
    this.records[at + ARRIVAL] = (this.path.length << 24) | (ORDER_REASONS.indexOf(reason) << 16) | move;
    this.path.push(this.count++);
  }

  leave(value: number, outcome: Outcome): void {
    const at = (this.path.pop() ?? 0) * WORDS;
    this.records[at + END] = this.count;
    this.records[at + RESULT] = (value << 16) | OUTCOMES.indexOf(outcome);
  }
}

/** Runs `labSearch` and records it. Gives `undefined` if it has more than `limit` nodes. */
export function recordSearch(
  board: Board,
  depth: number,
  switches: Switches,
  evaluate: Evaluate,
  limit: number = MAX_TRACE_NODES,
): Recording | undefined {
  const recorder = new Recorder(limit);
  const { ply } = board;
  try {
    const result = labSearch(board, depth, switches, evaluate, recorder);
    return { ...result, records: recorder.records };
  } catch (error) {
    if (!(error instanceof TooLarge)) throw error;
    while (board.ply > ply) board.unmake();
    return undefined;
  }
}

export const enterStep = ({ id, ply }: TraceNode): number => 2 * id - ply;
export const leaveStep = ({ end, ply }: TraceNode): number => 2 * end - ply - 1;

/** Reads a recording. */
export class Trace {
  readonly recording: Recording;
  readonly lastStep: number;

  constructor(recording: Recording) {
    this.recording = recording;
    this.lastStep = 2 * recording.nodes - 1;
  }

  node(id: number): TraceNode {
    const [parent, end, window, result, arrival] = this.recording.records.subarray(id * WORDS);
    return {
      id,
      parent,
      end,
      ply: arrival >> 24,
      move: arrival & 0xffff,
      reason: ORDER_REASONS[(arrival >> 16) & 255],
      alpha: window >> 16,
      beta: (window << 16) >> 16,
      value: result >> 16,
      outcome: OUTCOMES[result & 255],
    };
  }

  /** A node's children, or with no node the root of each pass. */
  children(parent?: TraceNode): TraceNode[] {
    const children: TraceNode[] = [];
    const end = parent?.end ?? this.recording.nodes;
    for (let id = parent ? parent.id + 1 : 0; id < end; id = children[children.length - 1].end) {
      children.push(this.node(id));
    }
    return children;
  }

  /** The nodes from a root down to the one that a step enters or leaves. */
  pathAt(step: number): TraceNode[] {
    const path: TraceNode[] = [];
    for (;;) {
      const next = this.children(path.at(-1)).find(
        (node) => enterStep(node) <= step && step <= leaveStep(node),
      );
      if (!next) return path;
      path.push(next);
    }
  }

  /** Whether a step leaves a node by a cutoff or with an answer from the table. */
  skipsAt(step: number): boolean {
    return this.pathAt(step).some((node) => leaveStep(node) === step && SKIPS.includes(node.outcome));
  }

  /** The first such step after `step`, or else the last step. */
  nextSkip(step: number): number {
    const { records } = this.recording;
    const path = this.pathAt(step);
    const open = path.filter((node) => SKIPS.includes(node.outcome) && leaveStep(node) > step);
    let first = Math.min(this.lastStep, ...open.map(leaveStep));
    // Later nodes matter only while they are entered before the best step so far.
    for (let id = path[path.length - 1].id; id < this.recording.nodes; id++) {
      if (2 * id - (records[id * WORDS + ARRIVAL] >> 24) > first) break;
      if (!SKIPS.includes(OUTCOMES[records[id * WORDS + RESULT] & 255])) continue;
      const leaves = leaveStep(this.node(id));
      if (leaves > step) first = Math.min(first, leaves);
    }
    return first;
  }
}
