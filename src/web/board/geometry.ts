import { BOARD_HEIGHT, BOARD_WIDTH } from "../../diagram/geometry.ts";
import type { Color, Square } from "../../rules/types.ts";

export const BOARD_ASPECT: number = BOARD_WIDTH / BOARD_HEIGHT;

/** A place on the screen's grid: columns 0-8 from the left, rows 0-9 from the top. */
export interface Cell {
  column: number;
  row: number;
}

/** `orientation` is the side at the bottom. Turning the board rotates it: both axes reverse. */
export function cellOf(square: Square, orientation: Color): Cell {
  const file = square.charCodeAt(0) - 97;
  const rank = Number(square[1]);
  return orientation === "red" ? { column: file, row: 9 - rank } : { column: 8 - file, row: rank };
}

export function squareAt({ column, row }: Cell, orientation: Color): Square | undefined {
  if (column < 0 || column > 8 || row < 0 || row > 9) return undefined;
  return orientation === "red" ? "abcdefghi"[column] + (9 - row) : "ihgfedcba"[column] + row;
}

/** Where a pointer is on the grid that handles its event, in fractions of cells. */
export function pointerCell(event: PointerEvent): Cell {
  const grid = (event.currentTarget as Element).getBoundingClientRect();
  return {
    column: (9 * (event.clientX - grid.left)) / grid.width - 0.5,
    row: (10 * (event.clientY - grid.top)) / grid.height - 0.5,
  };
}

export function squareUnder(event: PointerEvent, orientation: Color): Square | undefined {
  const { column, row } = pointerCell(event);
  return squareAt({ column: Math.round(column), row: Math.round(row) }, orientation);
}
