import { extname } from "node:path";
import { type Command, Option } from "commander";
import { InputError } from "../base/errors.ts";
import { counted } from "../base/particulars.ts";
import { MAX_DELAY_MS, MIN_DELAY_MS } from "../diagram/animation.ts";
import { drawBmp, drawGif, drawPng } from "../diagram/pictures.ts";
import type { PieceSet } from "../diagram/piece-art.ts";
import { DIAGRAM_STYLES, type DiagramStyle, drawSvg, MAX_WIDTH, MIN_WIDTH } from "../diagram/svg.ts";
import { drawText } from "../diagram/text.ts";
import type { Encoding } from "../formats/types.ts";
import { writeWhole } from "../node/files.ts";
import { listGameFiles, readGameFiles } from "../node/game-files.ts";
import { INITIAL_FEN, parseFen, parseSetup } from "../notation/fen.ts";
import type { PlayedLine } from "../review/types.ts";
import { Referee } from "../rules/referee.ts";
import { wholeNumber } from "./shared/arguments.ts";
import { piecesOption, wantsColor } from "./shared/board-options.ts";
import { Destinations } from "./shared/destinations.ts";
import { Progress } from "./shared/progress.ts";
import { encodingOption, reportProblems } from "./shared/reading.ts";
import { UsageError } from "./shared/report.ts";

const FORMATS = ["text", "svg", "png", "bmp", "gif"] as const;
type Format = (typeof FORMATS)[number];

interface Flags {
  fen?: string;
  output?: string;
  to?: Format;
  game: number;
  ply?: number;
  encoding?: Encoding;
  flip?: boolean;
  pieces: PieceSet;
  style: DiagramStyle;
  width?: number;
  delay: number;
}

function formatOf(output: string): Format {
  const extension = extname(output).slice(1).toLowerCase();
  const format = output === "-" || extension === "txt" ? "text" : FORMATS.find((name) => name === extension);
  if (!format)
    throw new UsageError(`${output} must end in .txt, .svg, .png, .bmp or .gif, unless --to names one`);
  return format;
}

/** The main line of one game in a file. Its problems are printed, and errors among them set the exit status. */
async function readMainLine(path: string, { game: wanted, encoding }: Flags): Promise<PlayedLine> {
  let count = 0;
  for await (const { file, game, problems } of readGameFiles([path], { encoding })) {
    if (game) count++;
    if (!game || count === wanted) reportProblems(problems, file);
    if (game && count === wanted) return { fen: game.fen, moves: game.moves.map(({ move }) => move) };
  }
  throw new InputError(
    "diagram.game",
    `${path} has ${counted(count, "game")}, so there is no game ${wanted}`,
  );
}

async function draw(
  { fen, moves }: PlayedLine,
  format: Format,
  color: boolean,
  flags: Flags,
): Promise<string | Uint8Array> {
  const { flip: flipped, pieces, style, width, delay: delayMs } = flags;
  if (format === "gif") {
    const progress = new Progress("Drawing");
    const onProgress = (share: number): void => progress.update(share);
    return drawGif(parseFen(fen), moves, { flipped, pieces, style, width, delayMs, onProgress }).finally(() =>
      progress.clear(),
    );
  }
  // A file may hold a setup that cannot be played, such as a study without a general.
  const setup = moves.length === 0 ? parseSetup(fen) : new Referee(parseFen(fen), moves).position;
  const drawer = { text: drawText, svg: drawSvg, png: drawPng, bmp: drawBmp }[format];
  const options = { flipped, pieces, style, width, color, lastMove: moves.at(-1) };
  return drawer(setup, options);
}

async function diagram(path: string | undefined, flags: Flags): Promise<void> {
  const { fen = INITIAL_FEN, output = "-" } = flags;
  const format = flags.to ?? formatOf(output);
  if (path !== undefined && flags.fen !== undefined)
    throw new UsageError("give either a file or --fen, not both");
  if (output === "-" && process.stdout.isTTY && format !== "text" && format !== "svg") {
    throw new UsageError(`a terminal cannot show ${format.toUpperCase()}: name a file with -o`);
  }
  if (path === undefined) parseFen(fen);
  else new Destinations(listGameFiles([path])).checkFile(output === "-" ? undefined : output);
  const line = path === undefined ? { fen, moves: [] } : await readMainLine(path, flags);
  const { ply = line.moves.length } = flags;
  if (ply > line.moves.length) {
    throw new InputError("diagram.ply", `there is no ply ${ply}: the game has ${line.moves.length}`);
  }
  const picture = await draw(
    { ...line, moves: line.moves.slice(0, ply) },
    format,
    output === "-" && wantsColor(),
    flags,
  );
  if (output === "-") process.stdout.write(picture);
  else writeWhole(output, picture);
}

export function define(command: Command): void {
  command
    .argument("[file]", "a game in any format; - is standard input")
    .option("--fen <fen>", "a position to draw instead (default: the start)")
    .option(
      "-o, --output <file>",
      "ends in .txt, .svg, .png, .bmp or .gif (default: text on standard output)",
    )
    .addOption(new Option("--to <format>", "the format, whatever the output's name").choices(FORMATS))
    .option("--game <number>", "which game of the file", wholeNumber(1, 1e9), 1)
    .option("--ply <count>", "stop after this many plies; 0 is the start (default: all)", wholeNumber(0, 1e9))
    .addOption(encodingOption("--encoding", "the file's encoding (default: detected)"))
    .option("--flip", "put Black at the bottom")
    .addOption(piecesOption("traditional"))
    .addOption(
      new Option("--style <name>", "print is black and white").choices(DIAGRAM_STYLES).default("wood"),
    )
    .option("--width <pixels>", "(default: 690, or 460 for a GIF)", wholeNumber(MIN_WIDTH, MAX_WIDTH))
    .option("--delay <ms>", "how long a GIF shows each move", wholeNumber(MIN_DELAY_MS, MAX_DELAY_MS), 1000)
    .action(diagram);
}
