/** A proof or disproof number that stands for "impossible". */
export const IMPOSSIBLE = 1_000_000_000;

// An entry is four words: the hash's high half, never 0; its low half, whose last bit says that the attacker
// threatens mate; the proof number; and the disproof number or, once proved, the length of the mate.
const ENTRY_WORDS = 4;
const FIRST_ENTRIES = 1 << 12;
/** 256 MB. */
const MOST_ENTRIES = 1 << 24;

/** The scout's positions. Nothing is ever dropped, so a proof can always be read back; the table grows. */
export class ProofTable {
  private words = new Int32Array(FIRST_ENTRIES * ENTRY_WORDS);
  private used = 0;

  get full(): boolean {
    return 2 * this.used >= MOST_ENTRIES;
  }

  /** The entry for a hash, or -1. It holds until the next `store`. */
  find(low: number, high: number): number {
    const at = this.slot(low, high);
    return this.words[at] === 0 ? -1 : at;
  }

  threatens(entry: number): boolean {
    return (this.words[entry + 1] & 1) !== 0;
  }

  proof(entry: number): number {
    return this.words[entry + 2];
  }

  /** The disproof number, or the length of the mate if `proof` is 0. */
  detail(entry: number): number {
    return this.words[entry + 3];
  }

  store(low: number, high: number, threatens: boolean, proof: number, detail: number): void {
    const { words } = this;
    const at = this.slot(low, high);
    if (words[at] === 0) this.used++;
    words[at] = high | 1;
    words[at + 1] = (low & ~1) | (threatens ? 1 : 0);
    words[at + 2] = proof;
    words[at + 3] = detail;
    if (2 * this.used * ENTRY_WORDS > words.length && !this.full) this.grow();
  }

  private slot(low: number, high: number): number {
    const { words } = this;
    const mask = words.length - 1;
    let at = ((low >> 1) << 2) & mask;
    while (words[at] !== 0 && (words[at] !== (high | 1) || (words[at + 1] ^ low) >> 1 !== 0)) {
      at = (at + ENTRY_WORDS) & mask;
    }
    return at;
  }

  private grow(): void {
    const old = this.words;
    this.words = new Int32Array(Math.min(4 * old.length, MOST_ENTRIES * ENTRY_WORDS)).fill(0);
    for (let from = 0; from < old.length; from += ENTRY_WORDS) {
      if (old[from] === 0) continue;
      const to = this.slot(old[from + 1], old[from]);
      for (let n = 0; n < ENTRY_WORDS; n++) this.words[to + n] = old[from + n];
    }
  }
}
