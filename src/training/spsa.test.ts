import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { seededRandom } from "../base/random.ts";
import { qiju, scratchFolder } from "../testing/cli.ts";
import { drawTrial, learnFromTrial, type Values } from "./spsa.ts";

test("noisy games lead the margins to where play is best", () => {
  const random = seededRandom(1);
  const first = { low: 50, high: 400 };
  const strength = ({ low, high }: Values) => -(((low - 90) / 40) ** 2) - ((high - 250) / 200) ** 2;
  let values: Values = first;
  for (let pair = 0; pair < 5000; pair++) {
    const trial = drawTrial(values, first, random);
    const chance = 1 / (1 + Math.exp(strength(trial.players[1]) - strength(trial.players[0])));
    values = learnFromTrial(values, trial, random() < chance ? 1 : -1, 0.02);
  }
  expect(Math.abs(values.low - 90)).toBeLessThan(10);
  expect(Math.abs(values.high - 250)).toBeLessThan(50);
});

test("tune resumes to the same values, and leaves alone a file that is not its own", () => {
  const cwd = scratchFolder();
  const tune = (file: string, pairs: number, ...margins: string[]) =>
    qiju(
      [
        "tune",
        ...margins,
        ...`-o ${file} --pairs ${pairs} --round 3 --nodes 200,400 --rate 0.5 --threads 1`.split(" "),
      ],
      { cwd },
    );
  const whole = tune("whole", 6, "lateMoveBase", "futilityBase");
  expect(whole.stdout).toMatch(/^lateMoveBase: \d+ \(was \d+\)\nfutilityBase/);
  tune("parts", 3, "lateMoveBase", "futilityBase");
  expect(tune("parts", 6, "lateMoveBase", "futilityBase").stderr).toMatch(/resuming: 3 of 6/);
  expect(readFileSync(join(cwd, "parts"), "utf8")).toBe(readFileSync(join(cwd, "whole"), "utf8"));

  writeFileSync(join(cwd, "notes"), "mine");
  expect(tune("notes", 1).stderr).toMatch(/choose another file/);
  expect(readFileSync(join(cwd, "notes"), "utf8")).toBe("mine");
  expect(tune("other", 1, "constructor").status).toBe(2);
});
