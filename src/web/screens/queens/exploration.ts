import { batch, type Signal, signal } from "@preact/signals";
import type { Solution } from "../../../queens/board.ts";
import { QueensSearch, type SearchStep } from "../../../queens/search.ts";
import type { Timeline } from "../../playback/playback.ts";
import { Task } from "../../workers/task.ts";
import type { Puzzle } from "./address.ts";
import { inWorker } from "./client.ts";
import { MAX_KEPT, SolutionStore } from "./solution-store.ts";

/** A solution that is on the board in place of the search. One completed by hand has no place in the list. */
export interface Shown {
  solution: Solution;
  listed?: { index: number; unique: boolean };
}

/** Everything that has been worked out about one puzzle. */
export class Exploration implements Timeline {
  readonly stride = 300_000;
  readonly puzzle: Puzzle;
  readonly store: SolutionStore;
  readonly step: Signal<SearchStep>;
  readonly shown = signal<Shown | undefined>(undefined);
  /** The store's length, and whether that is all there are. */
  readonly found = signal(0);
  readonly foundAll = signal(false);
  readonly impossible = signal(false);
  readonly listing = new Task();
  readonly completing = new Task();
  private search: QueensSearch;

  constructor(puzzle: Puzzle) {
    this.puzzle = puzzle;
    this.store = new SolutionStore(puzzle.size);
    this.search = new QueensSearch(puzzle.size, puzzle);
    this.step = signal(this.search.describe());
  }

  get atStart(): boolean {
    return this.step.value.kind === "start" && !this.shown.value;
  }

  get atEnd(): boolean {
    return this.step.value.kind === "done";
  }

  get atLandmark(): boolean {
    return this.step.value.kind === "solution";
  }

  forward(steps: number, toSolution = false): void {
    const { search } = this;
    for (let left = steps; left > 0 && search.forward(); left--) {
      if (search.kind !== "solution") continue;
      const { solutions, queens } = search.describe();
      this.store.offer(
        solutions - 1,
        queens.map(([, column]) => column),
      );
      if (toSolution) break;
    }
    this.publish();
  }

  seek(): void {
    this.forward(this.stride, true);
  }

  back(): void {
    this.search.back();
    this.publish();
  }

  restart(): void {
    this.search = new QueensSearch(this.puzzle.size, this.puzzle);
    this.publish();
  }

  /** Lists solutions in a worker until there are `wanted` of them, no more, or no room for more. */
  listUpTo(wanted = Infinity, unique = false): Promise<void> {
    return this.listing.run((signal) => this.gather(signal, wanted, unique));
  }

  /** Shows the solution at a place in the list, finding it first if need be. False if there is none. */
  async jumpTo(index: number, unique: boolean): Promise<boolean> {
    const { store, puzzle } = this;
    let missing = false;
    await this.listing.run(async (signal) => {
      if (index < MAX_KEPT) await this.gather(signal, index + 1, unique);
      let solution: Solution | undefined;
      if (index < store.length(unique)) solution = store.at(index, unique);
      else if (!this.foundAll.value) {
        solution = await inWorker(signal, (api) => api.solutionAt(puzzle.size, index, { ...puzzle, unique }));
      }
      if (solution) this.shown.value = { solution, listed: { index, unique } };
      else missing = true;
    });
    return !missing;
  }

  complete(): Promise<void> {
    return this.completing.run(async (signal) => {
      const solution = await inWorker(signal, (api) => api.completeSolution(this.puzzle.size, this.puzzle));
      this.shown.value = solution && { solution };
      this.impossible.value = !solution;
    });
  }

  close(): void {
    this.listing.cancel();
    this.completing.cancel();
  }

  private async gather(signal: AbortSignal, wanted: number, unique: boolean): Promise<void> {
    const { store, puzzle } = this;
    const { size } = puzzle;
    const satisfied = (): boolean => this.foundAll.value || store.isFull || store.length(unique) >= wanted;
    if (satisfied()) return;
    await inWorker(signal, async (api) => {
      for (let index = 0; !satisfied(); ) {
        const columns = await api.listMore(size, puzzle);
        for (let at = 0; at < columns.length; at += size)
          store.offer(index++, columns.subarray(at, at + size));
        this.found.value = store.length(false);
        if (columns.length === 0) this.foundAll.value = true;
      }
    });
  }

  private publish(): void {
    batch(() => {
      this.step.value = this.search.describe();
      this.shown.value = undefined;
      this.found.value = this.store.length(false);
      if (this.atEnd && !this.store.isFull) this.foundAll.value = true;
    });
  }
}
