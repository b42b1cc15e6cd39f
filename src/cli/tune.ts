import { existsSync } from "node:fs";
import type { Command } from "commander";
import * as v from "valibot";
import { InputError } from "../base/errors.ts";
import { mix32, seededRandom } from "../base/random.ts";
import { DEFAULT_TUNING } from "../engine/parameters.ts";
import { readWith, writeWhole } from "../node/files.ts";
import { whole } from "../node/jobs/kind.ts";
import { runJobs } from "../node/jobs/run.ts";
import { MARGIN_NAME, MAX_TUNING_NODES, tuneJob } from "../node/jobs/tune.ts";
import { readOpenings } from "../node/match-files.ts";
import { packagePath } from "../node/package.ts";
import { drawTrial, learnFromTrial, type Values } from "../training/spsa.ts";
import { decimal, namedPath, wholeNumber } from "./shared/arguments.ts";
import { addJobOptions, type JobFlags, jobOptions } from "./shared/job-options.ts";
import { Progress } from "./shared/progress.ts";
import { printNotice, UsageError } from "./shared/report.ts";

interface Flags extends JobFlags {
  output: string;
  pairs: number;
  round: number;
  nodes: number[];
  rate: number;
  seed: number;
  openings?: string;
}

const RUN = v.pipe(
  v.string(),
  v.parseJson(),
  v.object({ version: v.literal(1), pairs: whole(0, 2 ** 31), values: v.record(MARGIN_NAME, v.number()) }),
);

/** How far an earlier run of the same margins came. */
function resume(path: string, names: readonly string[]): { pairs: number; values: Values } {
  const { success, output } = readWith(path, (bytes) => v.safeParse(RUN, new TextDecoder().decode(bytes)));
  if (success && Object.keys(output.values).sort().join() === names.toSorted().join()) return output;
  throw new InputError("tune.other-run", `${path} is not a tuning of these margins: choose another file`);
}

async function tune(chosen: string[], flags: Flags): Promise<void> {
  const defaults: Values = DEFAULT_TUNING;
  const names = chosen.length > 0 ? [...new Set(chosen)] : Object.keys(defaults);
  const unknown = names.find((name) => !Object.hasOwn(defaults, name));
  if (unknown !== undefined)
    throw new UsageError(`"${unknown}" is not one of ${Object.keys(defaults).join(", ")}`);
  const openings = readOpenings(flags.openings ?? packagePath("data/openings.txt"));
  let { pairs, values } = existsSync(flags.output)
    ? resume(flags.output, names)
    : { pairs: 0, values: Object.fromEntries(names.map((name) => [name, defaults[name]])) };
  const save = (): void =>
    writeWhole(flags.output, `${JSON.stringify({ version: 1, pairs, values }, null, 2)}\n`);
  save();
  if (pairs > 0) printNotice(`resuming: ${pairs} of ${flags.pairs} pairs are played`);

  const progress = new Progress("Tuning", pairs / flags.pairs);
  while (pairs < flags.pairs) {
    const random = seededRandom(mix32(flags.seed) + pairs);
    const count = Math.min(flags.round, flags.pairs - pairs);
    const trials = Array.from({ length: count }, () => drawTrial(values, defaults, random));
    const inputs = trials.map(({ players }, i) => ({
      players,
      opening: openings[Math.floor(random() * openings.length)],
      nodes: flags.nodes[(pairs + i) % flags.nodes.length],
    }));
    const leads: number[] = [];
    let played = pairs;
    for await (const { index, result } of runJobs(tuneJob, inputs, {
      ...jobOptions(flags),
      checkpoint: false,
    })) {
      leads[index] = result;
      progress.update(++played / flags.pairs, `${played} pairs`);
    }
    for (const [i, trial] of trials.entries()) values = learnFromTrial(values, trial, leads[i], flags.rate);
    pairs += count;
    save();
  }
  progress.clear();
  for (const name of names) console.log(`${name}: ${Math.round(values[name])} (was ${defaults[name]})`);
}

export function define(command: Command): void {
  const nodeCounts = (text: string): number[] => text.split(",").map(wholeNumber(1, MAX_TUNING_NODES));
  command
    .argument("[margins...]", "the margins to tune (default: all)")
    .requiredOption(
      "-o, --output <file>",
      "the values so far, as JSON; the same command resumes there",
      namedPath,
    )
    .option("--pairs <count>", "how many pairs of games to play in all", wholeNumber(1, 10_000_000), 10_000)
    .option("--round <pairs>", "how many are played between two changes", wholeNumber(1, 100_000), 64)
    .option("--nodes <counts>", "nodes a move; several, with commas, take turns", nodeCounts, [5000, 20_000])
    .option("--rate <share>", "the share of a nudge that one win is worth", decimal(0, 1), 0.01)
    .option("--openings <file>", "as for `qiju match` (default: master openings)")
    .option("--seed <number>", "another seed gives other nudges", wholeNumber(0, 2 ** 31 - 1), 1);
  addJobOptions(command, { network: true, checkpoint: false }).action(tune);
}
