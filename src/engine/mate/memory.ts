// What the mate search has learnt about positions. Each fact holds for one *lane*: the attacker may only
// give check, or may play any move.

export const CHECKS_ONLY = 0;
export const ANY_MOVES = 1;

/** A length beyond any that is searched: no mate is known, or none exists. */
export const NEVER = 127;

// An entry is four words: the hash's high half; the top of its low half, with a move; a byte for each lane
// that says in how many moves a mate is proved; and a byte for each with the fewest moves not yet ruled
// out, with the entry's worth above them.
const HIGH = 0;
const MOVE = 1;
const PROVED = 2;
const FLOOR = 3;
const ENTRY_WORDS = 4;
const BUCKET_WORDS = 4 * ENTRY_WORDS;
const NOTHING_PROVED = NEVER * 0x0101;

export class Memory {
  private readonly words: Int32Array;
  private readonly bucketMask: number;

  constructor(megabytes: number) {
    const buckets = 2 ** Math.floor(Math.log2((megabytes * 2 ** 20) / (4 * BUCKET_WORDS)));
    this.words = new Int32Array(buckets * BUCKET_WORDS);
    this.bucketMask = buckets - 1;
  }

  /** The entry for a hash, or -1. */
  find(low: number, high: number): number {
    const { words } = this;
    const bucket = (low & this.bucketMask) * BUCKET_WORDS;
    for (let at = bucket; at < bucket + BUCKET_WORDS; at += ENTRY_WORDS) {
      if (words[at + HIGH] === high && (words[at + MOVE] ^ low) >>> 16 === 0) return at;
    }
    return -1;
  }

  move(entry: number): number {
    return this.words[entry + MOVE] & 0xffff;
  }

  proved(entry: number, lane: number): number {
    return (this.words[entry + PROVED] >> (lane << 3)) & 255;
  }

  /** The fewest moves in which a mate might still be found. */
  floor(entry: number, lane: number): number {
    return (this.words[entry + FLOOR] >> (lane << 3)) & 255;
  }

  /** `result` is as the search returns it. `nodes` is what it cost, and dear entries are kept longest. */
  store(low: number, high: number, lane: number, result: number, move: number, nodes: number): void {
    const { words } = this;
    let at = this.find(low, high);
    if (at < 0) {
      at = this.cheapest(low);
      words[at + HIGH] = high;
      words[at + PROVED] = NOTHING_PROVED;
      words[at + FLOOR] = 0;
    }
    words[at + MOVE] = (low & 0xffff0000) | move;
    // A mate by checks is a mate, and where there is no mate there is none by checks.
    if (result >= 0) {
      for (let wider = lane; wider <= ANY_MOVES; wider++) {
        words[at + PROVED] -= Math.max(0, this.proved(at, wider) - result) << (wider << 3);
      }
    } else {
      for (let narrower = 0; narrower <= lane; narrower++) {
        words[at + FLOOR] += Math.max(0, -result - this.floor(at, narrower)) << (narrower << 3);
      }
    }
    const worth = Math.max(words[at + FLOOR] >> 24, 33 - Math.clz32(nodes));
    words[at + FLOOR] = (words[at + FLOOR] & 0xffffff) | (worth << 24);
  }

  private cheapest(low: number): number {
    const { words } = this;
    const bucket = (low & this.bucketMask) * BUCKET_WORDS;
    let cheapest = bucket;
    for (let at = bucket + ENTRY_WORDS; at < bucket + BUCKET_WORDS; at += ENTRY_WORDS) {
      if (words[at + FLOOR] >> 24 < words[cheapest + FLOOR] >> 24) cheapest = at;
    }
    return cheapest;
  }
}
