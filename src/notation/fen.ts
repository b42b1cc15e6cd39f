import { say } from "../base/particulars.ts";
import { ROLES } from "../rules/codes.ts";
import { Position } from "../rules/position.ts";
import type { Color, PlacedPiece, Setup } from "../rules/types.ts";
import { unreadable } from "./parse-error.ts";

export const INITIAL_FEN = "rnbakabnr/9/1c5c1/p1p1p1p1p/9/9/P1P1P1P1P/1C5C1/9/RNBAKABNR w - - 0 1";

const MAX_LENGTH = 400;
const FILES = "abcdefghi";
/** In the order of `ROLES`. */
const LETTERS = "kabnrcp";
const ALIASES: Record<string, string> = { e: "b", h: "n" };

function parseBoard(text: string, start: number): PlacedPiece[] {
  const rows = text.split("/");
  if (rows.length === 1) throw unreadable(say("fen.rank-count/one"), start);
  if (rows.length === 8) throw unreadable(say("fen.rank-count/chess"), start);
  if (rows.length !== 10) throw unreadable(say("fen.rank-count", { count: rows.length }), start);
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
      if (!role) throw unreadable(say("fen.piece", { text: character, rank }), offset + column);
      pieces.push({ color: letter === character ? "black" : "red", role, square: `${FILES[file++]}${rank}` });
    }
    if (file !== 9) throw unreadable(say("fen.rank-width", { rank, files: file }), offset);
    offset += row.length + 1;
  }
  return pieces;
}

/**
 * Reads a FEN without asking whether the position is possible. Accepts `r` for Red, `H` and `E` for horse
 * and elephant, and any missing tail. Throws a `ParseError` if the text is not a FEN.
 */
export function parseSetup(fen: string): Setup {
  if (fen.length > MAX_LENGTH) throw unreadable(say("fen.length", { most: MAX_LENGTH }));
  const [board, side, ...tail] = fen.matchAll(/\S+/g);
  if (!board) throw unreadable(say("fen.empty"));
  const pieces = parseBoard(board[0].replace(/\[\]$/, ""), board.index);
  if (side && !/^[wrb]$/i.test(side[0])) {
    throw unreadable(say("fen.side", { text: side[0] }), side.index);
  }
  const turn: Color = side?.[0].toLowerCase() === "b" ? "black" : "red";
  const counters = tail.filter(([field]) => field !== "-");
  const stray = counters.find(([field], i) => i > 1 || !/^\d{1,6}$/.test(field));
  if (stray) throw unreadable(say("fen.counter", { text: stray[0] }), stray.index);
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
