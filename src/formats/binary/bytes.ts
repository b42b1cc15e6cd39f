import { refusal } from "../../base/errors.ts";
import type { Said } from "../../base/particulars.ts";
import { say } from "../../base/particulars.ts";
import { decode } from "../characters/charset.ts";

/** What is being read. The parts of every move are named by their phrase, which is worded only if they are cut short. */
type Part = Said | "part/move" | "part/comment" | "part/comment-length";

/** Reads little-endian data. Throws an `InputError` rather than pass the end, whatever a length claims. */
export class ByteReader {
  readonly bytes: Uint8Array;
  at: number;

  constructor(bytes: Uint8Array, at = 0) {
    this.bytes = bytes;
    this.at = at;
  }

  get left(): number {
    return Math.max(0, this.bytes.length - this.at);
  }

  take(length: number, part: Part): Uint8Array {
    if (length < 0 || length > this.left) {
      throw refusal("truncated", {
        part: typeof part === "string" ? say(part) : part,
        needed: length,
        left: this.left,
      });
    }
    this.at += length;
    return this.bytes.subarray(this.at - length, this.at);
  }

  uint32(part: Part): number {
    return uintAt(this.take(4, part), 0, 4);
  }
}

export function uintAt(bytes: Uint8Array, offset: number, size: number): number {
  return bytes.subarray(offset, offset + size).reduceRight((value, byte) => value * 256 + byte, 0);
}

export function startsWith(bytes: Uint8Array, magic: string): boolean {
  return [...magic].every((character, i) => bytes[i] === character.charCodeAt(0));
}

/** Text up to its first zero, without the half character that cutting it to a field may have left. */
export function fieldText(bytes: Uint8Array, encoding: "gbk" | "big5" | "utf-16le"): string {
  return decode(bytes, encoding)
    .split("\0", 1)[0]
    .replace(/\ufffd$/, "");
}
