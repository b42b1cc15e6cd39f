// XQStudio's format: a header of 1,024 bytes, then the tree. From version 11 on it is scrambled.

import { say } from "../../base/particulars.ts";
import { ByteReader, fieldText, startsWith } from "../binary/bytes.ts";
import { readBinaryNodes } from "../binary/node-tree.ts";
import { unescapeText } from "../characters/escape.ts";
import { fenOf, PIECE_ORDER, pointAt } from "../points.ts";
import { note, quote } from "../problems.ts";
import { Draft, pointMove } from "../replay/draft.ts";
import { fieldTags, RESULTS } from "../tags.ts";
import type { Encoding } from "../types.ts";

export const HEADER_BYTES = 1024;
export const PIECES_AT = 16;
export const TURN_AT = 50;
export const RESULT_AT = 51;
export const KIND_AT = 64;
export const FROM_BIAS = 24;
export const TO_BIAS = 32;

/** Each text field's tag, the offset of its length byte, and the most bytes that it holds. */
export const XQF_FIELDS: readonly [tag: string, offset: number, size: number][] = [
  ["Title", 80, 63],
  ["Event", 208, 63],
  ["Date", 272, 15],
  ["Site", 288, 15],
  ["Red", 304, 15],
  ["Black", 320, 15],
  ["TimeControl", 336, 63],
  ["RedTime", 400, 15],
  ["BlackTime", 416, 15],
  ["Annotator", 464, 15],
  ["Author", 480, 15],
];

/** Some programs let a title run on into the unused bytes before the next field. */
const TITLE_ROOM = 127;

const MASK_TEXT = "[(C) Copyright Mr. Dong Shiwei.]";

interface Keys {
  piece: number;
  from: number;
  to: number;
  comment: number;
}

export function isXqf(head: Uint8Array): boolean {
  // Text that begins with "XQ" has a printable third character, or else no zero byte.
  return startsWith(head, "XQ") && head[2] < 32 && head.subarray(0, HEADER_BYTES).includes(0);
}

function keysOf(header: Uint8Array): Keys {
  const step = (seed: number, factor: number): number => ((54 * seed * seed + 221) * factor) & 255;
  const piece = step(header[13], header[13]);
  const from = step(header[14], piece);
  return {
    piece,
    from,
    to: step(header[15], from),
    comment: ((256 * header[12] + header[13]) % 32_000) + 767,
  };
}

function unmask(bytes: Uint8Array): Uint8Array {
  const filters = [0, 1, 2, 3].map((j) => (bytes[12 + j] & bytes[3]) | bytes[8 + j]);
  const plain = new Uint8Array(bytes);
  for (let p = HEADER_BYTES; p < plain.length; p++) plain[p] -= MASK_TEXT.charCodeAt(p & 31) & filters[p & 3];
  return plain;
}

function pointFor(byte: number): number {
  const code = byte & 255;
  return pointAt(Math.floor(code / 10), code % 10);
}

/** Throws an `InputError` if the header is cut short. Text is GBK unless `encoding` is Big5. */
export function readXqf(bytes: Uint8Array, encoding?: Encoding): Draft {
  const version = bytes[2];
  const scrambled = version > 10;
  const data = new ByteReader(scrambled ? unmask(bytes) : bytes);
  const header = data.take(HEADER_BYTES, say("part/header", { format: "XQF" }));
  const keys = scrambled ? keysOf(header) : { piece: 0, from: 0, to: 0, comment: 0 };
  const text = (field: Uint8Array): string =>
    unescapeText(fieldText(field, encoding === "big5" ? "big5" : "gbk").replaceAll("\r\n", "\n"));

  const draft = new Draft({ byte: 0 });
  const fields = XQF_FIELDS.map(([tag, offset, size]): [string, string] => {
    const [start, length] = [offset + 1, header[offset]];
    const room = tag === "Title" ? TITLE_ROOM : size;
    const value = text(header.subarray(start, start + Math.min(length, room)));
    if (length > room && !header.subarray(start, start + room).includes(0))
      draft.report(note(say("truncated/text", { text: quote(value) }), { byte: offset }));
    return [tag, value];
  });
  draft.tags = fieldTags(fields, RESULTS[header[RESULT_AT]]);
  const points = new Array<number>(32);
  for (let i = 0; i < 32; i++) {
    points[version >= 12 ? (i + keys.piece + 1) & 31 : i] = pointFor(header[PIECES_AT + i] - keys.piece);
  }
  draft.fen = fenOf(PIECE_ORDER, points, header[TURN_AT] === 1 ? "black" : "red");
  draft.turnIsGuess = true;

  readBinaryNodes(draft, data, 0, () => {
    const byte = data.at;
    const [from, to, flags] = data.take(4, "part/move");
    const length = !scrambled || flags & 0x20 ? data.uint32("part/comment-length") - keys.comment : 0;
    return {
      move: pointMove(pointFor(from - FROM_BIAS - keys.from), pointFor(to - TO_BIAS - keys.to), 0, byte),
      comment: length === 0 ? "" : text(data.take(length, "part/comment")),
      hasNext: (flags & (scrambled ? 0x80 : 0xf0)) !== 0,
      hasAlternative: (flags & (scrambled ? 0x40 : 0x0f)) !== 0,
    };
  });
  return draft;
}
