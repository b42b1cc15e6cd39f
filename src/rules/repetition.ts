// The comparison of the two sides' conduct in a repetition, under any rule book.
import type { Board } from "./board.ts";
import { afterEachMove, type Conduct, offenceOf, PERPETUAL_CHECK, type RuleBook } from "./conduct.ts";
import { checkers } from "./moves.ts";
import type { RuleBookName, RuleSet } from "./rule-set.ts";
import { asian } from "./rulings/asian.ts";

const BOOKS: Record<RuleBookName, RuleBook> = { asian };

/** The ply of the first of the current position's last `occurrences`, or -1 if it has had fewer. */
export function cycleStart(board: Board, occurrences: number): number {
  let ply = board.ply;
  for (let seen = 1; seen < occurrences && ply >= 0; seen++) ply = board.previousOccurrence(ply);
  return ply;
}

/** Whether a side gave check with every move since ply `start`. */
export function checksThroughout(board: Board, side: number, start: number): boolean {
  for (let ply = board.side === side ? board.ply - 1 : board.ply; ply > start; ply -= 2) {
    if (!board.checkAt(ply)) return false;
  }
  return true;
}

function gradeConduct(board: Board, side: number, start: number, book: RuleBook): number {
  return checksThroughout(board, side, start) ? PERPETUAL_CHECK : book.grade(board, side, start);
}

/** The ruling on the cycle since ply `start`, for the side to move: 1 wins, 0 draws, -1 loses. */
export function ruleOnCycle(board: Board, start: number, rules: RuleSet): number {
  const book = BOOKS[rules.ruleBook];
  const theirs = gradeConduct(board, board.side ^ 1, start, book);
  const ours = gradeConduct(board, board.side, start, book);
  return theirs > ours ? 1 : theirs < ours ? -1 : 0;
}

/** What a side did since ply `start`, with the evidence. */
export function describeConduct(board: Board, side: number, start: number, rules: RuleSet): Conduct {
  const book = BOOKS[rules.ruleBook];
  const grade = gradeConduct(board, side, start, book);
  if (grade !== PERPETUAL_CHECK) return book.describe(board, side, start, grade);
  const offences = afterEachMove(board, side, start, () =>
    offenceOf(board, checkers(board, side ^ 1), board.points[(side ^ 1) << 4]),
  );
  return { kind: "check", offences };
}
