// A search to read and to watch. It shares the rules and the evaluation with the engine, and nothing else.
import type { Board } from "../rules/board.ts";
import { NO_MOVE } from "../rules/codes.ts";
import { legalMoves } from "../rules/moves.ts";
import { DEFAULT_RULES } from "../rules/rule-set.ts";
import { findVerdict } from "../rules/verdict.ts";

export const MAX_LAB_DEPTH = 4;
/** A side that is mated `ply` moves from the root scores `ply - MATE`. */
export const MATE = 30_000;
export const INFINITE = 32_000;
export const MAX_EVALUATION = 10_000;

/** In the order in which the chart adds them. With all off, the search is plain minimax. */
export const TECHNIQUES = ["alphaBeta", "capturesFirst", "history", "table", "deepening"] as const;
export type Technique = (typeof TECHNIQUES)[number];
export type Switches = Readonly<Record<Technique, boolean>>;

/** Why a move stands where it does in the order, the strongest reason last. */
export const ORDER_REASONS = ["generated", "history", "capture", "table", "best-line"] as const;
export type OrderReason = (typeof ORDER_REASONS)[number];

/** How a node got its value. */
export const OUTCOMES = ["evaluated", "game-over", "table", "cutoff", "searched"] as const;
export type Outcome = (typeof OUTCOMES)[number];

/** Hundredths of a pawn for the side to move, within `MAX_EVALUATION`. */
export type Evaluate = (board: Board) => number;

/** Told of every node. Values and windows are for the side to move at that node. */
export interface Observer {
  enter(move: number, reason: OrderReason, alpha: number, beta: number): void;
  leave(value: number, outcome: Outcome): void;
}

export interface LabResult {
  value: number;
  /** The best line; it stops short where the table supplied the value. */
  line: number[];
  nodes: number;
}

interface Candidate {
  move: number;
  reason: OrderReason;
  /** Orders moves that have the same reason. */
  merit: number;
}

interface TableEntry {
  /** The plies that were left to search. */
  depth: number;
  /** The true value lies between these. */
  atLeast: number;
  atMost: number;
  move: number;
}

/** By kind of piece, for ordering captures only. The general is the least willing attacker. */
const WORTH = [15, 2, 2, 4, 9, 5, 1];

class LabSearch {
  nodes = 0;
  /** The best line of the last pass that finished. */
  bestLine: number[] = [];
  private readonly board: Board;
  private readonly evaluate: Evaluate;
  private readonly switches: Switches;
  private readonly observer: Observer | undefined;
  private readonly table = new Map<number, TableEntry>();
  /** For each side and move, how much it has achieved in the way of cutoffs. */
  private readonly history = new Int32Array(2 << 16);
  /** The best line so far from each ply of the current path. */
  private readonly lines: number[][] = [];

  constructor(board: Board, evaluate: Evaluate, switches: Switches, observer?: Observer) {
    this.board = board;
    this.evaluate = evaluate;
    this.switches = switches;
    this.observer = observer;
  }

  pass(depth: number): number {
    this.observer?.enter(NO_MOVE, "generated", -INFINITE, INFINITE);
    const value = this.search(0, depth, -INFINITE, INFINITE, true);
    this.bestLine = this.lines[0];
    return value;
  }

  /**
   * Minimax in its negamax form: each side maximises its own value, which is minus the other's. The
   * mover can get `alpha` elsewhere already, and the opponent can hold it to `beta` elsewhere.
   */
  private search(ply: number, depth: number, alpha: number, beta: number, onBestLine: boolean): number {
    const { board, switches } = this;
    this.nodes++;
    this.lines[ply] = [];

    // 1. The game may be over, or the depth used up.
    const verdict = findVerdict(board, DEFAULT_RULES);
    if (verdict) return this.leave(verdict.result === "1/2-1/2" ? 0 : ply - MATE, "game-over");
    if (depth === 0) return this.leave(this.evaluate(board), "evaluated");

    // 2. Transposition table: other moves may have led here before, and settled the matter.
    const key = (board.hashHigh() >>> 11) * 2 ** 32 + (board.hashLow() >>> 0);
    const known = this.table.get(key);
    if (known?.depth === depth) {
      if (known.atLeast >= beta || known.atLeast === known.atMost) return this.leave(known.atLeast, "table");
      if (known.atMost <= alpha) return this.leave(known.atMost, "table");
    }

    // 3. Try the moves, the most promising first.
    let best = -INFINITE;
    for (const { move, reason } of this.order(onBestLine ? this.bestLine[ply] : NO_MOVE, known?.move)) {
      const floor = switches.alphaBeta ? Math.max(alpha, best) : -INFINITE;
      board.make(move);
      this.observer?.enter(move, reason, -beta, -floor);
      const value = 0 - this.search(ply + 1, depth - 1, -beta, -floor, reason === "best-line");
      board.unmake();
      if (value <= best) continue;
      best = value;
      this.lines[ply] = [move, ...this.lines[ply + 1]];

      // 4. Alpha-beta: the opponent will never allow this position, so its other moves do not matter.
      if (best >= beta) {
        // History heuristic: a move that refutes one position often refutes its neighbours.
        if (switches.history) this.history[(board.side << 16) | move] += depth * depth;
        break;
      }
    }

    // 5. A value outside the window is only a bound, and is remembered as one.
    if (switches.table) {
      const atLeast = best > alpha ? best : -INFINITE;
      const atMost = best < beta ? best : INFINITE;
      this.table.set(key, { depth, atLeast, atMost, move: this.lines[ply][0] });
    }
    return this.leave(best, best >= beta ? "cutoff" : "searched");
  }

  private order(bestLineMove?: number, tableMove?: number): Candidate[] {
    const { squares, side } = this.board;
    const candidates = legalMoves(this.board).map((move): Candidate => {
      const victim = squares[move >> 8];
      if (move === bestLineMove) return { move, reason: "best-line", merit: 0 };
      if (move === tableMove) return { move, reason: "table", merit: 0 };
      if (victim !== 0 && this.switches.capturesFirst) {
        // The most valuable victim, taken by the least valuable attacker.
        return { move, reason: "capture", merit: 16 * WORTH[victim & 7] - WORTH[squares[move & 255] & 7] };
      }
      const merit = this.history[(side << 16) | move];
      return { move, reason: merit > 0 ? "history" : "generated", merit };
    });
    // The generator puts captures first by itself, so with no reason at all moves go by their squares.
    const byOrigin = ({ move }: Candidate): number => ((move & 255) << 8) | (move >> 8);
    const rank = ({ reason }: Candidate): number => ORDER_REASONS.indexOf(reason);
    return candidates.sort((a, b) => rank(b) - rank(a) || b.merit - a.merit || byOrigin(a) - byOrigin(b));
  }

  private leave(value: number, outcome: Outcome): number {
    this.observer?.leave(value, outcome);
    return value;
  }
}

/** Searches a board that has no history to a depth of 1 to `MAX_LAB_DEPTH` plies. */
export function labSearch(
  board: Board,
  depth: number,
  switches: Switches,
  evaluate: Evaluate,
  observer?: Observer,
): LabResult {
  const search = new LabSearch(board, evaluate, switches, observer);
  // Iterative deepening: the shallow passes are cheap, and what they learn orders the moves of the last.
  if (switches.deepening) for (let shallow = 1; shallow < depth; shallow++) search.pass(shallow);
  const value = search.pass(depth);
  return { value, line: search.bestLine, nodes: search.nodes };
}
