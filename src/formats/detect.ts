// Extensions lie, so formats are told by their content alone.

import { cbfReader } from "./cbf/reader.ts";
import { isOldCbl, readOldCbl } from "./cbl/old-reader.ts";
import { isCbl, readCbl } from "./cbl/reader.ts";
import { isCbr, readCbr } from "./cbr/reader.ts";
import { decode } from "./characters/charset.ts";
import { DhtmlxqReader, digitsReader } from "./dhtmlxq/reader.ts";
import { pageReader } from "./html/reader.ts";
import { JsonReader } from "./json/reader.ts";
import { isPfc, pfcReader } from "./pfc/reader.ts";
import { GameTextReader } from "./pgn/reader.ts";
import type { Finding, TextReader } from "./replay/draft.ts";
import { narrow } from "./tags.ts";
import type { Encoding, ReadFormat } from "./types.ts";
import { isXqf, readXqf } from "./xqf/reader.ts";

export interface BinaryFormat {
  format: ReadFormat;
  matches(head: Uint8Array): boolean;
  read(bytes: Uint8Array, encoding?: Encoding): Iterable<Finding>;
}

const BINARY_FORMATS: readonly BinaryFormat[] = [
  { format: "xqf", matches: isXqf, read: (bytes, encoding) => [readXqf(bytes, encoding)] },
  { format: "cbr", matches: isCbr, read: (bytes) => [readCbr(bytes)] },
  { format: "cbl", matches: isCbl, read: readCbl },
  { format: "cbl", matches: isOldCbl, read: readOldCbl },
];

export function findBinaryFormat(head: Uint8Array): BinaryFormat | undefined {
  return BINARY_FORMATS.find(({ matches }) => matches(head));
}

/** Whether a file in a folder or a zip is taken for a game file by its name alone. */
export function hasGameExtension(path: string): boolean {
  return /\.(pgn|xqf|ubb|cbr|cbf|cbl|pfc|wxf|fen|epd|txt|json)$/i.test(path);
}

/** Whether a file shows itself to hold games by a signature or by tags, without being read. */
export function declaresGames(head: Uint8Array): boolean {
  const markers = /^\s*\[(?:Game|Event|Red|White|FEN) +"|\[DhtmlXQ_\w+\]|<ChineseChessRecord/im;
  const text = decode(head, "utf-8");
  return findBinaryFormat(head) !== undefined || markers.test(text) || isPfc(text);
}

export interface TextFormat {
  reader: TextReader;
  /** Known for certain only when the text has been read. */
  format(): ReadFormat;
}

export function openText(head: string, found: (finding: Finding) => void): TextFormat {
  const fixed = (format: ReadFormat, reader: TextReader): TextFormat => ({ reader, format: () => format });
  if (/^\s*(?:\[\s*)?\{\s*"\w+"\s*:/.test(head)) return fixed("json", new JsonReader(head, found));
  const page = pageReader(head, found);
  if (page) return fixed("json", page);
  // Pasted JSON may have a remark or a Markdown fence above it.
  const games = /^\{\s*"games"\s*:\s*\[/m.exec(head.slice(0, 400));
  if (games && !head.slice(0, games.index).includes("{"))
    return fixed("json", new JsonReader(head, found, games.index));
  if (isPfc(head)) return fixed("pfc", pfcReader(found));
  const plain = narrow(head);
  // A PGN tag or comment may quote another format's marker, so those are set aside first.
  const unquoted = head.replace(/^ *\[[^\s[\]"]{1,200} +"[^\n]*|\{[^{}]*\}/gm, "");
  const outside = /^\s*</.test(plain) ? plain : narrow(unquoted);
  if (/<ChineseChessRecord[\s>]/i.test(outside)) return fixed("cbf", cbfReader(found));
  if (/\[DhtmlXQ_\w{1,40}\]/i.test(outside)) return fixed("dhtmlxq", new DhtmlxqReader(found));
  // Bare digits are read with their spaces taken out, which would make a move number part of a move.
  const numbered = /^\s*1\s+\d{4}/.test(plain);
  if (/\d{4}/.test(plain) && !/[^\d\s]/.test(plain) && !numbered)
    return fixed("dhtmlxq", digitsReader(found));
  const reader = new GameTextReader(found);
  return { reader, format: () => reader.format };
}
