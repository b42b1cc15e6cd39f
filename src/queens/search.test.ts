import fc from "fast-check";
import { expect, test } from "vitest";
import { plainSolutions, puzzles } from "../testing/queens.ts";
import { QueensSearch } from "./search.ts";

function stepsOf(search: QueensSearch, most = 3000) {
  const steps = [search.describe()];
  while (steps.length < most && search.forward()) steps.push(search.describe());
  return steps;
}

test("the first steps for N=4 are the textbook's", () => {
  const steps = stepsOf(new QueensSearch(4), 12);
  expect(steps.map(({ kind, cell }) => `${kind} ${cell}`)).toEqual([
    "start 0,0",
    "place 0,0",
    "reject 1,0",
    "reject 1,1",
    "place 1,2",
    "reject 2,0",
    "reject 2,1",
    "reject 2,2",
    "reject 2,3",
    "dead-end 2,0",
    "backtrack 1,2",
    "place 1,3",
  ]);
  expect(steps[7].attackers.join(" ")).toBe("0,0 1,2");
});

test("N=8 takes the well-known 2,056 placements", () => {
  const search = new QueensSearch(8);
  while (search.forward());
  expect(search.describe()).toMatchObject({
    kind: "done",
    placements: 2056,
    backtracks: 2056,
    solutions: 92,
  });
});

test("the search finds a plain solver's solutions", () => {
  fc.assert(
    fc.property(puzzles, ({ size, ...constraints }) => {
      const search = new QueensSearch(size, constraints);
      const found = [];
      while (search.forward()) {
        if (search.kind === "solution") found.push(search.describe().queens.map(([, column]) => column));
      }
      expect(found).toEqual(plainSolutions(size, constraints));
    }),
  );
});

test("stepping back retraces every step", () => {
  fc.assert(
    fc.property(puzzles, ({ size, ...constraints }) => {
      const search = new QueensSearch(size, constraints);
      const forwards = stepsOf(search);
      const backwards = [search.describe()];
      while (search.back()) backwards.push(search.describe());
      expect(JSON.stringify(backwards.reverse())).toBe(JSON.stringify(forwards));
    }),
    { numRuns: 60, examples: [[{ size: 32, placed: [[0, 31]], blocked: [[1, 0]] }]] },
  );
});
