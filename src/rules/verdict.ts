import type { Board } from "./board.ts";
import { BLACK, COLORS, RED } from "./codes.ts";
import type { Conduct } from "./conduct.ts";
import { hasLegalMove } from "./moves.ts";
import { cycleStart, describeConduct, ruleOnCycle } from "./repetition.ts";
import type { RuleSet } from "./rule-set.ts";
import { winFor } from "./types.ts";

export interface Cycle {
  /** How many moves had been played when the repeated position first stood. */
  readonly startPly: number;
  readonly red: Conduct;
  readonly black: Conduct;
}

export type VerdictReason =
  | "checkmate"
  | "stalemate"
  | "perpetual-check"
  | "perpetual-chase"
  | "repetition"
  | "no-capture-limit"
  | "dead-material";

export interface Verdict {
  readonly result: "1-0" | "0-1" | "1/2-1/2";
  readonly reason: VerdictReason;
  /** The evidence, for the three reasons that rest on a repetition. */
  readonly cycle?: Cycle;
}

function repetitionVerdict(board: Board, startPly: number, rules: RuleSet): Verdict {
  const [red, black] = [RED, BLACK].map((side) => describeConduct(board, side, startPly, rules));
  const cycle: Cycle = { startPly, red, black };
  const ruling = ruleOnCycle(board, startPly, rules);
  if (ruling === 0) return { result: "1/2-1/2", reason: "repetition", cycle };
  const loser = ruling > 0 ? board.side ^ 1 : board.side;
  const reason = cycle[COLORS[loser]].kind === "check" ? "perpetual-check" : "perpetual-chase";
  return { result: winFor(COLORS[loser ^ 1]), reason, cycle };
}

/** How the game stands on a board with its history, or `undefined` if it goes on. */
export function findVerdict(board: Board, rules: RuleSet): Verdict | undefined {
  // A side with no legal move loses, even when not in check, and even on the move that reaches a limit.
  if (!hasLegalMove(board)) {
    return { result: winFor(COLORS[board.side ^ 1]), reason: board.inCheck() ? "checkmate" : "stalemate" };
  }
  const start = cycleStart(board, rules.repetitions);
  if (start >= 0) return repetitionVerdict(board, start, rules);
  if (board.attackerCount(RED) + board.attackerCount(BLACK) === 0)
    return { result: "1/2-1/2", reason: "dead-material" };
  if (board.quietPlies() >= 2 * rules.noCaptureMoves)
    return { result: "1/2-1/2", reason: "no-capture-limit" };
  return undefined;
}
