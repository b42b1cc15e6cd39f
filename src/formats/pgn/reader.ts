// One reader serves PGN, .wxf, plain move lists, lists of positions and pasted prose, because real files mix
// them freely. This file cuts the text into lines and follows comments across them.

import { say } from "../../base/particulars.ts";
import { LIMITS, tooLong } from "../limits.ts";
import type { Finding, TextReader } from "../replay/draft.ts";
import { narrow } from "../tags.ts";
import type { ReadFormat } from "../types.ts";
import { startsAsTag } from "./headers.ts";
import { Lexer } from "./lexer.ts";
import { Parser } from "./parser.ts";

/** A comment that goes on for this many lines after a tag was never closed. */
const PATIENCE_LINES = 2000;

interface OpenComment {
  closer: string;
  line: number;
  column: number;
  lines: string[];
  size: number;
  /** The first of `lines` that looks like a tag: where the next game begins, if no closer comes. */
  firstTag: number | undefined;
}

export class GameTextReader implements TextReader {
  private readonly parser: Parser;
  private readonly lexer: Lexer;
  private partial = "";
  private lineNumber = 0;
  private comment: OpenComment | undefined;

  constructor(found: (finding: Finding) => void) {
    const parser = new Parser(found);
    this.parser = parser;
    this.lexer = new Lexer((token) => parser.add(token));
  }

  /** What the text has turned out to be. */
  get format(): ReadFormat {
    if (this.lexer.inWxf) return "wxf";
    if (!this.parser.sawPlay) return "fen";
    return this.lexer.hasTags ? "pgn" : "text";
  }

  write(text: string): void {
    let start = 0;
    for (let end = text.indexOf("\n"); end >= 0; end = text.indexOf("\n", start)) {
      this.readLine(this.partial + text.slice(start, end));
      this.partial = "";
      start = end + 1;
    }
    this.partial += text.slice(start);
    if (this.partial.length > LIMITS.characters)
      throw tooLong(say("part/line", { number: this.lineNumber + 1 }));
  }

  end(): void {
    this.readLine(this.partial);
    while (this.comment) this.giveUp(this.comment);
    this.abort();
  }

  abort(): void {
    this.lexer.end();
    this.parser.end();
  }

  private readLine(line: string): void {
    this.lineNumber++;
    let at = this.comment ? this.continueComment(this.comment, line, 0) : 0;
    while (at >= 0) {
      const opening = this.lexer.scan(line, this.lineNumber, at);
      if (!opening) return;
      const column = opening.at - opening.closer.length + 1;
      this.comment = {
        closer: opening.closer,
        line: this.lineNumber,
        column,
        lines: [],
        size: 0,
        firstTag: undefined,
      };
      at = this.continueComment(this.comment, line, opening.at);
    }
  }

  /** Returns where the line goes on after the comment, or -1 if nothing of it is left. */
  private continueComment(comment: OpenComment, line: string, from: number): number {
    const { closer, lines } = comment;
    const end = line.indexOf(closer, from);
    const content = line.slice(from, end < 0 ? undefined : end);
    if (from === 0 && startsAsTag(narrow(content.slice(0, 250)))) comment.firstTag ??= lines.length;
    const { firstTag } = comment;
    if (firstTag !== undefined && (/[{｛]|\/\*/.test(content) || lines.length > firstTag + PATIENCE_LINES)) {
      lines.push(line);
      this.giveUp(comment);
      return -1;
    }
    lines.push(content);
    comment.size += content.length + 1;
    if (comment.size > LIMITS.characters) throw tooLong(say("part/comment-at", { number: comment.line }));
    if (end < 0) return -1;
    this.comment = undefined;
    this.lexer.comment(lines.join("\n"), comment.line, comment.column, true);
    return end + closer.length;
  }

  /** Ends a comment that was never closed before the next game's tags, and reads on from there. */
  private giveUp({ lines, firstTag = lines.length, line, column }: OpenComment): void {
    this.comment = undefined;
    this.lexer.comment(lines.slice(0, firstTag).join("\n"), line, column, false);
    this.lineNumber = line + firstTag - 1;
    for (const later of lines.slice(firstTag)) this.readLine(later);
  }
}
