import { createHash } from "node:crypto";
import { availableParallelism } from "node:os";
import * as v from "valibot";
import { readBytes } from "../files.ts";
import { packagePath } from "../package.ts";
import { Checkpoint, defaultCheckpointPath } from "./checkpoint.ts";
import { type JobKind, validate } from "./kind.ts";
import { runLocally } from "./local-runner.ts";
import type { Batch } from "./runner.ts";

export interface JobOptions {
  /** The size of the local pool; every core if absent. */
  threads?: number;
  /** A `redis://` URL: the jobs then go to the workers that listen there. */
  queue?: string;
  /** The path of a network to use in place of the shipped one. */
  network?: string;
  /** Where results are kept until the run ends: a file in the user's cache if absent, nowhere if false. */
  checkpoint?: string | false;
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

/**
 * Runs one job for each input, and gives each result exactly once, as it comes. If the process is killed
 * or a job fails, the same call resumes from the checkpoint. Leaving the loop ends the run for good.
 */
export async function* runJobs<Input, Result>(
  kind: JobKind<Input, Result>,
  inputs: readonly Input[],
  options: JobOptions = {},
): AsyncGenerator<JobOutcome<Result>> {
  const { threads = availableParallelism(), onNotice = () => {} } = options;
  const network = kind.usesNetwork
    ? readBytes(options.network ?? packagePath("data/qiju.nnue"))
    : new Uint8Array();
  const texts = inputs.map((input) => JSON.stringify(input));
  const digest = createHash("sha256").update(kind.name).update(network);
  for (const text of texts) digest.update(`\n${text}`);
  const id = digest.digest("hex").slice(0, 20);

  const path = options.checkpoint ?? defaultCheckpointPath(kind.name, id);
  let checkpoint = path === false ? undefined : new Checkpoint(path, id);
  const known = new Map<number, Result>();
  for (const [index, stored] of checkpoint?.results ?? []) {
    const parsed = v.safeParse(kind.result, stored);
    if (parsed.success && index < inputs.length) known.set(index, parsed.output);
  }
  if (known.size > 0) onNotice(`resuming: ${known.size} of ${inputs.length} jobs are done (${path})`);
  const pending = [...inputs.keys()].filter((index) => !known.has(index));
  const batch: Batch = { id, kind: kind.name, inputs: texts, pending };

  let failed = false;
  try {
    for (const [index, result] of known) yield { index, result, resumed: true };
    if (pending.length === 0) return;
    for await (const [index, received] of runLocally(batch, threads, { network })) {
      const result = validate(kind.result, received, `the result of ${kind.name} job ${index + 1}`);
      try {
        checkpoint?.add(index, received);
      } catch (error) {
        // A cache that cannot be written is no reason to lose the run.
        onNotice(`${(error as Error).message}; this run cannot be resumed`);
        checkpoint = undefined;
      }
      yield { index, result, resumed: false };
    }
  } catch (error) {
    failed = true;
    throw error;
  } finally {
    if (!failed) checkpoint?.remove();
  }
}
