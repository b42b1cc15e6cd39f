import type { Board } from "./board.ts";
import { BLACK, COLORS, RED } from "./codes.ts";
import { type Cycle, describeCycle } from "./cycle.ts";
import { hasLegalMove } from "./moves.ts";
import { bookOf, countedPlies, cycleStart, ruleOnCycle, weighConduct } from "./repetition.ts";
import type { RuleBookName, RuleSet } from "./rule-set.ts";
import { type GameResult, winFor } from "./types.ts";

export type VerdictReason =
  | "checkmate"
  | "stalemate"
  | "perpetual-check"
  | "perpetual-chase"
  /** Mainland rules: mate threats on every move, or a mixture of them, checks and chases. */
  | "perpetual-attack"
  /** Mainland rules: Red did not vary from a repetition in the first 25 moves. */
  | "early-repetition"
  | "repetition"
  | "no-capture-limit"
  | "dead-material";

/** The reasons for which a side loses a repetition. */
export const FORFEITS = [
  "perpetual-check",
  "perpetual-chase",
  "perpetual-attack",
  "early-repetition",
] as const;

export interface Verdict {
  readonly result: "1-0" | "0-1" | "1/2-1/2";
  readonly reason: VerdictReason;
  /** The evidence, for the reasons that rest on a repetition. */
  readonly cycle?: Cycle;
  /** Present only if the other rule book gives another result; "*" if under it the game goes on. */
  readonly otherwise?: { readonly ruleBook: RuleBookName; readonly result: GameResult };
}

export type Forfeit = Verdict & { readonly reason: (typeof FORFEITS)[number]; readonly cycle: Cycle };

export const isForfeit = (verdict?: Verdict): verdict is Forfeit =>
  FORFEITS.some((reason) => reason === verdict?.reason);

const DRAW = "1/2-1/2";

function repetitionResult(board: Board, start: number, rules: RuleSet): Verdict["result"] {
  const ruling = ruleOnCycle(board, start, bookOf(rules));
  return ruling === 0 ? DRAW : winFor(COLORS[ruling > 0 ? board.side : board.side ^ 1]);
}

function repetitionVerdict(board: Board, start: number, rules: RuleSet): Verdict {
  const book = bookOf(rules);
  const cycle = describeCycle(board, start, book);
  const result = repetitionResult(board, start, rules);
  if (result === DRAW) return { result, reason: "repetition", cycle };
  const [red, black] = [RED, BLACK].map((side) => weighConduct(board, side, start, book).grade);
  if (red === black) return { result, reason: "early-repetition", cycle };
  const { kind } = red > black ? cycle.red : cycle.black;
  if (kind === "check") return { result, reason: "perpetual-check", cycle };
  return { result, reason: kind.endsWith("chase") ? "perpetual-chase" : "perpetual-attack", cycle };
}

const reachesLimit = (board: Board, rules: RuleSet): boolean =>
  board.quietPlies() >= 2 * rules.noCaptureMoves &&
  countedPlies(board, bookOf(rules)) >= 2 * rules.noCaptureMoves;

/** Adds what the other rule book would make of the position, if that is something else. */
function compared(verdict: Verdict, rules: RuleSet, resultUnder: (other: RuleSet) => GameResult): Verdict {
  const ruleBook = rules.ruleBook === "asian" ? "mainland" : "asian";
  const result = resultUnder({ ...rules, ruleBook });
  return result === verdict.result ? verdict : { ...verdict, otherwise: { ruleBook, result } };
}

/** How the game stands on a board with its history, or `undefined` if it goes on. */
export function findVerdict(board: Board, rules: RuleSet): Verdict | undefined {
  // A side with no legal move loses, even when not in check, and even on the move that reaches a limit.
  if (!hasLegalMove(board)) {
    return { result: winFor(COLORS[board.side ^ 1]), reason: board.inCheck() ? "checkmate" : "stalemate" };
  }
  const start = cycleStart(board, rules.repetitions);
  if (start >= 0) {
    return compared(repetitionVerdict(board, start, rules), rules, (other) =>
      repetitionResult(board, start, other),
    );
  }
  if (board.attackerCount(RED) + board.attackerCount(BLACK) === 0)
    return { result: DRAW, reason: "dead-material" };
  if (!reachesLimit(board, rules)) return undefined;
  return compared({ result: DRAW, reason: "no-capture-limit" }, rules, (other) =>
    reachesLimit(board, other) ? DRAW : "*",
  );
}
