import { allowedMasks, attacks, type Cell, type Constraints, candidateMasks, lowestColumn } from "./board.ts";

/**
 * What the latest step did:
 * - `start`: nothing yet
 * - `place`: tried a safe square and put a queen on it
 * - `reject`: tried a square that is under attack
 * - `solution`: found every row filled
 * - `dead-end`: found no more squares to try in the row
 * - `backtrack`: took a queen back
 * - `done`: found the first row used up
 */
export type StepKind = "start" | "place" | "reject" | "solution" | "dead-end" | "backtrack" | "done";

export interface SearchCounters {
  steps: number;
  placements: number;
  backtracks: number;
  solutions: number;
}

/** The search after one step, as plain data. */
export interface SearchStep extends Readonly<SearchCounters> {
  readonly kind: StepKind;
  /** The square that the step is about. A dead end is about the whole row. */
  readonly cell: Cell;
  /** The queens on the board, those placed by hand included. */
  readonly queens: readonly Cell[];
  /** For `reject`, the queens that attack the square. */
  readonly attackers: readonly Cell[];
}

/**
 * Row-by-row backtracking that moves one step at a time, in either direction. It keeps no history: the
 * board and the latest step are enough to work out the step before.
 */
export class QueensSearch {
  readonly size: number;
  private readonly placed: readonly Cell[];
  /** For each row, the squares to try, and those of them that no queen placed by hand attacks. */
  private readonly candidates: Int32Array;
  private readonly allowed: Int32Array;
  private readonly columns: Int32Array;
  /** For each row, the squares that the queens above it attack along each kind of line. */
  private readonly straight = new Int32Array(33);
  private readonly rising = new Int32Array(33);
  private readonly falling = new Int32Array(33);
  private readonly tally: SearchCounters = { steps: 0, placements: 0, backtracks: 0, solutions: 0 };
  private latest: StepKind = "start";
  private row = 0;
  private column = 0;

  /** Throws a `QueensError` for a bad size or square. */
  constructor(size: number, constraints: Constraints = {}) {
    this.size = size;
    this.placed = constraints.placed ?? [];
    this.candidates = candidateMasks(size, constraints);
    this.allowed = allowedMasks(size, constraints);
    this.columns = new Int32Array(size);
  }

  get kind(): StepKind {
    return this.latest;
  }

  /** Takes one step. False if the search was done already. */
  forward(): boolean {
    const { row, tally } = this;
    switch (this.latest) {
      case "start":
        this.tryFirst(0, -1);
        break;
      case "place":
        if (row + 1 < this.size) this.tryFirst(row + 1, -1);
        else {
          this.latest = "solution";
          tally.solutions++;
        }
        break;
      case "reject":
      case "backtrack":
        this.tryFirst(row, -2 << this.column);
        break;
      case "solution":
        this.moveTo("backtrack", row, this.column);
        tally.backtracks++;
        break;
      case "dead-end":
        if (row === 0) this.latest = "done";
        else {
          this.moveTo("backtrack", row - 1, this.columns[row - 1]);
          tally.backtracks++;
        }
        break;
      case "done":
        return false;
    }
    tally.steps++;
    return true;
  }

  /** Undoes one step. False if the search was at its start. */
  back(): boolean {
    const { row, column, tally } = this;
    switch (this.latest) {
      case "start":
        return false;
      case "place":
        tally.placements--;
        this.returnToLast(row, ~(-1 << column));
        break;
      case "reject":
        this.returnToLast(row, ~(-1 << column));
        break;
      case "dead-end":
        this.returnToLast(row, -1);
        break;
      case "solution":
        tally.solutions--;
        this.latest = "place";
        break;
      case "backtrack":
        tally.backtracks--;
        this.put(row, column);
        if (row + 1 < this.size) this.moveTo("dead-end", row + 1, 0);
        else this.latest = "solution";
        break;
      case "done":
        this.latest = "dead-end";
    }
    tally.steps--;
    return true;
  }

  /** A snapshot, which later steps leave alone. */
  describe(): SearchStep {
    const { latest: kind, row } = this;
    const filledRows = kind === "place" || kind === "solution" ? row + 1 : row;
    const queens: Cell[] = Array.from({ length: filledRows }, (_, at) => [at, this.columns[at]]);
    queens.push(...this.placed.filter(([at]) => at >= filledRows));
    const cell: Cell = [row, this.column];
    const attackers = kind === "reject" ? queens.filter((queen) => attacks(queen, cell)) : [];
    return { kind, cell, queens, attackers, ...this.tally };
  }

  private moveTo(kind: StepKind, row: number, column: number): void {
    this.latest = kind;
    this.row = row;
    this.column = column;
  }

  private isSafe(row: number, column: number): boolean {
    const safe = this.allowed[row] & ~(this.straight[row] | this.rising[row] | this.falling[row]);
    return ((safe >>> column) & 1) === 1;
  }

  private put(row: number, column: number): void {
    const queen = 1 << column;
    this.columns[row] = column;
    this.straight[row + 1] = this.straight[row] | queen;
    this.rising[row + 1] = (this.rising[row] | queen) << 1;
    this.falling[row + 1] = (this.falling[row] | queen) >>> 1;
  }

  /** Tries the first of the row's candidates within a mask. */
  private tryFirst(row: number, within: number): void {
    const column = lowestColumn(this.candidates[row] & within);
    if (column < 0) this.moveTo("dead-end", row, 0);
    else if (!this.isSafe(row, column)) this.moveTo("reject", row, column);
    else {
      this.put(row, column);
      this.moveTo("place", row, column);
      this.tally.placements++;
    }
  }

  /** Goes back to the step that finished with the last of the row's candidates within a mask. */
  private returnToLast(row: number, within: number): void {
    const column = 31 - Math.clz32(this.candidates[row] & within);
    if (column >= 0) this.moveTo(this.isSafe(row, column) ? "backtrack" : "reject", row, column);
    else if (row > 0) this.moveTo("place", row - 1, this.columns[row - 1]);
    else this.moveTo("start", 0, 0);
  }
}
