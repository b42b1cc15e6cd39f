import rate from "glicko2-lite";
import type { Random } from "../../base/random.ts";
import type { DrillOutcome } from "../../review/types.ts";
import type { Theme } from "./themes.ts";

/** The first go at a puzzle, which alone is rated. Plain data that can be stored. */
export interface PuzzleTry {
  version: 1;
  atMs: number;
  outcome: DrillOutcome;
  /** As they were then, so that a later estimate does not rewrite the past. */
  difficulty: number;
  themes: Theme[];
}

export interface Rating {
  rating: number;
  deviation: number;
  volatility: number;
}

export const FIRST_RATING: Rating = { rating: 900, deviation: 350, volatility: 0.06 };
/** A difficulty is only an estimate, so it weighs as an opponent about whom little is known. */
const PUZZLE_DEVIATION = 150;
/** With a larger deviation the rating is provisional. */
const SETTLED_DEVIATION = 110;
const SCORES: Record<DrillOutcome, number> = { solved: 1, hinted: 0.5, failed: 0 };
/** The next puzzle is drawn from so many that are nearest the rating. */
const NEAREST = 20;

/** Glicko-2, with each try as a rating period of its own. */
export function ratingAfter(
  before: Rating,
  { difficulty, outcome }: Pick<PuzzleTry, "difficulty" | "outcome">,
): Rating {
  const { rating, rd, vol } = rate(before.rating, before.deviation, before.volatility, [
    [difficulty, PUZZLE_DEVIATION, SCORES[outcome]],
  ]);
  return { rating, deviation: rd, volatility: vol };
}

/** The rating after each try, the earliest first. It is never stored, so tries from two devices simply add up. */
export function ratingHistory(tries: Iterable<PuzzleTry>): (Rating & { atMs: number })[] {
  let rating = FIRST_RATING;
  return [...tries]
    .sort((a, b) => a.atMs - b.atMs)
    .map((each) => {
      rating = ratingAfter(rating, each);
      return { ...rating, atMs: each.atMs };
    });
}

export function currentRating(tries: Iterable<PuzzleTry>): Rating {
  return ratingHistory(tries).at(-1) ?? FIRST_RATING;
}

/** A whole number, with a question mark while it is provisional. */
export function formatRating({ rating, deviation }: Rating): string {
  return `${Math.round(rating)}${deviation > SETTLED_DEVIATION ? "?" : ""}`;
}

/** One of the puzzles whose difficulty is nearest a rating; none if there are none. */
export function choosePuzzle<T extends { difficulty: number }>(
  puzzles: readonly T[],
  rating: number,
  random: Random,
): T | undefined {
  const distance = ({ difficulty }: T): number => Math.abs(difficulty - rating);
  const sorted = puzzles.toSorted((a, b) => distance(a) - distance(b));
  // A small theme has few puzzles near any rating.
  const edge = sorted.at(Math.min(NEAREST, sorted.length >> 3));
  const near = sorted.filter((puzzle) => edge && distance(puzzle) <= distance(edge));
  return near.at(Math.floor(random() * near.length));
}
