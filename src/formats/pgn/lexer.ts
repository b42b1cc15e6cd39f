// Cuts lines into tokens. A move's number is folded into its token.

import type { MoveName } from "../../notation/move-name.ts";
import { scanMove, scanWord } from "../../notation/scan.ts";
import { narrow } from "../tags.ts";
import { parseHeaders, parseKeyword, parseTag, startsAsTag } from "./headers.ts";
import * as patterns from "./patterns.ts";
import { readPosition } from "./positions.ts";
import { createToken, type Gap, markAsMove, type Token, type TokenKind } from "./token.ts";

/** No header, keyword or noise line is longer. */
const HEADER_LENGTH = 4000;
const PUNCTUATION: Record<string, TokenKind> = {
  "(": "open",
  ")": "close",
  ",": "comma",
  "、": "comma",
  ";": "comma",
  ":": "comma",
  ".": "stop",
  "。": "stop",
  "!": "stop",
  "?": "stop",
};

const MOVE_PATTERNS = [patterns.MOVE, patterns.SPACED_MOVE, patterns.VIETNAMESE, patterns.LATIN_MOVE];

/** A comment that has begun and goes on to `closer`, perhaps on a later line. */
export interface Opening {
  closer: string;
  /** Where its content begins. */
  at: number;
}

/** 0 past the end, where `charCodeAt` would take V8 off its fast path. */
const codeAt = (line: string, at: number): number => (at < line.length ? line.charCodeAt(at) : 0);

function isSpace(code: number): boolean {
  if (code <= 32) return true;
  if (code < 0xa0) return code === 124 || code === 127;
  return code === 0x3000 || code === 0xa0 || code === 0xfeff || (code >= 0x2000 && code <= 0x200f);
}

export class Lexer {
  /** Whether the text has shown itself to be a .wxf file, or to have PGN tags. */
  inWxf = false;
  hasTags = false;
  private readonly emit: (token: Token) => void;
  private line = "";
  private narrowed: string | undefined;
  private lineNumber = 0;
  private at = 0;
  private gap: Gap = "\n";
  private last: Token | undefined;
  private latestNumber = 0;
  /** Whether the latest move was in WXF or Vietnamese. */
  private inLetters = false;
  // A number or dots that wait for their move.
  private label = "";
  private number = 0;
  private afterDots = false;
  private labelGap: Gap = "";
  /** Whether the latest number had a line to itself, and no dot. */
  private loneNumber = false;

  constructor(emit: (token: Token) => void) {
    this.emit = emit;
  }

  /** Reads a line from `from` on, to its end or to the beginning of a comment. */
  scan(line: string, lineNumber: number, from: number): Opening | undefined {
    if (from === 0 || lineNumber !== this.lineNumber) this.narrowed = undefined;
    this.line = line;
    this.lineNumber = lineNumber;
    this.at = from;
    if (from === 0) {
      if (this.label !== "" && !this.loneNumber && patterns.BARE_NUMBER.test(this.label)) this.dropLabel();
      this.gap = "\n";
      if (this.label !== "") this.label += " ";
      if (!this.joinBrokenMove() && this.wholeLine()) return undefined;
    }
    while (this.at < line.length) {
      if (isSpace(line.charCodeAt(this.at))) {
        this.gap ||= " ";
        this.at++;
      } else if (!this.commonWord() && !this.markupGap()) {
        const opening = this.anyToken();
        if (opening) return opening;
      }
    }
    return undefined;
  }

  comment(text: string, line: number, column: number, closed: boolean): void {
    this.last = createToken(closed ? "comment" : "unclosed", text, this.gap, line, column);
    this.emit(this.last);
    this.gap = " ";
  }

  end(): void {
    this.dropLabel();
  }

  private get plain(): string {
    this.narrowed ??= narrow(this.line);
    return this.narrowed;
  }

  private match(pattern: RegExp): RegExpExecArray | null {
    pattern.lastIndex = this.at;
    return pattern.exec(this.plain);
  }

