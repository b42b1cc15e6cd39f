// Zip archives, read through their directory: the limits are then checked before anything is inflated, and
// each file can be streamed by itself, in any order.

import { Inflate } from "fflate";
import { crc32, viewOf } from "../base/container.ts";
import { InputError, refusal } from "../base/errors.ts";
import type { Said } from "../base/particulars.ts";
import { say } from "../base/particulars.ts";
import { decode } from "./characters/charset.ts";
import { decodeText, joinBytes } from "./characters/encoding.ts";
import { declaresGames, hasGameExtension } from "./detect.ts";
import { LIMITS, tooLarge } from "./limits.ts";

/** A file that can be read at any place. */
export interface ByteSource {
  size: number;
  /** Gives fewer bytes at the end of the file. */
  read(offset: number, length: number): Uint8Array;
}

export interface ZipEntry {
  /** With `/` between folders, and nothing that leads out of them. */
  path: string;
  /** Once inflated. */
  size: number;
  /** Throws an `InputError` if this file is damaged, locked or packed by an unknown method. */
  chunks(): Generator<Uint8Array>;
}

interface Listing {
  name: Uint8Array;
  flags: number;
  method: number;
  crc: number;
  size: number;
  packedSize: number;
  offset: number;
}

const [LOCKED, UTF8_NAME] = [1, 0x800];
const [STORED, DEFLATED] = [0, 8];
/** Deflate can swell a thousandfold, so little is fed at a time. */
const STEP = 16_384;
const READ = 16 * STEP;
const DIRECTORY_BYTES = 64 * 2 ** 20;

export function isZip(head: Uint8Array): boolean {
  return head.length >= 4 && [0x04034b50, 0x06054b50].includes(viewOf(head).getUint32(0, true));
}

function damaged(cause: Said): InputError {
  return refusal("damaged/zip", { cause });
}

/** The bytes at a place, which must begin with a signature. */
function recordAt(source: ByteSource, offset: number, length: number, signature: number): DataView {
  const view = viewOf(source.read(Math.min(offset, source.size), length));
  if (view.byteLength === length && view.getUint32(0, true) === signature) return view;
  throw damaged(say("zip/misplaced", { byte: offset }));
}

const getWide = (view: DataView, at: number): number => Number(view.getBigUint64(at, true));

function findDirectory(source: ByteSource): { count: number; length: number; offset: number } {
  const longestTail = 20 + 22 + 0xffff;
  const tail = viewOf(source.read(Math.max(0, source.size - longestTail), longestTail));
  let end = tail.byteLength - 22;
  while (end >= 0 && tail.getUint32(end, true) !== 0x06054b50) end--;
  if (end < 0) throw damaged(say("zip/no-directory"));
  if (end >= 20 && tail.getUint32(end - 20, true) === 0x07064b50) {
    const wide = recordAt(source, getWide(tail, end - 12), 56, 0x06064b50);
    return { count: getWide(wide, 32), length: getWide(wide, 40), offset: getWide(wide, 48) };
  }
  const [length, offset] = [tail.getUint32(end + 12, true), tail.getUint32(end + 16, true)];
  return { count: tail.getUint16(end + 10, true), length, offset };
}

/** Applies the extra fields that hold large numbers, and a name in UTF-8. */
function readExtras(listing: Listing, extras: Uint8Array): void {
  const view = viewOf(extras);
  for (let at = 0; at + 4 <= extras.length; at += 4 + view.getUint16(at + 2, true)) {
    const field = extras.subarray(at + 4, at + 4 + view.getUint16(at + 2, true));
    if (view.getUint16(at, true) === 1) {
      const wide = (["size", "packedSize", "offset"] as const).filter((name) => listing[name] === 0xffffffff);
      for (const [n, name] of wide.slice(0, field.length >> 3).entries())
        listing[name] = getWide(viewOf(field), 8 * n);
    } else if (view.getUint16(at, true) === 0x7075 && field.length > 5) {
      listing.name = field.subarray(5);
      listing.flags |= UTF8_NAME;
    }
  }
}

