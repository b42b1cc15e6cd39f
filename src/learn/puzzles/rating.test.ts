import { expect, test } from "vitest";
import { seededRandom } from "../../base/random.ts";
import {
  choosePuzzle,
  currentRating,
  FIRST_RATING,
  formatRating,
  type PuzzleTry,
  ratingAfter,
} from "./rating.ts";

const puzzles = Array.from({ length: 1000 }, (_, index) => ({ difficulty: 600 + 50 * (index % 34) }));

test("a try moves the rating as Glicko's formula says", () => {
  const q = Math.LN10 / 400;
  const g = 1 / Math.sqrt(1 + (3 * (q * 150) ** 2) / Math.PI ** 2);
  const expected = 1 / (1 + 10 ** ((g * (1100 - 900)) / 400));
  const variance = 1 / (1 / 350 ** 2 + (q * g) ** 2 * expected * (1 - expected));
  for (const [outcome, score] of [
    ["solved", 1],
    ["hinted", 0.5],
    ["failed", 0],
  ] as const) {
    const { rating } = ratingAfter(FIRST_RATING, { difficulty: 1100, outcome });
    expect(rating).toBeCloseTo(900 + q * variance * g * (score - expected), 0);
  }
});

test.each([700, 1700])(
  "a solver of strength %i is found, whatever the order in which the tries are read",
  (strength) => {
    const random = seededRandom(strength);
    const tries: PuzzleTry[] = [];
    for (let atMs = 0; atMs < 80; atMs++) {
      const { difficulty } = choosePuzzle(puzzles, currentRating(tries).rating, random)!;
      const solved = random() < 1 / (1 + 10 ** ((difficulty - strength) / 400));
      tries.push({ version: 1, atMs, difficulty, outcome: solved ? "solved" : "failed", themes: [] });
    }
    expect(Math.abs(currentRating(tries).rating - strength)).toBeLessThan(150);
    expect(currentRating(tries.toReversed())).toEqual(currentRating(tries));
    expect(formatRating(currentRating(tries))).toMatch(/^\d+$/);
    expect(formatRating(currentRating(tries.slice(0, 2)))).toMatch(/^\d+\?$/);
  },
);

test("the last puzzles of a theme are served, however far off", () => {
  expect(choosePuzzle([{ difficulty: 2000 }, { difficulty: 1900 }], 600, () => 0.99)).toEqual({
    difficulty: 1900,
  });
  expect(choosePuzzle([], 600, () => 0)).toBeUndefined();
});
