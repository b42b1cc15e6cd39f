import fc from "fast-check";
import { expect, test } from "vitest";
import { seededRandom } from "../base/random.ts";
import { countPairs, eloOfScore, estimateElo, scoreOfElo, testSequentially } from "./statistics.ts";

const TEST = { elo0: 0, elo1: 60, alpha: 0.05, beta: 0.05 };

/** Two games of an opening that favours one colour, between engines `elo` apart on average. */
function drawPair(elo, random) {
  const bias = 0.15 * random();
  return [bias, -bias].map((edge) => {
    const [roll, win] = [random(), scoreOfElo(elo) + edge - 0.15];
    return roll < win ? 1 : roll < win + 0.3 ? 0.5 : 0;
  });
}

test("Elo follows the logistic scale", () => {
  expect([0.5, 0.64, 0.75, 0.9, 10 / 11].map((score) => Math.round(eloOfScore(score)))).toEqual([
    0, 100, 191, 382, 400,
  ]);
});

test("the interval is the textbook one for games that are not paired", () => {
  const games = [...Array(60).fill([1]), ...Array(40).fill([0])];
  const ends = estimateElo(games).interval.map(scoreOfElo);
  expect(ends[0]).toBeCloseTo(0.6 - 1.96 * Math.sqrt(0.24 / 100), 4);
  expect(ends[1]).toBeCloseTo(0.6 + 1.96 * Math.sqrt(0.24 / 100), 4);
});

test("a whitewash has Wilson's lower bound, 72.2% for ten games", () => {
  const { elo, interval } = estimateElo(Array(5).fill([1, 1]));
  expect([elo, interval[1]]).toEqual([Infinity, Infinity]);
  expect(scoreOfElo(interval[0])).toBeCloseTo(0.7225, 3);
});

test("the interval holds the true difference 95% of the time", () => {
  const random = seededRandom(1);
  const hits = Array.from({ length: 1000 }, () => {
    const [low, high] = estimateElo(Array.from({ length: 100 }, () => drawPair(50, random))).interval;
    return low < 50 && 50 < high;
  });
  expect(hits.filter(Boolean).length).toBeGreaterThan(925);
  expect(hits.filter(Boolean).length).toBeLessThan(975);
});

test("with many games the likelihood ratio agrees with its normal approximation", () => {
  const counts = [300, 1900, 4200, 2200, 400];
  const mean = counts.reduce((sum, count, i) => sum + (count * i) / 4, 0) / 9000;
  const variance = counts.reduce((sum, count, i) => sum + count * (i / 4 - mean) ** 2, 0) / 9000;
  const [s0, s1] = [scoreOfElo(0), scoreOfElo(5)];
  const { llr, bounds } = testSequentially(counts, { ...TEST, elo1: 5 });
  expect(llr / ((9000 * (s1 - s0) * (2 * mean - s0 - s1)) / (2 * variance))).toBeCloseTo(1, 1);
  expect(bounds.map((bound) => bound.toFixed(3))).toEqual(["-2.944", "2.944"]);
});

test.each([
  [0, "H1"],
  [60, "H0"],
])("at a true difference of %i the SPRT accepts %s about once in twenty", (elo, mistake) => {
  const random = seededRandom(2);
  let mistakes = 0;
  for (let run = 0; run < 200; run++) {
    const pairs = [];
    let decision = "continue";
    while (decision === "continue") {
      pairs.push(drawPair(elo, random), drawPair(elo, random));
      ({ decision } = testSequentially(countPairs(pairs), TEST));
    }
    if (decision === mistake) mistakes++;
  }
  expect(mistakes).toBeGreaterThan(1);
  expect(mistakes).toBeLessThan(20);
});

test("exchanging the engines negates the ratio, and no counts break it", () => {
  fc.assert(
    fc.property(fc.array(fc.nat(300), { minLength: 5, maxLength: 5 }), (counts) => {
      const swapped = testSequentially(counts.toReversed(), { ...TEST, elo0: -60, elo1: 0 });
      expect(testSequentially(counts, TEST).llr).toBeCloseTo(-swapped.llr, 4);
    }),
  );
  expect(testSequentially([0, 0, 0, 0, 1], TEST).decision).toBe("continue");
});
