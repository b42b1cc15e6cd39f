import { type Board, FIRST_SLOT } from "../rules/board.ts";
import { ADVISOR, BLACK, ELEPHANT, flipPoint, pieceOf, RED } from "../rules/codes.ts";
import type { Material } from "./material.ts";
import {
  type AttackerPlacements,
  attackerPlacements,
  GUARD_TERMS,
  type GuardPlacements,
  guardPlacements,
} from "./placements.ts";

function guardKey(points: Uint8Array, side: number): number {
  const base = side << 4;
  const flip = side === RED ? 0 : 0xf0;
  // An empty slot holds point 0, whose terms are 0 from either end of the board.
  return (
    GUARD_TERMS[points[base] ^ flip] +
    GUARD_TERMS[(ADVISOR << 8) | (points[base + 1] ^ flip)] +
    GUARD_TERMS[(ADVISOR << 8) | (points[base + 2] ^ flip)] +
    GUARD_TERMS[(ELEPHANT << 8) | (points[base + 3] ^ flip)] +
    GUARD_TERMS[(ELEPHANT << 8) | (points[base + 4] ^ flip)]
  );
}

/**
 * The index of a table. Entries run by side to move (the strong side first), then by the placements of
 * the attackers, the strong guard and the weak guard. A *slice* is a run in which only the last changes.
 */
export class Layout {
  readonly material: Material;
  readonly attackers: AttackerPlacements;
  readonly strong: GuardPlacements;
  readonly weak: GuardPlacements;
  /** The entries for one side to move. */
  readonly half: number;
  readonly entries: number;

  constructor(material: Material) {
    this.material = material;
    this.attackers = attackerPlacements(material.attackers);
    this.strong = guardPlacements(material.strong);
    this.weak = guardPlacements(material.weak);
    this.half = this.attackers.count * this.strong.count * this.weak.count;
    this.entries = 2 * this.half;
  }

  /** Where a slice starts in either half, for a code from `AttackerPlacements.byPoints`. */
  sliceStart(code: number, strong: number): number {
    return (
      ((code >> 1) * this.strong.count + (code & 1 ? this.strong.mirrors[strong] : strong)) * this.weak.count
    );
  }

  /** The entry for a board that holds this material, with `side` as the strong one. */
  locate(board: Board, side: number): number {
    const { points } = board;
    const kinds = this.material.attackers;
    const flip = side === RED ? 0 : 0xf0;
    let slot = (side << 4) + FIRST_SLOT[kinds[0]];
    while (points[slot] === 0) slot++;
    let key = points[slot] ^ flip;
    if (kinds.length > 1) {
      slot = kinds[1] === kinds[0] ? slot + 1 : (side << 4) + FIRST_SLOT[kinds[1]];
      while (points[slot] === 0) slot++;
      key |= (points[slot] ^ flip) << 8;
    }
    const code = this.attackers.byPoints[key];
    const weak = this.weak.byKey[guardKey(points, side ^ 1)];
    const start = this.sliceStart(code, this.strong.byKey[guardKey(points, side)]);
    return (board.side === side ? 0 : this.half) + start + (code & 1 ? this.weak.mirrors[weak] : weak);
  }

  /** Sets up an entry's position, with Red as the strong side. False if two pieces share a point. */
  place(board: Board, entry: number): boolean {
    const { strong, weak } = this;
    const slice = ((entry % this.half) / weak.count) | 0;
    board.clear();
    const own = strong.points[slice % strong.count];
    for (let n = 0; n < own.length; n++) board.put(pieceOf(RED, strong.kinds[n]), own[n]);
    const other = weak.points[entry % weak.count];
    for (let n = 0; n < other.length; n++) board.put(pieceOf(BLACK, weak.kinds[n]), flipPoint(other[n]));
    const attackers = this.attackers.points[(slice / strong.count) | 0];
    for (let n = 0; n < attackers.length; n++) {
      if (board.squares[attackers[n]] !== 0) return false;
      board.put(pieceOf(RED, this.material.attackers[n]), attackers[n]);
    }
    board.begin(entry < this.half ? RED : BLACK);
    return true;
  }

  /** Whether the entry's mirror image has an entry too, as it does when the attackers stand symmetrically. */
  storesMirror(entry: number): boolean {
    return this.attackers.symmetric[((entry % this.half) / (this.strong.count * this.weak.count)) | 0];
  }

  /** The entry of the mirror image. */
  mirrorOf(entry: number): number {
    if (!this.storesMirror(entry)) return entry;
    const weak = entry % this.weak.count;
    const strong = ((entry / this.weak.count) | 0) % this.strong.count;
    return entry + (this.strong.mirrors[strong] - strong) * this.weak.count + this.weak.mirrors[weak] - weak;
  }
}
