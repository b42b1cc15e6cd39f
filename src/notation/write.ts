import type { Board } from "../rules/board.ts";
import { ADVISOR, decodeMove, ELEPHANT, PAWN, RED } from "../rules/codes.ts";
import { NUMERALS, PIECE_CHARACTERS, WXF_LETTERS } from "./characters.ts";
import { FRONT, fileNumber, MIDDLE, type Notation, REAR, UNSAID } from "./move-name.ts";
import { countInTandem, tandemOrder } from "./tandem.ts";
import { spellVietnamese } from "./vietnamese.ts";

/** The place that tells the piece on `from` from its fellows, or 0 if its file is written instead. */
function placeOf(board: Board, from: number, notation: Notation): number {
  const kind = board.squares[from] & 7;
  // Of two advisors or elephants on a file, only the rear one can advance and only the front one retreat.
  if (kind === ADVISOR || kind === ELEPHANT) return 0;
  const ahead = countInTandem(board, from, true);
  const behind = countInTandem(board, from, false);
  if (ahead + behind === 0) return 0;
  // Vietnamese tells two tandem files apart by their numbers, and counts only where front and rear run out.
  if (kind === PAWN && (notation !== "vietnamese" || ahead + behind > 2)) {
    const order = tandemOrder(board, from);
    if (order.length > 3) return order.indexOf(from) + 1;
  }
  return ahead === 0 ? FRONT : behind === 0 ? REAR : MIDDLE;
}

/** Each name is spelled once, and then found by its parts. */
const spellings: Record<Exclude<Notation, "iccs">, Map<number, string>> = {
  chinese: new Map(),
  traditional: new Map(),
  wxf: new Map(),
  vietnamese: new Map(),
};

/** The name of a legal move on a board. */
export function nameMove(board: Board, move: number, notation: Notation): string {
  if (notation === "iccs") return decodeMove(move);
  const from = move & 255;
  const to = move >> 8;
  const side = board.squares[from] >> 4;
  const kind = board.squares[from] & 7;
  const progress = side === RED ? (to >> 4) - (from >> 4) : (from >> 4) - (to >> 4);
  const action = Math.sign(progress) + 1;
  const amount = ((from ^ to) & 15) === 0 ? Math.abs(progress) : fileNumber(side, to);
  const place = placeOf(board, from, notation);
  const twoFiles = notation === "vietnamese" && place >= FRONT && tandemOrder(board, from).length > 3;
  const file = place === 0 || twoFiles ? fileNumber(side, from) : 0;
  const key = (side << 17) | (kind << 14) | (place << 10) | (file << 6) | (action << 4) | amount;
  let name = spellings[notation].get(key);
  if (name !== undefined) return name;

  if (notation === "wxf") {
    name = `${WXF_LETTERS[kind]}${file || "abcde+.-"[place - 1]}${"-.+"[action]}${amount}`;
  } else if (notation === "vietnamese") {
    name = spellVietnamese({
      kind,
      file: file || UNSAID,
      place: place || UNSAID,
      action: action - 1,
      amount,
    });
  } else {
    const simplified = notation === "chinese";
    const piece = PIECE_CHARACTERS[simplified ? "simplified" : "traditional"][side][kind];
    const places = simplified ? "一二三四五前中后" : "一二三四五前中後";
    const subject = place === 0 ? piece + NUMERALS[side][file - 1] : places[place - 1] + piece;
    name = subject + (simplified ? "退平进" : "退平進")[action] + NUMERALS[side][amount - 1];
  }
  spellings[notation].set(key, name);
  return name;
}
