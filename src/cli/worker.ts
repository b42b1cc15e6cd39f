import { availableParallelism } from "node:os";
import type { Command } from "commander";
import { resolveEngine } from "../node/engine-process.ts";
import { loadJobNetwork } from "../node/jobs/context.ts";
import { workOnQueue } from "../node/jobs/queue-worker.ts";
import { assignment, wholeNumber } from "./shared/arguments.ts";
import { queueUrl } from "./shared/job-options.ts";
import { printNotice } from "./shared/report.ts";

interface WorkerFlags {
  queue: string;
  threads?: number;
  network?: string;
  engine?: Record<string, string>;
  verbose?: boolean;
}

const USUAL_ENGINES = { qiju: "qiju", "fairy-stockfish": "fairy-stockfish" };

async function work({
  queue,
  threads = availableParallelism(),
  network,
  engine = {},
  verbose,
}: WorkerFlags): Promise<void> {
  for (const command of Object.values(engine)) resolveEngine(command);
  const context = { ...loadJobNetwork(network), offeredEngines: { ...USUAL_ENGINES, ...engine } };
  // Leaving this way also ends the engines of a match. Other workers take up the unfinished jobs.
  for (const signal of ["SIGINT", "SIGTERM"]) process.once(signal, () => process.exit(0));
  await workOnQueue(queue, threads, context, {
    onNotice: printNotice,
    onJob: (kind, state) => verbose && printNotice(`${state} a ${kind} job`),
  });
}

export function define(command: Command): void {
  command
    .requiredOption("--queue <url>", "the Redis server, as in redis://HOST:6379", queueUrl)
    .option("--threads <count>", "jobs at a time (default: every core)", wholeNumber(1, 1024))
    .option("--network <file>", "serve the runs that use this network (default: the shipped one)")
    .option("--engine <name=command>", "offer another engine to matches and reviews (repeatable)", assignment)
    .option("--verbose", "report each job")
    .action(work);
}
