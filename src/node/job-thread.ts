// The entry of each thread of a job pool.
import { workerData } from "piscina";
import { InputError } from "../rules/errors.ts";
import { type JobContext, validate } from "./jobs/kind.ts";
import { JOB_KINDS } from "./jobs/kinds.ts";
import type { Task } from "./jobs/pool.ts";

const context: JobContext = workerData;

/** Answers in JSON, so that a result is the same from a thread as from a queue or a checkpoint. */
export default async function runTask(task: Task): Promise<string> {
  const kind = JOB_KINDS.find(({ name }) => name === task.kind);
  if (!kind) throw new InputError("job.kind", `there is no kind of job called "${task.kind.slice(0, 40)}"`);
  const input = validate(kind.input, JSON.parse(task.input), `the ${kind.name} job`);
  return JSON.stringify(await kind.run(input, context));
}
