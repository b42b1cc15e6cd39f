// Finds text that stands where a move belongs. It must never pass in silence as a comment: the moves after
// it would go to the wrong side, and could still make a legal game.
import { narrow } from "../tags.ts";
import { doubtBefore, hasCue, INSIDE, isProse } from "./doubt.ts";
import { type Count, findLater, MOVE_SHAPE, nextNumbered } from "./mentions.ts";
import { alternate, isBoundary, type Token } from "./token.ts";

/** A garbled move ends its line. Doubtful text may be a remark, so it stays one, and is reported. */
export interface Stray {
  garbled: boolean;
  text: string;
  /** How many tokens it has. */
  length: number;
}

/** No garbled move is longer. */
const LONGEST = 24;
/** What is left of a move when characters are lost, or replaced by a program that lacks them. */
const REMAINS =
  /^(?:.*(?:\?{3}|[\ufffd□]).*|(?=.*[\d一二三四五六七八九])(?=.*[进進退平?]).{2,4}|[A-Za-z]{1,2}\d\S{1,2}\d)$/;
/** What people write after a game's last move: an ending, a verdict on the position, a figure or a time. */
const CLOSING = new RegExp(
  "[胜勝负負和杀殺死毙斃输輸优優势勢略图圖完终終止着著棋手将將]|^\\d+:\\d|^(?:[+#=±∓]|\\+\\+|[+=]/?[-=]|[-=]/?\\+)$|^https?:|^www\\.|" +
    "^(?:resign\\w*|(?:check|stale)?mate|check|wins?|drawn?|end|etc|thắng|thua|hòa|hoà|hết)\\W*$",
  "i",
);

const isText = ({ kind }: Token): boolean =>
  kind === "word" || kind === "stop" || kind === "comma" || kind === "mark";
const isBare = (token: Token | undefined): boolean => token?.kind === "move" && token.number === 0;

/** The index of the first token from `index` on that is neither a comment nor a mark. */
function pastComments(tokens: readonly Token[], index: number): number {
  let at = index;
  while (at < index + LONGEST && (tokens[at]?.kind === "comment" || tokens[at]?.kind === "mark")) at++;
  return at;
}

/** The text at a token, up to the next space, among its neighbours. */
class Slot {
  readonly text: string;
  readonly length: number;
  private readonly tokens: readonly Token[];
  private readonly index: number;
  private readonly count: Count;
  private readonly token: Token;
  private readonly after: number;
  /** What follows the text and any comments on it. */
  private readonly next: Token | undefined;

  constructor(tokens: readonly Token[], index: number, count: Count) {
    this.tokens = tokens;
    this.index = index;
    this.count = count;
    this.token = tokens[index];
    let end = index + 1;
    this.text = this.token.text;
    const clings = (token?: Token): boolean => token?.gap === "" && token.label === "" && isText(token);
    while (this.text.length <= LONGEST && clings(tokens[end])) this.text += tokens[end++].text;
    this.length = end - index;
    this.after = pastComments(tokens, end);
    this.next = tokens[this.after];
  }

  private get isShaped(): boolean {
    const plain = narrow(this.text).replace(/[,;。.!]$/, "");
    return MOVE_SHAPE.test(plain) || REMAINS.test(plain);
  }

  /** Whether no more words follow on its line. */
  private get isAlone(): boolean {
    const { next } = this;
    return this.text.length <= LONGEST && (!isProse(next) || next?.gap === "\n" || next?.label !== "");
  }

  /** Whether the prose just before it has the number before its own, as in a list of points. */
  private get isListed(): boolean {
    const earlier = this.tokens.slice(Math.max(0, this.index - 2 * LONGEST), this.index);
    const point = earlier.findLast(({ kind, number }) => kind === "move" || number > 0);
    return point?.kind === "word" && point.number === this.token.number - 1;
  }

  /** The moves without a number that stand out before the next number. */
  private get replies(): Token[] {
    const { tokens } = this;
    const found: Token[] = [];
    findLater(tokens, this.index, (at) => {
      const follows = at === this.after || tokens[at - 1] === found.at(-1);
      if (tokens[at].number === 0 && (follows || doubtBefore(tokens, at) < INSIDE)) found.push(tokens[at]);
      return tokens[at].number > 0 || found.length > 1;
    });
    return found;
  }

