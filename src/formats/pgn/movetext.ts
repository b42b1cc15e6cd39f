// Builds one game's tree from the moves, brackets and comments of a text.

import { say } from "../../base/particulars.ts";
import { warning } from "../problems.ts";
import { type Cursor, type Draft, draftMove } from "../replay/draft.ts";
import { type Count, isExpected } from "./mentions.ts";
import { alternate, type Token } from "./token.ts";

/** A line that is being read: the main one, or an open variation. */
interface Line extends Count {
  at: Cursor;
  /** The bracket that opened it. */
  opener: Token | undefined;
  /** The move before `last`. */
  previous: Token | undefined;
  /** Whether the latest number is known to have begun with Red's move. */
  beganWithRed: boolean;
  /** Whether any number has held two moves, so that numbers do not count plies. */
  paired: boolean;
  /** Comments that came before a variation's first move. */
  preface: string[];
}

function lineFrom(at: Cursor, opener?: Token): Line {
  const count = { number: 0, filled: 0, last: undefined };
  return { ...count, at, opener, previous: undefined, beganWithRed: false, paired: false, preface: [] };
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
    this.line = lineFrom(from, opener);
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

  /** `next` is the token after the move. */
  move(token: Token, next: Token | undefined): void {
    const skipped = token.number > 0 && this.renumber(token, next) && !alternate(this.line.last, token);
    const { line, draft } = this;
    if (draft.moves.length === 0) this.noteFirstMover(token, next);
    const sameSide =
      alternate(line.previous, line.last) && !alternate(line.last, token) && alternate(token, next);
    if (skipped || sameSide) {
      line.at = draft.add(line.at, draftMove("", undefined, token.line, token.column));
      if (!skipped) line.filled++;
    }
    line.at = draft.add(line.at, draftMove(token.text, token.name, token.line, token.column));
    if (++line.filled === 2 && line.number > 0) line.paired = true;
    line.previous = line.last;
    line.last = token;
    if (line.preface.length > 0) for (const text of line.preface.splice(0)) draft.remark(line.at, text);
  }

  private noteFirstMover(token: Token, next: Token | undefined): void {
    const blackThenRed = token.numerals === "black" && alternate(token, next);
    if (token.afterDots || blackThenRed) this.draft.firstMover = "black";
  }

  /** Takes in a move's number. True if it shows that the move before is missing. */
  private renumber(token: Token, next: Token | undefined): boolean {
    const parent = this.outer.at(-1);
    if (parent?.number && token.number < this.line.number && isExpected(parent, token)) this.abandon();
    const { line } = this;
    if (token.number === line.number) return false;
    const paired = line.paired || (next?.kind === "move" && next.number === 0);
    const short = token.afterDots ? line.filled === 2 : line.filled === 1 && line.beganWithRed;
    const skipped = short && paired && token.number === line.number + 1 && line.last !== undefined;
    const standardStart = !line.opener && this.draft.fen === undefined;
    line.beganWithRed = line.last !== undefined || (standardStart && token.numerals === "red");
    line.number = token.number;
    line.filled = token.afterDots ? 1 : 0;
    return skipped;
  }
}
