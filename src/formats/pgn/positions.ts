// Positions in running text: FENs, engine commands and the links of analysis sites. What only looks like a
// board is taken for one too, so that it is refused, and its moves are not played from the standard start.
import { INITIAL_FEN } from "../../notation/fen.ts";

export interface WrittenPosition {
  fen: string;
  /** What stands before the board. */
  label: string;
  /** Of all the text that it takes. */
  length: number;
  /** Those inside a link. */
  moves: string[];
}

const CELL = "[1-9kabehnrcpKABEHNRCP帅帥将將仕士相象马馬傌车車俥炮砲包兵卒]";
const SLASH = " ?[/\\\\] ?";
const BOARD = "[A-Za-z\\d]{1,12}(?:/[^\\s/]{0,14}){5,11}/[A-Za-z\\d]{0,12}(?:\\[\\])?";
/** The source of a pattern for a board in any characters, or for a part of one with a general on it. */
export const ROUGH_BOARD: string =
  `(?=${CELL}{1,12}${SLASH})(?=[^,;]{0,100}[kK帅帥将將])(?=[^,;]{0,30}\\d)` +
  `${CELL}{1,12}(?:(?:${SLASH}[^\\s/\\\\]{1,14}(?=${SLASH})){6,10}|(?:${SLASH}${CELL}{1,12}(?=${SLASH})){2,5})${SLASH}${CELL}{0,12}`;
const COUNTERS = "(?:\\s{1,9}\\d{1,6}(?=$|[\\s,;\"')\\]])){0,2}";
/** Anything before the two dashes is meant as the side to move. */
const TAIL =
  `(?:(?:,? {0,9}|\\s{1,9})\\b[wrb](?![\\w+.=-])(?:\\s{1,9}(?:-|[KQkq]{1,4})(?!\\S)){0,2}${COUNTERS}|` +
  `\\s{1,9}[^\\s-]{1,6}\\s{1,9}-\\s{1,9}-${COUNTERS})?`;
const MOVES = "(?:\\s+moves\\b)?";
const URL_PART = "[\\w%/?#&=+.,:;~@-]{0,20000}[\\w%/=-]";

const START = new RegExp(`(?:position\\s+)?startpos${MOVES}`, "y");
const FEN = new RegExp(
  `((?:position\\s+)?fen\\b[\\s:=]{0,9})?(${BOARD}|${ROUGH_BOARD})((?:[_+]|%20)${URL_PART})?(${TAIL})${MOVES}`,
  "iy",
);
const LINK = new RegExp(
  `((?:https?://|(?:[a-z-]{1,30}\\.){1,3}[a-z]{2,4}/)${URL_PART})(${TAIL})${MOVES}`,
  "iy",
);
/** Where a link's position begins: in a parameter, after `?` or `#/`, or as the end of the path. */
const IN_LINK = [
  /[?&#]fen[=:](?=[^&])/i,
  /(?:\?(?:\w+=)?|#\/?)(?=[^&=?#]*k)(?=[a-z\d]+(?:\/[a-z\d]+){3})(?![a-z]*[dfgijlmoqs-z][a-z]*\/)/i,
  /[/=](?=[^&]*k)(?=(?:[1-9kabehnrcp]{1,9}\/){9}[1-9kabehnrcp]{1,9}(?![a-z\d/]))/i,
];
/** A side to move in words, in a FEN's place for it or just after a bare board. */
const SIDE_WORD =
  /^[\s,;(]*(?:(?<black>黑方?(?=[先走\s]|$)|(?:black|đen)(?= to | đi|\s+-|\s*$))|[红紅]方?(?=[先走\s]|$)|red\b|white\b|đỏ)/i;

function matchAt(pattern: RegExp, text: string, at: number): RegExpExecArray | null {
  pattern.lastIndex = at;
  return pattern.exec(text);
}

const percentDecoded = (text: string): string =>
  text.replace(/%(?:25)?([2-7][\da-f])/gi, (_, code: string) =>
    String.fromCharCode(Number.parseInt(code, 16)),
  );

/** Takes apart a FEN that has `_` or `+` for its spaces, and may have moves and other parameters after it. */
function unpack(packed: string, parameters = ""): Pick<WrittenPosition, "fen" | "moves"> {
  const [fen, own] = packed
    .replace(/[&#].*/, "")
    .replace(/[_+]/g, " ")
    .split(/[ ,;]*moves[ =:]?/i);
  const moves = own ?? /[?&]moves=([^&#]*)/i.exec(parameters)?.[1] ?? "";
  return { fen: fen.trim(), moves: moves.match(/[a-i](?:10|\d)-?[a-i](?:10|\d)|[^\s_+,]{1,4}/gi) ?? [] };
}

function readLink(plain: string, at: number): WrittenPosition | undefined {
  const match = matchAt(LINK, plain, at);
  if (!match) return undefined;
  const link = percentDecoded(match[1]).replaceAll("&amp;", "&");
  const lead = IN_LINK.map((pattern) => pattern.exec(link)).find(Boolean);
  if (!lead) return undefined;
  const start = lead.index + lead[0].length;
  return {
    ...unpack(link.slice(start) + match[2], link),
    label: link.slice(0, start),
    length: match[0].length,
  };
}

/** The position that begins at `at` in a line that has been made narrow. */
export function readPosition(plain: string, at: number): WrittenPosition | undefined {
  const start = matchAt(START, plain, at);
  if (start) return { fen: INITIAL_FEN, label: "", length: start[0].length, moves: [] };
  const link = readLink(plain, at);
  const match = link ? null : matchAt(FEN, plain, at);
  if (!match) return link;
  const [{ length }, label = "", written, packed, tail] = match;
  const board = written.replaceAll(" ", "");
  if (packed) return { ...unpack(board + percentDecoded(packed) + tail), label, length };
  const word = SIDE_WORD.exec(tail || plain.slice(at + length, at + length + 20));
  const rest = word
    ? ` ${word.groups?.black ? "b" : "w"}${tail.slice(word[0].length)}`
    : tail.replace(/^,/, " ");
  return { fen: board + rest, label, length, moves: [] };
}

const DRAWN_POINT = /[kabehnrcp帅帥将將仕士相象马馬傌车車俥炮砲包兵卒.·+*十口┌-╋]/gi;

/** Whether prose holds a board that is drawn in characters, a rank to a line. */
export function holdsDrawing(prose: string): boolean {
  if (prose.length < 80) return false;
  const ranks = prose.split("\n", 100).filter((line) => {
    const points = line.replace(/[\s\d|│()[\]（）［］【】─━－-]/g, "").replace(/[．＋]/g, ".");
    return points.length >= 8 && points.length <= 10 && points.replace(DRAWN_POINT, "") === "";
  });
  return ranks.length >= 7;
}
