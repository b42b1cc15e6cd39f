import { readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gunzipSync } from "node:zlib";
import { expect, test } from "vitest";
import { seededRandom } from "../base/random.ts";
import { buildTables } from "../endgame/build.ts";
import { PackedTable } from "../endgame/table.ts";
import { Tablebase } from "../endgame/tablebase.ts";
import { LOGISTIC_CP } from "../engine/score.ts";
import { readGames } from "../formats/read.ts";
import { Evaluator } from "../nnue/evaluator.ts";
import { FEATURES } from "../nnue/features.ts";
import { parseNetwork, SHAPE_FIELDS, shapeFrom } from "../nnue/network.ts";
import { layOutWeights } from "../nnue/weights.ts";
import { shippedNetwork } from "../node/engine.ts";
import { TableFolder } from "../node/tables.ts";
import { Board } from "../rules/board.ts";
import { decodeMove } from "../rules/codes.ts";
import { Position } from "../rules/position.ts";
import { qiju, scratchFolder } from "../testing/cli.ts";
import { addAlternatives, drawContests } from "./alternatives.ts";
import { restoreCheckpoint } from "./checkpoint.ts";
import { withHindsight } from "./hindsight.ts";
import { fitPreferences, fitScores } from "./losses.ts";
import { Model } from "./model.ts";
import { Pass } from "./pass.ts";
import { canGrow, dequantise, quantise } from "./quantise.ts";
import { Dataset, Samples, UNFINISHED } from "./samples.ts";
import { addPlayedGame, parsePlayedGames } from "./selfplay-file.ts";
import { drawQuietPosition } from "./table-samples.ts";
import { trainEpoch } from "./trainer.ts";

const fixture = (name: string) => readFileSync(new URL(`fixtures/${name}`, import.meta.url));

function freshModel(shape = [64, 2, 32, 16]) {
  const model = new Model(shapeFrom(shape));
  model.initialise(seededRandom(1));
  return model;
}

function lossOf(model: Model, samples: Samples, choices: Uint32Array, resultWeight: number) {
  model.merge();
  return fitScores(new Pass(model), samples, choices, resultWeight, false);
}

/** In each part of the model, compares the steepest gradient with the slope of `loss`. */
function expectSlopes(model: Model, parts: number[], loss: () => number) {
  const gradients = model.gradients.slice();
  for (const [part, start] of parts.slice(0, -1).entries()) {
    const sizes = gradients.subarray(start, parts[part + 1]).map(Math.abs);
    const at = start + sizes.indexOf(sizes.reduce((a, b) => Math.max(a, b)));
    const value = model.parameters[at];
    const [above, below] = [0.002, -0.002].map((change) => {
      model.parameters[at] = value + change;
      model.merge();
      return loss();
    });
    model.parameters[at] = value;
    expect((above - below) / 0.004 / gradients[at], `part ${part}`).toBeCloseTo(1, 1);
  }
}

function storedGames() {
  const dataset = new Dataset();
  for (const game of parsePlayedGames(fixture("v1.qsp"))) addPlayedGame(dataset, game);
  return dataset;
}

test.each([[[32, 2]], [[64, 2, 32, 16]]])(
  "the gradients of scores are the slopes of the loss in %j",
  (shape) => {
    const [model, { training }] = [freshModel(shape), storedGames()];
    const choices = Uint32Array.from({ length: 200 }, (_, i) => 3 * i);
    model.merge();
    fitScores(new Pass(model), training, choices, 0.5, true);
    model.unmerge();
    // With relations, the other parts are also drawn towards the full score, which is no part of this loss.
    const { output, sharedOutput, bias, linear, relations, families, second, size } = model.at;
    const parts =
      shape.length > 2
        ? [relations, families, second, size]
        : [0, FEATURES * 32, output, sharedOutput, bias, linear, size];
    expectSlopes(model, parts, () => lossOf(model, training, choices, 0.5));
  },
);

