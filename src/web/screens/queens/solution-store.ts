import type { Solution } from "../../../queens/board.ts";
import { isFirstOfClass } from "../../../queens/symmetry.ts";

/** Enough for all of N=15, in 40 MB. */
export const MAX_KEPT = 2_500_000;

/** The start of the list of solutions, a byte for each queen. */
export class SolutionStore {
  private readonly size: number;
  private columns = new Uint8Array(1024);
  private count = 0;
  /** The places of the solutions that come before all their rotations and reflections. */
  private readonly firsts: number[] = [];

  constructor(size: number) {
    this.size = size;
  }

  get isFull(): boolean {
    return this.count === MAX_KEPT;
  }

  length(unique: boolean): number {
    return unique ? this.firsts.length : this.count;
  }

  /** Keeps the solution only if it is the next one: the animation and a worker may both come upon it. */
  offer(index: number, solution: Solution): void {
    if (index !== this.count || this.isFull) return;
    if ((index + 1) * this.size > this.columns.length) {
      const longer = new Uint8Array(Math.min(2 * this.columns.length, MAX_KEPT * this.size));
      longer.set(this.columns);
      this.columns = longer;
    }
    this.columns.set(solution, index * this.size);
    if (isFirstOfClass(solution)) this.firsts.push(index);
    this.count++;
  }

  at(index: number, unique: boolean): Uint8Array {
    const start = (unique ? this.firsts[index] : index) * this.size;
    return this.columns.subarray(start, start + this.size);
  }
}
