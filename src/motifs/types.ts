import type { Square } from "../rules/types.ts";

/** The ways of winning material. Where a line has several, the one that tells most comes first. */
export const TACTICS = [
  "winning-check",
  "fork",
  "skewer",
  "discovered-attack",
  "pin",
  "trapped-piece",
  "removed-defender",
  "mate-threat",
  "ignored-threat",
  "unprotected-piece",
  "underprotected-piece",
] as const;

/** The named mates. Where a mate has several names, the most particular comes first. */
export const MATE_PATTERNS = [
  "stalemate",
  "moon-scooping",
  "heaven-and-earth-cannons",
  "cannons-and-chariot",
  "horse-cannon",
  "double-cannons",
  "iron-bolt",
  "smothered-cannon",
  "two-horses",
  "two-devils",
  "throat-cutting",
  "tiger-silhouette",
  "angler-horse",
  "elbow-horse",
  "palcorner-horse",
  "double-chariots",
  "double-check",
  "facing-generals",
] as const;

/** The lasting weaknesses, the gravest first. */
export const FACTS = [
  "forced-draw",
  "drawn-ending",
  "hollow-cannon",
  "massed-attack",
  "exposed-general",
  "uneven-trade",
  "broken-guards",
  "palace-horse",
  "shut-in-chariot",
  "pinned-piece",
  "central-cannon",
  "back-rank-cannon",
  "crossed-pawn",
  "invading-horse",
  "invading-chariot",
  "hobbled-horse",
  "lost-pawn",
  "lost-development",
] as const;

export type FactName = (typeof FACTS)[number];
export type TacticName = (typeof TACTICS)[number];
export type MatePattern = (typeof MATE_PATTERNS)[number];
export type MotifName = TacticName | MatePattern | FactName;

/** An idea on the board, with the points of the pieces that take part in it. */
export interface Motif<Name extends MotifName = MotifName> {
  name: Name;
  squares: Square[];
}

/**
 * `squares` are where the pieces stand at the winner's first turn in the line: first the winner's piece that
 * strikes, then the others in this order.
 *
 * | Name | After the first |
 * |---|---|
 * | winning-check | the general, the piece won |
 * | fork | the piece won, the other target |
 * | skewer, pin | the piece in front, the piece behind |
 * | discovered-attack | the piece that it uncovers, the target of that one |
 * | removed-defender | the defender, the piece won |
 * | mate-threat | the general |
 * | the rest | the piece won, or the general if the ignored threat was mate |
 */
export interface Tactic extends Motif<TacticName> {
  /** The index in the line of the winner's move that brings it about. */
  index: number;
}
