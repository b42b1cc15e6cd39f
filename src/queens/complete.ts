import { allowedMasks, attackMask, type Constraints, lowestColumn } from "./board.ts";

function countSquares(mask: number): number {
  let squares = 0;
  for (let rest = mask; rest !== 0; rest &= rest - 1) squares++;
  return squares;
}

/**
 * Whether every row can have a column of its own, diagonals aside. Backtracking alone would need
 * factorial time to notice that, say, twenty rows share nineteen columns.
 */
function hasMatching(allowed: Int32Array): boolean {
  const rowOf = new Int8Array(allowed.length);
  let taken = 0;
  let visited = 0;
  const assign = (row: number): boolean => {
    for (let open = allowed[row] & ~visited; open !== 0; open = allowed[row] & ~visited) {
      const column = lowestColumn(open & ~taken || open);
      visited |= 1 << column;
      if (taken & (1 << column) && !assign(rowOf[column])) continue;
      taken |= 1 << column;
      rowOf[column] = row;
      return true;
    }
    return false;
  };
  return allowed.every((_, row) => {
    visited = 0;
    return assign(row);
  });
}

/** Fills the empty row with the fewest safe squares first, so that a dead end shows early. */
function fill(allowed: Int32Array, emptyRows: readonly number[]): Int32Array | undefined {
  if (emptyRows.length === 0) return allowed;
  if (!hasMatching(allowed)) return undefined;
  const row = emptyRows.reduce((a, b) => (countSquares(allowed[b]) < countSquares(allowed[a]) ? b : a));
  const otherRows = emptyRows.filter((other) => other !== row);
  for (let open = allowed[row]; open !== 0; open &= open - 1) {
    const column = lowestColumn(open);
    const next = allowed.map((mask, at) =>
      at === row ? 1 << column : mask & ~attackMask(column, Math.abs(at - row)),
    );
    const filled = fill(next, otherRows);
    if (filled) return filled;
  }
  return undefined;
}

/**
 * A solution that keeps the placed queens and avoids the blocked squares, or `undefined` if there is
 * none. Throws a `QueensError` for a bad size or square.
 */
export function completeSolution(size: number, constraints: Constraints): number[] | undefined {
  const allowed = allowedMasks(size, constraints);
  const filled = fill(allowed, [...allowed.keys()]);
  return filled && Array.from(filled, lowestColumn);
}