function readDirectory(source: ByteSource): Listing[] {
  const tooMany = refusal("limit/zip", { most: LIMITS.zipEntries });
  const { count, length, offset } = findDirectory(source);
  if (count > LIMITS.zipEntries) throw tooMany;
  if (length > DIRECTORY_BYTES) throw tooLarge(say("part/zip-directory"), DIRECTORY_BYTES);
  const bytes = source.read(Math.min(offset, source.size), length);
  const view = viewOf(bytes);
  const listings: Listing[] = [];
  // Old programs let the count wrap around at 65,536, so the length decides.
  for (let at = 0; at < length; ) {
    if (at + 46 > bytes.length || view.getUint32(at, true) !== 0x02014b50)
      throw damaged(say("zip/bad-directory"));
    const nameEnd = at + 46 + view.getUint16(at + 28, true);
    const extrasEnd = nameEnd + view.getUint16(at + 30, true);
    const listing = {
      name: bytes.subarray(at + 46, nameEnd),
      flags: view.getUint16(at + 8, true),
      method: view.getUint16(at + 10, true),
      crc: view.getUint32(at + 16, true),
      packedSize: view.getUint32(at + 20, true),
      size: view.getUint32(at + 24, true),
      offset: view.getUint32(at + 42, true),
    };
    readExtras(listing, bytes.subarray(nameEnd, extrasEnd));
    if (listings.push(listing) > LIMITS.zipEntries) throw tooMany;
    at = extrasEnd + view.getUint16(at + 32, true);
  }
  return listings;
}

/** Windows writes names in GBK or Big5 without saying so. One name is too short to tell which; all of them do. */
function decodeNames(listings: readonly Listing[]): string[] {
  const unmarked = listings.filter(({ flags }) => !(flags & UTF8_NAME));
  const lines = unmarked.flatMap(({ name }) => [name.filter((byte) => byte >= 32), Uint8Array.of(10)]);
  const names = decodeText(joinBytes(lines)).split("\n").reverse();
  return listings.map(({ name, flags }) => (flags & UTF8_NAME ? decode(name, "utf-8") : (names.pop() ?? "")));
}

function* unpack(source: ByteSource, { flags, method, offset, packedSize }: Listing): Generator<Uint8Array> {
  if (flags & LOCKED) throw refusal("unknown-format/locked");
  if (method !== STORED && method !== DEFLATED) {
    throw refusal("unknown-format/packed", { method });
  }
  const header = recordAt(source, offset, 30, 0x04034b50);
  const begin = offset + 30 + header.getUint16(26, true) + header.getUint16(28, true);
  if (begin + packedSize > source.size) throw damaged(say("zip/overrun"));
  const ready: Uint8Array[] = [];
  const inflate = method === DEFLATED ? new Inflate((chunk) => ready.push(chunk)) : undefined;
  for (let done = 0; done < packedSize; done += READ) {
    const packed = source.read(begin + done, Math.min(READ, packedSize - done));
    if (!inflate) yield packed;
    for (let at = 0; inflate && at < packed.length; at += STEP) {
      try {
        inflate.push(packed.subarray(at, at + STEP), done + at + STEP >= packedSize);
      } catch {
        throw damaged(say("zip/not-inflated"));
      }
      yield* ready.splice(0);
    }
  }
}

function* checked(source: ByteSource, listing: Listing): Generator<Uint8Array> {
  let [size, crc] = [0, 0];
  for (const chunk of unpack(source, listing)) {
    size += chunk.length;
    crc = crc32(chunk, crc);
    if (size > listing.size) throw damaged(say("zip/longer"));
    if (size === listing.size && crc !== listing.crc) throw damaged(say("zip/checksum"));
    yield chunk;
  }
  if (size < listing.size) throw damaged(say("zip/shorter"));
}

/** Whether a path is in or is a hidden file, or one of the copies that macOS adds to an archive. */
export function isHidden(path: string): boolean {
  return /(?:^|\/)(?:\.|__MACOSX\/)/.test(path);
}

/** Whether one file among many is to be read. A zip in a zip is, and so is a damaged file, to be reported. */
export function holdsGames({ path, chunks }: ZipEntry): boolean {
  if (hasGameExtension(path) || /\.(zip|rar|7z)$/i.test(path)) return true;
  try {
    return declaresGames(chunks().next().value ?? new Uint8Array(0));
  } catch (thrown) {
    if (thrown instanceof InputError) return true;
    throw thrown;
  }
}

const COLLATOR = new Intl.Collator("en", { numeric: true });

/** The order of files everywhere: 2 before 10. */
export const comparePaths: (a: string, b: string) => number = COLLATOR.compare;

/** The files of a zip in order of name, without hidden ones. Throws an `InputError`: `damaged` or `limit`. */
export function listZip(source: ByteSource): ZipEntry[] {
  const listings = readDirectory(source);
  const inflated = listings.reduce((sum, { size, packedSize }) => sum + Math.max(size, packedSize), 0);
  if (inflated > LIMITS.zipBytes) throw tooLarge(say("part/zip-content"), LIMITS.zipBytes);
  return decodeNames(listings)
    .flatMap((name, n) => {
      const path = name
        .split(/[\\/]/)
        .filter((part) => !/^(?:\.*|[a-z]:)$/i.test(part))
        .join("/");
      if (path === "" || /[\\/]$/.test(name) || isHidden(path)) return [];
      return { path, size: listings[n].size, chunks: () => checked(source, listings[n]) };
    })
    .sort((a, b) => comparePaths(a.path, b.path));
}
