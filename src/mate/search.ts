// An AND/OR search to a fixed number of the attacker's moves. Moves are ordered, and never pruned.
//
// A search returns n >= 0 for "mate in at most n", and -n for "no mate in fewer than n". Either may say
// more than was asked: a line in which the attacker runs out of checks is refuted for every length.

import { mix32 } from "../base/random.ts";
import { Board } from "../rules/board.ts";
import { NO_MOVE } from "../rules/codes.ts";
import { generateMoves, isPlayable, MAX_MOVES } from "../rules/moves.ts";
import type { Position } from "../rules/position.ts";
import { bookOf, cycleStart, ruleOnCycle } from "../rules/repetition.ts";
import { DEFAULT_RULES, type RuleSet } from "../rules/rule-set.ts";
import { ANY_MOVES, CHECKS_ONLY, Memory, NEVER } from "./memory.ts";
import { canMove, mightEvade, mightStalemate } from "./threats.ts";
import { MAX_MATE } from "./types.ts";

export const MAX_PLIES = 2 * MAX_MATE + 2;
const NODES_PER_CLOCK_READING = 2048;
/** No result: there is no ruling, or the memory does not settle the question. */
const UNKNOWN = 1000;

// Ordering. A listed move carries its priority above its 16 bits.
const CAPTURE_PRIORITY = new Int16Array([0, 900, 900, 1400, 1800, 1400, 1000, 0]);
const CHECK_PRIORITY = 2000;
const HINT_PRIORITY = 8000;
const MAX_HISTORY = 1023;

/** Thrown through the search when its nodes or its time run out. */
const SPENT = Symbol("spent");

export class MateSearch {
  readonly board = new Board();
  nodes = 0;
  private readonly memory = new Memory();
  private readonly moves = new Int32Array(MAX_PLIES * MAX_MOVES);
  /** The defence that last worked at each ply. */
  private readonly killers = new Int32Array(MAX_PLIES);
  /** How well each defence has worked lately, by move. */
  private readonly history = new Int16Array(1 << 16);
  /** For each ply: for how many plies the defender has been checking, and a hash of those positions. */
  private readonly streaks = new Int32Array(MAX_PLIES);
  private readonly streakHashes = new Int32Array(MAX_PLIES);
  private readonly rules: RuleSet;
  /** The fewest plies in which a position can stand often enough to be ruled on. */
  private readonly rulingPlies: number;
  private nodeLimit = 0;
  private nextReading = 0;
  private deadlineMs = 0;

  /** The side to move is the attacker. */
  constructor(position: Position, rules = DEFAULT_RULES) {
    this.rules = rules;
    this.rulingPlies = 4 * (rules.repetitions - 1);
    position.toBoard(this.board);
  }

  /** Runs a search within limits. If they run out it gives `undefined`, but what was learnt is kept. */
  limited<T>(nodes: number, deadlineMs: number, search: () => T): T | undefined {
    const ply = this.board.ply;
    this.nodeLimit = this.nodes + nodes;
    this.deadlineMs = deadlineMs;
    this.nextReading = this.nodes;
    try {
      return search();
    } catch (error) {
      if (error !== SPENT) throw error;
      while (this.board.ply > ply) {
        if (this.board.moveAt(this.board.ply) === NO_MOVE) this.board.unpass();
        else this.board.unmake();
      }
      return undefined;
    }
  }

  /** Can the attacker, who is to move, mate within `depth` moves? */
  attack(depth: number, lane: number): number {
    const { board, memory, moves } = this;
    const ruling = this.enter(lane);
    if (ruling !== UNKNOWN) return ruling;
    if (depth === 0) return -1;
    const low = board.hashLow();
    const path = this.pathHash(lane, 2 * depth);
    const high = board.hashHigh() ^ path;
    const entry = memory.find(low, high);
    const known = this.recall(entry, depth, lane);
    if (known !== UNKNOWN) return known;

    const before = this.nodes;
    // A last move that is quiet can only win by stalemate, or by completing the defender's perpetual check.
    const quiets = lane !== CHECKS_ONLY && (depth > 1 || path !== 0 || mightStalemate(board));
    const start = board.ply * MAX_MOVES;
    const end = this.listAttacks(start, quiets, entry < 0 ? NO_MOVE : memory.move(entry));
    let result = quiets || lane === CHECKS_ONLY ? -NEVER : -2;
    let best = NO_MOVE;
    let dearest = 0;
    for (let i = start; i < end; i++) {
      const move = this.pick(i, end);
      const check = (moves[i] >> 16) % HINT_PRIORITY >= CHECK_PRIORITY;
      const nodes = this.nodes;
      board.makeKnown(move, check);
      const answer = this.defend(depth - 1, lane);
      board.unmake();
      if (answer >= 0) {
        result = answer + 1;
        best = move;
        break;
      }
      result = Math.max(result, answer - 1);
      // The move that was hardest to refute is the likeliest to mate when more moves are allowed.
      if (this.nodes - nodes > dearest && answer > -NEVER) {
        dearest = this.nodes - nodes;
        best = move;
      }
    }
    memory.store(low, high, lane, result, best, this.nodes - before);
    return result;
  }

