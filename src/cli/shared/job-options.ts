import type { Command } from "commander";
import { parseQueueUrl } from "../../node/jobs/queue-url.ts";
import type { JobOptions } from "../../node/jobs/run.ts";
import { namedPath, wholeNumber } from "./arguments.ts";
import { printNotice, UsageError } from "./report.ts";

/** What Commander makes of the options below. */
export type JobFlags = Pick<JobOptions, "threads" | "queue" | "network" | "checkpoint">;

/** A Commander parser. It does not throw Commander's own error, which would quote the password. */
export function queueUrl(text: string): string {
  try {
    parseQueueUrl(text);
    return text;
  } catch (error) {
    throw new UsageError((error as Error).message);
  }
}

/** Adds the options of a command that runs jobs: `--network` if it searches, `--checkpoint` if it needs one. */
export function addJobOptions(command: Command, { network = false, checkpoint = true } = {}): Command {
  if (network) command.option("--network <file>", "evaluate with this network (default: the shipped one)");
  command
    .option("--threads <count>", "threads on this machine (default: every core)", wholeNumber(1, 1024))
    .option("--queue <url>", "give the work to the `qiju worker`s at this redis:// URL", queueUrl);
  if (!checkpoint) return command;
  return command
    .option(
      "--checkpoint <file>",
      "keep finished work here until the end (default: in the cache folder)",
      namedPath,
    )
    .option("--no-checkpoint", "neither resume an interrupted run nor keep this one");
}

/** The options for `runJobs`, with its notices going to standard error. */
export function jobOptions({ threads, queue, network, checkpoint }: JobFlags): JobOptions {
  return { threads, queue, network, checkpoint, onNotice: printNotice };
}
