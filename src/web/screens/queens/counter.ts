import { signal } from "@preact/signals";
import { partCount } from "../../../queens/count.ts";
import { Task } from "../../workers/task.ts";
import { inWorker } from "./client.ts";

export interface Tally {
  unique: boolean;
  total: bigint;
  elapsedMs: number;
  finished: boolean;
}

/** Counts the solutions of one size, with a worker on each core. */
export class Counter {
  readonly size: number;
  readonly task = new Task();
  readonly tally = signal<Tally | undefined>(undefined);

  constructor(size: number) {
    this.size = size;
  }

  start(unique: boolean): Promise<void> {
    const parts = partCount(this.size);
    const startMs = performance.now();
    let [next, done, total] = [0, 0, 0n];
    this.tally.value = undefined;
    return this.task.run(async (signal, report) => {
      const work = (): Promise<void> =>
        inWorker(signal, async (api) => {
          while (next < parts) {
            const found = await api.countPart(this.size, next++, { unique });
            total += found;
            report(++done / parts);
            this.tally.value = {
              unique,
              total,
              elapsedMs: performance.now() - startMs,
              finished: done === parts,
            };
          }
        });
      await Promise.all(Array.from({ length: Math.min(parts, navigator.hardwareConcurrency || 2) }, work));
    });
  }
}
