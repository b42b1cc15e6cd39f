import { NUMERALS } from "../notation/characters.ts";
import { BOARD_HEIGHT, CELL, crossing, MARGIN_X, MARGIN_Y, type XY } from "./geometry.ts";
import { GLYPHS } from "./glyphs.ts";
import type { PieceSet } from "./piece-art.ts";

/** An empty board as SVG path data, without colours. */
export interface BoardArt {
  /** To be stroked, about 2 wide: the lines and the palaces. */
  grid: string;
  /** To be stroked, about 5 wide. */
  frame: string;
  /** To be stroked, about 2 wide: the corners round the cannons' and pawns' starting points. */
  marks: string;
  /** To be filled: 楚河 and 漢界. */
  river: string;
  /** To be filled: each side's file numbers along its own edge. */
  numbers: string;
}

const FRAME_GAP = 9;
const MARK_GAP = 7;
const MARK_LENGTH = 15;
const NUMBER_INSET = 23;

function line(column1: number, row1: number, column2: number, row2: number): string {
  const from = crossing(column1, row1);
  const to = crossing(column2, row2);
  return `M${from.x} ${from.y}L${to.x} ${to.y}`;
}

function grid(): string {
  const lines = Array.from({ length: 10 }, (_, row) => line(0, row, 8, row));
  lines.push(line(0, 0, 0, 9), line(8, 0, 8, 9));
  for (let column = 1; column < 8; column++)
    lines.push(line(column, 0, column, 4), line(column, 5, column, 9));
  for (const row of [0, 7]) lines.push(line(3, row, 5, row + 2), line(5, row, 3, row + 2));
  return lines.join("");
}

function mark(column: number, row: number): string {
  const { x, y } = crossing(column, row);
  const corner = (dx: number, dy: number): string =>
    `M${x + dx * (MARK_GAP + MARK_LENGTH)} ${y + dy * MARK_GAP}h${-dx * MARK_LENGTH}v${dy * MARK_LENGTH}`;
  return [-1, 1]
    .filter((dx) => column + dx >= 0 && column + dx <= 8)
    .map((dx) => corner(dx, -1) + corner(dx, 1))
    .join("");
}

/** Outlines are relative after their first move, so that only it has to be shifted. */
function placeGlyph(character: string, { x, y }: XY): string {
  return GLYPHS[character].replace(
    /^M(-?\d*\.?\d+) ?(-?\d*\.?\d+)/,
    (_, dx: string, dy: string) => `M${(x + Number(dx)).toFixed(1)} ${(y + Number(dy)).toFixed(1)}`,
  );
}

export function fileNumbers(flipped: boolean, digitsOnly: boolean): string {
  const black = "123456789";
  const red = digitsOnly ? black : NUMERALS[0];
  const [top, bottom] = flipped ? [red, black] : [black, red];
  return Array.from({ length: 9 }, (_, column) => {
    const { x } = crossing(column, 0);
    return (
      placeGlyph(top[column], { x, y: NUMBER_INSET }) +
      placeGlyph(bottom[8 - column], { x, y: BOARD_HEIGHT - NUMBER_INSET })
    );
  }).join("");
}

/** With picture pieces, both sides' files are numbered in digits. */
export function boardArt({
  flipped = false,
  pieces = "traditional",
}: {
  flipped?: boolean;
  pieces?: PieceSet;
} = {}): BoardArt {
  const width = 8 * CELL + 2 * FRAME_GAP;
  const cannons = [1, 7].map((column) => mark(column, 2) + mark(column, 7));
  const pawns = [0, 2, 4, 6, 8].map((column) => mark(column, 3) + mark(column, 6));
  const river = pieces === "simplified" ? "楚河汉界" : "楚河漢界";
  return {
    grid: grid(),
    frame: `M${MARGIN_X - FRAME_GAP} ${MARGIN_Y - FRAME_GAP}h${width}v${width + CELL}h${-width}z`,
    marks: [...cannons, ...pawns].join(""),
    river: [1.5, 2.5, 5.5, 6.5].map((column, i) => placeGlyph(river[i], crossing(column, 4.5))).join(""),
    numbers: fileNumbers(flipped, pieces === "pictures"),
  };
}
