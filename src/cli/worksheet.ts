import { type Command, Option } from "commander";
import { InputError } from "../base/errors.ts";
import { LANGUAGES } from "../base/languages.ts";
import { counted } from "../base/particulars.ts";
import { PIECE_SETS } from "../diagram/piece-art.ts";
import { BOTTOMS } from "../diagram/worksheet/figures.ts";
import { PAPERS } from "../diagram/worksheet/style.ts";
import {
  drawWorksheet,
  LAYOUTS,
  MAX_PER_PAGE,
  MAX_RECORDS,
  MIN_PER_PAGE,
  type WorksheetOptions,
} from "../diagram/worksheet/worksheet.ts";
import type { Encoding } from "../formats/types.ts";
import type { GameRecord } from "../game/record.ts";
import { isHeading } from "../game/study.ts";
import { isMotif, THEMES, type Theme } from "../learn/puzzles/themes.ts";
import { motifTitle } from "../motifs/names.ts";
import { writeWhole } from "../node/files.ts";
import { listGameFiles, readGameFiles } from "../node/game-files.ts";
import { NOTATIONS } from "../notation/move-name.ts";
import { wholeNumber } from "./shared/arguments.ts";
import { Destinations } from "./shared/destinations.ts";
import { encodingOption, reportProblems } from "./shared/reading.ts";
import { printable, UsageError } from "./shared/report.ts";

interface Flags extends WorksheetOptions {
  output?: string;
  encoding?: Encoding;
  theme?: Theme;
  from: number;
  count?: number;
}

async function* recordsIn(paths: string[], { encoding, theme }: Flags): AsyncGenerator<GameRecord> {
  if (theme) yield* (await import("../learn/puzzles/bank.ts")).puzzleRecords(theme);
  for await (const { file, game, problems } of readGameFiles(paths, { encoding })) {
    reportProblems(problems, file);
    if (game && !isHeading(game)) yield game;
  }
}

async function takeRange(source: AsyncIterable<GameRecord>, { from, count }: Flags): Promise<GameRecord[]> {
  const records: GameRecord[] = [];
  let seen = 0;
  for await (const record of source) {
    if (++seen >= from) records.push(record);
    if (records.length === count) break;
    if (records.length > MAX_RECORDS) {
      const message = `a worksheet holds at most ${MAX_RECORDS} puzzles and games: choose some with --from and --count`;
      throw new InputError("worksheet.length", message);
    }
  }
  if (records.length > 0) return records;
  const cause =
    seen > 0 ? `--from is ${from}, but the input has ${counted(seen, "record")}` : "no game was found";
  throw new InputError("worksheet.empty", `nothing to print: ${cause}`);
}

async function worksheet(paths: string[], flags: Flags): Promise<void> {
  const path = flags.output === "-" ? undefined : flags.output;
  if (/\.pdf$/i.test(path ?? ""))
    throw new UsageError("a worksheet is HTML: write OUT.html, and print it to PDF from a browser");
  const { theme, language } = flags;
  if (paths.length > 0 === (theme !== undefined)) throw new UsageError("give either files or --theme");
  const title = flags.title ?? (theme && isMotif(theme) ? motifTitle(theme, language) : undefined);
  new Destinations(listGameFiles(paths)).checkFile(path);
  const { html, puzzles, games } = drawWorksheet(await takeRange(recordsIn(paths, flags), flags), {
    ...flags,
    title,
  });
  if (path === undefined) return void process.stdout.write(html);
  writeWhole(path, html);
  const contents = [puzzles && counted(puzzles, "puzzle"), games && counted(games, "game")].filter(Boolean);
  console.error(printable(`Wrote ${contents.join(" and ")} to ${path}`));
}

export function define(command: Command): void {
  const choice = (flags: string, description: string, choices: readonly string[]): Option =>
    new Option(flags, description).choices(choices);
  command
    .argument("[files...]", "game files in any format, folders or zips of them, or - for standard input")
    .addOption(choice("--theme <name>", "print Qiju's own puzzles of a theme, the easiest first", THEMES))
    .option("-o, --output <file>", "an HTML page to print from a browser (default: standard output)")
    .option("--title <text>", "at the head of each page of puzzles")
    .addOption(choice("--paper <size>", "the paper", Object.keys(PAPERS)).default("a4"))
    .option("--per-page <count>", "diagrams on a page", wholeNumber(MIN_PER_PAGE, MAX_PER_PAGE), 9)
    .addOption(
      choice("--layout <kind>", "auto sets positions as puzzles, and prints whole games", LAYOUTS).default(
        "auto",
      ),
    )
    .option("--no-answers", "leave the answers out")
    .option("--from <number>", "the first record to print", wholeNumber(1, 1e9), 1)
    .option("--count <count>", "how many to print (default: all)", wholeNumber(1, MAX_RECORDS))
    .addOption(choice("--bottom <side>", "the side at the bottom of diagrams", BOTTOMS).default("red"))
    .addOption(choice("--language <tag>", "of the headings and tasks", LANGUAGES).default("en"))
    .addOption(choice("--notation <name>", "how moves are written (default: the language's)", NOTATIONS))
    .addOption(choice("--pieces <set>", "the piece set (default: the language's)", PIECE_SETS))
    .addOption(encodingOption("--encoding", "the input's encoding (default: detected)"))
    .action(worksheet);
}
