import type { PlacedPiece } from "../../rules/types.ts";

/** A piece with an identity that lasts from one position to the next, so that it can slide. */
export interface TrackedPiece extends PlacedPiece {
  readonly id: number;
  /** It has just left the board, and fades. */
  readonly gone?: boolean;
  /** It has just moved, and passes over the others. */
  readonly moved?: boolean;
}

function distance(a: PlacedPiece, b: PlacedPiece): number {
  return Math.hypot(
    a.square.charCodeAt(0) - b.square.charCodeAt(0),
    Number(a.square[1]) - Number(b.square[1]),
  );
}

/** Matches each piece with the nearest of its kind in the position before. The order is that of the ids. */
export function trackPieces(before: readonly TrackedPiece[], pieces: readonly PlacedPiece[]): TrackedPiece[] {
  const unclaimed = new Set(before.filter((piece) => !piece.gone));
  const kin = (piece: PlacedPiece): TrackedPiece[] =>
    [...unclaimed].filter((old) => old.color === piece.color && old.role === piece.role);
  const tracked: TrackedPiece[] = [];
  const arrivals: PlacedPiece[] = [];
  for (const piece of pieces) {
    const same = kin(piece).find((old) => old.square === piece.square);
    if (same && unclaimed.delete(same)) tracked.push({ ...piece, id: same.id });
    else arrivals.push(piece);
  }
  if (arrivals.length === 0 && unclaimed.size === 0) return [...before];
  let nextId = (before.at(-1)?.id ?? 0) + 1;
  for (const piece of arrivals) {
    const nearest = kin(piece)
      .sort((a, b) => distance(a, piece) - distance(b, piece))
      .at(0);
    if (nearest) unclaimed.delete(nearest);
    tracked.push({ ...piece, id: nearest?.id ?? nextId++, moved: nearest !== undefined });
  }
  for (const old of unclaimed) tracked.push({ ...old, gone: true, moved: false });
  return tracked.sort((a, b) => a.id - b.id);
}