  /** The text has a move number before it. `announced`: it cannot be a point in a list, for what came before. */
  afterNumber(announced: boolean): boolean | undefined {
    const { tokens, index, count, token, next, replies } = this;
    // In "3. Red: C2.5 Black: H8+7" the text only labels the move.
    if (replies.length > (token.afterDots ? 0 : 1) || replies[0]?.numerals === "red") return undefined;
    const numbered = nextNumbered(tokens, index);
    const begins = !count.last || token.number === 1;
    const due = token.number === count.number + 1 || (token.number === count.number && count.filled < 2);
    if (!begins && !due) return undefined;
    if (this.isListed && numbered?.number !== token.number + 1) return undefined;
    if (numbered?.number === token.number) {
      // A later move claims the number. That is so in a list of points, but also where Black's move repeats it.
      const isBlacks = numbered.afterDots || numbered.numerals === "black";
      return isBlacks && !token.afterDots && numbered === next ? true : undefined;
    }
    if (numbered?.number === token.number + 1 && (this.isAlone || due)) return true;
    if (isProse(tokens[index - 1]) && token.gap !== "\n") return undefined;
    if (replies[0] !== undefined && replies[0] === next) return true;
    const isTitle = next !== undefined && (isBoundary(next) || next.number === 1) && token.gap === "\n";
    if (isTitle && !this.isShaped) return undefined;
    if (due && count.last) return this.isAlone && !/[。.]$/.test(this.text);
    return announced && !count.last && this.isAlone && (!next || next.kind === "result") ? true : undefined;
  }

  /** Red has moved under the latest number, and Black has not. */
  forBlack(): boolean | undefined {
    const { tokens, index, count, token, next, text } = this;
    if (!this.isAlone || (!next?.number && this.replies.length > 0)) return undefined;
    const numbered = nextNumbered(tokens, index);
    if (next && next.number === count.number + 1)
      return alternate(count.last, next) || (next.kind === "move" && hasCue(tokens, this.after))
        ? undefined
        : true;
    if (numbered && numbered.number >= count.number) return undefined;
    // The game ends here, so only the text itself can tell a last move from a last word.
    if (this.isShaped) return true;
    const isSentence = /[。，,.:：]$/.test(text) || /\p{Script=Han}{7}/u.test(text) || next?.gap === "";
    const inPlace = token.gap === " " || count.replyGap !== " ";
    return inPlace && !isSentence && !CLOSING.test(text) ? false : undefined;
  }

  /** No number tells whose place it is. */
  amongMoves(): boolean | undefined {
    const { tokens, index, count, next, token, text } = this;
    const { last } = count;
    if (!last) {
      const opens = token.gap === "\n" && isBare(next) && next?.gap === " " && next.numerals !== "red";
      return opens && REMAINS.test(narrow(text)) ? true : undefined;
    }
    const alone = this.isAlone || MOVE_SHAPE.test(next?.text ?? "");
    if (tokens[index - 1] !== last || token.gap === "" || !alone || next?.gap === "") return undefined;
    const unnumbered = count.number === 0;
    if (last.name?.style === "chinese") {
      const skips = unnumbered && isBare(next) && next?.numerals === last.numerals && text.length === 4;
      return (skips && alternate(count.previous, last)) || (unnumbered && REMAINS.test(text))
        ? true
        : undefined;
    }
    const goesOn = !next || next.kind === "move" || next.kind === "result";
    if (MOVE_SHAPE.test(text) && (goesOn || unnumbered)) return true;
    if (!unnumbered || !isBare(next)) return undefined;
    if (this.isShaped) return true;
    const isWord = this.length === 1 && token.kind === "word" && !/^(?:and|[\d:.]+)$/.test(text);
    return isWord && next?.gap === token.gap && !hasCue(tokens, this.after) ? false : undefined;
  }
}

/** The text at `index`, if it stands in a move's place. It is no part of a sentence, or has a number. */
export function findStray(
  tokens: readonly Token[],
  index: number,
  count: Count,
  announced: boolean,
): Stray | undefined {
  const token = tokens[index];
  if (token.kind !== "word" && (token.gap === "" || !/^[!?！？]/.test(token.text) || !isText(token)))
    return undefined;
  const slot = new Slot(tokens, index, count);
  if (token.number === 0 && /^[?？]?[!！][!?！？]?$/.test(slot.text)) return undefined;
  const garbled =
    token.number > 0
      ? slot.afterNumber(announced)
      : ((count.owesReply ? slot.forBlack() : undefined) ?? slot.amongMoves());
  return garbled === undefined ? undefined : { garbled, text: slot.text, length: slot.length };
}
