import { readFileSync } from "node:fs";
import { extname, parse } from "node:path";
import { type Command, Option } from "commander";
import type { Language } from "../base/languages.ts";
import { counted } from "../base/particulars.ts";
import { type PageOptions, PageWriter } from "../formats/html/writer.ts";
import type { Encoding, Problem, ReadOptions, WriteFormat, WriteOptions } from "../formats/types.ts";
import { FILE_EXTENSIONS, GameWriter } from "../formats/write.ts";
import {
  type FileItem,
  type GameFile,
  listGameFiles,
  readGameFile,
  shareCounter,
} from "../node/game-files.ts";
import { packagePath } from "../node/package.ts";
import type { Notation } from "../notation/move-name.ts";
import { NOTATIONS } from "../notation/move-name.ts";
import { withOpeningTags } from "../openings/ecco/names.ts";
import { Destinations, namesFolder } from "./shared/destinations.ts";
import { openingLanguageOption } from "./shared/opening-language.ts";
import { Output } from "./shared/output.ts";
import { Progress } from "./shared/progress.ts";
import { encodingOption, type FileProblem, reportProblems, Tally } from "./shared/reading.ts";
import { printable, UsageError } from "./shared/report.ts";

type Format = WriteFormat | "html";
/** A page takes its title from its file. */
type Writing = WriteOptions | Omit<PageOptions, "title">;

const EXTENSIONS: Record<Format, string> = { ...FILE_EXTENSIONS, html: "html" };
const FORMATS = Object.keys(EXTENSIONS) as Format[];

interface Options {
  to?: Format;
  notation?: Notation;
  encoding?: Encoding;
  outputEncoding?: Encoding;
  output?: string;
  repair?: boolean;
  nameOpenings?: boolean;
  language?: Language;
}

class Conversion {
  readonly tally = new Tally();
  readonly progress = new Progress("Converting");
  filesWritten = 0;
  private readonly reading: ReadOptions;
  private readonly writing: Writing;
  /** Of the names of openings, if they are to be filled in. */
  private readonly naming: Language | undefined;
  private readonly onBytes: (count: number) => void;

  constructor(files: GameFile[], reading: ReadOptions, writing: Writing, naming?: Language) {
    this.reading = reading;
    this.writing = writing;
    this.naming = naming;
    this.onBytes = shareCounter(files, (share) =>
      this.progress.update(share, counted(this.tally.games, "game")),
    );
  }

  async *read(files: GameFile[]): AsyncGenerator<FileItem> {
    for (const file of files) yield* readGameFile(file, this.reading, this.onBytes);
  }

  /** Writes items as one file, which is made only if there is a game for it. No path is standard output. */
  async write(items: AsyncIterable<FileItem> | FileItem[], pathFor: () => string | undefined): Promise<void> {
    const { format } = this.writing;
    let writer: Pick<GameWriter, "write" | "end"> = this.writerFor();
    const listed: FileProblem[] = [];
    let output: Output | undefined;
    for await (const { file, game, number, problems } of items) {
      for (const problem of problems) {
        this.report(problem, file);
        if (format === "json") listed.push({ ...problem, file });
      }
      if (!game) continue;
      if (!output) {
        const path = pathFor();
        output = new Output(path);
        writer = this.writerFor(path ?? file);
      }
      const written = writer.write(this.naming ? withOpeningTags(game, this.naming) : game);
      if (written.bytes.length > 0) this.tally.games++;
      for (const problem of written.problems) this.report({ ...problem, game: number }, file);
      await output.write(written.bytes);
    }
    const ending = writer.end(listed);
    for (const problem of ending.problems) {
      this.report({
        ...problem,
        message: `${problem.message}; name a folder with -o to get a file for each`,
      });
    }
    if (output) this.filesWritten++;
    else if (format === "json" && pathFor === standardOutput) output = new Output();
    await output?.write(ending.bytes);
    await output?.commit();
  }

  /** One file for each source. XQF holds one game, so a source with more gets a folder of files. */
  async writeFolder(folder: string, source: GameFile, destinations: Destinations): Promise<void> {
    const extension = EXTENSIONS[this.writing.format];
    const whole = (): string => destinations.inFolder(folder, source, extension);
    if (this.writing.format !== "xqf") return this.write(this.read([source]), whole);
    const apart = (item: FileItem): Promise<void> => {
      const { Title, Red, Black } = item.game?.tags ?? {};
      const title = Title || [Red, Black].filter(Boolean).join(" - ");
      return this.write([item], () =>
        destinations.inFolder(folder, source, extension, { number: item.number, title }),
      );
    };
    let first: FileItem | undefined;
    for await (const item of this.read([source])) {
      if (item.game && item.number === 1) {
        first = item;
        continue;
      }
      if (item.game && first) await apart(first);
      if (item.game) first = undefined;
      await apart(item);
    }
    if (first) await this.write([first], whole);
  }

