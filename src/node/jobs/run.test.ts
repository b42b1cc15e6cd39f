import { appendFileSync, copyFileSync, existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { scratchFolder } from "../../testing/cli.ts";
import { queensJob, queensParts } from "./queens.ts";
import { runJobs } from "./run.ts";

const JOBS = [4, 6, 8, 10].flatMap((size) => queensParts(size, false));

async function collect(inputs, options) {
  const outcomes = [];
  for await (const outcome of runJobs(queensJob, inputs, { threads: 1, ...options })) outcomes.push(outcome);
  return outcomes;
}

/** A copy of a version 1 checkpoint of JOBS, which holds the results of the first and the third. */
function storedCheckpoint() {
  const path = join(scratchFolder(), "run.checkpoint");
  copyFileSync(new URL("fixtures/version-1.checkpoint", import.meta.url), path);
  return path;
}

test("a version 1 checkpoint resumes, whatever a kill left at its end, and is removed when done", async () => {
  const checkpoint = storedCheckpoint();
  appendFileSync(checkpoint, '\n[0,"2"]\n[1,{}]\n[9,"1"]\n[3,"72');
  expect(await collect(JOBS, { checkpoint })).toEqual([
    { index: 0, result: "2", resumed: true },
    { index: 2, result: "92", resumed: true },
    { index: 1, result: "4", resumed: false },
    { index: 3, result: "724", resumed: false },
  ]);
  expect(existsSync(checkpoint)).toBe(false);
});

test.each([
  ["another run's checkpoint", (text) => text.replace('"run":"', '"run":"0'), /checkpoint of another run/],
  ["a newer one", (text) => text.replace('"version":1', '"version":2'), /format version 2/],
  ["any other file", () => "my notes", /is not a Qiju checkpoint/],
])("%s is refused and left alone", async (_name, change, message) => {
  const checkpoint = storedCheckpoint();
  const text = change(readFileSync(checkpoint, "utf8"));
  writeFileSync(checkpoint, text);
  await expect(collect(JOBS, { checkpoint })).rejects.toThrow(message);
  expect(readFileSync(checkpoint, "utf8")).toBe(text);
});

test("a caller that fails keeps its checkpoint, and one that has enough does not", async () => {
  const checkpoint = storedCheckpoint();
  for await (const _ of runJobs(queensJob, JOBS, { checkpoint })) break;
  expect(await collect(JOBS, { checkpoint, isEnough: () => true })).toHaveLength(2);
  expect(existsSync(checkpoint)).toBe(false);
});

test("a thread validates the job that it is given", async () => {
  await expect(collect([{ ...JOBS[0], size: 400 }])).rejects.toThrow(/the queens job is not valid \(size: /);
});
