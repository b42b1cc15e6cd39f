import { ROLES } from "../rules/codes.ts";
import { Position } from "../rules/position.ts";
import type { Color, PlacedPiece, Setup } from "../rules/types.ts";
import { ParseError } from "./parse-error.ts";

export const INITIAL_FEN = "rnbakabnr/9/1c5c1/p1p1p1p1p/9/9/P1P1P1P1P/1C5C1/9/RNBAKABNR w - - 0 1";

const MAX_LENGTH = 400;
const FILES = "abcdefghi";
/** In the order of `ROLES`. */
const LETTERS = "kabnrcp";
const ALIASES: Record<string, string> = { e: "b", h: "n" };

function parseBoard(text: string, start: number): PlacedPiece[] {
  const rows = text.split("/");
  if (rows.length !== 10) {
    const hint = rows.length === 8 ? " (is this Western chess?)" : "";
    const message =
      rows.length === 1
        ? "a FEN has 10 ranks with / between them, and this has no /"
        : `the board has ${rows.length} ranks, expected 10${hint}`;
    throw new ParseError("fen.rank-count", message, start);
  }
  const pieces: PlacedPiece[] = [];
  let offset = start;
  for (const [index, row] of rows.entries()) {
    const rank = 9 - index;
    let file = 0;
    for (const [column, character] of [...row].entries()) {
      if (character >= "1" && character <= "9") {
        file += Number(character);
        continue;
      }
      const letter = character.toLowerCase();
      const role = ROLES[LETTERS.indexOf(ALIASES[letter] ?? letter)];
      if (!role)
        throw new ParseError("fen.piece", `"${character}" on rank ${rank} is not a piece`, offset + column);
      pieces.push({ color: letter === character ? "black" : "red", role, square: `${FILES[file++]}${rank}` });
    }
    if (file !== 9)
      throw new ParseError("fen.rank-width", `rank ${rank} has ${file} files, expected 9`, offset);
    offset += row.length + 1;
  }
  return pieces;
}

/**
 * Reads a FEN without asking whether the position is possible. Accepts `r` for Red, `H` and `E` for horse
 * and elephant, and any missing tail. Throws a `ParseError` if the text is not a FEN.
 */
export function parseSetup(fen: string): Setup {
  if (fen.length > MAX_LENGTH)
    throw new ParseError("fen.length", `a FEN has at most ${MAX_LENGTH} characters`);
  const [board, side, ...tail] = fen.matchAll(/\S+/g);
  if (!board) throw new ParseError("fen.empty", "the FEN is empty");
  const pieces = parseBoard(board[0].replace(/\[\]$/, ""), board.index);
  if (side && !/^[wrb]$/i.test(side[0])) {
    throw new ParseError("fen.side", `the side to move is "${side[0]}", expected w, r or b`, side.index);
  }
  const turn: Color = side?.[0].toLowerCase() === "b" ? "black" : "red";
  const counters = tail.filter(([field]) => field !== "-");
  const stray = counters.find(([field], i) => i > 1 || !/^\d{1,6}$/.test(field));
  if (stray)
    throw new ParseError("fen.counter", `"${stray[0]}" is not one of the two move counters`, stray.index);
  const [quietPlies = 0, moveNumber = 1] = counters.map(([field]) => Number(field));
  return { pieces, turn, quietPlies, moveNumber: Math.max(1, moveNumber) };
}

/** Reads a FEN. Throws a `ParseError` if it is malformed, and an `InputError` if it is impossible. */
export function parseFen(fen: string): Position {
  return Position.fromSetup(parseSetup(fen));
}

/** Writes the six-field form of a `Position` or any other setup. */
export function formatFen({ pieces, turn, quietPlies = 0, moveNumber = 1 }: Setup): string {
  const rows = Array.from({ length: 10 }, () => new Array<string>(9).fill("1"));
  for (const { color, role, square } of pieces) {
    const letter = LETTERS[ROLES.indexOf(role)];
    rows[9 - Number(square[1])][FILES.indexOf(square[0])] = color === "red" ? letter.toUpperCase() : letter;
  }
  const board = rows.map((row) => row.join("").replace(/1+/g, (run) => String(run.length))).join("/");
  return `${board} ${turn === "red" ? "w" : "b"} - - ${quietPlies} ${moveNumber}`;
}
