// What a move's name says, apart from any position. `scan.ts` makes one from text, and `resolve.ts`
// finds the moves that it fits.
import { fileOf, RED } from "../rules/codes.ts";

/** A way of writing moves: 炮二平五 in simplified or traditional characters, `C2.5`, `h2e2`, or `P2-5`. */
export type Notation = "chinese" | "traditional" | "wxf" | "iccs" | "vietnamese";

export const NOTATIONS: readonly Notation[] = ["chinese", "traditional", "wxf", "iccs", "vietnamese"];

/**
 * The ways of reading a move in Latin letters: WXF; WXF with G for the advisor rather than the general; WXF
 * with the federation's names for pawns rather than Fairy-Stockfish's; and Vietnamese.
 */
export const DIALECTS = ["wxf", "guard", "federation", "vietnamese"] as const;
export type Dialect = (typeof DIALECTS)[number];

/** Stands for a part that the name leaves out. */
export const UNSAID = -1;

// Places among like pieces on a file. 1 to 5 are ordinals, counted from the front.
export const FRONT = 6;
export const MIDDLE = 7;
export const REAR = 8;
// WXF's `P+` and `P-`: front and rear, but of four or five pawns the ones inside `++` and `--`.
export const INNER_FRONT = 9;
export const INNER_REAR = 10;

// Each action is the sign of the move's progress towards the opponent.
export const RETREAT = -1;
export const SIDEWAYS = 0;
export const ADVANCE = 1;

/** A name from the mover's point of view. Files count 1 to 9 from the mover's right. */
export interface RelativeName {
  readonly style: "chinese" | "wxf" | "vietnamese";
  readonly kind: number;
  readonly file: number;
  readonly place: number;
  readonly action: number;
  /** The target's file, or the number of points for a straight move along a file. */
  readonly amount: number;
  /** For a move in Latin letters, what it says in each of `DIALECTS`. */
  readonly meanings?: readonly (RelativeName | undefined)[];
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
  readonly meanings?: undefined;
}

export type MoveName = RelativeName | AbsoluteName;

/** The number of Red's back rank: 0 in ICCS and WinBoard, 1 in Fairy-Stockfish and pychess. */
export type RankBase = 0 | 1;

export function isRelative(name: MoveName): name is RelativeName {
  return name.style !== "coordinates" && name.style !== "algebraic";
}

/** A point's file as `side` counts it. */
export function fileNumber(side: number, point: number): number {
  return side === RED ? 9 - fileOf(point) : fileOf(point) + 1;
}
