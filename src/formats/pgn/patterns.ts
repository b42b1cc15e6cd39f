// What the lexer looks for. Every pattern is sticky, is tried on text made narrow, and is bounded in length.

import { CHINESE_MOVE } from "../../notation/scan.ts";
import { GARBLED_VIETNAMESE_MOVE, VIETNAMESE_MOVE } from "../../notation/vietnamese.ts";
import { RESULT_PATTERNS } from "../tags.ts";
import { ROUGH_BOARD } from "./positions.ts";

const sticky = (source: string, flags = ""): RegExp => new RegExp(source, `y${flags}`);

const DOTS = "(?:\\.{2,12}|[…⋯·]{1,12})";
const PIECE = "[帅帥将將仕士相象马馬傌车車俥炮砲包兵卒前中后後]";
const NUMERAL = "[一二三四五六七八九十\\d]";
const ACTION = "[进進退平]";
const OTHER = "[^\\s,.。、;:!?(){}]";
/** Latin letters, those of Vietnamese and their combining accents included. */
const LATIN = "A-Za-z\\u00c0-\\u00d6\\u00d8-\\u00f6\\u00f8-\\u024f\\u0300-\\u036f\\u1ea0-\\u1ef9";
const WORD_END = "(?=$|[\\s,.。、;!?(){}])";
const RESULT = RESULT_PATTERNS.join("|").replace("|未知", "");

/** Characters that web pages and PDFs hide inside words: soft hyphens, and spaces and joiners of no width. */
const HIDDEN = "\\u00ad\\u200b-\\u200f\\u2060\\ufeff";
const HTML_GAP = "&(?:nbsp|ensp|emsp|#160);|</?(?:br|BR|p|P|div|li|tr|td) ?/?>";

export const HIDDEN_CHARACTERS = new RegExp(`[${HIDDEN}]`, "g");
/** What stands for a space or a line break in the source of a web page. */
export const MARKUP_GAP = sticky(HTML_GAP);
export const MOVE = sticky(CHINESE_MOVE);
/** Text copied from a PDF often has a space between characters. */
export const SPACED_MOVE = sticky(
  `(?!\\S{3} +\\d(?:[\\d.、)\\t]|[-:/]\\d))${PIECE}(?:[ ${HIDDEN}]{0,2}[^\\s${HIDDEN}]){3}`,
);
export const LATIN_MOVE = sticky(
  "[a-i]\\d[a-i]\\d(?=[a-i]\\d[a-i]\\d)|[\\w+\\-.=]{1,9}[\\d+#](?![\\w=]|[-.]\\d)",
);
export const VIETNAMESE = sticky(`(?:${VIETNAMESE_MOVE})(?![\\w=]|[-./]\\d)[+#]{0,2}`, "iu");
export const GARBLED_VIETNAMESE = sticky(`${GARBLED_VIETNAMESE_MOVE}${WORD_END}`, "iu");
/** A sideways move of WXF without its sign, which an opening's code can resemble. */
export const SIGNLESS = /^[A-Za-z]\d\d$/;
/** A Chinese move with one character wrong or lost. */
export const GARBLED_MOVE = sticky(
  `(?:${OTHER}?${NUMERAL}${ACTION}${NUMERAL}|${PIECE}${OTHER}?${ACTION}${NUMERAL}|` +
    `${PIECE}${NUMERAL}${OTHER}?${NUMERAL}|${PIECE}(?:${NUMERAL}|${PIECE})${ACTION}${OTHER}?)${WORD_END}`,
);

export const NUMBER = sticky(
  "(?:第 ?(?=\\d+ ?回合)|Nước )(\\d{1,4})(?: ?回合 ?:?| ?[:.])|\\((\\d{1,4})\\)|(\\d{1,7}) ?(?:\\.(?!\\.)|[、:)。]|(?=[\\s.…]))",
);
export const DOTLESS_NUMBER = sticky("\\d{1,7}(?::|\\s(?!\\s?[.…]))");
/** A number with nothing after it, which may as well be a page number. */
export const BARE_NUMBER = /^\d+\s*$/;
export const LONE_NUMBER = sticky("[1-9]\\d{0,2}(?=\\s*$)");
/** What follows a number in place of a move, when it begins with punctuation. */
export const UNSPACED = sticky("[?!$][^\\s(){}]{0,40}");
/** How editors mark a move that they could not make out. */
export const ILLEGIBLE = sticky("\\(\\?{1,4}\\)");
export const ELLIPSIS = sticky(DOTS);
export const SIDE_LABEL = sticky(
  `[红紅黑]方?(?: ?: ?| )(?=${CHINESE_MOVE})|(?:Red|Black|Đỏ|Đen) ?: ?(?=[A-Za-z+-]{1,2}\\d|${VIETNAMESE_MOVE})`,
  "iu",
);
/** A dash or a slash between the two moves of a pair. */
export const SEPARATOR = sticky("[-/](?= +[^\\s\\d*])");
export const MARK = sticky("[!?]{1,3}|\\$\\d{1,3}");
export const RESULT_TOKEN = sticky(`\\((?:${RESULT})\\)|(?:${RESULT})(?=$|[\\s。!){}[;]|\\.(?!\\d))`);

/** The operations that follow a position in EPD. */
export const EPD_OPERATION = /^\s*(?:bm|am|id|dm|pv|ce|acd|acn|c\d)\s[^;]*;/;

export const LATIN_WORD = sticky(`[${LATIN}](?:(?!${HTML_GAP})[${LATIN}\\w'&#/@%+=-]|[.:](?=[\\w/])){0,200}`);
/** Prose up to a space, punctuation, a Latin word, a board, a move or a move's number. */
export const OTHER_WORD = sticky(
  `(?:(?!${HTML_GAP}|${CHINESE_MOVE}|${ROUGH_BOARD}|\\d{1,4}[.、] ?(?:${CHINESE_MOVE}|${DOTS}))[^\\s${LATIN},.。、;:!?(){}]){1,500}`,
);

/** Lines that say nothing about a game: rules, engine commands and the heads of a table of moves. */
export const NOISE = new RegExp(
  "^\\s*(?:[-=_*~#─━]{3,}|(?:uci|ucci|isready|ucinewgame|quit|stop|d)|setoption .*|go(?: [a-z]+ \\d+| infinite)*|" +
    "(?:棋[谱譜]|回合|序号)?\\s*[红紅]方\\s+黑方)\\s*$",
);
