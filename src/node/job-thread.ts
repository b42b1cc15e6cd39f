// The entry of each thread of a job pool.
import { workerData } from "piscina";
import { InputError } from "../base/errors.ts";
import { type JobContext, type JobKind, validate } from "./jobs/kind.ts";
import type { Task } from "./jobs/pool.ts";
import { queensJob } from "./jobs/queens.ts";

const context: JobContext = workerData;

/** A queens count can be over in a second, so it does not wait for the engine to load. */
async function kindNamed(name: string): Promise<JobKind | undefined> {
  if (name === queensJob.name) return queensJob;
  return (await import("./jobs/xiangqi-kinds.ts")).XIANGQI_KINDS.find((kind) => kind.name === name);
}

/** Answers in JSON, so that a result is the same from a thread as from a queue or a checkpoint. */
export default async function runTask(task: Task): Promise<string> {
  const kind = await kindNamed(task.kind);
  if (!kind) throw new InputError("job.kind", `there is no kind of job called "${task.kind.slice(0, 40)}"`);
  const input = validate(kind.input, JSON.parse(task.input), `the ${kind.name} job`);
  return JSON.stringify(await kind.run(input, context));
}
