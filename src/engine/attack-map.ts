import type { Board } from "../rules/board.ts";
import { forwardOf, GUARD_TARGETS, halfOf } from "../rules/geometry.ts";

// A word describes one rank or file: a field of ten bits, one for each point, for each tier of pieces.
export const CHEAP = 1;
export const MINOR = 1 << 10;
export const HEAVY = 1 << 20;
export const TIERS = CHEAP | MINOR | HEAVY;

/** Ranks are at `point >> 4` and files at `FILES + (point & 15)`. Pieces that do not slide have ranks of their own. */
export const FILES = 16;
const STEPS = 32;

/** The points of a line that lie strictly between two coordinates. */
export function between(low: number, high: number): number {
  return (((1 << high) - (2 << low)) >> 3) & 1023 & ((low - high) >> 31);
}

/** The points of a line that a chariot with these `BLOCKERS` attacks. */
function chariotReach(blockers: number, at: number): number {
  return ((((2 << ((blockers >> 8) & 15)) - (1 << (blockers & 15))) ^ (1 << at)) >> 3) & 1023;
}

function cannonReach(blockers: number): number {
  const below = (1 << (blockers & 15)) - (1 << ((blockers >> 4) & 15));
  return ((below | ((2 << (blockers >> 12)) - (2 << ((blockers >> 8) & 15)))) >> 3) & 1023;
}

/** The points that one side attacks or protects, and with which tiers. Pins are not seen. */
export class AttackMap {
  private readonly words = new Int32Array(48);
  private readonly blank = new Int32Array(48);

  draw(board: Board, side: number): void {
    const { words } = this;
    const { squares, points } = board;
    const base = side << 4;
    words.set(this.blank);
    // An absent piece or target is at point 0, so its marks fall on the wall.
    for (let n = 0; n < 5; n++) {
      const from = points[base | n];
      const tier = n === 0 ? HEAVY : CHEAP;
      for (let targets = GUARD_TARGETS[(squares[from] << 8) | from]; targets !== 0; targets >>>= 8) {
        const to = targets & 255;
        const open = n < 3 || squares[(from + to) >> 1] === 0;
        words[STEPS + (to >> 4)] |= (open ? tier : 0) << ((to & 15) - 3);
      }
    }
    for (let n = 5; n < 7; n++) {
      const from = points[base | n];
      if (from === 0) continue;
      const at = STEPS + (from >> 4);
      const bit = 1 << (from & 15);
      const near = (((bit >> 4) | (bit >> 2)) & 511) << 10;
      const left = squares[from - 1] === 0 ? bit >> 5 : 0;
      const far = ((left | (squares[from + 1] === 0 ? bit >> 1 : 0)) & 511) << 10;
      words[at - 2] |= squares[from - 16] === 0 ? near : 0;
      words[at - 1] |= far;
      words[at + 1] |= far;
      words[at + 2] |= squares[from + 16] === 0 ? near : 0;
    }
    for (let n = 7; n < 11; n++) {
      const from = points[base | n];
      if (from === 0) continue;
      const onRank = board.rankBlockers(from);
      const onFile = board.fileBlockers(from);
      words[from >> 4] |= n < 9 ? chariotReach(onRank, from & 15) << 20 : cannonReach(onRank) << 10;
      words[FILES + (from & 15)] |= n < 9 ? chariotReach(onFile, from >> 4) << 20 : cannonReach(onFile) << 10;
    }
    for (let n = 11; n < 16; n++) {
      const from = points[base | n];
      const bit = 1 << (from & 15);
      words[STEPS + (((from + forwardOf(side)) >> 4) & 15)] |= bit >> 3;
      words[STEPS + (from >> 4)] |= ((bit >> 4) | (bit >> 2)) & (0 - (halfOf(from) ^ side));
    }
  }

  /** The tiers that bear on a point. */
  at(point: number): number {
    return this.sliders(point, point) | this.steppers(point);
  }

  steppers(point: number): number {
    return (this.words[STEPS + (point >> 4)] >> ((point & 15) - 3)) & TIERS;
  }

  /** A piece that moves along a line stays exposed on it as it was, so `seen` has its old coordinate there. */
  sliders(point: number, seen: number): number {
    const { words } = this;
    const onRank = words[point >> 4] >> ((seen & 15) - 3);
    return (onRank | (words[FILES + (point & 15)] >> ((seen >> 4) - 3))) & TIERS;
  }
}
