import { existsSync, readdirSync, statSync } from "node:fs";
import { join } from "node:path";
import type { Command } from "commander";
import { InputError } from "../base/errors.ts";
import { seededRandom } from "../base/random.ts";
import { PHASES } from "../nnue/features.ts";
import { formatNetwork, isValidShape, MAX_WIDTH, parseNetwork, WIDTH_STEP } from "../nnue/network.ts";
import { readWith, writeWhole } from "../node/files.ts";
import { listGameFiles } from "../node/game-files.ts";
import { SELFPLAY_EXTENSION } from "../node/selfplay-folder.ts";
import { Model } from "../training/model.ts";
import { dequantise, quantise } from "../training/quantise.ts";
import { addRecordedGame } from "../training/recorded-games.ts";
import { Dataset } from "../training/samples.ts";
import { addPlayedGame, parsePlayedGames } from "../training/selfplay-file.ts";
import { formatCheckpoint, restoreCheckpoint, type Schedule, trainEpoch } from "../training/trainer.ts";
import { decimal, namedPath, wholeNumber } from "./shared/arguments.ts";
import { Destinations } from "./shared/destinations.ts";
import { formatDuration } from "./shared/progress.ts";
import { UsageError } from "./shared/report.ts";
import { soundGames } from "./shared/sound-games.ts";

interface Flags extends Schedule {
  output: string;
  width: number;
  buckets: number;
  from?: string;
  resume?: boolean;
}

function selfPlayFiles(path: string): string[] {
  const isFolder = existsSync(path) && statSync(path).isDirectory();
  const names = isFolder ? readdirSync(path, { recursive: true, encoding: "utf8" }).sort() : [];
  const paths = isFolder ? names.map((name) => join(path, name)) : [path];
  return paths.filter((name) => name.endsWith(SELFPLAY_EXTENSION));
}

async function loadDataset(paths: string[]): Promise<Dataset> {
  const dataset = new Dataset();
  for (const path of paths) {
    const files = selfPlayFiles(path);
    for (const file of files) {
      readWith(file, (bytes) => {
        for (const game of parsePlayedGames(bytes)) addPlayedGame(dataset, game);
      });
    }
    if (files.length === 0) for await (const game of soundGames([path])) addRecordedGame(dataset, game);
  }
  if (dataset.training.count === 0) {
    throw new InputError("train.no-data", `there is no game with moves and a result in ${paths.join(", ")}`);
  }
  return dataset;
}

function startModel({ from, width, buckets, seed }: Flags): Model {
  if (from !== undefined) {
    const network = readWith(from, parseNetwork);
    const model = new Model(network.width, network.buckets);
    dequantise(network, model);
    return model;
  }
  if (!isValidShape(width, buckets)) throw new UsageError(`--width must be a multiple of ${WIDTH_STEP}`);
  const model = new Model(width, buckets);
  model.initialise(seededRandom(seed));
  return model;
}

async function train(paths: string[], flags: Flags): Promise<void> {
  new Destinations(listGameFiles(paths)).checkFile(flags.output);
  const model = startModel(flags);
  const checkpoint = `${flags.output}.checkpoint`;
  const first = flags.resume ? readWith(checkpoint, (bytes) => restoreCheckpoint(model, bytes)) : 0;
  const dataset = await loadDataset(paths);
  console.error(`${dataset.training.count} positions to train on, ${dataset.validation.count} held out`);
  writeWhole(checkpoint, formatCheckpoint(model, first));
  for (let epoch = first; epoch < flags.epochs; epoch++) {
    const startMs = performance.now();
    const { trainingLoss, validationLoss } = trainEpoch(model, dataset, flags, epoch);
    writeWhole(checkpoint, formatCheckpoint(model, epoch + 1));
    const losses = `training loss ${trainingLoss.toFixed(6)}, validation loss ${validationLoss?.toFixed(6) ?? "none"}`;
    console.log(
      `epoch ${epoch + 1}/${flags.epochs}: ${losses}, ${formatDuration(performance.now() - startMs)}`,
    );
  }
  const bytes = formatNetwork(quantise(model));
  writeWhole(flags.output, bytes);
  console.log(`${flags.output}: ${model.width} wide, ${model.buckets} buckets, ${bytes.length} bytes`);
}

export function define(command: Command): void {
  command
    .argument("<data...>", "folders from `qiju selfplay`, or game files with results")
    .requiredOption(
      "-o, --output <file>",
      "the network to write; FILE.checkpoint is saved after each epoch",
      namedPath,
    )
    .option("--width <units>", "hidden units for each side", wholeNumber(WIDTH_STEP, MAX_WIDTH), 128)
    .option("--buckets <count>", "output layers, chosen by the material left", wholeNumber(1, PHASES), 1)
    .option("--epochs <count>", "passes over the data", wholeNumber(1, 10_000), 8)
    .option("--rate <rate>", "the highest learning rate", decimal(0, 1), 0.003)
    .option(
      "--result-weight <share>",
      "the result's share of the target, against the score's",
      decimal(0, 1),
      0.05,
    )
    .option(
      "--seed <number>",
      "for the first weights and the order of samples",
      wholeNumber(0, 2 ** 31 - 1),
      1,
    )
    .option("--from <network>", "start from this network's shape and weights")
    .option("--resume", "go on from the checkpoint")
    .action(train);
}
