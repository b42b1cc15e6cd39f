import { type ChildProcessWithoutNullStreams, spawn } from "node:child_process";
import { once } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";

const PATIENCE_MS = 90_000;

/** Waits for a condition, and fails with `describe()` if it does not come. */
export async function until(
  holds: () => unknown,
  describe: () => string = () => String(holds),
): Promise<void> {
  const deadline = performance.now() + PATIENCE_MS;
  while (!(await holds())) {
    if (performance.now() > deadline) throw new Error(`gave up waiting: ${describe()}`);
    await sleep(10);
  }
}

/** A program that runs beside a test or a benchmark, with all that it has printed. */
export class Running {
  readonly child: ChildProcessWithoutNullStreams;
  /** The exit status, or null after a signal. */
  readonly status: Promise<number | null>;
  stdout = "";
  stderr = "";

  constructor(program: string, args: readonly string[], cwd?: string) {
    this.child = spawn(program, args, { cwd });
    this.status = once(this.child, "close").then(([status]) => status);
    for (const stream of ["stdout", "stderr"] as const) {
      this.child[stream].setEncoding("utf8").on("data", (chunk: string) => {
        this[stream] += chunk;
      });
    }
  }

  /** Waits until either stream has matched. */
  async says(pattern: RegExp): Promise<void> {
    const output = (): string => `${this.stdout}\n${this.stderr}`;
    await until(
      () => pattern.test(output()),
      () => `${pattern} in ${output()}`,
    );
  }

  async kill(signal: NodeJS.Signals = "SIGKILL"): Promise<void> {
    this.child.kill(signal);
    await this.status;
  }
}
