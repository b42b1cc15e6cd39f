// The Asian ruling on repetition; docs/rules.md gives the procedure in words. The search calls this
// too, so it allocates nothing unless it is asked for evidence.

import type { Board } from "../board.ts";
import { CANNON, CHARIOT, GENERAL, HORSE, kindOf, moveOf, PAWN } from "../codes.ts";
import { afterEachMove, checkDeed, type Deed, IDLE, NO_DEED, type RuleBook } from "../conduct.ts";
import { halfOf } from "../geometry.ts";
import { checkMask, generateCaptures, MAX_MOVES, reaches } from "../moves.ts";

const INDIRECT_CHASE = 1;
const DIRECT_CHASE = 2;

/**
 * Receives, for one move of a chasing side, a mask of victims' slots for each attacker's slot: new
 * threats in the high half, and the direct ones among them in the low half.
 */
type ThreatListener = (ply: number, fresh: Int32Array) => void;

const captures = new Int32Array(MAX_MOVES);
const before = new Int32Array(16);
const after = new Int32Array(16);
let undone = new Int32Array(256);

function canTake(board: Board, from: number, to: number): boolean {
  return reaches(board, from, to) && board.isSafe(from, to);
}

/** Whether the capture could be answered by a legal recapture. */
function isProtected(board: Board, from: number, to: number): boolean {
  const base = board.slots[to] & 16;
  const victim = board.shift(from, to);
  let found = false;
  for (let slot = base; slot < base + 16 && !found; slot++) {
    const point = board.points[slot];
    found = point !== 0 && point !== to && canTake(board, point, to);
  }
  board.unshift(from, to, victim);
  return found;
}

/** Whether a capture would leave its general attacked by no piece but the `checkers` that attack it now. */
function isSafeBesides(board: Board, from: number, to: number, checkers: number): boolean {
  const side = board.squares[from] >> 4;
  const victim = board.shift(from, to);
  const others = checkMask(board, side, board.points[side << 4]) & ~checkers;
  board.unshift(from, to, victim);
  return others === 0;
}

/**
 * For each of a side's slots: the slots it threatens (high half) and those it can take (low half). A check
 * only interrupts an attack, so it is ignored: otherwise every way out of it would seem to make a new one.
 */
function findThreats(board: Board, side: number, masks: Int32Array): void {
  for (let i = 0; i < 16; i++) masks[i] = 0;
  const checkers =
    board.side === side && board.inCheck() ? checkMask(board, side, board.points[side << 4]) : 0;
  const end = generateCaptures(board, side, captures, 0);
  for (let i = 0; i < end; i++) {
    const from = captures[i] & 255;
    const to = captures[i] >> 8;
    const attacker = kindOf(board.squares[from]);
    const victim = kindOf(board.squares[to]);
    if (attacker === GENERAL || attacker === PAWN || victim === GENERAL) continue;
    if (victim === PAWN && halfOf(to) !== side) continue;
    if (!(checkers === 0 ? board.isSafe(from, to) : isSafeBesides(board, from, to, checkers))) continue;
    const threatens =
      (victim === CHARIOT && (attacker === HORSE || attacker === CANNON)) ||
      (!(attacker === victim && canTake(board, to, from)) && !isProtected(board, from, to));
    masks[board.slots[from] & 15] |= (threatens ? 0x10001 : 1) << (board.slots[to] & 15);
  }
}

/**
 * The slots chased on every move that `side` made since ply `start`: at all in the high half, directly
 * in the low half. The board is wound back through the moves and then restored. With `anyAttack`, a check
 * or a chase of any piece keeps every bit.
 */
function chasedThroughout(
  board: Board,
  side: number,
  start: number,
  anyAttack = false,
  listener?: ThreatListener,
): number {
  const end = board.ply;
  if (undone.length < end - start) undone = new Int32Array(2 * (end - start));
  let victims = -1;
  while (board.ply > start && (victims !== 0 || listener)) {
    const ply = board.ply;
    const ownMove = board.side !== side;
    const check = board.inCheck();
    if (ownMove) findThreats(board, side, after);
    undone[ply - start - 1] = board.moveAt(ply);
    board.unmake();
    if (!ownMove) continue;
    findThreats(board, side, before);
    let chased = 0;
    for (let slot = 0; slot < 16; slot++) {
      const fresh = (after[slot] & ~before[slot]) >>> 16;
      const direct = fresh & ~before[slot];
      // A check disturbs every protector, so only its direct threats count.
      after[slot] = ((check ? direct : fresh) << 16) | direct;
      chased |= after[slot];
    }
    victims &= anyAttack && (check || chased !== 0) ? -1 : chased;
    listener?.(ply, after);
  }
  while (board.ply < end) board.make(undone[board.ply - start]);
  return victims;
}

/** Whether every move of a side since ply `start` was a check or, as these rules see it, a chase. */
export function attacksThroughout(board: Board, side: number, start: number): boolean {
  return chasedThroughout(board, side, start, true) !== 0;
}

function grade(board: Board, side: number, start: number): number {
  const victims = chasedThroughout(board, side, start);
  return (victims & 0xffff) !== 0 ? DIRECT_CHASE : victims !== 0 ? INDIRECT_CHASE : IDLE;
}

function deeds(board: Board, side: number, start: number, grade: number): Deed[] {
  const threats: Int32Array[] = [];
  const throughout = chasedThroughout(board, side, start, false, (ply, fresh) => {
    threats[ply] = fresh.slice();
  });
  const convicting = grade === DIRECT_CHASE ? throughout & 0xffff : throughout >>> 16;
  return afterEachMove(board, side, start, () => {
    if (grade === IDLE && board.inCheck()) return checkDeed(board);
    const fresh = threats[board.ply];
    const any = fresh.reduce((mask, victims) => mask | victims);
    const victims = convicting || any & 0xffff || any >>> 16;
    if (victims === 0) return NO_DEED;
    const slot = 31 - Math.clz32(victims);
    const direct = (any >> slot) & 1;
    const victim = board.points[((side ^ 1) << 4) | slot];
    const chasers = [...fresh.keys()].filter((n) => (fresh[n] >>> (direct ? slot : 16 + slot)) & 1);
    const attackers = chasers.map((n) => board.points[(side << 4) | n]);
    return {
      label: direct ? "chase" : "indirect-chase",
      attackers,
      victim,
      threat: [moveOf(attackers[0], victim)],
    };
  });
}

export const asian: RuleBook = {
  grade,
  estimate: grade,
  deeds,
  allowsMixtures: true,
  redVariesUntil: 0,
  countedChecks: Infinity,
};
