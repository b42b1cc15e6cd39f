import { NUMERALS, WXF_LETTERS } from "../notation/characters.ts";
import { ROLES } from "../rules/codes.ts";
import type { Piece, Setup } from "../rules/types.ts";
import { pieceCharacter } from "./piece-art.ts";
import { type DiagramOptions, refuseUndrawable } from "./svg.ts";

export interface TextOptions extends Pick<DiagramOptions, "flipped" | "pieces" | "lastMove"> {
  /** Colours the board with ANSI escape codes, for a terminal. */
  color?: boolean;
}

const FILES = "abcdefghi";

// In the 256-colour palette, which nearly every terminal has.
const BOARD = "48;5;180;38;5;94";
const RED_PIECE = "1;48;5;230;38;5;160";
const BLACK_PIECE = "1;48;5;236;38;5;255";
const MARK = "1;48;5;180;38;5;20";

function face(piece: Piece, { pieces = "traditional" }: TextOptions): string {
  if (pieces !== "pictures") return pieceCharacter(piece, pieces);
  const letter = WXF_LETTERS[ROLES.indexOf(piece.role)];
  return `${piece.color === "red" ? letter : letter.toLowerCase()} `;
}

/** The lines below a row. Only ASCII is used: terminals disagree on the width of box-drawing characters. */
function linesBelow(row: number, { pieces }: TextOptions): string {
  if (row === 4) {
    const [left, right] =
      pieces === "pictures"
        ? ["~~~~~~", "~~~~~~"]
        : ["楚  河", pieces === "simplified" ? "汉  界" : "漢  界"];
    return ` |     ${left}         ${right}     |  `;
  }
  const line = [..." |  ".repeat(9)];
  if (row === 0 || row === 7) [line[15], line[19]] = "\\/";
  if (row === 1 || row === 8) [line[15], line[19]] = "/\\";
  return line.join("");
}

/**
 * A position as lines of text for a fixed-width font, with file numbers and ICCS coordinates. Without
 * colour, Red's pieces are in round brackets and Black's in square ones. "pictures" gives Latin letters.
 */
export function drawText(setup: Setup, options: TextOptions = {}): string {
  refuseUndrawable(setup, options);
  const { flipped = false, color = false, lastMove = "" } = options;
  const paint = (style: string, text: string): string => (color ? `\x1b[0;${style}m${text}` : text);
  const boardLine = (label: string, body: string): string =>
    color ? `${label} ${paint(BOARD, " ")}${body}${paint(BOARD, "")}\x1b[0m` : `${label} ${body}`.trimEnd();
  const pieces = new Map(setup.pieces.map((piece) => [piece.square, piece]));
  const files = flipped ? [...FILES].reverse() : [...FILES];

  const drawPoint = (file: string, column: number, rank: number): string => {
    const square = file + rank;
    const piece = pieces.get(square);
    const [before, after] = [column === 0 ? " " : "-", column === 8 ? " " : "-"];
    if (!piece) {
      const centre = square === lastMove.slice(0, 2) ? paint(MARK, "*") : "+";
      return paint(BOARD, before) + centre + paint(BOARD, after + after);
    }
    const red = piece.color === "red";
    if (!color) return red ? `(${face(piece, options)})` : `[${face(piece, options)}]`;
    const [open, close] =
      square === lastMove.slice(2)
        ? [paint(MARK, "["), paint(MARK, "]")]
        : [paint(BOARD, before), paint(BOARD, after)];
    return open + paint(red ? RED_PIECE : BLACK_PIECE, face(piece, options)) + close;
  };

  const digits = [..."123456789"].map((digit) => ` ${digit}  `);
  const red = options.pieces === "pictures" ? digits : [...NUMERALS[0]].map((numeral) => ` ${numeral} `);
  const lines = [boardLine(" ", (flipped ? red : digits).join(""))];
  for (let row = 0; row < 10; row++) {
    const rank = flipped ? row : 9 - row;
    lines.push(boardLine(String(rank), files.map((file, column) => drawPoint(file, column, rank)).join("")));
    if (row < 9) lines.push(boardLine(" ", linesBelow(row, options)));
  }
  lines.push(boardLine(" ", (flipped ? digits : red).toReversed().join("")));
  lines.push(`${color ? " " : ""}   ${files.join("   ")}`);
  return `${lines.join("\n")}\n`;
}
