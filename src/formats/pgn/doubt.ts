// How much the words around a run of moves suggest that a sentence is only mentioning them.
import type { Token } from "./token.ts";

/** The run stands alone, between sentences or beside a remark, before a comma, or inside a sentence. */
export const ALONE = 0;
export const BESIDE = 1;
export const PAUSED = 2;
export const INSIDE = 4;

/** A longer run is not part of a sentence. */
const LONGEST_RUN = 80;

/** Words that announce moves which were not played: "if", "instead", "then". */
const CUE =
  /[如若倘]果?[^\s]{0,3}$|改[走为為用成]|(?:[则則应應宜或可]|[可应應宜]以?走|以下|接走|试演|試演|演变|演變|变[化着著]?|變[化着著]?)[一二三甲乙丙]?$|^(?:if|or|instead|alternatively|then|after|variation|better|n[eế]u|ho[aặ]c|thì|hay|đổi|nên)$/i;
/** Words that carry on a sentence about the move before them: "is", "also", "then". */
const SEQUEL = /^(?:[是也则則后後的时時较較更亦之以为為可就虽雖同]|\p{Ll})/u;

const inRun = ({ kind }: Token): boolean => kind === "move" || kind === "mark" || kind === "comma";

export function isProse(token: Token | undefined): boolean {
  return token?.kind === "word" || token?.kind === "stop";
}

/** The token before the run that holds `tokens[index]`, and whether the run begins a line. */
function runStart(
  tokens: readonly Token[],
  index: number,
): { before: number; first: number; newLine: boolean } {
  let first = index;
  let at = index;
  while (tokens[at].gap !== "\n" && at > 0 && index - at < LONGEST_RUN && inRun(tokens[at - 1])) {
    if (tokens[--at].kind === "move") first = at;
  }
  const newLine = tokens[at].gap === "\n";
  if (newLine && tokens[at - 1]?.kind === "comma") at--;
  return { before: at - 1, first, newLine };
}

export function hasCue(tokens: readonly Token[], index: number): boolean {
  const word = tokens[runStart(tokens, index).before];
  return word?.kind === "word" && CUE.test(word.text.slice(-12));
}

export function doubtBefore(tokens: readonly Token[], index: number): number {
  const { before, first, newLine } = runStart(tokens, index);
  const word = tokens[before];
  if (word?.kind !== "word") return word?.kind === "stop" && !newLine ? BESIDE : ALONE;
  const joint = tokens[before + 1].kind === "comma" ? tokens[before + 1].text : "";
  const colon = joint === ":" || joint === "：";
  if (CUE.test(word.text.slice(-12)) || (joint !== "" && !colon)) return INSIDE;
  if (newLine) return ALONE;
  if (colon) return BESIDE;
  // Where there is a space between all characters, the one before a move does not set it apart.
  const spaced = tokens[first].numerals !== undefined && tokens[first].text.length > 6;
  const clings = tokens[first].gap === "" || (word.text.length === 1 && spaced);
  return word.mention || clings || /[\p{Script=Latin}\p{M}]$/u.test(word.text) ? INSIDE : BESIDE;
}

export function doubtAfter(tokens: readonly Token[], index: number): number {
  let at = index + 1;
  while (at < tokens.length && at - index < LONGEST_RUN && tokens[at].gap !== "\n" && inRun(tokens[at])) at++;
  const next = tokens[at];
  if (!next || next.gap === "\n" || !isProse(next)) return ALONE;
  if (next.kind === "stop") return BESIDE;
  const previous = tokens[at - 1];
  if (SEQUEL.test(next.text) || (next.gap === "" && previous.kind === "move")) return INSIDE;
  return previous.kind === "comma" ? PAUSED : BESIDE;
}

export function doubt(tokens: readonly Token[], index: number): number {
  return doubtBefore(tokens, index) + doubtAfter(tokens, index);
}
