// iconv-lite in browsers too, which have no encoders. Node's own Big5 lacks 俥 and other Hong Kong characters.
// Bundlers find the `buffer` and `string_decoder` that it needs among our dependencies.
import iconv from "iconv-lite";
import type { Encoding } from "../types.ts";
import { reference } from "./escape.ts";

export const ENCODINGS: readonly Encoding[] = ["utf-8", "utf-16le", "utf-16be", "gbk", "gb18030", "big5"];

/** Decodes a stream, in which a character may be split between chunks. */
export interface Decoder {
  write(bytes: Uint8Array): string;
  end(): string | undefined;
}

/** Files that are called GBK may hold the four-byte characters of GB18030. */
export function createDecoder(encoding: Encoding): Decoder {
  return iconv.getDecoder(encoding === "gbk" ? "gb18030" : encoding, { stripBOM: false });
}

export function decode(bytes: Uint8Array, encoding: Encoding): string {
  const decoder = createDecoder(encoding);
  return decoder.write(bytes) + (decoder.end() ?? "");
}

/** Xiangqi programs read the code pages of Windows, which are smaller than the standards. */
const WRITTEN_AS: Partial<Record<Encoding, "gbk" | "cp950">> = { gb18030: "gbk", big5: "cp950" };

/** Encodes text that `restrictTo` has passed. */
export function encode(text: string, encoding: Encoding): Uint8Array<ArrayBuffer> {
  return new Uint8Array(iconv.encode(text, WRITTEN_AS[encoding] ?? encoding));
}

/** Replaces by references the characters that an encoding lacks, or on which its decoders disagree. */
export function restrictTo(text: string, encoding: Encoding): string {
  const fits = (part: string): boolean =>
    !/[\p{Co}\u{10000}-\u{10ffff}]/u.test(part) && decode(encode(part, encoding), encoding) === part;
  if (encoding.startsWith("utf") || fits(text)) return text;
  return text.replace(/\P{ASCII}/gu, (character) => (fits(character) ? character : reference(character)));
}
