import fc from "fast-check";
import type { Cell, Constraints } from "../queens/board.ts";

/** OEIS A000170 and A002562, from N=1. */
export const TOTALS: readonly number[] = [
  1, 0, 0, 2, 10, 4, 40, 92, 352, 724, 2680, 14200, 73712, 365596, 2279184, 14772512, 95815104, 666090624,
  4968057848,
];
export const UNIQUE_TOTALS: readonly number[] = [
  1, 0, 0, 1, 2, 1, 6, 12, 46, 92, 341, 1787, 9233, 45752, 285053, 1846955, 11977939, 83263591, 621012754,
];

/** The plainest solver there is, to check the fast ones against. */
export function plainSolutions(size: number, { placed = [], blocked = [] }: Constraints = {}): number[][] {
  const extend = (above: number[]): number[][] => {
    const row = above.length;
    if (row === size) return [above];
    return [...Array(size).keys()]
      .filter((column) => above.every((c, r) => c !== column && Math.abs(c - column) !== row - r))
      .filter((column) => placed.every(([r, c]) => r !== row || c === column))
      .filter((column) => blocked.every(([r, c]) => r !== row || c !== column))
      .flatMap((column) => extend([...above, column]));
  };
  return extend([]);
}

/** Small boards with a few squares placed and blocked, which may contradict each other. */
export const puzzles: fc.Arbitrary<Required<Constraints> & { size: number }> = fc
  .integer({ min: 1, max: 8 })
  .chain((size) => {
    const cell: fc.Arbitrary<Cell> = fc.tuple(fc.nat(size - 1), fc.nat(size - 1));
    return fc.record({
      size: fc.constant(size),
      placed: fc.array(cell, { maxLength: 2 }),
      blocked: fc.array(cell, { maxLength: size }),
    });
  });
