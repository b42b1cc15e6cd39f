// One moment of a recorded search, in the textbook's terms: every value is Red's, so Red maximises and
// Black minimises. Nothing that the search has yet to learn is given away.
import { decodeMove } from "../rules/codes.ts";
import type { Position } from "../rules/position.ts";
import type { Move } from "../rules/types.ts";
import type { OrderReason, Outcome } from "./search.ts";
import { enterStep, leaveStep, type Trace, type TraceNode } from "./trace.ts";

export interface Valuation {
  value: number;
  bound: "exact" | "at-least" | "at-most";
}

export interface Branch {
  move: Move;
  state: "waiting" | "open" | "searched" | "cut";
  reason?: OrderReason;
  /** Once it has been searched. */
  valuation?: Valuation;
  /** The step that enters a waiting branch, or leaves any other. Absent if it is never tried. */
  step?: number;
}

/** A position on the path from the root to where the search stands. */
export interface Level {
  position: Position;
  /** Red can get `alpha` already, and Black can hold Red to `beta`. */
  alpha: number;
  beta: number;
  /** Empty where the depth is used up or the game is over. */
  branches: Branch[];
  /** The best of the branches searched so far. */
  best?: Branch;
  /** The branch that leads to the next level. */
  current?: Branch;
}

export interface SearchView {
  /** From 1; there are several only with iterative deepening. */
  pass: number;
  passes: number;
  /** Nodes entered so far. */
  visited: number;
  levels: Level[];
  /** Set if this step leaves the last level, and absent if it enters it. */
  result?: { outcome: Outcome; valuation: Valuation };
}

function valuationOf({ value, alpha, beta, outcome }: TraceNode, redMoves: boolean): Valuation {
  const forRed = redMoves ? value : 0 - value;
  const isLeaf = outcome === "evaluated" || outcome === "game-over";
  if (isLeaf || (value > alpha && value < beta)) return { value: forRed, bound: "exact" };
  return { value: forRed, bound: value >= beta === redMoves ? "at-least" : "at-most" };
}

function levelAt(trace: Trace, node: TraceNode, position: Position, step: number): Level {
  const redMoves = position.turn === "red";
  const branches: Branch[] = [];
  let best: Branch | undefined;
  let current: Branch | undefined;
  let bestValue = -Infinity;
  for (const child of trace.children(node)) {
    const entered = enterStep(child) <= step;
    const state = leaveStep(child) <= step ? "searched" : entered ? "open" : "waiting";
    const branch: Branch = {
      move: decodeMove(child.move),
      state,
      reason: child.reason,
      valuation: state === "searched" ? valuationOf(child, !redMoves) : undefined,
      step: entered ? leaveStep(child) : enterStep(child),
    };
    branches.push(branch);
    if (entered && step <= leaveStep(child)) current = branch;
    if (state === "searched" && -child.value > bestValue) [best, bestValue] = [branch, 0 - child.value];
  }
  const left = step === leaveStep(node);
  if (node.outcome === "cutoff" || node.outcome === "table") {
    const untried = position.legalMoves().filter((move) => branches.every((branch) => branch.move !== move));
    branches.push(...untried.map((move): Branch => ({ move, state: left ? "cut" : "waiting" })));
  }
  const floor = Math.max(node.alpha, bestValue);
  const [alpha, beta] = redMoves ? [floor, node.beta] : [0 - node.beta, 0 - floor];
  return { position, alpha, beta, branches, best, current };
}

export function viewAt(trace: Trace, root: Position, step: number): SearchView {
  const path = trace.pathAt(step);
  const roots = trace.children();
  let position = root;
  const levels = path.map((node) => {
    if (node.ply > 0) position = position.play(decodeMove(node.move));
    return levelAt(trace, node, position, step);
  });
  const last = path[path.length - 1];
  const leaves = step === leaveStep(last);
  return {
    pass: roots.findIndex(({ id }) => id === path[0].id) + 1,
    passes: roots.length,
    visited: leaves ? last.end : last.id + 1,
    levels,
    result: leaves
      ? { outcome: last.outcome, valuation: valuationOf(last, position.turn === "red") }
      : undefined,
  };
}
