import type { Command } from "commander";
import { InputError } from "../base/errors.ts";
import { mix32, seededRandom } from "../base/random.ts";
import { shippedBook } from "../node/engine.ts";
import { writeWhole } from "../node/files.ts";
import { runJobs } from "../node/jobs/run.ts";
import {
  MAX_FOLLOWED_PLIES,
  MAX_SELFPLAY_NODES,
  type SelfPlayInput,
  selfPlayJob,
} from "../node/jobs/selfplay.ts";
import { readNetwork } from "../node/network-file.ts";
import { openSelfPlayFolder } from "../node/selfplay-folder.ts";
import { formatFen, parseFen } from "../notation/fen.ts";
import { Book } from "../openings/book.ts";
import { bookLine, drawOpening, type Line } from "../training/selfplay-openings.ts";
import { namedPath, wholeNumber } from "./shared/arguments.ts";
import { addJobOptions, type JobFlags, jobOptions } from "./shared/job-options.ts";
import { Progress } from "./shared/progress.ts";
import { printNotice, UsageError } from "./shared/report.ts";
import { soundGames } from "./shared/sound-games.ts";

interface Flags extends JobFlags {
  output: string;
  games: number;
  nodes: number;
  seed: number;
  openings?: string[];
  follow?: boolean;
}

const GAMES_PER_JOB = 50;
/** Openings are drawn for this many jobs at a time, which bounds the memory and the wait at the start. */
const JOBS_PER_ROUND = 400;

async function readLines(paths: string[]): Promise<Line[]> {
  const lines: Line[] = [];
  for await (const game of soundGames(paths)) {
    lines.push({ start: parseFen(game.fen), moves: game.moves.map(({ move }) => move) });
  }
  if (lines.length === 0)
    throw new InputError("selfplay.no-openings", `there is no game in ${paths.join(", ")}`);
  return lines;
}

async function selfPlay(flags: Flags): Promise<void> {
  const { nodes, seed } = flags;
  const lines = flags.openings && (await readLines(flags.openings));
  if (flags.follow && !lines) throw new UsageError("--follow needs the games of --openings");
  const followed = flags.follow ? lines : undefined;
  const games = Math.min(flags.games, followed?.length ?? Infinity);
  const book = new Book(shippedBook());
  const network = readNetwork(flags.network);
  const folder = openSelfPlayFolder(flags.output, { nodes, seed, network, follow: flags.follow });
  const jobs = Math.ceil(games / GAMES_PER_JOB);
  const sizeOf = (job: number): number => Math.min(GAMES_PER_JOB, games - job * GAMES_PER_JOB);
  const missing = [...Array(jobs).keys()].filter((job) => folder.gamesIn(job) < sizeOf(job));
  let done = games - missing.reduce((sum, job) => sum + sizeOf(job), 0);
  if (done > 0) printNotice(`resuming: ${done} of ${games} games are in ${flags.output}`);

  const inputFor = (job: number): SelfPlayInput => {
    const jobSeed = mix32(mix32(seed) + job) >>> 0;
    if (followed) {
      const batch = followed.slice(job * GAMES_PER_JOB).slice(0, sizeOf(job));
      const moves = batch.map((line) => line.moves.slice(0, MAX_FOLLOWED_PLIES));
      return { seed: jobSeed, nodes, openings: batch.map(({ start }) => formatFen(start)), moves };
    }
    const random = seededRandom(~jobSeed);
    const openings = Array.from({ length: sizeOf(job) }, () => {
      const line = lines ? lines[Math.floor(random() * lines.length)] : bookLine(book, random);
      return formatFen(drawOpening(line, random));
    });
    return { seed: jobSeed, nodes, openings };
  };
  const progress = new Progress("Self-play", done / games);
  let positions = 0;
  for (let first = 0; first < missing.length; first += JOBS_PER_ROUND) {
    const round = missing.slice(first, first + JOBS_PER_ROUND);
    const options = { ...jobOptions(flags), checkpoint: false as const };
    for await (const { index, result } of runJobs(selfPlayJob, round.map(inputFor), options)) {
      writeWhole(folder.pathOf(round[index]), Buffer.from(result.file, "base64"));
      done += sizeOf(round[index]);
      positions += result.positions;
      progress.update(done / games, `${done} games, ${positions} new positions`);
    }
  }
  progress.clear();
  console.log(`${games} games in ${flags.output}, ${positions} new positions`);
}

export function define(command: Command): void {
  command
    .requiredOption(
      "-o, --output <folder>",
      "where to keep the games; the same command resumes there",
      namedPath,
    )
    .option("--games <count>", "how many games the folder should hold", wholeNumber(1, 50_000_000), 1000)
    .option(
      "--nodes <count>",
      "about how many nodes each search has",
      wholeNumber(1, MAX_SELFPLAY_NODES),
      1000,
    )
    .option("--openings <files...>", "start from positions of these games (default: from the book)")
    .option("--follow", "score the games of --openings as they were played, instead of playing")
    .option("--seed <number>", "another seed gives other games", wholeNumber(0, 2 ** 31 - 1), 1);
  addJobOptions(command, { network: true, checkpoint: false }).action(selfPlay);
}
