import { checkSize, isWithin, MAX_SEARCH_SIZE, QueensError } from "./limits.ts";

/** Rows count from the top and columns from the left, both from 0. */
export type Cell = readonly [row: number, column: number];

/** The column of each row's queen. */
export type Solution = ArrayLike<number>;

/** What has been set by hand. */
export interface Constraints {
  /** Squares that must hold a queen. */
  readonly placed?: readonly Cell[];
  /** Squares that must stay empty. They do not stop an attack. */
  readonly blocked?: readonly Cell[];
}

export const sameCell = (a: Cell, b: Cell): boolean => a[0] === b[0] && a[1] === b[1];

/** Whether queens on two different squares attack each other. */
export function attacks([row, column]: Cell, [otherRow, otherColumn]: Cell): boolean {
  const down = Math.abs(row - otherRow);
  const across = Math.abs(column - otherColumn);
  return down + across > 0 && (down === 0 || across === 0 || down === across);
}

export function cellsOf(solution: Solution): Cell[] {
  return Array.from(solution, (column, row) => [row, column]);
}

/** Whether the columns put N queens on an N×N board with none attacking another. */
export function isSolution(columns: Solution): boolean {
  const size = columns.length;
  // The columns, then the two families of diagonals.
  const taken = new Uint8Array(5 * size);
  for (let row = 0; row < size; row++) {
    const column = columns[row];
    if (!isWithin(column, 0, size - 1)) return false;
    if (taken[column]++ || taken[size + row + column]++ || taken[4 * size + row - column]++) return false;
  }
  return size > 0;
}

export const fullMask = (size: number): number => -1 >>> (32 - size);

export const lowestColumn = (mask: number): number => 31 - Math.clz32(mask & -mask);

/** The squares that a queen attacks on a row that is `distance` (1 to 31) away. */
export function attackMask(column: number, distance: number): number {
  const queen = 1 << column;
  return queen | (queen << distance) | (queen >>> distance);
}

/** For each row, the mask of the squares that are not blocked, narrowed to its placed queen if it has one. */
export function candidateMasks(size: number, { placed = [], blocked = [] }: Constraints): Int32Array {
  checkSize(size, MAX_SEARCH_SIZE);
  for (const [row, column] of [...placed, ...blocked]) {
    if (isWithin(row, 0, size - 1) && isWithin(column, 0, size - 1)) continue;
    const message = `square ${row},${column} is off the board: rows and columns run from 0 to ${size - 1}`;
    throw new QueensError("queens.square", message);
  }
  const masks = new Int32Array(size).fill(fullMask(size));
  for (const [row, column] of placed) masks[row] &= 1 << column;
  for (const [row, column] of blocked) masks[row] &= ~(1 << column);
  return masks;
}

/** `candidateMasks`, less the squares that the placed queens attack. */
export function allowedMasks(size: number, constraints: Constraints): Int32Array {
  const masks = candidateMasks(size, constraints);
  for (const [row, column] of constraints.placed ?? []) {
    for (let other = 0; other < size; other++) {
      if (other !== row) masks[other] &= ~attackMask(column, Math.abs(other - row));
    }
  }
  return masks;
}
