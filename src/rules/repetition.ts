// The comparison of the two sides' conduct in a repetition, under any rule book.
import type { Board } from "./board.ts";
import { RED } from "./codes.ts";
import { afterEachMove, checkDeed, type Deed, PERPETUAL_CHECK, type RuleBook } from "./conduct.ts";
import type { RuleBookName, RuleSet } from "./rule-set.ts";
import { asian } from "./rulings/asian.ts";
import { mainland } from "./rulings/mainland.ts";

const BOOKS: Record<RuleBookName, RuleBook> = { asian, mainland };

export const bookOf = (rules: RuleSet): RuleBook => BOOKS[rules.ruleBook];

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

function gradeConduct(board: Board, side: number, start: number, book: RuleBook, quick: boolean): number {
  if (checksThroughout(board, side, start)) return PERPETUAL_CHECK;
  return quick ? book.estimate(board, side, start) : book.grade(board, side, start);
}

/**
 * The ruling on the cycle since ply `start`, for the side to move: 1 wins, 0 draws, -1 loses. With `quick`
 * the rule book may guess.
 */
export function ruleOnCycle(board: Board, start: number, book: RuleBook, quick = false): number {
  const theirs = gradeConduct(board, board.side ^ 1, start, book, quick);
  const ours = gradeConduct(board, board.side, start, book, quick);
  if (theirs !== ours) return theirs > ours ? 1 : -1;
  if (board.earlierPlies + board.ply > 2 * book.redVariesUntil) return 0;
  return board.side === RED ? -1 : 1;
}

/** A side's grade for its moves since ply `start`, and what each of them did. */
export function weighConduct(
  board: Board,
  side: number,
  start: number,
  book: RuleBook,
): { grade: number; deeds: Deed[] } {
  const grade = gradeConduct(board, side, start, book, false);
  if (grade !== PERPETUAL_CHECK) return { grade, deeds: book.deeds(board, side, start, grade) };
  return { grade, deeds: afterEachMove(board, side, start, () => checkDeed(board)) };
}

/** How many plies since the last capture count towards the limit. A side's checks past the cap do not. */
export function countedPlies(board: Board, book: RuleBook): number {
  const quietPlies = board.quietPlies();
  if (quietPlies <= book.countedChecks) return quietPlies;
  let odd = 0;
  let even = 0;
  for (let ply = Math.max(0, board.ply - quietPlies) + 1; ply <= board.ply; ply++) {
    if (!board.checkAt(ply)) continue;
    if (ply & 1) odd++;
    else even++;
  }
  return quietPlies - Math.max(0, Math.max(odd, even) - book.countedChecks);
}
