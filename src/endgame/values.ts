// What the byte of an entry means. A *score* is the same fact for the side to move: `plies + 1` if it
// mates in that many plies, `-(plies + 1)` if it is mated in that many, and 0 for a draw.

/** Two pieces share a point, the generals face, or the side that has just moved is in check. */
export const ILLEGAL = 0;
/** A byte n up to this: the strong side mates in n moves if it is to move, and otherwise in n - 1. */
export const LONGEST = 223;
/** `UPSET + n`: the weak side wins in n moves, by stalemating the strong one. */
export const UPSET = 224;
export const DRAW = 255;

/** The score for a byte of a legal entry. */
export function scoreOf(value: number, strongToMove: boolean): number {
  if (value === DRAW) return 0;
  if (value < UPSET) return strongToMove ? 2 * value : 1 - 2 * value;
  return strongToMove ? -1 - 2 * (value - UPSET) : 2 * (value - UPSET);
}

/** The byte for a score. */
export function valueFor(score: number, strongToMove: boolean): number {
  if (score === 0) return DRAW;
  return score > 0 === strongToMove ? (Math.abs(score) + 1) >> 1 : UPSET + movesOf(score);
}

/** The score of a move, from the score of the position that it leads to. */
export function scoreBefore(after: number): number {
  return after === 0 ? 0 : after < 0 ? 1 - after : -1 - after;
}

/** Orders scores for the mover: fast wins, slow wins, draws, slow losses, fast losses. */
export function meritOf(score: number): number {
  return score === 0 ? 0 : score > 0 ? 1000 - score : -1000 - score;
}

/** The score of a side with no legal move. */
export const MATED = -1;

/** How many moves the winner needs. */
export const movesOf = (score: number): number => Math.abs(score) >> 1;
