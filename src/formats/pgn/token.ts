import type { MoveName } from "../../notation/move-name.ts";
import type { Color } from "../../rules/types.ts";

export type TokenKind =
  | "move"
  /** Prose, and the punctuation that ends a sentence or stands inside one. */
  | "word"
  | "stop"
  | "comma"
  /** `!`, `?` or `$n` after a move. */
  | "mark"
  | "open"
  | "close"
  | "comment"
  /** A comment that was never closed. */
  | "unclosed"
  | "result"
  /** `[Name "value"]`. */
  | "tag"
  /** A line that begins as a tag but is not one. */
  | "bad-tag"
  /** `名称：值`, or a keyword line of a .wxf file. */
  | "header"
  | "fen"
  /** The `}END` of a .wxf file. */
  | "end";

/** What separates a token from the one before it. */
export type Gap = "" | " " | "\n";

export interface Token {
  kind: TokenKind;
  /** As written; for a comment, a tag or a header, its content. */
  text: string;
  gap: Gap;
  line: number;
  column: number;
  /** What a move says. Undefined for a garbled one. */
  name: MoveName | undefined;
  /** The move number before it, or 0. */
  number: number;
  /** Whether dots before it stand for Red's move. */
  afterDots: boolean;
  /** The number and the dots as written; for a header, all before its value. */
  label: string;
  /** The name of a tag or a header. */
  key: string;
  /** Which side's numerals a Chinese move has: Red's are Chinese, and Black's Arabic. */
  numerals: Color | undefined;
  /** Set on a word that was a move until it proved to be part of a sentence. */
  mention: boolean;
}

export function createToken(kind: TokenKind, text: string, gap: Gap, line: number, column: number): Token {
  return {
    kind,
    text,
    gap,
    line,
    column,
    name: undefined,
    number: 0,
    afterDots: false,
    label: "",
    key: "",
    numerals: undefined,
    mention: false,
  };
}

export function markAsMove(token: Token, name: MoveName | undefined): void {
  token.kind = "move";
  token.name = name;
  if (name?.style !== "chinese") return;
  const last = token.text.charCodeAt(token.text.length - 1);
  token.numerals = last < 128 || last > 0xff00 ? "black" : "red";
}

/** Whether the numerals of two moves show them to be by different sides. */
export function alternate(a: Token | undefined, b: Token | undefined): boolean {
  return a?.numerals !== undefined && b?.numerals !== undefined && a.numerals !== b.numerals;
}

/** Whether no game's moves go on past this token. */
export function isBoundary({ kind }: Token): boolean {
  return kind === "tag" || kind === "fen" || kind === "end";
}
