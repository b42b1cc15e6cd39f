// Tells the moves that were played from those that prose mentions. The numbering is the best witness: where
// two runs claim the same number, the one that stands more on its own was played.
import { ALONE, BESIDE, doubt, doubtAfter, doubtBefore, hasCue, INSIDE, isProse, PAUSED } from "./doubt.ts";
import { alternate, type Gap, isBoundary, type Token } from "./token.ts";

/** How many tokens ahead a decision may look. */
export const WINDOW = 600;

/** How far the numbering of a line has come. */
export interface Count {
  /** The latest move number, or 0. */
  number: number;
  /** The moves under that number, the dots for Red's included. */
  filled: number;
  /** The latest move of the line. */
  last: Token | undefined;
  /** The move before `last`. */
  previous: Token | undefined;
  /** Whether the latest number may still be followed by Black's move. */
  owesReply: boolean;
  /** What stood before the latest of Black's moves without a number. */
  replyGap: Gap | undefined;
}

export function isExpected({ number, filled }: Count, token: Token): boolean {
  return number === 0 || token.number === number + 1 || (token.number === number && filled < 2);
}

/** The index of the first later move of the same line and game that `test` accepts, or -1. */
export function findLater(tokens: readonly Token[], index: number, test: (at: number) => boolean): number {
  let depth = 0;
  for (let at = index + 1; at < tokens.length && at <= index + WINDOW; at++) {
    const token = tokens[at];
    if (token.kind === "open") depth++;
    else if (token.kind === "close") depth--;
    if (depth < 0 || isBoundary(token)) break;
    if (depth > 0 || token.kind !== "move") continue;
    if (test(at)) return at;
    if (token.number === 1 && !token.afterDots && tokens[index].number !== 1 && doubt(tokens, at) === ALONE)
      break;
  }
  return -1;
}

/** The next numbered move, but for those that have a sentence on both sides. */
export function nextNumbered(tokens: readonly Token[], index: number): Token | undefined {
  const standsOut = (at: number): boolean =>
    doubtBefore(tokens, at) < INSIDE || doubtAfter(tokens, at) === ALONE;
  return tokens[findLater(tokens, index, (at) => tokens[at].number > 0 && standsOut(at))];
}

/** Whether a line holds nothing but moves from `index` on, without even a comma. */
function fillsLine(tokens: readonly Token[], index: number): boolean {
  const end = tokens
    .slice(index + 1, index + 12)
    .find((token) => token.gap === "\n" || token.kind !== "move");
  return tokens[index].gap === "\n" && (!end || end.gap === "\n");
}

/** Whether two moves with the same number are the same side's. */
function sameSide(tokens: readonly Token[], a: number, b: number): boolean {
  const [first, second] = [tokens[a], tokens[b]];
  if (first.afterDots || second.afterDots) return first.afterDots === second.afterDots;
  if (first.numerals && second.numerals) return first.numerals === second.numerals;
  return tokens[b + 1]?.kind === "move" && tokens[b + 1].number === 0;
}

function isNumberedMention(tokens: readonly Token[], index: number, count: Count): boolean {
  const token = tokens[index];
  const before = doubtBefore(tokens, index);
  const after = doubtAfter(tokens, index);
  const previous = tokens[index - 1];
  const afterProse = isProse(previous) || (previous?.kind === "comma" && isProse(tokens[index - 2]));
  if (before + after === ALONE && !afterProse) return false;
  const own = before + after + (previous?.mention ? 0.5 : 0);
  if (isExpected(count, token)) {
    const isRival = (at: number): boolean =>
      tokens[at].number === token.number && sameSide(tokens, index, at) && doubt(tokens, at) < own;
    if (own > ALONE && count.last && findLater(tokens, index, isRival) >= 0) return true;
    if (!count.last) return before >= INSIDE && findLater(tokens, index, isRival) >= 0;
    if (before < INSIDE || (after === ALONE && !hasCue(tokens, index))) return false;
    // Inside a sentence, only a game that goes on from here shows that the moves were played.
    const goesOn = (at: number): boolean => tokens[at].number > token.number && doubt(tokens, at) <= BESIDE;
    return findLater(tokens, index, goesOn) < 0 || (previous.mention && previous.number > 0);
  }
  if (nextNumbered(tokens, index)?.number === count.number + 2 && own <= BESIDE) return false;
  if (token.number === 1 && !token.afterDots && own <= BESIDE && !previous?.mention) return false;
  const resumes = (at: number): boolean => tokens[at].number > 0 && isExpected(count, tokens[at]);
  return findLater(tokens, index, resumes) >= 0 || own > BESIDE || token.number <= count.number;
}

/** A move that directly follows one that was played. */
function isTrailingMention(tokens: readonly Token[], index: number, count: Count): boolean {
  const next = tokens[index + 1];
  const glued = next?.kind === "word" && next.gap === "";
  if (count.number === 0)
    return glued && doubtAfter(tokens, index) >= INSIDE && /^[是也则則亦]/.test(next.text);
  if (count.filled < 2) return glued && nextNumbered(tokens, index)?.number === count.number;
  if (glued) return true;
  return doubtAfter(tokens, index) > ALONE && nextNumbered(tokens, index)?.number === count.number + 1;
}