  private writerFor(path = ""): GameWriter | PageWriter {
    const { writing } = this;
    return writing.format === "html"
      ? new PageWriter({ ...writing, title: parse(path).name })
      : new GameWriter(writing);
  }

  private report(problem: Problem, file?: string): void {
    this.tally.add(problem);
    this.progress.clear();
    reportProblems([problem], file);
  }
}

const standardOutput = (): undefined => undefined;

function chooseFormat({ to, output }: Options): Format {
  const extension = extname(output ?? "").toLowerCase();
  const format = to ?? FORMATS.find((name) => extension === `.${EXTENSIONS[name]}`);
  if (!format) throw new UsageError(`say what to write with --to: ${FORMATS.join(", ")}`);
  return format;
}

/** What is not asked for is left to the browser of whoever opens the page. */
function pageOptions({ language, notation }: Options, command: Command): Writing {
  const attributes = {
    lang: language,
    notation: command.getOptionValueSource("notation") === "default" ? undefined : notation,
  };
  return {
    format: "html",
    script: readFileSync(packagePath("dist/element/qiju-board.js"), "utf8"),
    attributes,
  };
}

async function convert(paths: string[], options: Options, command: Command): Promise<void> {
  const format = chooseFormat(options);
  const path = options.output === "-" ? undefined : options.output;
  if (format === "xqf" && path === undefined && process.stdout.isTTY) {
    throw new UsageError("XQF is binary: name a file or a folder with -o");
  }
  const { notation, repair, encoding, outputEncoding } = options;
  // GBK is what detection falls back on, so naming it for a PGN can only be a wish for the output.
  const forOldPrograms =
    format === "pgn" && !outputEncoding && (encoding === "gbk" || encoding === "gb18030");
  // Big5 has no simplified characters.
  const traditional = notation === "traditional" || outputEncoding === "big5";
  const files = listGameFiles(paths);
  const conversion = new Conversion(
    files,
    { repair, encoding: forOldPrograms ? undefined : encoding },
    format === "html"
      ? pageOptions(options, command)
      : { format, notation, encoding: forOldPrograms ? encoding : outputEncoding },
    options.nameOpenings ? (options.language ?? (traditional ? "zh-Hant" : "zh-Hans")) : undefined,
  );
  const destinations = new Destinations(files);
  const toFolder = path !== undefined && namesFolder(path);
  try {
    if (toFolder) {
      for (const source of files) await conversion.writeFolder(path, source, destinations);
    } else {
      destinations.checkFile(path);
      await conversion.write(conversion.read(files), path === undefined ? standardOutput : () => path);
    }
  } finally {
    conversion.progress.clear();
  }
  const { tally, filesWritten } = conversion;
  if (tally.repairable > 0) console.error("Add --repair to apply the likeliest repairs.");
  if (path === undefined) return;
  const where = toFolder ? `${counted(filesWritten, "file")} in ${path}` : path;
  console.error(
    filesWritten > 0
      ? printable(`Wrote ${counted(tally.games, "game")} to ${where}`)
      : "Nothing was written.",
  );
}

export function define(command: Command): void {
  command
    .argument("<files...>", "game files in any format, folders or zips of them, or - for standard input")
    .addOption(
      new Option("--to <format>", "what to write (default: by the extension of -o)").choices(FORMATS),
    )
    .addOption(
      new Option("--notation <name>", "for PGN, text and HTML").choices(NOTATIONS).default("chinese"),
    )
    .addOption(
      encodingOption(
        "--encoding",
        "the input's encoding (default: detected); gbk with --to pgn is the output's",
      ),
    )
    .addOption(encodingOption("--output-encoding", "for PGN, DhtmlXQ and text (default: utf-8)"))
    .option("-o, --output <path>", "a file, or a folder (end a new one with /) to get a file for each input")
    .option("--repair", "apply the likeliest repair of each misprint, and report it")
    .option("--name-openings", "fill the ECCO, Opening and Variation tags where they are missing")
    .addOption(openingLanguageOption("of the names of openings (default: Chinese), and of an HTML page"))
    .action(convert);
}
