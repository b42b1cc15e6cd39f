// Browsers decode GB18030 and Big5 correctly, but Node's own Big5 lacks 俥 and other Hong Kong characters.
// So Node uses iconv-lite, which the "browser" field of package.json keeps out of bundles.
import iconv from "iconv-lite";
import type { Encoding } from "../types.ts";
import { reference } from "./escape.ts";

export const ENCODINGS: readonly Encoding[] = ["utf-8", "utf-16le", "utf-16be", "gbk", "gb18030", "big5"];

/** Decodes a stream, in which a character may be split between chunks. */
export interface Decoder {
  write(bytes: Uint8Array): string;
  end(): string | undefined;
}

export function createDecoder(encoding: Encoding): Decoder {
  const label = encoding === "gbk" ? "gb18030" : encoding;
  if (!label.startsWith("utf") && typeof iconv?.getDecoder === "function") {
    const decoder = iconv.getDecoder(label);
    return {
      // It is declared to take a Buffer, but only indexes it.
      write: (bytes) => decoder.write(bytes as Parameters<typeof decoder.write>[0]),
      end: () => decoder.end(),
    };
  }
  const decoder = new TextDecoder(label, { ignoreBOM: true });
  return { write: (bytes) => decoder.decode(bytes, { stream: true }), end: () => decoder.decode() };
}

export function decode(bytes: Uint8Array, encoding: Encoding): string {
  if (bytes.length === 0) return "";
  const decoder = createDecoder(encoding);
  return decoder.write(bytes) + (decoder.end() ?? "");
}

const pairTables = new Map<Encoding, Uint16Array>();

/** The two bytes of each character, or 0. No platform has an encoder, so this inverts the decoder. */
function pairTable(encoding: Encoding): Uint16Array {
  let table = pairTables.get(encoding);
  if (table) return table;
  const codes: number[] = [];
  for (let lead = encoding === "big5" ? 0xa1 : 0x81; lead < 0xff; lead++) {
    for (let trail = 0x40; trail < 0xff; trail++) codes.push((lead << 8) | trail);
  }
  const bytes = Uint8Array.from(codes.flatMap((code) => [code >> 8, code & 255, 10]));
  table = new Uint16Array(0x10000);
  for (const [i, character] of decode(bytes, encoding).split("\n").entries()) {
    // Private-use characters are left out because decoders disagree on them.
    if (/^[^\p{Co}\p{Cs}\ufffd]$/u.test(character)) table[character.charCodeAt(0)] ||= codes[i];
  }
  pairTables.set(encoding, table);
  return table;
}

/** Replaces the characters that an encoding lacks by references. */
export function restrictTo(text: string, encoding: Encoding): string {
  if (encoding.startsWith("utf")) return text;
  const table = pairTable(encoding);
  return text.replace(/\P{ASCII}/gu, (character) =>
    character.length === 1 && table[character.charCodeAt(0)] ? character : reference(character),
  );
}

/** Encodes text that `restrictTo` has passed. GB18030 is written as its two-byte part, which is GBK. */
export function encode(text: string, encoding: Encoding): Uint8Array<ArrayBuffer> {
  if (encoding === "utf-8") return new TextEncoder().encode(text);
  const table = encoding.startsWith("utf") ? undefined : pairTable(encoding);
  const out = new DataView(new ArrayBuffer(text.length * 2));
  let length = 0;
  for (let i = 0; i < text.length; i++) {
    const code = text.charCodeAt(i);
    if (table && code < 128) {
      out.setUint8(length++, code);
    } else {
      out.setUint16(length, table ? table[code] : code, encoding === "utf-16le");
      length += 2;
    }
  }
  return new Uint8Array(out.buffer.slice(0, length));
}
