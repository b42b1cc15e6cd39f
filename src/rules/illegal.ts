import { refusal } from "../base/errors.ts";
import type { Particulars, Phrase } from "../base/particulars.ts";
import { ENGLISH, word } from "../base/particulars.ts";
import type { Board } from "./board.ts";
import {
  ADVISOR,
  CANNON,
  CHARIOT,
  COLORS,
  decodeSquare,
  ELEPHANT,
  encodeMove,
  GENERAL,
  HORSE,
  kindOf,
  NO_MOVE,
  originOf,
  PAWN,
  ROLES,
  sideOf,
  targetOf,
} from "./codes.ts";
import { HORSE_LEG, halfOf, IN_PALACE } from "./geometry.ts";
import { checkers, isPlayable, reaches } from "./moves.ts";
import type { Move, Square } from "./types.ts";

export type IllegalReason =
  | "not-a-move"
  | "no-piece"
  | "wrong-side"
  | "own-piece"
  | "wrong-shape"
  | "horse-leg"
  | "elephant-eye"
  | "river"
  | "palace"
  | "pawn-sideways"
  | "blocked"
  | "cannon-screen"
  | "generals-face"
  | "general-in-check";

export interface Illegality {
  readonly reason: IllegalReason;
  /** The pieces to blame: those in the way, or those that would attack the general. */
  readonly squares: readonly Square[];
  readonly message: string;
  readonly particulars: Particulars;
}

/** `points` are the pieces to blame, which the sentence names unless `named` says otherwise. */
function because(
  reason: IllegalReason,
  points: number[] = [],
  named: Particulars["values"] = {},
): Illegality {
  const squares = points.map(decodeSquare);
  const particulars = { phrase: `why/${reason}` satisfies Phrase, values: { squares, ...named } };
  return { reason, message: word(particulars, ENGLISH), particulars, squares };
}

function whyUnreachable(board: Board, from: number, to: number): Illegality {
  const kind = kindOf(board.squares[from]);
  const span = Math.abs(to - from);
  if (kind === HORSE && HORSE_LEG[256 + to - from] !== 0) {
    const leg = from + HORSE_LEG[256 + to - from];
    return because("horse-leg", [leg]);
  }
  if (kind === ELEPHANT && (span === 30 || span === 34)) {
    const eye = (from + to) >> 1;
    if (halfOf(to) !== board.side) return because("river");
    return because("elephant-eye", [eye]);
  }
  if ((kind === GENERAL || kind === ADVISOR) && !IN_PALACE[to]) {
    return because("palace", [], { role: ROLES[kind] });
  }
  if (kind === PAWN && span === 1) return because("pawn-sideways");
  const onRank = (from ^ to) < 16;
  if ((kind === CHARIOT || kind === CANNON) && (onRank || span % 16 === 0)) {
    const step = Math.sign(to - from) * (onRank ? 1 : 16);
    const between: number[] = [];
    for (let point = from + step; point !== to; point += step) if (board.squares[point]) between.push(point);
    if (kind === CANNON && board.squares[to]) {
      return because("cannon-screen", between);
    }
    return because("blocked", between, { squares: decodeSquare(between[0]) });
  }
  return because("wrong-shape", [], { role: ROLES[kind] });
}

/** Why the side to move may not play `text`, or `undefined` if it may. */
export function whyIllegal(board: Board, text: Move): Illegality | undefined {
  const move = encodeMove(text);
  const from = originOf(move);
  const to = targetOf(move);
  if (move === NO_MOVE || from === to) return because("not-a-move");
  const piece = board.squares[from];
  if (piece === 0) return because("no-piece", [], { squares: decodeSquare(from) });
  if (sideOf(piece) !== board.side) return because("wrong-side", [], { turn: COLORS[board.side] });
  if (board.squares[to] & piece & 24) return because("own-piece", [to]);
  if (!reaches(board, from, to)) return whyUnreachable(board, from, to);
  if (board.isLegal(move)) return undefined;
  const side = board.side;
  board.make(move);
  const attackers = checkers(board, side);
  board.unmake();
  if (attackers.length === 0) return because("generals-face", [board.points[(side ^ 1) << 4]]);
  return because("general-in-check", attackers);
}

/** Makes a move given as text. Throws an `InputError` with the code `illegal-move` if it is not legal. */
export function playChecked(board: Board, text: Move): void {
  const move = encodeMove(text);
  const cause = isPlayable(board, move) ? undefined : whyIllegal(board, text);
  if (cause) throw refusal("illegal-move", { move: text, cause });
  board.make(move);
}
