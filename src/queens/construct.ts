import { checkSize, MAX_SOLVE_SIZE } from "./limits.ts";

/**
 * One solution, built without searching, or `undefined` for sizes 2 and 3, which have none.
 * Throws a `QueensError` for a bad size.
 */
export function constructSolution(size: number): Uint32Array | undefined {
  checkSize(size, MAX_SOLVE_SIZE);
  if (size === 2 || size === 3) return undefined;
  const columns = new Uint32Array(size);
  // An odd board is the even one below it with a queen added in the corner: the long diagonal stays empty.
  const even = size - (size % 2);
  const half = even / 2;
  if (size > even) columns[even] = even;
  for (let row = 0; row < half; row++) {
    // A staircase of knight's moves, and the same turned through a half turn. On sizes 6k + 2 the plain
    // staircases share diagonals, so there they start mid-row and wrap around.
    const column = even % 6 === 2 ? (2 * row + half - 1) % even : 2 * row + 1;
    columns[row] = column;
    columns[even - 1 - row] = even - 1 - column;
  }
  return columns;
}
