import fc from "fast-check";
import { expect, test } from "vitest";
import { plainSolutions, puzzles } from "../testing/queens.ts";
import { type Cell, isSolution } from "./board.ts";
import { completeSolution } from "./complete.ts";
import { constructSolution } from "./construct.ts";

test("a solution is constructed for every N to 1,000 but 2 and 3", () => {
  const failures = [];
  for (let size = 1; size <= 1000; size++) {
    const columns = [...(constructSolution(size) ?? [])].filter((column) => column < size);
    const lines = [0, 1, -1].map((slope) => new Set(columns.map((column, row) => column + slope * row)));
    if (lines.some((line) => line.size !== size)) failures.push(size);
  }
  expect(failures).toEqual([2, 3]);
});

test("a solution is constructed up to ten million, and no further", () => {
  for (const size of [999_998, 10_000_000]) expect(isSolution(constructSolution(size)!)).toBe(true);
  expect(() => constructSolution(10_000_001)).toThrow("from 1 to 10000000");
});

test("a board is completed exactly when a plain solver can do it", () => {
  fc.assert(
    fc.property(puzzles, ({ size, ...constraints }) => {
      const all = plainSolutions(size, constraints);
      expect(all.length > 0 ? all : [undefined]).toContainEqual(completeSolution(size, constraints));
    }),
    { numRuns: 300 },
  );
});

test("the largest board is completed", () => {
  const solution = completeSolution(32, { placed: [[31, 31]], blocked: [[0, 1]] })!;
  expect(isSolution(solution)).toBe(true);
  expect(solution[31]).toBe(31);
});

test("twenty rows that share nineteen columns are found impossible without trying them all", () => {
  const blocked = Array.from({ length: 20 * 13 }, (_, i): Cell => [i % 20, 19 + Math.floor(i / 20)]);
  expect(completeSolution(32, { blocked })).toBeUndefined();
});