  /** Passes on the next `length` characters as a token. */
  private take(kind: TokenKind, length: number, name?: MoveName, text?: string): Token {
    const labelled = kind === "move" || (kind === "word" && this.number > 0);
    if (!labelled) this.dropLabel();
    const token = createToken(
      kind,
      text ?? this.line.slice(this.at, this.at + length),
      this.gap,
      this.lineNumber,
      this.at + 1,
    );
    if (kind === "move") markAsMove(token, name);
    if (name) this.inLetters = name.meanings !== undefined;
    if (this.number > 0 && (kind === "move" || this.number === this.latestNumber + 1))
      this.latestNumber = this.number;
    if (this.label !== "") {
      token.label = this.gap === " " ? `${this.label} ` : this.label;
      token.number = this.number;
      token.afterDots = this.afterDots;
      token.gap = this.labelGap;
      this.clearLabel();
    }
    this.at += length;
    this.gap = "";
    this.last = token;
    this.emit(token);
    return token;
  }

  /** A token that stands for a name and a value rather than for its own text. */
  private field(kind: TokenKind, name: string, value: string, end: number, label = ""): void {
    this.dropLabel();
    this.last = createToken(kind, value, this.gap, this.lineNumber, this.at + 1);
    this.inLetters = false;
    this.last.key = name;
    this.last.label = label;
    this.emit(this.last);
    this.at = end;
    this.gap = kind === "fen" ? "" : " ";
  }

  private addLabel(length: number, number: number, dots: boolean): void {
    if (number > 0 && this.label !== "") this.dropLabel();
    if (this.label === "") this.labelGap = this.gap;
    else if (this.gap === " ") this.label += " ";
    if (this.label.length < 40) this.label += this.line.slice(this.at, this.at + length);
    if (number > 0) {
      this.number = number;
      this.loneNumber = false;
    }
    this.afterDots ||= dots;
    this.at += length;
    this.gap = "";
  }

  private clearLabel(): void {
    this.label = "";
    this.number = 0;
    this.afterDots = false;
  }

  /** No move came. After prose the label is more prose; after a move, "12." or dots mean nothing. */
  private dropLabel(): void {
    if (this.label === "") return;
    const idle = this.last?.kind === "move" || this.last?.kind === "mark" || this.last?.kind === "comment";
    if (!idle || (this.number > 0 && !/[.…]/.test(narrow(this.label)))) {
      this.last = createToken("word", this.label.trimEnd(), this.labelGap, this.lineNumber, this.at + 1);
      this.emit(this.last);
    } else if (this.labelGap === "\n") {
      this.gap = "\n";
    }
    this.clearLabel();
  }

  /** The fast way through the words that make up most files: "12." and a move between spaces. */
  private commonWord(): boolean {
    const { line, at } = this;
    let end = at;
    let number = 0;
    let code = line.charCodeAt(end);
    for (; code >= 48 && code <= 57 && end - at < 7; code = codeAt(line, ++end))
      number = number * 10 + code - 48;
    if (end > at) {
      const next = codeAt(line, end + 1);
      if (code !== 46 || number === 0 || (next >= 46 && next <= 57)) return false;
      this.addLabel(end + 1 - at, number, false);
      return true;
    }
    while (end < at + 4) if (codeAt(line, end++) <= 32) return false;
    // A fifth character is the end of a move such as "H2-E2", or else a mark.
    const fifth = codeAt(line, at + 4);
    end = at + (fifth >= 48 && fifth <= 57 && code < 128 ? 5 : 4);
    if (codeAt(line, end) > 32) return false;
    const { text, name } = scanWord(line, at, end);
    if (!name || name.style === "algebraic") return false;
    this.take("move", end - at, name, text);
    return true;
  }

  private markupGap(): boolean {
    const markup = this.match(patterns.MARKUP_GAP)?.[0];
    if (!markup) return false;
    if (markup[0] === "<" && !markup.includes("td")) this.gap = "\n";
    else this.gap ||= " ";
    this.at += markup.length;
    return true;
  }

