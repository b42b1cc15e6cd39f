import { InputError } from "../base/errors.ts";
import { DECIDED } from "./score.ts";

export const UPPER_BOUND = 1;
export const LOWER_BOUND = 2;
export const EXACT = 3;

// A bucket is 32 bytes: three entries of five 16-bit words. Threads share it without locks; a torn entry
// can only give a wrong hint, since every move read from it is checked against the board.
const BUCKET_BITS = 4;
const ENTRY_WORDS = 5;
const KEY = 0;
const MOVE = 1;
const SCORE = 2;
const EVAL = 3;
/** depth << 8 | generation << 3 | on a principal variation << 2 | bound; 0 if the entry is empty. */
const META = 4;

export const DEFAULT_HASH_MB = 16;
const MAX_HASH_MB = 2048;

/** The bytes of the largest table, a power of two, that fits in so many megabytes. */
export function tableBytes(hashMb: number): number {
  if (!(hashMb >= 0)) throw new InputError("engine.hash", `hashMb must be a number from 0, not ${hashMb}`);
  return 2 ** Math.floor(Math.log2(Math.min(MAX_HASH_MB, Math.max(1 / 16, hashMb)) * 2 ** 20));
}

/** The transposition table. */
export class HashTable {
  private readonly words: Int16Array;
  private readonly mask: number;
  private generation = 0;

  constructor(buffer: ArrayBufferLike) {
    this.words = new Int16Array(buffer);
    this.mask = (this.words.length >> BUCKET_BITS) - 1;
  }

  clear(): void {
    this.words.fill(0);
  }

  /** Entries from searches with earlier numbers are replaced first. */
  beginSearch(number: number): void {
    this.generation = (number & 31) << 3;
  }

  /** The position's entry, or -1. */
  find(hashLow: number, hashHigh: number): number {
    const words = this.words;
    const first = (hashLow & this.mask) << BUCKET_BITS;
    const key = (hashHigh >> 16) | 1;
    if (words[first + KEY] === key) return first;
    if (words[first + ENTRY_WORDS + KEY] === key) return first + ENTRY_WORDS;
    return words[first + 2 * ENTRY_WORDS + KEY] === key ? first + 2 * ENTRY_WORDS : -1;
  }

  move(entry: number): number {
    return this.words[entry + MOVE] & 0xffff;
  }

  /** Wins are stored as distances from their own position, and read as distances from the root. */
  score(entry: number, ply: number): number {
    const score = this.words[entry + SCORE];
    return score > DECIDED ? score - ply : score < -DECIDED ? score + ply : score;
  }

  staticEval(entry: number): number {
    return this.words[entry + EVAL];
  }

  renewEval(entry: number, staticEval: number): void {
    this.words[entry + EVAL] = staticEval;
  }

  depth(entry: number): number {
    return this.words[entry + META] >> 8;
  }

  /** 0 if the entry holds only an evaluation. */
  bound(entry: number): number {
    return this.words[entry + META] & 3;
  }

  wasPrincipal(entry: number): boolean {
    return (this.words[entry + META] & 4) !== 0;
  }

  /** `flags` is a bound, plus 4 on a principal variation. */
  store(
    hashLow: number,
    hashHigh: number,
    move: number,
    score: number,
    staticEval: number,
    depth: number,
    flags: number,
    ply: number,
  ): void {
    const words = this.words;
    const first = (hashLow & this.mask) << BUCKET_BITS;
    const key = (hashHigh >> 16) | 1;
    let entry = first;
    let lowest = 1 << 20;
    for (let at = first; at < first + 3 * ENTRY_WORDS; at += ENTRY_WORDS) {
      const meta = words[at + META];
      const age = (this.generation - (meta & 0xf8)) & 0xf8;
      if (words[at + KEY] === key) {
        if (move !== 0) words[at + MOVE] = move;
        // A much deeper result from this search is worth more than a fresh bound.
        if ((flags & 3) !== EXACT && age === 0 && depth + 4 <= meta >> 8) return;
        entry = at;
        break;
      }
      const worth = words[at + KEY] === 0 ? -1000 : (meta >> 8) - (age >> 1);
      if (worth < lowest) {
        lowest = worth;
        entry = at;
      }
    }
    if (words[entry + KEY] !== key) words[entry + MOVE] = move;
    words[entry + KEY] = key;
    words[entry + SCORE] = score > DECIDED ? score + ply : score < -DECIDED ? score - ply : score;
    words[entry + EVAL] = staticEval;
    words[entry + META] = (depth << 8) | this.generation | flags;
  }

  /** The share of a sample of entries that this search has written, in thousandths. */
  fullness(): number {
    let used = 0;
    for (let bucket = 0; bucket < 250; bucket++) {
      const at = (bucket << BUCKET_BITS) + (bucket % 3) * ENTRY_WORDS;
      if (this.words[at + KEY] !== 0 && (this.words[at + META] & 0xf8) === this.generation) used += 4;
    }
    return used;
  }
}
