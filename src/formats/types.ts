import type { Particulars } from "../base/particulars.ts";
import type { GameRecord } from "../game/record.ts";
import type { Notation } from "../notation/move-name.ts";
import type { Move } from "../rules/types.ts";

export type ReadFormat =
  "pgn" | "xqf" | "dhtmlxq" | "cbr" | "cbf" | "cbl" | "pfc" | "wxf" | "text" | "fen" | "json";
export type WriteFormat = "pgn" | "xqf" | "dhtmlxq" | "text" | "json";
export type Encoding = "utf-8" | "utf-16le" | "utf-16be" | "gbk" | "gb18030" | "big5";

/** Where something stands: `line` and `column` count from 1 in text, `byte` from 0 in a binary file. */
export interface Place {
  line?: number;
  column?: number;
  byte?: number;
}

/** A move that may have been meant where a misprint stands. */
export interface Repair {
  move: Move;
  /** The move in the notation of the misprint. */
  text: string;
  /** How many of the moves after it are then legal, one after another. */
  legalAfter: number;
}

export interface Problem extends Place {
  /** An error means that something was not read as written; a warning or a note, that all was kept. */
  severity: "error" | "warning" | "note";
  /** Stable; docs/formats.md lists the codes. */
  code: string;
  /** English prose for people. It may quote the file. */
  message: string;
  /** The message as data, for wording it in another language. */
  particulars?: Particulars;
  /** The game's number in its file, from 1. Absent if the problem concerns the whole file. */
  game?: number;
  /** The faulty move's distance from the start, from 1. */
  ply?: number;
  /** The faulty move as the file has it. */
  text?: string;
  /** The text of the likeliest repair. */
  suggestion?: string;
  /** Likeliest first. */
  repairs?: Repair[];
  /** The text of the repair that was applied on request. */
  repaired?: string;
}

/** Picks one of a problem's `repairs`, or `undefined` to leave the misprint as it is. */
export type RepairChooser = (problem: Problem) => Repair | undefined;

export interface ReadOptions {
  /** Overrides the detection. */
  encoding?: Encoding;
  /** The file's name. It serves only to refuse a format that Qiju does not read by its name. */
  name?: string;
  /** True applies the likeliest repair of each misprint. Applied repairs are still reported. */
  repair?: boolean | RepairChooser;
}

/** A game with its problems, or problems of the file alone. */
export interface ReadItem {
  game?: GameRecord;
  problems: Problem[];
}

export interface ReadResult {
  /** Absent if the content is in no known format. */
  format?: ReadFormat;
  /** Absent if the input was a string or is in a binary format. */
  encoding?: Encoding;
  games: GameRecord[];
  problems: Problem[];
}

export interface WriteOptions {
  format: WriteFormat;
  /** For PGN and text. The default is `chinese`. */
  notation?: Notation;
  /** For PGN, DhtmlXQ and text. The default is `utf-8`. */
  encoding?: Encoding;
}

export interface WriteResult {
  bytes: Uint8Array<ArrayBuffer>;
  /** The same content as a string; absent for XQF. */
  text?: string;
  /** What the format could not hold. */
  problems: Problem[];
}
