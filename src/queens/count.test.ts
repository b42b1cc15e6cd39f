import fc from "fast-check";
import { expect, test } from "vitest";
import { plainSolutions, puzzles, TOTALS, UNIQUE_TOTALS } from "../testing/queens.ts";
import { fullRun } from "../testing/shared.ts";
import { allowedMasks, cellsOf, fullMask } from "./board.ts";
import { constructSolution } from "./construct.ts";
import { countPart, countSolutions, partCount } from "./count.ts";
import { countFillings } from "./kernel.ts";
import { listSolutions } from "./list.ts";

const sizes = Array.from({ length: fullRun ? 19 : 15 }, (_, i) => i + 1);

test.each(sizes)("the counts for N=%i match the OEIS", { timeout: 600_000 }, (size) => {
  expect(countSolutions(size)).toBe(BigInt(TOTALS[size - 1]));
  expect(countSolutions(size, { unique: true })).toBe(BigInt(UNIQUE_TOTALS[size - 1]));
});

test("the kernel agrees with a plain solver on any allowed squares", () => {
  fc.assert(
    fc.property(puzzles, ({ size, ...constraints }) => {
      const count = countFillings([...Array(size).keys()], allowedMasks(size, constraints), fullMask(size));
      expect(count).toBe(BigInt(plainSolutions(size, constraints).length));
    }),
  );
});

test.each([17, 20, 27, 32])("the kernel's wide lanes agree with the list for N=%i", (size) => {
  // Fourteen rows are left empty, with gaps between them, and their columns span more than 16 bits.
  const queens = cellsOf(constructSolution(size)!).sort((a, b) => ((a[0] * 7) % size) - ((b[0] * 7) % size));
  const placed = queens.filter(([, column]) => column > 0 && column < size - 1).slice(0, size - 14);
  const rows = [...Array(size).keys()].filter((row) => placed.every((queen) => queen[0] !== row));
  const free = placed.reduce((mask, [, column]) => mask & ~(1 << column), fullMask(size));
  const listed = [...listSolutions(size, { placed })].length;
  expect(listed).toBeGreaterThan(0);
  expect(countFillings(rows, allowedMasks(size, { placed }), free)).toBe(BigInt(listed));
});

test("the kernel's wide lanes agree with plain recursion when their stacks fill", () => {
  const eight = (most: number) => fc.subarray([...Array(most).keys()], { minLength: 8, maxLength: 8 });
  fc.assert(
    fc.property(eight(20), eight(31), (rows, some) => {
      const columns = [0, ...some.slice(1, -1), 31];
      const count = (above: number[]): number => {
        const row = rows[above.length];
        if (row === undefined) return 1;
        const safe = columns.filter((c) =>
          above.every((a, i) => a !== c && Math.abs(a - c) !== row - rows[i]),
        );
        return safe.reduce((sum, column) => sum + count([...above, column]), 0);
      };
      const free = columns.reduce((mask, column) => mask | (1 << column), 0);
      expect(countFillings(rows, new Int32Array(32).fill(-1), free)).toBe(BigInt(count([])));
    }),
    { numRuns: 12 },
  );
});

test.each([0, -1, 2.5, 28, Number.NaN])("N=%d is refused", (size) => {
  expect(() => countSolutions(size)).toThrow(`N must be a whole number from 1 to 27, not ${size}`);
});

test("a part that does not exist is refused", () => {
  expect(() => countPart(15, partCount(15))).toThrow("the parts for N=15 run from 0 to 60, not 61");
});
