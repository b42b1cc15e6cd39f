import { EventEmitter, on } from "node:events";
import type { JobContext } from "./kind.ts";
import { JobPool } from "./pool.ts";
import type { Batch, Runner } from "./runner.ts";

/** Runs a batch on threads of this process. */
export async function* runLocally(
  { kind, inputs, pending }: Batch,
  threads: number,
  context: JobContext,
): Runner {
  const size = Math.min(threads, pending.length);
  const pool = new JobPool(size, context);
  const outcomes = new EventEmitter();
  const arrivals = on(outcomes, "result");
  // Jobs cut off by the end of the run reject when nobody is listening any more.
  outcomes.on("error", () => {});
  let submitted = 0;
  const submit = (): void => {
    if (submitted === pending.length) return;
    const index = pending[submitted++];
    pool.run({ kind, input: inputs[index] }).then(
      (json) => outcomes.emit("result", index, json),
      (error) => outcomes.emit("error", error),
    );
  };
  try {
    // One job in reserve for each thread, so that none waits for this one.
    for (let i = 0; i < 2 * size; i++) submit();
    let received = 0;
    for await (const [index, json] of arrivals) {
      submit();
      yield [index, JSON.parse(json)];
      if (++received === pending.length) return;
    }
  } finally {
    await pool.destroy();
  }
}
