import { pathToFileURL } from "node:url";
import { Piscina } from "piscina";
import { packagePath } from "../package.ts";
import type { JobContext } from "./kind.ts";

/** A job on its way to a thread, with its input in JSON. */
export interface Task {
  kind: string;
  input: string;
}

/** Threads that run jobs and answer in JSON. */
export type JobPool = Piscina<Task, string>;

export function startPool(threads: number, context: JobContext): JobPool {
  return new Piscina({
    filename: pathToFileURL(packagePath("dist/node/job-thread.js")).href,
    minThreads: threads,
    maxThreads: threads,
    workerData: context,
    recordTiming: false,
  });
}
