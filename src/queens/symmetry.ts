import type { Solution } from "./board.ts";

// A symmetry of the square is a number from 0 to 7, made of these three reflections.
const MIRROR = 1;
const FLIP = 2;
const TRANSPOSE = 4;

function rowsByColumn(solution: Solution): number[] {
  const rows = new Array<number>(solution.length);
  for (let row = 0; row < solution.length; row++) rows[solution[row]] = row;
  return rows;
}

function imageColumn(solution: Solution, transposed: Solution, symmetry: number, row: number): number {
  const last = solution.length - 1;
  const column = (symmetry & TRANSPOSE ? transposed : solution)[symmetry & FLIP ? last - row : row];
  return symmetry & MIRROR ? last - column : column;
}

/** Negative if the image comes before the solution in the list, and 0 if it is the same. */
function compareImage(solution: Solution, transposed: Solution, symmetry: number): number {
  for (let row = 0; row < solution.length; row++) {
    const difference = imageColumn(solution, transposed, symmetry, row) - solution[row];
    if (difference !== 0) return difference;
  }
  return 0;
}

/** Whether no rotation or reflection of a solution comes before it in the list. */
export function isFirstOfClass(solution: Solution): boolean {
  const transposed = rowsByColumn(solution);
  for (let symmetry = 1; symmetry < 8; symmetry++) {
    if (compareImage(solution, transposed, symmetry) < 0) return false;
  }
  return true;
}

/** How many different solutions its rotations and reflections give, itself included: 8, 4, 2 or 1. */
export function classSize(solution: Solution): number {
  const transposed = rowsByColumn(solution);
  let unchanged = 0;
  for (let symmetry = 0; symmetry < 8; symmetry++) {
    if (compareImage(solution, transposed, symmetry) === 0) unchanged++;
  }
  return 8 / unchanged;
}
