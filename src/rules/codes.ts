// The integers that the mutable board works with.
//
//   point   (rank + 3) << 4 | (file + 3), in a 16×16 mailbox; 0 stands for "nowhere"
//   piece   8 << side | kind; 0 is an empty point, and WALL has both sides' bits
//   move    to << 8 | from; 0 stands for "no move"
import type { Color, Move, Piece, Role, Square } from "./types.ts";

export const RED = 0;
export const BLACK = 1;
export const COLORS: readonly Color[] = ["red", "black"];

export const GENERAL = 0;
export const ADVISOR = 1;
export const ELEPHANT = 2;
export const HORSE = 3;
export const CHARIOT = 4;
export const CANNON = 5;
export const PAWN = 6;
export const ROLES: readonly Role[] = [
  "general",
  "advisor",
  "elephant",
  "horse",
  "chariot",
  "cannon",
  "pawn",
];

export const WALL = 31;
export const NO_MOVE = 0;

export const pieceOf = (side: number, kind: number): number => (8 << side) | kind;
export const sideOf = (piece: number): number => piece >> 4;
export const kindOf = (piece: number): number => piece & 7;

export const pointOf = (file: number, rank: number): number => ((rank + 3) << 4) | (file + 3);
export const fileOf = (point: number): number => (point & 15) - 3;
export const rankOf = (point: number): number => (point >> 4) - 3;
/** The same point with left and right exchanged. */
export const mirrorPoint = (point: number): number => (point & 0xf0) | (14 - (point & 15));
/** The same point with Red's and Black's ends exchanged. */
export const flipPoint = (point: number): number => point ^ 0xf0;

export const moveOf = (from: number, to: number): number => (to << 8) | from;
export const originOf = (move: number): number => move & 255;
export const targetOf = (move: number): number => move >> 8;
export const mirrorMove = (move: number): number => moveOf(mirrorPoint(move & 255), mirrorPoint(move >> 8));

/** All 90 points, from a0 along each rank to i9. */
export const POINTS: readonly number[] = Array.from({ length: 90 }, (_, i) => pointOf(i % 9, (i / 9) | 0));

const SQUARES: Square[] = new Array<Square>(256).fill("");
for (const point of POINTS) SQUARES[point] = "abcdefghi"[fileOf(point)] + rankOf(point);

function pointAt(text: string, offset: number): number {
  const file = text.charCodeAt(offset) - 97;
  const rank = text.charCodeAt(offset + 1) - 48;
  return file >= 0 && file < 9 && rank >= 0 && rank < 10 ? pointOf(file, rank) : 0;
}

export const decodeSquare = (point: number): Square => SQUARES[point];

/** The point named by `square`, or 0 if it names none. */
export const encodeSquare = (square: Square): number => (square.length === 2 ? pointAt(square, 0) : 0);

export const decodeMove = (move: number): Move => SQUARES[move & 255] + SQUARES[move >> 8];

/** The integer for an ICCS move such as "h2e2", or `NO_MOVE` if the text is anything else. */
export function encodeMove(move: Move): number {
  const from = pointAt(move, 0);
  const to = pointAt(move, 2);
  return move.length === 4 && from !== 0 && to !== 0 ? moveOf(from, to) : NO_MOVE;
}

export function decodePiece(piece: number): Piece {
  return { color: COLORS[sideOf(piece)], role: ROLES[kindOf(piece)] };
}

export function encodePiece({ color, role }: Piece): number {
  return pieceOf(COLORS.indexOf(color), ROLES.indexOf(role));
}