  /** Completes a Chinese move that was broken at the end of the line before. */
  private joinBrokenMove(): boolean {
    const { last, line } = this;
    if (!last || last.name || last.text.length > 3 || this.label !== "") return false;
    const rest = line.slice(0, 4 - last.text.length);
    const name = last.kind === "word" || last.kind === "move" ? scanMove(last.text + rest) : undefined;
    if (name?.style !== "chinese" || /^\d+(?:[.、．)\t]|[-:/]\d)/.test(line)) return false;
    if (this.loneNumber && Number(line) === this.latestNumber + 1) return false;
    last.text += rest;
    markAsMove(last, name);
    this.at = rest.length;
    this.gap = "";
    return true;
  }

  /** Reads a line that is all of one kind. */
  private wholeLine(): boolean {
    const { line } = this;
    const first = codeAt(line, 0);
    if (first === 0 || (first >= 48 && first <= 57)) return false;
    if (line.length > HEADER_LENGTH || /^\s*[\d[]/.test(line)) return false;
    const { plain } = this;
    if (this.number === 0 && patterns.NOISE.test(plain)) return true;
    const keyword = parseKeyword(line, plain, this.inWxf);
    this.inWxf ||= keyword?.name === "Format";
    const headers = keyword ? [keyword] : parseHeaders(line, plain);
    // A position after its label is read like any other, since moves may follow it.
    if (headers[0]?.name === "FEN" && /(?:(?:\/|%2F).*?){3}/i.test(plain)) {
      this.at = plain.indexOf(":") + 1;
      return false;
    }
    for (const { name, value, label } of headers) this.field("header", name, value, 0, label);
    return headers.length > 0;
  }

  private anyToken(): Opening | undefined {
    const { plain, at } = this;
    const character = plain[at];
    const bracket = /^(?:start\s?\{|\}\s?end\b)/i.exec(plain.slice(at, at + 8))?.[0];
    if (bracket && (this.inWxf || /^START/.test(bracket))) {
      this.inWxf = true;
      if (character === "}") this.take("end", bracket.length);
      else this.at += bracket.length;
    } else if (character === "{") {
      return { closer: this.line[at] === "{" ? "}" : "｝", at: at + 1 };
    } else if (plain.startsWith("/*", at) && (this.inWxf || this.gap !== "")) {
      return { closer: this.line[at] === "/" ? "*/" : "＊／", at: at + 2 };
    } else if (character === "[" && startsAsTag(plain, at)) {
      this.tag();
    } else if (this.line[at] === ";" && this.beginsLineComment()) {
      this.comment(this.line.slice(at + 1), this.lineNumber, at + 1, true);
      this.at = plain.length;
    } else if (!this.result() && !this.position() && !this.move() && !this.labelPart()) {
      this.prose(character);
    }
    return undefined;
  }

  private tag(): void {
    const tag = parseTag(this.line, this.plain, this.at);
    this.hasTags = true;
    if (tag) this.field("tag", tag.name, tag.value, tag.end);
    else this.take("bad-tag", this.line.length - this.at);
  }

  /** Outside PGN, a semicolon that clings to a word or a move is punctuation. */
  private beginsLineComment(): boolean {
    return this.gap !== "" || (this.hasTags && this.last?.kind !== "word");
  }

  private result(): boolean {
    const match = this.match(patterns.RESULT_TOKEN);
    if (match) this.take("result", match[0].length);
    return match !== null;
  }

  private position(): boolean {
    const position = readPosition(this.plain, this.at);
    if (!position) return false;
    const column = this.at + 1;
    this.field("fen", "", position.fen, this.at + position.length, position.label);
    for (const text of position.moves) {
      this.last = createToken("move", text, " ", this.lineNumber, column);
      markAsMove(this.last, scanMove(text));
      this.emit(this.last);
    }
    const rest = this.line.length - this.at <= HEADER_LENGTH ? this.line.slice(this.at) : "";
    if (patterns.EPD_OPERATION.test(rest)) {
      const id = /\bid\s+"([^"]*)"/.exec(rest)?.[1];
      if (id) this.field("header", "Title", id, this.at);
      this.comment(rest, this.lineNumber, this.at + 1, true);
      this.at = this.line.length;
    } else if (/^\s*[;；]/.test(rest)) {
      this.field("header", "Title", rest.trim().slice(1).trim(), this.line.length);
    }
    return true;
  }

  /** Whether a text that may as well be a number or a code, such as "25=6" or "C42", stands among moves. */
  private isAmongMoves(text: string): boolean {
    const { last } = this;
    if (this.number > 0 || this.afterDots || last?.name?.meanings) return true;
    if (this.inLetters && last?.kind !== "word" && last?.kind !== "result") return true;
    const next = /^ {1,9}(\S{4,5})(?!\S)/.exec(this.plain.slice(this.at + text.length, this.at + 24))?.[1];
    return last?.kind === "fen" || (next !== undefined && scanMove(next)?.meanings !== undefined);
  }

  private move(): boolean {
    for (const pattern of MOVE_PATTERNS) {
      const text = this.match(pattern)?.[0];
      const name = text && scanMove(text.replace(patterns.HIDDEN_CHARACTERS, ""));
      if (!name) continue;
      // "25=6" is a move only among others like it, and of those like "12.5" only the federation's "33.4".
      const numeric = name.meanings && /^\d/.test(text);
      if (numeric && /^(\d)(?!\1)\d\./.test(text)) continue;
      if ((numeric || patterns.SIGNLESS.test(narrow(text))) && name.meanings && !this.isAmongMoves(text))
        continue;
      this.take("move", text.length, name);
      return true;
    }
    const apart = this.gap !== "" || this.label !== "" || this.last?.kind !== "word";
    const garbled = apart
      ? (this.match(patterns.GARBLED_MOVE) ?? this.match(patterns.GARBLED_VIETNAMESE))
      : null;
    if (garbled) this.take("move", garbled[0].length);
    return garbled !== null;
  }

  private moveNumber(): boolean {
    const lone = this.gap === "\n" && this.number === 0 ? this.match(patterns.LONE_NUMBER)?.[0] : undefined;
    if (lone) {
      // It is a page's number, unless it begins the count or carries it on.
      const number = Number(lone);
      const before = this.last?.kind;
      const begins = before === "fen" || before === "tag" || (number === 1 && before !== "move");
      if (!begins && !this.loneNumber && (number === 1 || number !== this.latestNumber + 1)) return false;
      this.addLabel(lone.length, number, false);
      this.loneNumber = true;
      return true;
    }
    const match = this.match(patterns.NUMBER);
    const value = Number(match?.[1] ?? match?.[2] ?? match?.[3] ?? 0);
    if (!match || value === 0) return false;
    // Inside a line, a number without a dot is a time or a score unless it carries on the count.
    const dotless = this.match(patterns.DOTLESS_NUMBER) !== null;
    if (dotless && this.gap !== "\n" && value !== this.latestNumber + 1) return false;
    this.addLabel(match[0].length, value, false);
    return true;
  }

  private labelPart(): boolean {
    if (this.moveNumber()) return true;
    const dots = this.match(patterns.ELLIPSIS);
    const match = dots ?? this.match(patterns.SIDE_LABEL);
    if (match) this.addLabel(match[0].length, 0, dots !== null);
    return match !== null;
  }

  private prose(character: string): void {
    const mark = this.last?.kind === "move" || character === "$" ? this.match(patterns.MARK) : null;
    const inPlace =
      (this.number > 0 && this.match(patterns.UNSPACED)) ||
      (this.gap + this.label !== "" && this.match(patterns.ILLEGIBLE));
    if (inPlace) {
      this.take("word", inPlace[0].length);
    } else if (mark) {
      this.take("mark", mark[0].length);
    } else if (this.last?.kind === "move" && this.gap === " " && this.match(patterns.SEPARATOR)) {
      this.take("comma", 1);
    } else if (PUNCTUATION[character]) {
      this.take(PUNCTUATION[character], 1);
    } else {
      this.take(
        "word",
        (this.match(patterns.LATIN_WORD) ?? this.match(patterns.OTHER_WORD))?.[0].length ?? 1,
      );
    }
  }
}