test("the gradients of preferences are the slopes of their loss, and a played move comes first", () => {
  const [model, dataset, random] = [freshModel(), new Dataset(), seededRandom(1)];
  const [game] = readGames("1. h2e2 h9g7 2. h0g2 i9h9 3. e2e6 g7e6").games;
  model.merge();
  addAlternatives(dataset, game, new Pass(model));
  // The captures teach nothing.
  expect(dataset.alternatives.count).toBe(4 * 7);
  expect(dataset.alternatives.bytes.subarray(0, 32).toSorted()).toEqual(
    Position.initial().play("h2e2").toBoard().points.toSorted(),
  );
  const contests = drawContests(dataset.alternatives, 40, random);
  const loss = () => fitPreferences(new Pass(model), dataset.alternatives, contests);
  model.merge();
  loss();
  model.unmerge();
  const { output, sharedOutput, relations, families, second, size } = model.at;
  expectSlopes(model, [0, output, sharedOutput, relations, families, second, size], loss);
});

test("a played move meets the moves that the network likes best", () => {
  const network = parseNetwork(shippedNetwork());
  const [model, dataset] = [freshModel(SHAPE_FIELDS.map((field) => network[field])), new Dataset()];
  dequantise(network, model);
  model.merge();
  addAlternatives(dataset, readGames("1. e0e1").games[0], new Pass(model));
  const evaluator = new Evaluator(layOutWeights(network));
  const rated = Position.initial()
    .legalMoves()
    .map((move) => {
      const board = Position.initial().play(move).toBoard();
      evaluator.reset(board);
      return { move, points: `${board.points.toSorted()}`, score: -evaluator.evaluate(board) };
    })
    .filter(({ move }) => !move.endsWith("9"))
    .sort((a, b) => b.score - a.score);
  const [played, ...rivals] = Array.from({ length: dataset.alternatives.count }, (_, i) => {
    const points = `${dataset.alternatives.bytes.slice(36 * i, 36 * i + 32).sort()}`;
    return rated.find((known) => known.points === points);
  });
  expect(played.move).toBe("e0e1");
  expect(rivals).toHaveLength(6);
  for (const { score } of rivals) expect(score).toBeGreaterThan(rated[5].score - 6);
});

test("training lowers the loss, and the engine's integers give the trainer's answer", () => {
  const [model, dataset] = [freshModel(), storedGames()];
  const schedule = { epochs: 100, rate: 0.01, piecePace: 1, resultWeight: 0.5, seed: 1 };
  const losses = Array.from(
    { length: 100 },
    (_, epoch) => trainEpoch(model, dataset, schedule, epoch).trainingLoss,
  );
  expect(losses.at(-1)).toBeLessThan(losses[0] / 4);

  const network = quantise(model);
  const [reloaded, widened] = [freshModel(), freshModel([128, 2, 32, 16])];
  dequantise(network, reloaded);
  dequantise(network, widened);
  const evaluator = new Evaluator(layOutWeights(network));
  const board = Position.initial().play("h2e2").toBoard();
  evaluator.reset(board);
  const samples = new Samples();
  samples.add(board, evaluator.evaluate(board), 1);
  for (const [subject, centipawns] of [
    [model, 15],
    [reloaded, 3],
    [widened, 3],
  ] as const) {
    expect(Math.sqrt(lossOf(subject, samples, Uint32Array.of(0), 0))).toBeLessThan(
      centipawns / LOGISTIC_CP / 4,
    );
  }
});

test("a network without relations keeps its scores when it grows them", () => {
  const network = parseNetwork(readFileSync(new URL("../nnue/fixtures/v1.nnue", import.meta.url)));
  const [same, grown] = [freshModel([32, 1]), freshModel()];
  const choices = Uint32Array.from({ length: 100 }, (_, i) => 7 * i);
  const [before, after] = [same, grown].map((model) => {
    dequantise(network, model);
    return lossOf(model, storedGames().training, choices, 0);
  });
  expect(after).toBeCloseTo(before, 4);
  expect(canGrow(quantise(grown), same)).toBe(false);
});

test("positions drawn from a table are quiet, and carry its result", () => {
  const store = new Map();
  buildTables("KPKA", store);
  const [table, tablebase, board, random] = [
    new PackedTable(store.get("KPKA")),
    new Tablebase(store),
    new Board(),
    seededRandom(1),
  ];
  const results = new Set();
  for (let n = 0; n < 300; n++) {
    const score = drawQuietPosition(table, board, random);
    const position = Position.fromBoard(board);
    expect(tablebase.outcome(position).result).toBe(["loss", "draw", "win"][1 + Math.sign(score)]);
    expect(position.legalMoves().some((move) => position.pieceAt(move.slice(2)))).toBe(false);
    results.add(Math.sign(score));
  }
  expect(results.size).toBe(3);
});

