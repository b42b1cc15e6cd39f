// What a move's name says, apart from any position. `scan.ts` makes one from text, and `resolve.ts`
// finds the moves that it fits.
import { fileOf, RED } from "../rules/codes.ts";

/** A way of writing moves: 炮二平五 in simplified or traditional characters, `C2.5`, or `h2e2`. */
export type Notation = "chinese" | "traditional" | "wxf" | "iccs";

export const NOTATIONS: readonly Notation[] = ["chinese", "traditional", "wxf", "iccs"];

/** Stands for a part that the name leaves out. */
export const UNSAID = -1;

// Places among like pieces on a file. 1 to 5 are ordinals, counted from the front.
export const FRONT = 6;
export const MIDDLE = 7;
export const REAR = 8;

// Each action is the sign of the move's progress towards the opponent.
export const RETREAT = -1;
export const SIDEWAYS = 0;
export const ADVANCE = 1;

/** A name from the mover's point of view. Files count 1 to 9 from the mover's right. */
export interface RelativeName {
  readonly style: "chinese" | "wxf";
  readonly kind: number;
  readonly file: number;
  readonly place: number;
  readonly action: number;
  /** The target's file, or the number of points for a straight move along a file. */
  readonly amount: number;
}

/** A name by points of the board. Files count from 0; ranks are as written, from 0 or from 1. */
export interface AbsoluteName {
  readonly style: "coordinates" | "algebraic";
  readonly kind: number;
  readonly fromFile: number;
  readonly fromRank: number;
  readonly toFile: number;
  readonly toRank: number;
  /** The number of Red's back rank, where a rank 0 or 10 in the name proves it. */
  readonly rankBase: RankBase | undefined;
}

export type MoveName = RelativeName | AbsoluteName;

/** The number of Red's back rank: 0 in ICCS and WinBoard, 1 in Fairy-Stockfish and pychess. */
export type RankBase = 0 | 1;

export function isRelative(name: MoveName): name is RelativeName {
  return name.style === "chinese" || name.style === "wxf";
}

/** A point's file as `side` counts it. */
export function fileNumber(side: number, point: number): number {
  return side === RED ? 9 - fileOf(point) : fileOf(point) + 1;
}