  /** Does the defender, who is to move, get mated within `depth` more moves of the attacker? */
  defend(depth: number, lane: number): number {
    const { board, memory } = this;
    const ruling = this.enter(lane);
    if (ruling !== UNKNOWN) return ruling;
    const path = this.pathHash(lane, 2 * depth + 1);
    if (depth === 0 && path === 0) return canMove(board) ? -1 : 0;
    const low = board.hashLow();
    // The same position is another question when the other side is the attacker.
    const high = ~board.hashHigh() ^ path;
    const entry = memory.find(low, high);
    const known = this.recall(entry, depth, lane);
    if (known !== UNKNOWN) return known;

    const before = this.nodes;
    let hint = entry < 0 ? NO_MOVE : memory.move(entry);
    if (hint === NO_MOVE && !board.inCheck()) hint = this.killers[board.ply];
    let result = 0;
    let best = NO_MOVE;
    if (hint !== NO_MOVE && isPlayable(board, hint)) {
      board.make(hint);
      result = this.attack(depth, lane);
      board.unmake();
      best = hint;
    }
    const start = board.ply * MAX_MOVES;
    const end = result < 0 ? start : this.listDefences(start, hint);
    for (let i = start; i < end && result >= 0; i++) {
      const move = this.pick(i, end);
      board.make(move);
      const answer = this.attack(depth, lane);
      board.unmake();
      this.history[move] += ((answer < 0 ? MAX_HISTORY : 0) - this.history[move]) >> 3;
      if (answer < 0 || answer > result) {
        result = answer;
        best = move;
      }
    }
    if (result < 0 && !board.inCheck()) this.killers[board.ply] = best;
    memory.store(low, high, lane, result, best, this.nodes - before);
    return result;
  }

  /** The move that did best when this position was last searched, or `NO_MOVE`. */
  hint(): number {
    const { board } = this;
    const entry = this.memory.find(board.hashLow(), board.ply & 1 ? ~board.hashHigh() : board.hashHigh());
    return entry < 0 ? NO_MOVE : this.memory.move(entry);
  }

  /** The length of the shortest mate in a lane, if it is at most `most`; otherwise a negative number. */
  deepen(most: number, lane: number): number {
    let result = -1;
    while (result < 0 && -result <= most) result = this.attack(-result, lane);
    return result;
  }

  /** Counts work towards the limits, and leaves the search if they are spent. */
  count(nodes: number): void {
    this.nodes += nodes;
    if (this.nodes > this.nextReading) this.readClock();
  }

  private recall(entry: number, depth: number, lane: number): number {
    if (entry < 0) return UNKNOWN;
    const proved = this.memory.proved(entry, lane);
    if (proved <= depth) return proved;
    const floor = this.memory.floor(entry, lane);
    return floor > depth ? -floor : UNKNOWN;
  }

  /** Counts the node, follows the defender's run of checks, and applies the referee's ruling on it. */
  private enter(lane: number): number {
    this.count(1);
    const { board, streaks, streakHashes } = this;
    const ply = board.ply;
    const continues = ply > 0 && board.checkAt(ply & ~1) && board.capturedAt(ply) === 0;
    streaks[ply] = continues ? streaks[ply - 1] + 1 : 0;
    streakHashes[ply] = mix32(board.hashLow() + (continues ? streakHashes[ply - 1] : 0)) | 1;
    if (lane !== ANY_MOVES || streaks[ply] < this.rulingPlies) return UNKNOWN;
    const start = cycleStart(board, this.rules.repetitions);
    if (start < ply - streaks[ply]) return UNKNOWN;
    return ruleOnCycle(board, start, bookOf(this.rules)) === (ply & 1 ? -1 : 1) ? 0 : -NEVER;
  }

  /**
   * Where the defender's checks could come to a ruling within `plies`, the answer depends on the path, which
   * then becomes part of the key. Elsewhere this is 0.
   */
  private pathHash(lane: number, plies: number): number {
    const streak = this.streaks[this.board.ply];
    return lane === ANY_MOVES && streak > 0 && streak + plies >= this.rulingPlies
      ? this.streakHashes[this.board.ply]
      : 0;
  }

  private readClock(): void {
    if (this.nodes > this.nodeLimit || performance.now() > this.deadlineMs) throw SPENT;
    this.nextReading = Math.min(this.nodeLimit, this.nodes + NODES_PER_CLOCK_READING);
  }

  private listAttacks(start: number, quiets: boolean, hint: number): number {
    const { board, moves } = this;
    const generated = generateMoves(board, moves, start);
    const evading = board.inCheck();
    let end = start;
    for (let i = start; i < generated; i++) {
      const move = moves[i];
      if (evading && !mightEvade(board, move)) continue;
      const check = board.givesCheck(move);
      if (!(check || quiets) || !board.isLegal(move)) continue;
      const priority =
        (move === hint ? HINT_PRIORITY : 0) +
        (check ? CHECK_PRIORITY : 0) +
        CAPTURE_PRIORITY[board.squares[move >> 8] & 7];
      moves[end++] = (priority << 16) | move;
    }
    return end;
  }

  private listDefences(start: number, tried: number): number {
    const { board, moves } = this;
    const generated = generateMoves(board, moves, start);
    const evading = board.inCheck();
    let end = start;
    for (let i = start; i < generated; i++) {
      const move = moves[i];
      if (move === tried || (evading && !mightEvade(board, move)) || !board.isLegal(move)) continue;
      const priority =
        this.history[move] +
        (board.givesCheck(move) ? CHECK_PRIORITY : 0) +
        CAPTURE_PRIORITY[board.squares[move >> 8] & 7];
      moves[end++] = (priority << 16) | move;
    }
    return end;
  }

  /** Brings the best of the remaining moves to `at`, and returns it without its priority. */
  private pick(at: number, end: number): number {
    const { moves } = this;
    let best = at;
    for (let i = at + 1; i < end; i++) if (moves[i] > moves[best]) best = i;
    const listed = moves[best];
    moves[best] = moves[at];
    moves[at] = listed;
    return listed & 0xffff;
  }
}
