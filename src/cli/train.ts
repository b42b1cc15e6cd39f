import { existsSync, readdirSync, statSync } from "node:fs";
import { join } from "node:path";
import type { Command } from "commander";
import { InputError } from "../base/errors.ts";
import { seededRandom } from "../base/random.ts";
import { findTable } from "../endgame/store.ts";
import type { Table } from "../endgame/table.ts";
import { PHASES } from "../nnue/features.ts";
import {
  describeShape,
  formatNetwork,
  isValidShape,
  MAX_RELATION_WIDTH,
  MAX_SECOND_WIDTH,
  MAX_WIDTH,
  type Network,
  parseNetwork,
  SECOND_STEP,
  SHAPE_FIELDS,
  type Shape,
  shapeFrom,
  WIDTH_STEP,
} from "../nnue/network.ts";
import { readWith, writeWhole } from "../node/files.ts";
import { listGameFiles } from "../node/game-files.ts";
import { SELFPLAY_EXTENSION } from "../node/selfplay-folder.ts";
import { TableFolder } from "../node/tables.ts";
import { addAlternatives } from "../training/alternatives.ts";
import { formatCheckpoint, restoreCheckpoint } from "../training/checkpoint.ts";
import { Model } from "../training/model.ts";
import { Pass } from "../training/pass.ts";
import { canGrow, dequantise, quantise } from "../training/quantise.ts";
import { addRecordedGame } from "../training/recorded-games.ts";
import { Dataset } from "../training/samples.ts";
import { addPlayedGame, parsePlayedGames } from "../training/selfplay-file.ts";
import { addTableSamples, measureDiscounts } from "../training/table-samples.ts";
import { type Schedule, trainEpoch } from "../training/trainer.ts";
import { decimal, namedPath, wholeNumber } from "./shared/arguments.ts";
import { Destinations } from "./shared/destinations.ts";
import { formatDuration } from "./shared/progress.ts";
import { UsageError } from "./shared/report.ts";
import { soundGames } from "./shared/sound-games.ts";

interface Flags extends Schedule, Partial<Shape> {
  output: string;
  tables?: string;
  prefer?: string[];
  from?: string;
  resume?: boolean;
}

const PLAIN_SHAPE = shapeFrom([128, 1]);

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

async function addPreferences(dataset: Dataset, paths: string[], model: Model): Promise<void> {
  const pass = new Pass(model);
  model.merge();
  for await (const game of soundGames(paths)) addAlternatives(dataset, game, pass);
}

function readTables(path: string): Table[] {
  const folder = new TableFolder(path);
  const tables = folder
    .endings()
    .sort()
    .flatMap((ending) => findTable(folder, ending) ?? []);
  if (tables.length === 0) throw new InputError("train.no-data", `there is no endgame table in ${path}`);
  return tables;
}

function startModel(flags: Flags, network: Network | undefined): Model {
  const shape = shapeFrom(SHAPE_FIELDS.map((field) => flags[field] ?? (network ?? PLAIN_SHAPE)[field]));
  if (!isValidShape(shape)) {
    throw new UsageError(
      `--width and --relation-width, which is no larger, must be multiples of ${WIDTH_STEP}; --second-width needs --relation-width, and must be a multiple of ${SECOND_STEP}`,
    );
  }
  const model = new Model(shape);
  model.initialise(seededRandom(flags.seed));
  if (network && !canGrow(network, model)) {
    throw new UsageError(`${flags.from} cannot grow into that shape from its own: ${describeShape(network)}`);
  }
  if (network) dequantise(network, model);
  return model;
}

async function train(paths: string[], flags: Flags): Promise<void> {
  new Destinations(listGameFiles([...paths, ...(flags.prefer ?? [])])).checkFile(flags.output);
  const start = flags.from === undefined ? undefined : readWith(flags.from, parseNetwork);
  const tables = flags.tables === undefined ? undefined : readTables(flags.tables);
  const model = startModel(flags, start);
  const checkpoint = `${flags.output}.checkpoint`;
  const first = flags.resume ? readWith(checkpoint, (bytes) => restoreCheckpoint(model, bytes)) : 0;
  const dataset = await loadDataset(paths);
  const random = seededRandom(flags.seed);
  // A resumed run must choose the same alternatives, so they come from the model as it started.
  if (flags.prefer) await addPreferences(dataset, flags.prefer, startModel(flags, start));
  if (tables) addTableSamples(dataset, tables, random);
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
  const bytes = formatNetwork(quantise(model, tables ? measureDiscounts(tables, random) : start?.discounts));
  writeWhole(flags.output, bytes);
  console.log(`${flags.output}: ${describeShape(model.shape)}, ${bytes.length} bytes`);
}

export function define(command: Command): void {
  command
    .argument("<data...>", "folders from `qiju selfplay`, or game files with results")
    .requiredOption(
      "-o, --output <file>",
      "the network to write; FILE.checkpoint is saved after each epoch",
      namedPath,
    )
    .option(
      "--width <units>",
      "hidden units for each side (default: 128)",
      wholeNumber(WIDTH_STEP, MAX_WIDTH),
    )
    .option(
      "--buckets <count>",
      "output layers, chosen by the material left (default: 1)",
      wholeNumber(1, PHASES),
    )
    .option(
      "--relation-width <units>",
      "how many of them also hear what blocks and attacks what (default: 0)",
      wholeNumber(0, MAX_RELATION_WIDTH),
    )
    .option(
      "--second-width <units>",
      "units of a second layer over those (default: 0)",
      wholeNumber(0, MAX_SECOND_WIDTH),
    )
    .option("--tables <folder>", "also learn from these endgame tables", namedPath)
    .option("--prefer <files...>", "also learn to prefer the quiet moves of these games")
    .option("--epochs <count>", "passes over the data", wholeNumber(1, 10_000), 8)
    .option("--rate <rate>", "the highest learning rate", decimal(0, 1), 0.003)
    .option(
      "--piece-pace <share>",
      "the pieces' share of that rate: a low one keeps what --from knows",
      decimal(0, 1),
      1,
    )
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
    .option(
      "--from <network>",
      "start from this network's weights, and from its shape where no flag widens it",
    )
    .option("--resume", "go on from the checkpoint")
    .action(train);
}
