// The ways in which the formats number points and list pieces.
import { formatFen } from "../notation/fen.ts";
import {
  ADVISOR,
  CANNON,
  CHARIOT,
  decodePiece,
  decodeSquare,
  ELEPHANT,
  encodePiece,
  encodeSquare,
  fileOf,
  GENERAL,
  HORSE,
  PAWN,
  pieceOf,
  pointOf,
  rankOf,
} from "../rules/codes.ts";
import type { Color, Setup } from "../rules/types.ts";

const WING = [CHARIOT, HORSE, ELEPHANT, ADVISOR];
const ARMY = [...WING, GENERAL, ...WING.toReversed(), CANNON, CANNON, PAWN, PAWN, PAWN, PAWN, PAWN];

/** The order in which XQF, DhtmlXQ and old CBL list the 32 pieces. */
export const PIECE_ORDER: readonly number[] = [0, 1].flatMap((side) =>
  ARMY.map((kind) => pieceOf(side, kind)),
);

export const EMPTY_FEN = "9/9/9/9/9/9/9/9/9/9 w - - 0 1";

/** The point at a file and a rank, or 0 if there is none. */
export function pointAt(file: number, rank: number): number {
  return file >= 0 && file < 9 && rank >= 0 && rank < 10 ? pointOf(file, rank) : 0;
}

/** The point for two digits at `offset`: the file, and the row from Black's side. 0 if there is none. */
export function parseDigits(text: string, offset: number): number {
  return pointAt(text.charCodeAt(offset) - 48, 57 - text.charCodeAt(offset + 1));
}

export function formatDigits(point: number): string {
  return point === 0 ? "99" : `${fileOf(point)}${9 - rankOf(point)}`;
}

/** The FEN of `pieces[i]` on `points[i]`, where 0 in either list stands for none. */
export function fenOf(
  pieces: readonly number[],
  points: readonly number[],
  turn: Color,
  moveNumber = 1,
): string {
  const placed = points.flatMap((point, i) =>
    point && pieces[i] ? { ...decodePiece(pieces[i]), square: decodeSquare(point) } : [],
  );
  return formatFen({
    pieces: placed,
    turn,
    moveNumber: moveNumber >= 1 && moveNumber < 10_000 ? moveNumber : 1,
  });
}

/** The point of each piece of `PIECE_ORDER`, or 0. Pieces beyond a full set are left out. */
export function listPoints(setup: Setup): number[] {
  const points = new Array<number>(32).fill(0);
  for (const piece of setup.pieces) {
    const slot = PIECE_ORDER.findIndex((code, i) => code === encodePiece(piece) && points[i] === 0);
    if (slot >= 0) points[slot] = encodeSquare(piece.square);
  }
  return points;
}
