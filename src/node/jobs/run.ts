import { availableParallelism } from "node:os";
import * as v from "valibot";
import { Checkpoint, defaultCheckpointPath } from "./checkpoint.ts";
import { digestOf, loadJobNetwork } from "./context.ts";
import { type JobContext, type JobKind, validate } from "./kind.ts";
import type { Batch, Runner } from "./runner.ts";

export interface JobOptions {
  /** The size of the local pool; every core if absent. */
  threads?: number;
  /** A `redis://` URL: the jobs then go to the workers that listen there. */
  queue?: string;
  /** The path of a network to use in place of the shipped one. */
  network?: string;
  /** Where results are kept until the run ends: a file in the user's cache if absent, nowhere if false. */
  checkpoint?: string | false;
  /** Anything else that the results depend on. A run resumes only one that had the same. */
  stamp?: string;
  /** Asked after each result. True ends the run as if it were complete. */
  isEnough?: () => boolean;
  /** Receives messages for the user, such as that a run resumes or that no worker is listening. */
  onNotice?: (message: string) => void;
}

export interface JobOutcome<Result> {
  /** The job's place in the list of inputs. */
  index: number;
  result: Result;
  /** Whether the result comes from the checkpoint. All of those come first. */
  resumed: boolean;
}

/** Loads only the runner that is used: the queue's needs packages that may not be installed. */
async function startRunner(batch: Batch, context: JobContext, options: JobOptions): Promise<Runner> {
  const { queue, threads = availableParallelism(), onNotice = () => {} } = options;
  if (queue === undefined) return (await import("./local-runner.ts")).runLocally(batch, threads, context);
  return (await import("./queue-runner.ts")).runOnQueue(batch, queue, context.network, onNotice);
}

/**
 * Runs one job for each input, and gives each result exactly once, as it comes. If the process is killed,
 * a job fails or the loop is left early, the same call resumes from the checkpoint.
 */
export async function* runJobs<Input, Result>(
  kind: JobKind<Input, Result>,
  inputs: readonly Input[],
  options: JobOptions = {},
): AsyncGenerator<JobOutcome<Result>> {
  const context: JobContext = { ...loadJobNetwork(options.network), offeredEngines: "any" };
  const texts = inputs.map((input) => JSON.stringify(input));
  const id = digestOf([kind.name, kind.usesNetwork ? context.network : "", options.stamp ?? "", ...texts]);

  const path = options.checkpoint ?? defaultCheckpointPath(kind.name, id);
  const checkpoint = path === false ? undefined : new Checkpoint(path, id, options.onNotice);
  const known = new Map<number, Result>();
  for (const [index, stored] of checkpoint?.results ?? []) {
    const parsed = v.safeParse(kind.result, stored);
    if (parsed.success && index < inputs.length) known.set(index, parsed.output);
  }
  if (known.size > 0)
    options.onNotice?.(`resuming: ${known.size} of ${inputs.length} jobs are done (${path})`);
  for (const [index, result] of known) yield { index, result, resumed: true };

  const pending = [...inputs.keys()].filter((index) => !known.has(index));
  if (pending.length > 0 && !options.isEnough?.()) {
    const batch: Batch = { id, kind: kind.name, inputs: texts, pending };
    for await (const [index, received] of await startRunner(batch, context, options)) {
      const result = validate(kind.result, received, `the result of ${kind.name} job ${index + 1}`);
      checkpoint?.add(index, received);
      yield { index, result, resumed: false };
      if (options.isEnough?.()) break;
    }
  }
  checkpoint?.remove();
}
