import { allowedMasks, attackMask, type Constraints, fullMask, lowestColumn } from "./board.ts";
import { countFillings } from "./kernel.ts";
import { isWithin, QueensError } from "./limits.ts";
import { isFirstOfClass } from "./symmetry.ts";

export interface ListOptions extends Constraints {
  /** Keeps only the solutions that come before all their rotations and reflections. */
  readonly unique?: boolean;
}

/** `solutionAt` counts a subtree of up to this many rows, which takes the kernel a moment at most. */
const COUNTED_ROWS = 15;

/** Backtracking over bit masks that stops at each solution. */
class Backtracker {
  readonly columns: number[];
  private readonly allowed: Int32Array;
  // For each row: the safe squares still to try, and the squares attacked along each kind of line.
  private readonly open = new Int32Array(32);
  private readonly straight = new Int32Array(32);
  private readonly rising = new Int32Array(32);
  private readonly falling = new Int32Array(32);
  private row = 0;

  constructor(allowed: Int32Array) {
    this.allowed = allowed;
    this.columns = Array.from(allowed, () => 0);
    this.open[0] = allowed.includes(0) ? 0 : allowed[0];
  }

  /** Leaves the next solution in `columns`. False if there are no more. */
  advance(): boolean {
    const { allowed, columns, open, straight, rising, falling } = this;
    const last = allowed.length - 1;
    for (let row = this.row; row >= 0; ) {
      const queen = open[row] & -open[row];
      if (queen === 0) {
        row--;
        continue;
      }
      open[row] ^= queen;
      columns[row] = lowestColumn(queen);
      if (row === last) {
        this.row = row;
        return true;
      }
      const down = straight[row] | queen;
      const right = (rising[row] | queen) << 1;
      const left = (falling[row] | queen) >>> 1;
      const safe = allowed[row + 1] & ~(down | right | left);
      if (safe === 0) continue;
      open[++row] = safe;
      straight[row] = down;
      rising[row] = right;
      falling[row] = left;
    }
    return false;
  }
}

function* generate(allowed: Int32Array, unique: boolean): Generator<number[], void> {
  // A solution that starts right of the middle comes after its mirror image.
  if (unique) allowed[0] &= fullMask(Math.ceil(allowed.length / 2));
  const search = new Backtracker(allowed);
  while (search.advance()) if (!unique || isFirstOfClass(search.columns)) yield search.columns.slice();
}

/**
 * Every solution in lexicographic order, in constant memory. Throws a `QueensError` for a bad size or
 * square, and for `unique` together with constraints, which a rotation would break.
 */
export function listSolutions(size: number, options: ListOptions = {}): Generator<number[], void> {
  const { unique = false, placed = [], blocked = [] } = options;
  if (unique && placed.length + blocked.length > 0) {
    throw new QueensError(
      "queens.unique",
      "unique solutions cannot be combined with placed or blocked squares",
    );
  }
  return generate(allowedMasks(size, options), unique);
}

/** The solution at `index` (from 0) in the list, or `undefined` if the list is shorter. */
export function solutionAt(size: number, index: number, options: ListOptions = {}): number[] | undefined {
  if (!isWithin(index, 0, Number.MAX_SAFE_INTEGER)) {
    throw new QueensError("queens.index", `the index must be a whole number from 0, not ${index}`);
  }
  let ahead = index;
  if (options.unique) {
    for (const solution of listSolutions(size, options)) if (ahead-- === 0) return solution;
    return undefined;
  }
  // Whole subtrees are counted and skipped, which is far quicker than listing them.
  const descend = (row: number, allowed: Int32Array, free: number): number[] | undefined => {
    if (size - row <= COUNTED_ROWS) {
      const rows = Array.from({ length: size - row }, (_, i) => row + i);
      const inside = Number(countFillings(rows, allowed, free));
      if (inside <= ahead) {
        ahead -= inside;
        return undefined;
      }
      if (row === size) return [];
    }
    for (let open = allowed[row]; open !== 0; open &= open - 1) {
      const column = lowestColumn(open);
      const below = allowed.map((mask, at) => (at > row ? mask & ~attackMask(column, at - row) : mask));
      const rest = below.includes(0) ? undefined : descend(row + 1, below, free & ~(1 << column));
      if (rest) return [column, ...rest];
    }
    return undefined;
  };
  return descend(0, allowedMasks(size, options), fullMask(size));
}
