// What the mate search has learnt about positions. Each fact holds for one *lane*: the attacker may only
// give check, or may play any move.

export const CHECKS_ONLY = 0;
export const ANY_MOVES = 1;

/** A length beyond any that is searched: no mate is known, or none exists. */
export const NEVER = 127;

// An entry is four words. The first two are the hash. The third has a byte for each lane that says in how
// many moves a mate is proved, and a move above them. The fourth has a byte for each lane with the fewest
// moves not yet ruled out, and the entry's worth above them, which is 0 only if it is empty.
const HIGH = 0;
const LOW = 1;
const PROVED = 2;
const FLOOR = 3;
const ENTRY_WORDS = 4;
const BUCKET_WORDS = 4 * ENTRY_WORDS;
const NOTHING_PROVED = NEVER * 0x0101;

/** Most searches are small, and fresh memory is slow to touch, so it starts at 256 KB and grows to 256 MB. */
const FIRST_WORDS = 1 << 16;
const MOST_WORDS = 1 << 26;
const GROWTH = 4;
/** It grows when it is this full. */
const LOAD = 0.7;

export class Memory {
  private words = new Int32Array(FIRST_WORDS);
  private bucketMask = FIRST_WORDS / BUCKET_WORDS - 1;
  private used = 0;

  /** The entry for a hash, or -1. It holds until the next `store`. */
  find(low: number, high: number): number {
    const { words } = this;
    const bucket = (low & this.bucketMask) * BUCKET_WORDS;
    for (let at = bucket; at < bucket + BUCKET_WORDS; at += ENTRY_WORDS) {
      if (words[at + HIGH] === high && words[at + LOW] === low) return at;
    }
    return -1;
  }

  move(entry: number): number {
    return this.words[entry + PROVED] >>> 16;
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
      words[at + LOW] = low;
      words[at + PROVED] = NOTHING_PROVED;
      words[at + FLOOR] = 0;
      this.used++;
    }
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
    const worth = Math.max(words[at + FLOOR] >> 16, 33 - Math.clz32(nodes));
    words[at + PROVED] = (words[at + PROVED] & 0xffff) | (move << 16);
    words[at + FLOOR] = (words[at + FLOOR] & 0xffff) | (worth << 16);
    if (words.length < MOST_WORDS && this.used * ENTRY_WORDS > LOAD * words.length) this.grow();
  }

  private cheapest(low: number): number {
    const { words } = this;
    const bucket = (low & this.bucketMask) * BUCKET_WORDS;
    let cheapest = bucket;
    for (let at = bucket + ENTRY_WORDS; at < bucket + BUCKET_WORDS; at += ENTRY_WORDS) {
      if (words[at + FLOOR] >> 16 < words[cheapest + FLOOR] >> 16) cheapest = at;
    }
    return cheapest;
  }

  private grow(): void {
    const old = this.words;
    // Writing first saves the system from mapping each page twice, once to read and once to write.
    this.words = new Int32Array(GROWTH * old.length).fill(0);
    this.bucketMask = this.words.length / BUCKET_WORDS - 1;
    for (let from = 0; from < old.length; from += ENTRY_WORDS) {
      if (old[from + FLOOR] === 0) continue;
      const to = this.cheapest(old[from + LOW]);
      for (let n = 0; n < ENTRY_WORDS; n++) this.words[to + n] = old[from + n];
    }
  }
}
