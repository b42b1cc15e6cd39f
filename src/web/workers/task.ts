import { batch, signal } from "@preact/signals";

/** One piece of background work at a time, as signals to draw from. */
export class Task {
  readonly running = signal(false);
  /** From 0 to 1, if the work reports it. */
  readonly progress = signal<number | undefined>(undefined);
  readonly failure = signal<string | undefined>(undefined);
  private controller: AbortController | undefined;

  /** Cancels the work before, if it still runs. Never rejects: see `failure`. */
  async run(work: (signal: AbortSignal) => Promise<void>): Promise<void> {
    const controller = new AbortController();
    batch(() => {
      this.cancel();
      this.controller = controller;
      this.running.value = true;
    });
    let failure: string | undefined;
    try {
      await work(controller.signal);
    } catch (error) {
      failure = error instanceof Error ? error.message : String(error);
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
