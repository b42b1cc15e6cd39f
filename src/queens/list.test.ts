import fc from "fast-check";
import { expect, test } from "vitest";
import { plainSolutions, puzzles, TOTALS, UNIQUE_TOTALS } from "../testing/queens.ts";
import { isSolution } from "./board.ts";
import { listSolutions, solutionAt } from "./list.ts";
import { classSize } from "./symmetry.ts";
import { formatSolution, solutionPieces, TEXT_FORMATS } from "./text.ts";

test("the list is that of a plain solver, in the same order", () => {
  for (let size = 1; size <= 9; size++) expect([...listSolutions(size)]).toEqual(plainSolutions(size));
  fc.assert(
    fc.property(puzzles, ({ size, ...constraints }) => {
      expect([...listSolutions(size, constraints)]).toEqual(plainSolutions(size, constraints));
    }),
  );
});

test.each([10, 11, 12, 13])("the solutions for N=%i are valid, ordered and as many as published", (size) => {
  const all = [...listSolutions(size)];
  const keys = all.map((solution) => String.fromCharCode(...solution));
  expect(all.length).toBe(TOTALS[size - 1]);
  expect(all.every(isSolution)).toBe(true);
  expect(keys.every((key, i) => i === 0 || keys[i - 1] < key)).toBe(true);
});

test.each([1, 4, 5, 6, 8, 11, 12])("the unique solutions for N=%i stand for all the others", (size) => {
  const unique = [...listSolutions(size, { unique: true })];
  expect(unique.length).toBe(UNIQUE_TOTALS[size - 1]);
  expect(unique.reduce((sum, solution) => sum + classSize(solution), 0)).toBe(TOTALS[size - 1]);
  expect(solutionAt(size, unique.length - 1, { unique: true })).toEqual(unique.at(-1));
});

test("solutionAt gives the list's entries, and nothing past its end", () => {
  fc.assert(
    fc.property(puzzles, fc.nat(12), ({ size, ...constraints }, index) => {
      expect(solutionAt(size, index, constraints)).toEqual(plainSolutions(size, constraints)[index]);
    }),
  );
  const [first, , third] = listSolutions(21);
  expect([solutionAt(21, 0), solutionAt(21, 2)]).toEqual([first, third]);
  expect(solutionAt(13, 73711)).toEqual(solutionAt(13, 0)!.map((column) => 12 - column));
});

test("bad arguments are refused before the first solution is asked for", () => {
  expect(() => listSolutions(33)).toThrow("from 1 to 32");
  expect(() => listSolutions(8, { placed: [[0, 8]] })).toThrow("square 0,8 is off the board");
  expect(() => listSolutions(8, { unique: true, blocked: [[0, 0]] })).toThrow("cannot be combined");
  expect(() => solutionAt(8, -1)).toThrow("the index must be");
});

test("isSolution refuses shared lines and columns off the board", () => {
  for (const columns of [[], [0, 1], [1, 0], [1, 3, 0, 0], [1, 3, 0, 4], [1, 3, 0, 2.5]]) {
    expect(isSolution(columns)).toBe(false);
  }
});

test("a solution is written in four formats, whole or in pieces", () => {
  expect(TEXT_FORMATS.map((format) => formatSolution([1, 3, 0, 2], format))).toEqual([
    "1 3 0 2",
    ". Q . .\n. . . Q\nQ . . .\n. . Q .",
    "(0,1) (1,3) (2,0) (3,2)",
    "[1,3,0,2]",
  ]);
  const long = [...Array(40_000).keys()];
  expect([...solutionPieces(long, "jsonl")].join("")).toBe(JSON.stringify(long));
});