/** WXF and Vietnamese are told apart only when the whole game has been read. */
const familyOf = ({ name }: Token): string | undefined => (name?.meanings ? "wxf" : name?.style);

/** An unnumbered move at the beginning of a run. */
function isLeadingMention(tokens: readonly Token[], index: number, count: Count): boolean {
  const token = tokens[index];
  const own = doubt(tokens, index);
  const afterProse = isProse(tokens[index - 1]);
  const single = tokens[index + 1]?.kind !== "move" && tokens[index + 2]?.kind !== "move";
  if (own === ALONE && !afterProse && (token.name || count.last)) return false;
  const style = familyOf(token);
  const foreign = count.last ? style !== familyOf(count.last) : single && (!style || style === "algebraic");
  if (foreign && (own > ALONE || !count.last)) return true;
  const previous = tokens[index - (tokens[index - 1]?.kind === "comma" ? 2 : 1)];
  if (previous?.mention && token.gap !== "\n") {
    // The run began as a mention, and stays one unless the numbering claims its last move.
    return count.filled !== 1 || previous.number > 0 || tokens[index + 1]?.number !== count.number + 1;
  }
  if (count.number === 0) {
    if (own > ALONE && token.text === count.last?.text) return true;
    const numbered = nextNumbered(tokens, index);
    if (!count.last && numbered?.number === 1) return true;
    // Without numbers, the sides' taking turns is the witness.
    const rival =
      tokens[
        findLater(tokens, index, (at) => doubtBefore(tokens, at) <= BESIDE && tokens[at - 1].kind !== "comma")
      ];
    const inTurn = count.last ? alternate(count.last, token) : token.numerals === "red";
    if (inTurn && doubtBefore(tokens, index) === ALONE && alternate(token, rival) && single) return false;
    if (own > ALONE && alternate(token, rival) && count.last?.numerals === token.numerals) return true;
    if (own <= PAUSED || (inTurn && fillsLine(tokens, index))) return false;
    return (
      count.last !== undefined || single || findLater(tokens, index, (at) => doubt(tokens, at) < own) >= 0
    );
  }
  const next = nextNumbered(tokens, index);
  if (count.filled >= 2) return next?.number === count.number + 1 || own > BESIDE;
  if (!next) return own > PAUSED;
  if (next.number === count.number) return true;
  // Black owes a move before the next number: it is the one that stands most on its own.
  const better = findLater(tokens, index, (at) => tokens[at].number > 0 || doubt(tokens, at) < own);
  return (better >= 0 && tokens[better].number === 0) || hasCue(tokens, index);
}

/** Whether the move at `index` is part of a sentence, in a line that has come as far as `count`. */
export function isMention(tokens: readonly Token[], index: number, count: Count): boolean {
  const token = tokens[index];
  const previous = tokens[index - 1];
  const follows = token.gap !== "\n" && (previous?.kind === "move" || previous?.kind === "mark");
  if (token.number > 0) return !follows && isNumberedMention(tokens, index, count);
  const listed = token.gap !== "\n" && previous?.kind === "comma" && tokens[index - 2]?.kind === "move";
  return follows || listed ? isTrailingMention(tokens, index, count) : isLeadingMention(tokens, index, count);
}

export const MOVE_SHAPE = /^(?=.*\d)[A-Za-z+-][\w+./=-]{2,5}$/;

/** Whether the bracket at `index` opens a variation rather than a remark. */
export function opensVariation(tokens: readonly Token[], index: number, count: Count): boolean {
  let first = index + 1;
  while (tokens[first]?.kind === "comment" && first < index + WINDOW) first++;
  const move = tokens[first];
  if (!count.last || !move) return false;
  if (move.kind !== "move") {
    const goesOn = tokens[first + 1]?.kind === "move" && tokens[first + 1].gap !== "";
    return (
      move.kind === "word" &&
      move.number === count.number &&
      (MOVE_SHAPE.test(move.text) || (goesOn && move.number > 0))
    );
  }
  const previous = tokens[index - 1];
  const inSentence = previous.kind === "word" && tokens[index].gap !== "\n";
  // A line that begins with the next number goes on from the latest move rather than replace it.
  if (move.number > 0)
    return !(inSentence && previous.mention) && !(count.filled === 2 && move.number === count.number + 1);
  return !inSentence && doubtAfter(tokens, first) < PAUSED;
}

/** The index of the bracket that closes the remark opened at `index`, or `index` if none does. */
export function remarkEnd(tokens: readonly Token[], index: number): number {
  let depth = 0;
  for (let at = index; at < tokens.length && at <= index + WINDOW && !isBoundary(tokens[at]); at++) {
    if (tokens[at].kind === "open") depth++;
    else if (tokens[at].kind === "close" && --depth === 0) return at;
  }
  return index;
}
