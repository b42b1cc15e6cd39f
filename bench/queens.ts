// Times `qiju queens` against the plain C solver. Every figure is the wall time of a whole process.
// Usage: npx tsx bench/queens.ts [--size 17] [--runs 5] [--no-baseline]
import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { packagePath } from "../src/node/package.ts";
import { TOTALS, UNIQUE_TOTALS } from "../src/testing/queens.ts";
import { sharedPath } from "../src/testing/shared.ts";

const { values } = parseArgs({
  allowNegative: true,
  options: {
    size: { type: "string", default: "17" },
    runs: { type: "string", default: "5" },
    baseline: { type: "boolean", default: true },
  },
});
const size = Number(values.size);
const runs = Number(values.runs);
const folder = mkdtempSync(join(tmpdir(), "qiju-bench-"));

/** Seconds for one run, which must succeed and, if `expected` is given, print that count. */
function time(program: string, args: string[], expected?: number): number {
  const startMs = performance.now();
  // An empty cache, so that no run resumes an earlier one.
  const env = { ...process.env, QIJU_CACHE: folder };
  const { status, stdout, stderr, error } = spawnSync(program, args, { env, maxBuffer: 2 ** 28 });
  const seconds = (performance.now() - startMs) / 1000;
  if (status !== 0) throw new Error(`${program} failed: ${error ?? stderr}`);
  if (expected !== undefined && Number(String(stdout)) !== expected) {
    throw new Error(`${args.join(" ")} printed ${String(stdout).trim()}, not ${expected}`);
  }
  return seconds;
}

/** Prints and returns the median time of each command. They take turns, so a slow spell hits all alike. */
function measureInTurn(commands: string[], expected?: number, times = runs): number[] {
  const rounds = Array.from({ length: times }, () =>
    commands.map((command) =>
      time(process.execPath, [packagePath("dist/cli/main.js"), "queens", ...command.split(" ")], expected),
    ),
  );
  return commands.map((command, i) => {
    const sorted = rounds.map((round) => round[i]).sort((a, b) => a - b);
    const median = sorted[times >> 1];
    const spread = `${sorted[0].toFixed(2)} to ${sorted[times - 1].toFixed(2)}`;
    console.log(`qiju queens ${command}: ${median.toFixed(2)} s (median of ${times}, ${spread})`);
    return median;
  });
}

function measure(command: string, expected?: number, times = runs): void {
  measureInTurn([command], expected, times);
}

/** Returns the time on one thread. */
function compareThreads(n: number, times: number): number {
  const commands = [1, 2].map((threads) => `count ${n} --threads ${threads}`);
  const [one, two] = measureInTurn(commands, TOTALS[n - 1], times);
  console.log(`N=${n}: two threads are ${(one / two).toFixed(2)}× as fast as one`);
  return one;
}

try {
  const oneThread = compareThreads(size, runs);
  if (values.baseline) {
    const program = join(folder, "baseline");
    time("gcc", ["-O3", "-march=native", sharedPath("baselines/queens.c"), "-o", program]);
    const baseline = time(program, [String(size)], TOTALS[size - 1]);
    console.log(
      `C baseline: ${baseline.toFixed(2)} s; one thread is ${(baseline / oneThread).toFixed(1)}× as fast`,
    );
  }
  // Starting Node and its threads cannot be shared out, and weighs less on the next size up.
  measure("count 1", 1);
  compareThreads(size + 1, 1);
  measure(`count ${size} --unique`, UNIQUE_TOTALS[size - 1], 1);
  measure("solve 1000000");
  measure("solve 10000000", undefined, 1);
} finally {
  rmSync(folder, { recursive: true, force: true });
}
