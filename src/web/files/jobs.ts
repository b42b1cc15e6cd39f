// Imports, backups and restores: one at a time, on whichever screen they were begun.
import { type Signal, signal } from "@preact/signals";
import { proxy } from "comlink";
import type { Report } from "./inputs.ts";

interface Job {
  label: string;
  share?: number;
  /** The worker stops at its next report, so that it can leave the library in order. */
  cancelled?: boolean;
}

export const currentJob: Signal<Job | undefined> = signal();

let queue: Promise<unknown> = Promise.resolve();

// An import or a restore that is cut off leaves a part that looks like the whole.
addEventListener("beforeunload", (event) => {
  if (currentJob.peek()?.share === undefined) return;
  event.preventDefault();
  event.returnValue = true;
});

export function cancelJob(): void {
  if (currentJob.value) currentJob.value = { ...currentJob.value, cancelled: true };
}

/** Runs `work` once the jobs before it are done. Its `report` can be handed to a worker. */
export function runJob<T>(label: string, work: (report: Report) => Promise<T>): Promise<T> {
  const report: Report = async (share) => {
    currentJob.value = { ...currentJob.value, label, share };
    return !currentJob.value.cancelled;
  };
  const done = queue.then(async () => {
    currentJob.value = { label };
    try {
      return await work(proxy(report));
    } finally {
      currentJob.value = undefined;
    }
  });
  queue = done.catch(() => undefined);
  return done;
}
