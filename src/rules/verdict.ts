import { InputError } from "../base/errors.ts";
import type { Board } from "./board.ts";
import { BLACK, COLORS, decodeMove, decodePiece, decodeSquare, RED } from "./codes.ts";
import { checkers, hasLegalMove } from "./moves.ts";
import {
  chasedThroughout,
  cycleStart,
  DIRECT_CHASE,
  gradeConduct,
  IDLE,
  PERPETUAL_CHECK,
} from "./repetition.ts";
import { type Move, type PlacedPiece, winFor } from "./types.ts";

export interface RuleSettings {
  /** A repetition is ruled on when a position stands for this many times. */
  readonly repetitions: number;
  /** The game is drawn after this many moves by each side without a capture. */
  readonly noCaptureMoves: number;
}

export const DEFAULT_RULES: RuleSettings = { repetitions: 3, noCaptureMoves: 60 };

/** Fills in the defaults. Throws an `InputError` for a setting that is out of range. */
export function completeRules(rules: Partial<RuleSettings> = {}): RuleSettings {
  const { repetitions = DEFAULT_RULES.repetitions, noCaptureMoves = DEFAULT_RULES.noCaptureMoves } = rules;
  if (!Number.isInteger(repetitions) || repetitions < 2) {
    throw new InputError(
      "rules.repetitions",
      `repetitions must be a whole number from 2, not ${repetitions}`,
    );
  }
  if (!Number.isInteger(noCaptureMoves) || noCaptureMoves < 1) {
    throw new InputError(
      "rules.no-capture",
      `noCaptureMoves must be a whole number from 1, not ${noCaptureMoves}`,
    );
  }
  return { repetitions, noCaptureMoves };
}

/** One check or chase. The pieces are shown where they stand after the move. */
export interface Offence {
  /** The move's place in the game, from 1. */
  readonly ply: number;
  readonly move: Move;
  readonly attackers: readonly PlacedPiece[];
  readonly victim: PlacedPiece;
}

/** What one side did on every move of a repetition. An indirect chase removes the victim's protection. */
export interface Conduct {
  readonly kind: "check" | "chase" | "indirect-chase" | "idle";
  /** One for each of the side's moves; none if it was idle. */
  readonly offences: readonly Offence[];
}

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

function placedPiece(board: Board, point: number): PlacedPiece {
  return { ...decodePiece(board.squares[point]), square: decodeSquare(point) };
}

function describeConduct(board: Board, side: number, start: number, grade: number): Conduct {
  if (grade === IDLE) return { kind: "idle", offences: [] };
  // The victim is the general, in slot 0, unless this is a chase.
  let victim = 0;
  const chasers = new Map<number, number[]>();
  if (grade !== PERPETUAL_CHECK) {
    const half = grade === DIRECT_CHASE ? 0 : 16;
    victim = 31 - Math.clz32((chasedThroughout(board, side, start) >>> half) & 0xffff);
    chasedThroughout(board, side, start, (ply, fresh) => {
      const slots = [...fresh.keys()].filter((slot) => (fresh[slot] >>> (half + victim)) & 1);
      chasers.set(ply, slots);
    });
  }
  const moves: number[] = [];
  for (; board.ply > start; board.unmake()) moves.push(board.moveAt(board.ply));
  const offences: Offence[] = [];
  for (const move of moves.reverse()) {
    board.make(move);
    if (board.side === side) continue;
    const points = chasers.get(board.ply)?.map((slot) => board.points[(side << 4) | slot]);
    offences.push({
      ply: board.ply,
      move: decodeMove(move),
      attackers: (points ?? checkers(board, side ^ 1)).map((point) => placedPiece(board, point)),
      victim: placedPiece(board, board.points[((side ^ 1) << 4) | victim]),
    });
  }
  return {
    kind: grade === PERPETUAL_CHECK ? "check" : grade === DIRECT_CHASE ? "chase" : "indirect-chase",
    offences,
  };
}

function repetitionVerdict(board: Board, startPly: number): Verdict {
  const red = gradeConduct(board, RED, startPly);
  const black = gradeConduct(board, BLACK, startPly);
  const cycle: Cycle = {
    startPly,
    red: describeConduct(board, RED, startPly, red),
    black: describeConduct(board, BLACK, startPly, black),
  };
  if (red === black) return { result: "1/2-1/2", reason: "repetition", cycle };
  const reason = Math.max(red, black) === PERPETUAL_CHECK ? "perpetual-check" : "perpetual-chase";
  return { result: red > black ? "0-1" : "1-0", reason, cycle };
}

/** How the game stands on a board with its history, or `undefined` if it goes on. */
export function findVerdict(board: Board, rules: RuleSettings): Verdict | undefined {
  // A side with no legal move loses, even when not in check, and even on the move that reaches a limit.
  if (!hasLegalMove(board)) {
    return { result: winFor(COLORS[board.side ^ 1]), reason: board.inCheck() ? "checkmate" : "stalemate" };
  }
  const start = cycleStart(board, rules.repetitions);
  if (start >= 0) return repetitionVerdict(board, start);
  if (board.attackerCount(RED) + board.attackerCount(BLACK) === 0)
    return { result: "1/2-1/2", reason: "dead-material" };
  if (board.quietPlies() >= 2 * rules.noCaptureMoves)
    return { result: "1/2-1/2", reason: "no-capture-limit" };
  return undefined;
}
