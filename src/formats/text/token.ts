import type { MoveName } from "../../notation/move-name.ts";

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
  /** The number and the dots as written; for a tag or a header, its name. */
  label: string;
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
    mention: false,
  };
}

/** The token as prose. */
export function spell({ kind, label, text }: Token): string {
  return kind === "header" ? `${label}: ${text}` : label + text;
}

/** Whether no game's moves go on past this token. */
export function isBoundary({ kind }: Token): boolean {
  return kind === "tag" || kind === "fen" || kind === "end";
}
