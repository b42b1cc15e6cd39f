import { LOGISTIC_CP } from "../engine/score.ts";
import type { Board } from "../rules/board.ts";

/**
 * A sample is the 32 slots' points, then the score for the mover (16 bits, little-endian), the game's
 * result for the mover (0 lost, 1 drawn, 2 won, or `UNFINISHED`), and the side to move.
 */
export const SAMPLE_BYTES = 36;
const SCORE_AT = 32;
const RESULT_AT = 34;
export const SIDE_AT = 35;

/** In place of a result, for a game that was stopped early. */
export const UNFINISHED = 3;

export function resultFor(side: number, redResult: number): number {
  return side === 0 || redResult === UNFINISHED ? redResult : 2 - redResult;
}

/** What the mover of a sample should expect: `resultWeight` parts the game's result, and the rest the score. */
export function targetOf(bytes: Uint8Array, sample: number, resultWeight: number): number {
  const at = sample * SAMPLE_BYTES;
  const score = ((bytes[at + SCORE_AT] | (bytes[at + SCORE_AT + 1] << 8)) << 16) >> 16;
  const trust = bytes[at + RESULT_AT] === UNFINISHED ? 0 : resultWeight;
  return (trust * bytes[at + RESULT_AT]) / 2 + (1 - trust) / (1 + Math.exp(-score / LOGISTIC_CP));
}

/** Labelled positions, packed in memory. */
export class Samples {
  bytes = new Uint8Array(SAMPLE_BYTES << 12);
  count = 0;

  /** `redResult` is as above, for Red. */
  add(board: Board, score: number, redResult: number): void {
    const at = this.append();
    this.bytes.set(board.points, at);
    this.bytes[at + SCORE_AT] = score;
    this.bytes[at + SCORE_AT + 1] = score >> 8;
    this.bytes[at + RESULT_AT] = resultFor(board.side, redResult);
    this.bytes[at + SIDE_AT] = board.side;
  }

  copy(source: Samples, sample: number): void {
    const at = this.append();
    this.bytes.set(source.bytes.subarray(sample * SAMPLE_BYTES, (sample + 1) * SAMPLE_BYTES), at);
  }

  /** Makes room for one more sample, and returns where it starts. */
  private append(): number {
    const at = this.count++ * SAMPLE_BYTES;
    if (at === this.bytes.length) {
      const larger = new Uint8Array(SAMPLE_BYTES * Math.ceil(1.5 * this.count));
      larger.set(this.bytes);
      this.bytes = larger;
    }
    return at;
  }
}

/** One game in this many is held out whole, since positions of one game would give each other away. */
const VALIDATION_PERIOD = 50;

export class Dataset {
  readonly training = new Samples();
  readonly validation = new Samples();
  /** In sets of `CONTEST_SIZE`: the position after a move that was played, and after others that were not. */
  readonly alternatives = new Samples();
  private games = 0;

  /** The set that the next game's positions belong in. */
  nextGame(): Samples {
    return ++this.games % VALIDATION_PERIOD === 2 ? this.validation : this.training;
  }
}
