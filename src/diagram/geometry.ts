import { encodeSquare, fileOf, rankOf } from "../rules/codes.ts";
import type { Square } from "../rules/types.ts";

/** The distance between neighbouring points, in the units of all the art. */
export const CELL = 100;
export const PIECE_RADIUS = 46;
/** From the picture's edge to the outer lines. Above and below there is room for the file numbers. */
export const MARGIN_X = 60;
export const MARGIN_Y = 90;
export const BOARD_WIDTH: number = 8 * CELL + 2 * MARGIN_X;
export const BOARD_HEIGHT: number = 9 * CELL + 2 * MARGIN_Y;

export interface XY {
  x: number;
  y: number;
}

/** The crossing in a column and a row of the picture, counted from its top left. */
export function crossing(column: number, row: number): XY {
  return { x: MARGIN_X + column * CELL, y: MARGIN_Y + row * CELL };
}

/** Where a point is drawn. Red is at the bottom unless `flipped`, which turns the board half a turn. */
export function pointXY(square: Square, flipped = false): XY {
  const point = encodeSquare(square);
  return flipped ? crossing(8 - fileOf(point), rankOf(point)) : crossing(fileOf(point), 9 - rankOf(point));
}
