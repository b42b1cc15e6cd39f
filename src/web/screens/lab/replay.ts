import { signal } from "@preact/signals";
import { TECHNIQUES } from "../../../lab/search.ts";
import { Trace } from "../../../lab/trace.ts";
import { networkBytes } from "../../engine/loader.ts";
import type { Timeline } from "../../playback/playback.ts";
import { Task } from "../../workers/task.ts";
import { withWorker } from "../../workers/with-worker.ts";
import type { Experiment } from "./address.ts";
import type { LabApi } from "./worker.ts";

const inWorker = withWorker<LabApi>(
  () => new Worker(new URL("./worker.ts", import.meta.url), { type: "module" }),
);

/** A search that is recorded in a worker and then played back. */
export class Replay implements Timeline {
  readonly stride = 20_000;
  readonly task = new Task();
  readonly trace = signal<Trace | undefined>(undefined);
  readonly tooLarge = signal(false);
  readonly step = signal(0);

  get lastStep(): number {
    return this.trace.value?.lastStep ?? 0;
  }

  get atStart(): boolean {
    return this.step.value === 0;
  }

  get atEnd(): boolean {
    return this.step.value === this.lastStep;
  }

  get atLandmark(): boolean {
    return this.trace.value?.skipsAt(this.step.value) ?? false;
  }

  record(experiment: Experiment): Promise<void> {
    return this.task.run(async (signal) => {
      const recording = await inWorker(signal, async (api) => api.record(await networkBytes(), experiment));
      this.trace.value = recording && new Trace(recording);
      this.tooLarge.value = !recording;
    });
  }

  goTo(step: number): void {
    this.step.value = Math.max(0, Math.min(this.lastStep, step));
  }

  forward(steps: number): void {
    this.goTo(this.step.value + steps);
  }

  back(): void {
    this.forward(-1);
  }

  restart(): void {
    this.goTo(0);
  }

  seek(): void {
    this.goTo(this.trace.value?.nextSkip(this.step.value) ?? 0);
  }
}

/** The nodes that one position takes as the techniques are added one by one. */
export class Ladder {
  readonly task = new Task();
  /** By rung, as they are counted. */
  readonly nodes = signal<readonly (number | undefined)[]>([]);

  count(fen: string, depth: number): Promise<void> {
    return this.task.run((signal) =>
      inWorker(signal, async (api) => {
        // The cheapest first, so that the chart fills while minimax is still running.
        for (let rung = TECHNIQUES.length; rung >= 0; rung--) {
          const nodes = [...this.nodes.value];
          nodes[rung] ??= await api.nodesAtRung(await networkBytes(), fen, depth, rung);
          this.nodes.value = nodes;
        }
      }),
    );
  }
}
