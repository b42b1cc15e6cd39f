// Builds one game's tree from the moves, brackets and comments of a text.

import { say } from "../../base/particulars.ts";
import { note, warning } from "../problems.ts";
import { type Cursor, type Draft, draftMove } from "../replay/draft.ts";
import { type Count, isExpected, nextNumbered } from "./mentions.ts";
import { alternate, type Token } from "./token.ts";

/** A line that is being read: the main one, or an open variation. */
interface Line extends Count {
  at: Cursor;
  /** The bracket that opened it. */
  opener: Token | undefined;
  /** Whether the latest number began with Red's move, if that is known. */
  beganWithRed: boolean | undefined;
  /** Whether numbers count pairs of moves or single ones, once the line has shown it. */
  counts: "pairs" | "plies" | undefined;
  /** Comments that came before a variation's first move. */
  preface: string[];
}

/** A longer jump in the numbers is a misprinted number rather than a lost stretch of the game. */
const LONGEST_GAP = 10;

function lineFrom(at: Cursor, opener?: Token, beganWithRed?: boolean): Line {
  return {
    number: 0,
    filled: 0,
    last: undefined,
    previous: undefined,
    owesReply: false,
    replyGap: undefined,
    at,
    opener,
    beganWithRed,
    counts: undefined,
    preface: [],
  };
}

export class Movetext {
  private readonly draft: Draft;
  private readonly outer: Line[] = [];
  private line: Line;

  constructor(draft: Draft) {
    this.draft = draft;
    this.line = lineFrom(draft.root);
  }

  get count(): Count {
    return this.line;
  }

  get depth(): number {
    return this.outer.length;
  }

  comment(text: string): void {
    if (this.line.opener && !this.line.last) this.line.preface.push(text);
    else this.draft.remark(this.line.at, text);
  }

  open(opener: Token, first: Token): void {
    const { draft, line } = this;
    let from = draft.before(line.at);
    // Books put an alternative to Red's move after Black's reply.
    const forRed = first.numerals === "red" && first.number === line.number && !first.afterDots;
    if (forRed && line.last?.numerals === "black" && alternate(line.previous, line.last))
      from = draft.before(from);
    this.outer.push(line);
    this.line = lineFrom(from, opener, line.owesReply ? line.beganWithRed : undefined);
  }

  close(): void {
    const { preface } = this.line;
    this.line = this.outer.pop() ?? this.line;
    for (const text of preface) this.comment(text);
  }

  /** Closes a variation whose bracket is missing. */
  abandon(): void {
    const { line, column } = this.line.opener ?? {};
    this.draft.report(warning(say("unclosed-variation"), { line, column }));
    this.close();
  }

  /** Adds the move at `index`, and before it a gap for each move that is seen to be missing. */
  move(tokens: readonly Token[], index: number): void {
    const token = tokens[index];
    const next = tokens[index + 1];
    let missing = token.number > 0 ? this.renumber(tokens, index) : 0;
    const { line, draft } = this;
    if (draft.moves.length === 0) this.noteFirstMover(token, next);
    if (
      missing === 0 &&
      alternate(line.previous, line.last) &&
      !alternate(line.last, token) &&
      alternate(token, next)
    ) {
      missing = 1;
      line.filled++;
    }
    for (; missing > 0; missing--)
      line.at = draft.add(line.at, draftMove("", undefined, token.line, token.column));
    line.at = draft.add(line.at, draftMove(token.text, token.name, token.line, token.column));
    if (++line.filled === 2 && line.number > 0) {
      line.counts = "pairs";
      if (token.number === 0) line.replyGap = token.gap;
    }
    line.owesReply =
      line.filled === 1 && line.number > 0 && line.beganWithRed !== false && line.counts !== "plies";
    line.previous = line.last;
    line.last = token;
    if (line.preface.length > 0) for (const text of line.preface.splice(0)) draft.remark(line.at, text);
  }

  private noteFirstMover(token: Token, next: Token | undefined): void {
    const blackThenRed = token.numerals === "black" && alternate(token, next);
    if (token.afterDots || blackThenRed) this.draft.firstMover = "black";
  }

  /** Takes in a move's number, and returns how many moves it shows to be missing before it. */
  private renumber(tokens: readonly Token[], index: number): number {
    const token = tokens[index];
    const parent = this.outer.at(-1);
    if (parent?.number && token.number < this.line.number && isExpected(parent, token)) this.abandon();
    const { line } = this;
    let { number } = token;
    if (number === line.number) {
      // Markdown numbers every line 1, but after a blank line this may be a second game of one move.
      if (number === 1 && line.filled >= 2 && token.line > tokens[index - 1].line + 1)
        this.misfit(warning, "numbering", token);
      return 0;
    }
    let missing = 0;
    if (line.number === 0) {
      this.begin(token);
    } else {
      if (number !== line.number + 1 && nextNumbered(tokens, index)?.number === line.number + 2) {
        this.misfit(note, "numbering", token);
        number = line.number + 1;
      }
      if (number > line.number + LONGEST_GAP) this.misfit(warning, "numbering", token);
      else if (number > line.number) missing = this.countMissing(number - line.number, tokens, index);
      line.beganWithRed = true;
    }
    line.number = number;
    line.filled = token.afterDots ? 1 : 0;
    return missing;
  }

  private misfit(
    severity: typeof note,
    phrase: "numbering" | "numbering/start",
    { number, line, column }: Token,
  ): void {
    this.draft.report(severity(say(phrase, { number }), { line, column }));
  }

  /** Takes in the first number of a line. */
  private begin(token: Token): void {
    const { line } = this;
    const { fen } = this.draft;
    if (line.last) line.beganWithRed = true;
    if (line.opener) return;
    if (fen === undefined && line.filled < 2 * (token.number - 1))
      this.misfit(warning, line.last ? "numbering" : "numbering/start", token);
    const side = fen === undefined ? "w" : /\s([wrb])\b/i.exec(fen)?.[1];
    line.beganWithRed ??= side === undefined ? undefined : side.toLowerCase() !== "b";
  }

  /** The moves that are lacking where the numbers have gone up by `step`. */
  private countMissing(step: number, tokens: readonly Token[], index: number): number {
    const { line } = this;
    const [token, next] = [tokens[index], tokens[index + 1]];
    const paired = line.counts === "pairs" || token.afterDots || (next?.kind === "move" && next.number === 0);
    // It takes three numbers in a row to show that each has one move.
    if (!paired && step === 1 && nextNumbered(tokens, index)?.number === token.number + 1)
      line.counts = "plies";
    if (line.counts === "plies" && !paired) return Math.max(0, step - line.filled);
    const filled = line.filled === 1 && !line.beganWithRed ? 2 : line.filled;
    const missing = Math.max(0, 2 * step - filled + Number(token.afterDots));
    // The sides' numerals outweigh a number that is one move early.
    return missing === 1 && alternate(line.last, token) ? 0 : missing;
  }
}
