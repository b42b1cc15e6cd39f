import { pathToFileURL } from "node:url";
import { Piscina } from "piscina";
import { packagePath } from "../package.ts";
import type { JobContext } from "./kind.ts";

/** A job on its way to a thread, with its input in JSON. */
export interface Task {
  kind: string;
  input: string;
}

/** Threads that run jobs. */
export class JobPool {
  private readonly threads: Piscina<Task, string>;
  /** The engines that the threads have started. */
  private readonly children = new Set<number>();

  constructor(size: number, context: JobContext) {
    this.threads = new Piscina({
      filename: pathToFileURL(packagePath("dist/node/job-thread.js")).href,
      minThreads: size,
      maxThreads: size,
      workerData: context,
      recordTiming: false,
    });
    // A thread that dies in a job rejects that job. One that dies between jobs is simply replaced.
    this.threads.on("error", () => {});
    this.threads.on("message", ({ pid, running }: { pid: number; running: boolean }) => {
      if (running) this.children.add(pid);
      else this.children.delete(pid);
    });
    process.on("exit", this.endChildren);
  }

  /** The job's result, in JSON. */
  run(task: Task): Promise<string> {
    return this.threads.run(task);
  }

  /** Ends the threads at once, with the jobs that they are running. */
  async destroy(): Promise<void> {
    await this.threads.destroy();
    this.endChildren();
    process.off("exit", this.endChildren);
  }

  private readonly endChildren = (): void => {
    for (const pid of this.children) {
      try {
        process.kill(pid, "SIGKILL");
      } catch {
        // It has just ended by itself.
      }
    }
    this.children.clear();
  };
}
