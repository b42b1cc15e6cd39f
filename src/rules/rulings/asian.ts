// The Asian ruling on repetition; docs/rules.md gives the procedure in words. The search calls this
// too, so it allocates nothing unless it is asked for evidence.

import type { Board } from "../board.ts";
import { CANNON, CHARIOT, GENERAL, HORSE, kindOf, PAWN } from "../codes.ts";
import { afterEachMove, type Conduct, IDLE, offenceOf, type RuleBook } from "../conduct.ts";
import { halfOf } from "../geometry.ts";
import { generateCaptures, MAX_MOVES, reaches } from "../moves.ts";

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

/** For each of a side's slots: the slots it threatens (high half) and those it can take (low half). */
function findThreats(board: Board, side: number, masks: Int32Array): void {
  for (let i = 0; i < 16; i++) masks[i] = 0;
  const end = generateCaptures(board, side, captures, 0);
  for (let i = 0; i < end; i++) {
    const from = captures[i] & 255;
    const to = captures[i] >> 8;
    const attacker = kindOf(board.squares[from]);
    const victim = kindOf(board.squares[to]);
    if (attacker === GENERAL || attacker === PAWN || victim === GENERAL) continue;
    if ((victim === PAWN && halfOf(to) !== side) || !board.isSafe(from, to)) continue;
    const threatens =
      (victim === CHARIOT && (attacker === HORSE || attacker === CANNON)) ||
      (!(attacker === victim && canTake(board, to, from)) && !isProtected(board, from, to));
    masks[board.slots[from] & 15] |= (threatens ? 0x10001 : 1) << (board.slots[to] & 15);
  }
}

/**
 * The slots chased on every move that `side` made since ply `start`: at all in the high half, directly
 * in the low half. The board is wound back through the moves and then restored.
 */
function chasedThroughout(board: Board, side: number, start: number, listener?: ThreatListener): number {
  const end = board.ply;
  if (undone.length < end - start) undone = new Int32Array(2 * (end - start));
  let victims = -1;
  while (board.ply > start && victims !== 0) {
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
    victims &= chased;
    listener?.(ply, after);
  }
  while (board.ply < end) board.make(undone[board.ply - start]);
  return victims;
}

function grade(board: Board, side: number, start: number): number {
  const victims = chasedThroughout(board, side, start);
  return (victims & 0xffff) !== 0 ? DIRECT_CHASE : victims !== 0 ? INDIRECT_CHASE : IDLE;
}

function describe(board: Board, side: number, start: number, grade: number): Conduct {
  if (grade === IDLE) return { kind: "idle", offences: [] };
  const half = grade === DIRECT_CHASE ? 0 : 16;
  const victim = 31 - Math.clz32((chasedThroughout(board, side, start) >>> half) & 0xffff);
  const chasers: number[][] = [];
  chasedThroughout(board, side, start, (ply, fresh) => {
    chasers[ply] = [...fresh.keys()].filter((slot) => (fresh[slot] >>> (half + victim)) & 1);
  });
  const offences = afterEachMove(board, side, start, () => {
    const attackers = chasers[board.ply].map((slot) => board.points[(side << 4) | slot]);
    return offenceOf(board, attackers, board.points[((side ^ 1) << 4) | victim]);
  });
  return { kind: grade === DIRECT_CHASE ? "chase" : "indirect-chase", offences };
}

export const asian: RuleBook = { grade, describe };
