// The frame around every binary file that Qiju stores. Integers are little-endian.
//
//   0  magic, 4 ASCII letters     8  length of the payload      16  payload
//   4  format version            12  CRC-32 of the payload
import CRC32 from "crc-32";
import { refusal } from "./errors.ts";

export interface FileKind {
  readonly magic: string;
  /** The version that is written, and the newest that can be read. */
  readonly version: number;
  /** What to call such a file in a message, as in "network". */
  readonly name: string;
}

export const HEADER_BYTES = 16;

/** `before` is the checksum of what precedes the bytes. */
export function crc32(bytes: Uint8Array, before: number = 0): number {
  return CRC32.buf(bytes, before) >>> 0;
}

export function viewOf(bytes: Uint8Array): DataView {
  return new DataView(bytes.buffer, bytes.byteOffset, bytes.byteLength);
}

export function seal(kind: FileKind, payload: Uint8Array): Uint8Array {
  const bytes = new Uint8Array(HEADER_BYTES + payload.length);
  const view = viewOf(bytes);
  for (let i = 0; i < 4; i++) bytes[i] = kind.magic.charCodeAt(i);
  view.setUint32(4, kind.version, true);
  view.setUint32(8, payload.length, true);
  view.setUint32(12, crc32(payload), true);
  bytes.set(payload, HEADER_BYTES);
  return bytes;
}

/** Throws an `InputError` if the bytes are another kind of file, too new, cut short or damaged. */
export function unseal(kind: FileKind, bytes: Uint8Array): { version: number; payload: Uint8Array } {
  if (bytes.length < HEADER_BYTES || String.fromCharCode(...bytes.subarray(0, 4)) !== kind.magic) {
    throw refusal("file.kind", { kind: kind.name });
  }
  const view = viewOf(bytes);
  const version = view.getUint32(4, true);
  if (version < 1 || version > kind.version) {
    throw refusal("file.version", { kind: kind.name, version, most: kind.version });
  }
  const payload = bytes.subarray(HEADER_BYTES);
  const length = view.getUint32(8, true);
  if (payload.length !== length) {
    throw refusal("file.length", { kind: kind.name, size: payload.length, claimed: length });
  }
  if (crc32(payload) !== view.getUint32(12, true)) {
    throw refusal("file.checksum", { kind: kind.name });
  }
  return { version, payload };
}