test("hindsight carries the later scores and the result back, for each mover in turn", () => {
  const centipawns = (share: number) => Math.round(LOGISTIC_CP * Math.log(share / (1 - share)));
  // The mover at the last ply expects 0.56, so those before expect 0.5 − 0.95 × 0.06 and 0.5 + 0.95 × 0.057.
  expect(withHindsight([0, 0, centipawns(0.56)], UNFINISHED)).toEqual([0.55415, 0.443, 0.56].map(centipawns));
  // Of a sudden loss, 0.1 fades by 0.95 a ply and the other 0.4 by 0.8.
  const fall = (plies: number) => 0.1 * 0.95 ** plies + 0.4 * 0.8 ** plies;
  expect(withHindsight([0, 0], 2)).toEqual([0.5 + fall(2), 0.5 - fall(1)].map(centipawns));
  expect(withHindsight([0, 0, 0], 0)).toEqual([0.5 - fall(3), 0.5 + fall(2), 0.5 - fall(1)].map(centipawns));
  // A steady climb counts in full, though it adds up to more than 0.1.
  const climb = withHindsight([0.5, 0.42, 0.66, 0.26].map(centipawns), UNFINISHED);
  expect(Math.abs(climb[0] - centipawns(0.5 + 0.08 * (0.95 + 0.95 ** 2 + 0.95 ** 3)))).toBeLessThan(2);
  expect(withHindsight([120, -120], UNFINISHED)).toEqual([120, -120]);
  expect(
    withHindsight([30_000, -30_000], 2)
      .map(Math.abs)
      .every((score) => score < 5000),
  ).toBe(true);
});

test("a model that could overflow is not exported", () => {
  const model = freshModel([32, 2]);
  model.parameters.fill(5, 0, 40 * 32);
  expect(() => quantise(model)).toThrow(/accumulator would overflow/);
  model.parameters[0] = Number.NaN;
  expect(() => quantise(model)).toThrow(/hidden weights/);
});

test("self-play files and checkpoints of format version 1 still open", () => {
  expect(parsePlayedGames(fixture("v1.qsp"))).toHaveLength(12);
  expect(storedGames().training.count).toMatchInlineSnapshot(`797`);
  const model = new Model(shapeFrom([32, 1]));
  expect(restoreCheckpoint(model, gunzipSync(fixture("v1.checkpoint.gz")))).toBe(1);
  expect(quantise(model)).toEqual(
    parseNetwork(readFileSync(new URL("../nnue/fixtures/v1.nnue", import.meta.url))),
  );
  expect(() => restoreCheckpoint(freshModel(), gunzipSync(fixture("v1.checkpoint.gz")))).toThrow(/1 buckets/);
});

test("self-play files and checkpoints of format version 2 still open", () => {
  expect(parsePlayedGames(fixture("v2.qsp")).map(({ redResult }) => redResult)).toContain(UNFINISHED);
  expect(restoreCheckpoint(new Model(shapeFrom([32, 1])), gunzipSync(fixture("v2.checkpoint.gz")))).toBe(1);
});

test("selfplay follows games move for move, and train grows a network by them and by tables", () => {
  const cwd = scratchFolder();
  writeFileSync(join(cwd, "game.pgn"), "1. h2e2 h9g7 2. h0g2 i9h9 *");
  expect(qiju(["selfplay", "-o", "games", "--follow"], { cwd }).status).toBe(2);
  qiju(["selfplay", "-o", "games", "--follow", "--openings", "game.pgn", "--nodes", "30"], { cwd });
  const games = parsePlayedGames(readFileSync(join(cwd, "games", "000000.qsp")));
  expect(games.map(({ moves }) => moves.map(decodeMove))).toEqual([["h2e2", "h9g7", "h0g2", "i9h9"]]);

  buildTables("KPK", new TableFolder(join(cwd, "tables")));
  writeFileSync(join(cwd, "old"), readFileSync(new URL("../nnue/fixtures/v1.nnue", import.meta.url)));
  const flags =
    "games -o new --from old --width 64 --relation-width 32 --prefer game.pgn --tables tables --epochs 1";
  expect(qiju(["train", ...flags.split(" ")], { cwd }).stderr).toMatch(/^5 positions/);
  expect(parseNetwork(readFileSync(join(cwd, "new")))).toMatchObject({ width: 64, relationWidth: 32 });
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
