import { batch, signal } from "@preact/signals";
import { useEffect, useMemo } from "preact/hooks";
import { describeFailure } from "../i18n/faults.ts";

/** One piece of background work at a time, as signals to draw from. */
export class Task {
  readonly running = signal(false);
  /** From 0 to 1, if the work reports it. */
  readonly progress = signal<number | undefined>(undefined);
  readonly failure = signal<string | undefined>(undefined);
  private controller: AbortController | undefined;

  /** Cancels the work before, if it still runs. Never rejects: see `failure`. */
  async run(work: (signal: AbortSignal, report: (share: number) => void) => Promise<void>): Promise<void> {
    const controller = new AbortController();
    batch(() => {
      this.cancel();
      this.controller = controller;
      this.running.value = true;
    });
    let failure: string | undefined;
    try {
      await work(controller.signal, (share) => {
        if (!controller.signal.aborted) this.progress.value = share;
      });
    } catch (error) {
      failure = describeFailure(error);
    }
    if (controller.signal.aborted) return;
    batch(() => {
      this.cancel();
      this.failure.value = failure;
    });
  }

  cancel(): void {
    this.controller?.abort();
    this.running.value = false;
    this.progress.value = undefined;
    this.failure.value = undefined;
  }
}

/** A component's task, which is cancelled when `subject` changes or the component goes. */
export function useTask(subject: unknown): Task {
  const task = useMemo(() => new Task(), []);
  useEffect(() => () => task.cancel(), [subject]);
  return task;
}
