import { readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { gunzipSync } from "node:zlib";
import { expect, test } from "vitest";
import { seededRandom } from "../base/random.ts";
import { LOGISTIC_CP } from "../engine/score.ts";
import { Evaluator } from "../nnue/evaluator.ts";
import { FEATURES } from "../nnue/features.ts";
import { parseNetwork } from "../nnue/network.ts";
import { Position } from "../rules/position.ts";
import { qiju, scratchFolder } from "../testing/cli.ts";
import { withHindsight } from "./hindsight.ts";
import { Model } from "./model.ts";
import { dequantise, quantise } from "./quantise.ts";
import { Dataset, Samples } from "./samples.ts";
import { addPlayedGame, parsePlayedGames } from "./selfplay-file.ts";
import { restoreCheckpoint, trainEpoch } from "./trainer.ts";

const fixture = (name: string) => readFileSync(new URL(`fixtures/${name}`, import.meta.url));

function freshModel() {
  const model = new Model(32, 2);
  model.initialise(seededRandom(1));
  return model;
}

function storedGames() {
  const dataset = new Dataset();
  for (const game of parsePlayedGames(fixture("v1.qsp"))) addPlayedGame(dataset, game);
  return dataset;
}

test("the kernel's gradients are the slopes of the loss", () => {
  const [model, { training }] = [freshModel(), storedGames()];
  const choices = Uint32Array.from({ length: 200 }, (_, i) => 3 * i);
  model.run(training, choices, 0.5, true);
  const parts = [
    0,
    FEATURES * 32,
    model.outputAt,
    model.sharedAt,
    model.biasAt,
    model.linearAt,
    model.parameters.length,
  ];
  for (const [part, start] of parts.slice(0, -1).entries()) {
    const sizes = model.gradients.subarray(start, parts[part + 1]).map(Math.abs);
    const at = start + sizes.indexOf(sizes.reduce((a, b) => Math.max(a, b)));
    const value = model.parameters[at];
    const [above, below] = [0.002, -0.002].map((change) => {
      model.parameters[at] = value + change;
      return model.run(training, choices, 0.5, false);
    });
    model.parameters[at] = value;
    expect((above - below) / 0.004 / model.gradients[at]).toBeCloseTo(1, 1);
  }
});

test("training lowers the loss, and the engine's integers give the trainer's answer", () => {
  const [model, dataset] = [freshModel(), storedGames()];
  const schedule = { epochs: 150, rate: 0.01, resultWeight: 0.5, seed: 1 };
  const losses = Array.from(
    { length: 150 },
    (_, epoch) => trainEpoch(model, dataset, schedule, epoch).trainingLoss,
  );
  expect(losses.at(-1)).toBeLessThan(losses[0] / 4);

  const network = quantise(model);
  const reloaded = freshModel();
  dequantise(network, reloaded);
  const evaluator = new Evaluator(network);
  const board = Position.initial().play("h2e2").toBoard();
  evaluator.reset(board);
  const samples = new Samples();
  samples.add(board, evaluator.evaluate(board), 1);
  for (const [subject, centipawns] of [
    [model, 15],
    [reloaded, 2],
  ] as const) {
    expect(Math.sqrt(subject.run(samples, Uint32Array.of(0), 0, false))).toBeLessThan(
      centipawns / LOGISTIC_CP / 4,
    );
  }
});

test("hindsight carries the later scores and the result back, for each mover in turn", () => {
  // Expected results for the mover: 0.4 × 0.5 + 0.6 × 0 = 0.2 at the last ply, then 0.4 × 0.5 + 0.6 × 0.8 = 0.68.
  const centipawns = (share: number) => Math.round(LOGISTIC_CP * Math.log(share / (1 - share)));
  expect(withHindsight([0, 0], 2)).toEqual([centipawns(0.68), centipawns(0.2)]);
  expect(withHindsight([0, 0, 0], 0)).toEqual([centipawns(0.392), centipawns(0.68), centipawns(0.2)]);
  expect(
    withHindsight([30_000, -30_000], 2)
      .map(Math.abs)
      .every((score) => score < 5000),
  ).toBe(true);
});

test("a model that could overflow is not exported", () => {
  const model = freshModel();
  model.parameters.fill(5, 0, 40 * 32);
  expect(() => quantise(model)).toThrow(/accumulator would overflow/);
  model.parameters[0] = Number.NaN;
  expect(() => quantise(model)).toThrow(/hidden weights/);
});

test("self-play files and checkpoints of format version 1 still open", () => {
  expect(parsePlayedGames(fixture("v1.qsp"))).toHaveLength(12);
  expect(storedGames().training.count).toMatchInlineSnapshot(`782`);
  const model = new Model(32, 1);
  expect(restoreCheckpoint(model, gunzipSync(fixture("v1.checkpoint.gz")))).toBe(1);
  expect(quantise(model)).toEqual(
    parseNetwork(readFileSync(new URL("../nnue/fixtures/v1.nnue", import.meta.url))),
  );
  expect(() => restoreCheckpoint(freshModel(), gunzipSync(fixture("v1.checkpoint.gz")))).toThrow(/1 buckets/);
});

test("selfplay resumes to the same games, and train learns from them and resumes", () => {
  const cwd = scratchFolder();
  const play = (...more: string[]) =>
    qiju(["selfplay", "-o", "games", "--games", "60", "--nodes", "30", ...more], { cwd });
  expect(play().status).toBe(0);
  const path = join(cwd, "games", "000001.qsp");
  const second = readFileSync(path);
  expect(parsePlayedGames(second)).toHaveLength(10);
  rmSync(path);
  expect(play("--threads", "1").stderr).toMatch(/resuming: 50 of 60/);
  expect(readFileSync(path)).toEqual(second);
  expect(play("--seed", "2").stderr).toMatch(/choose another folder/);

  const train = (...more: string[]) =>
    qiju(["train", "games", "-o", "net", "--width", "32", ...more], { cwd });
  expect(train("--epochs", "1").stdout).toMatch(/epoch 1\/1: training loss 0\.\d+, validation loss 0\.\d+/);
  expect(train("--epochs", "2", "--resume").stdout).toMatch(/^epoch 2\/2/);
  expect(parseNetwork(readFileSync(join(cwd, "net"))).width).toBe(32);
});
