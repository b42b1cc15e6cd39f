// Vietnamese moves: `P2-5` in letters, or "Pháo 2 bình 5" in words. Both sides use digits.
import { ELEPHANT, GENERAL, PAWN } from "../rules/codes.ts";
import { FRONT, type RelativeName, SIDEWAYS, UNSAID } from "./move-name.ts";

// Each table has its words without accents, and then the letter or sign that is written.
/** In the order of `ROLES`. Without accents, the general (tướng) and the elephant (tượng) are one word. */
const PIECES = ["soai|Tg", "si|sy|S", "tuong|voi|v|T", "ma|M", "xe|xa|X", "phao|P", "binh|tot|chot|c|B"];
/** Front, middle and rear. */
const PLACES = ["truoc|t", "giua|g", "sau|s"];
/** The same, in the Sino-Vietnamese words that come before the piece. */
const LEADING_PLACES = ["tien", "trung", "hau"];
/** Back, sideways and forward. */
const ACTIONS = ["thoai|thoi|lui|/", "binh|sang|ngang|-", "tan|tien|."];

const written = (words: string): string => words.slice(words.lastIndexOf("|") + 1);
const indexIn = (table: string[], word: string): number =>
  table.findIndex((words) => words.toLowerCase().split("|").includes(word));
const anyOf = (table: string[]): string => table.join("|").replace(".", "\\.");

/** Makes each vowel of a pattern stand for any accented one, composed or not. */
const accented = (source: string): string =>
  source.replace(/[aeiouy]/g, "[$&\\u00c0-\\u01b0\\u1ea0-\\u1ef9]\\p{M}{0,2}");
const loose = (table: string[]): string => `(?:${accented(anyOf(table))})`;
const GAP = " {0,2}";

/** The source of a pattern (flags `iu`) for what may be a Vietnamese move in running text. It has no groups. */
export const VIETNAMESE_MOVE: string =
  `(?:${loose(LEADING_PLACES)}${GAP})?${loose(PIECES)}${GAP}` +
  `(?:${loose(PLACES)}${GAP}(?:\\d${GAP})?|\\d${GAP}(?:${loose(PLACES)}${GAP})?|[a-e])${loose(ACTIONS)}${GAP}\\d` +
  `|${loose(LEADING_PLACES)}${GAP}${loose(PIECES)}${GAP}${loose(ACTIONS)}${GAP}\\d`;

/** The source of a pattern (flags `iu`) for a move in words with one part wrong or lost. */
export const GARBLED_VIETNAMESE_MOVE: string =
  `${loose(PIECES.map((words) => words.replace(/(\|\w)*\|\w+$/, "")))} ` +
  `(?:(?:\\d|${loose(PLACES)}) \\S{1,6} \\d|(?:\\S{1,6} )?${loose(ACTIONS)} \\d|\\d ${loose(ACTIONS)}(?: [^\\s\\p{L}.]{1,2})?)`;

const MOVE = new RegExp(
  `^(?<lead>${anyOf(LEADING_PLACES)})?(?<piece>${anyOf(PIECES)})` +
    `(?:(?<before>${anyOf(PLACES)})?(?<file>[1-9])?(?<after>${anyOf(PLACES)})?|(?<ordinal>[a-e]))` +
    `(?<action>${anyOf(ACTIONS)})(?<amount>[1-9])$`,
  "i",
);

/** What a text, narrow and without spaces, says in Vietnamese. */
export function scanVietnamese(text: string): RelativeName | undefined {
  const accents = text.toLowerCase().normalize("NFD");
  const parts = MOVE.exec(accents.replace(/\p{M}/gu, ""))?.groups;
  if (!parts) return undefined;
  const { lead, piece, before, after, ordinal } = parts;
  const file = parts.file ? Number(parts.file) : UNSAID;
  const action = indexIn(ACTIONS, parts.action) - 1;
  const amount = Number(parts.amount);
  let place = ordinal ? "abcde".indexOf(ordinal) + 1 : UNSAID;
  if (lead) place = FRONT + LEADING_PLACES.indexOf(lead);
  else if (before ?? after) place = FRONT + indexIn(PLACES, before ?? after);
  let kind = indexIn(PIECES, piece);
  if ((file === UNSAID && place === UNSAID) || (ordinal && kind !== PAWN)) return undefined;
  if (piece === "tuong") {
    // Where no tone mark tells them apart, the move does: no elephant makes any move that a general can.
    const tone = /tu\p{M}*o\u031b?([\u0301\u0323])/u.exec(accents)?.[1];
    const generals = file >= 4 && file <= 6 && (action === SIDEWAYS || amount === 1);
    kind = (tone ? tone === "\u0301" : generals) ? GENERAL : ELEPHANT;
  }
  return { style: "vietnamese", kind, file, place, action, amount };
}

/** The inverse of `scanVietnamese`, in letters. */
export function spellVietnamese({ kind, file, place, action, amount }: Omit<RelativeName, "style">): string {
  const where = place === UNSAID ? "" : place < FRONT ? "abcde"[place - 1] : written(PLACES[place - FRONT]);
  return `${written(PIECES[kind])}${where}${file === UNSAID ? "" : file}${written(ACTIONS[action + 1])}${amount}`;
}
