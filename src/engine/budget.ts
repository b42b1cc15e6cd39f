import type { SearchClock } from "./types.ts";

export interface Limits {
  depth?: number;
  nodes?: number;
  /** No new iteration starts after this many nodes. */
  softNodes?: number;
  moveTimeMs?: number;
  clock?: SearchClock;
  mateIn?: number;
  ponder?: boolean;
}

/** How another thread steers a running search. */
export interface Signals {
  stopRequested(nodes: number): boolean;
  ponderHit(): boolean;
}

/** How many more moves a game is assumed to last when the clock does not say. */
const EXPECTED_MOVES = 24;
const DEFAULT_OVERHEAD_MS = 20;

/** The time to aim for and the time never to pass, in milliseconds. */
export function allotTime(clock: SearchClock): { targetMs: number; maximumMs: number } {
  const { remainingMs, incrementMs = 0, movesToGo, overheadMs = DEFAULT_OVERHEAD_MS } = clock;
  const moves = movesToGo ? Math.min(movesToGo, EXPECTED_MOVES) : EXPECTED_MOVES;
  // Later moves pay their overhead too, as far as the increment does not cover it.
  const reserveMs = 3 * overheadMs + Math.max(0, overheadMs - incrementMs) * (moves - 1);
  const usableMs = Math.max((remainingMs - overheadMs) / 3, remainingMs - reserveMs, 0);
  const maximumMs = Math.min(usableMs * (moves === 1 ? 0.9 : 0.6), 4 * (usableMs / moves + incrementMs));
  // An iteration that starts before the target runs well past it, so the target is below the fair share.
  return { targetMs: Math.min(maximumMs, 0.7 * (usableMs / moves + 0.8 * incrementMs)), maximumMs };
}

/** Decides when a search must end. */
export class Budget {
  readonly limits: Limits;
  readonly nodeLimit: number;
  private readonly signals: Signals | undefined;
  private readonly startMs = performance.now();
  /** When the clock began to run; infinite while pondering. */
  private clockStartMs: number;
  private readonly targetMs: number;
  private readonly maximumMs: number;

  constructor(limits: Limits, signals?: Signals) {
    const allotted = limits.clock && allotTime(limits.clock);
    this.limits = limits;
    this.signals = signals;
    this.nodeLimit = limits.nodes ?? Infinity;
    this.targetMs = allotted?.targetMs ?? Infinity;
    this.maximumMs = Math.min(allotted?.maximumMs ?? Infinity, limits.moveTimeMs ?? Infinity);
    this.clockStartMs = limits.ponder ? Infinity : this.startMs;
  }

  elapsedMs(): number {
    return performance.now() - this.startMs;
  }

  /** Whether time spent here could be saved for later, or is somebody's wait. */
  get timed(): boolean {
    return this.maximumMs !== Infinity && this.clockStartMs !== Infinity;
  }

  /** Whether to stop in mid-iteration. */
  exhausted(nodes: number): boolean {
    if (nodes >= this.nodeLimit || this.signals?.stopRequested(nodes)) return true;
    return this.maximumMs !== Infinity && this.clockMs() >= this.maximumMs;
  }

  /** Whether to start another iteration. `doubt` stretches the target time; 1 is ordinary. */
  allowsIteration(nodes: number, doubt: number): boolean {
    if (nodes >= (this.limits.softNodes ?? Infinity) || this.exhausted(nodes)) return false;
    // Time spent pondering counts towards the target, though not towards the maximum.
    return this.targetMs === Infinity || !this.timed || this.elapsedMs() < this.targetMs * doubt;
  }

  progress(nodes: number, depth: number): number | undefined {
    const plannedMs = Math.min(this.maximumMs, 2 * this.targetMs);
    const depthLimit = this.limits.depth ?? Infinity;
    if (Math.min(plannedMs, this.nodeLimit, depthLimit) === Infinity) return undefined;
    const timeShare = Math.max(0, this.clockMs()) / Math.max(1, plannedMs);
    return Math.min(1, Math.max(timeShare, nodes / this.nodeLimit, depth / depthLimit));
  }

  private clockMs(): number {
    const now = performance.now();
    if (this.clockStartMs === Infinity && this.signals?.ponderHit()) this.clockStartMs = now;
    return now - this.clockStartMs;
  }
}
