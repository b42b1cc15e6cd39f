import { isDeepStrictEqual } from "node:util";
import { type Command, Option } from "commander";
import { LANGUAGES } from "../base/languages.ts";
import { counted } from "../base/particulars.ts";
import { safeJson } from "../formats/characters/escape.ts";
import { caught } from "../formats/problems.ts";
import type { Encoding } from "../formats/types.ts";
import { GameWriter } from "../formats/write.ts";
import type { GameRecord } from "../game/record.ts";
import { taggedRules } from "../game/rule-tags.ts";
import { listGameFiles, readGameFiles } from "../node/game-files.ts";
import { type ReviewInput, reviewJob } from "../node/jobs/review.ts";
import { runJobs } from "../node/jobs/run.ts";
import { parseFen } from "../notation/fen.ts";
import { NOTATIONS } from "../notation/move-name.ts";
import { formatMove } from "../notation/moves.ts";
import { annotateGame } from "../review/annotate.ts";
import { PlayerTable } from "../review/players.ts";
import {
  assembleReview,
  checkReviewable,
  DEFAULT_NODES,
  MAX_NODES,
  MIN_NODES,
  PLIES_A_JOB,
} from "../review/review.ts";
import { turningPoints } from "../review/turning-points.ts";
import type { Judgement, Review, SideSummary } from "../review/types.ts";
import { Voice, type WordingOptions } from "../review/voice.ts";
import { describeJudgement, describeSwing } from "../review/wording.ts";
import { completeRules, DEFAULT_RULES, type RuleBookName } from "../rules/rule-set.ts";
import { single, wholeNumber } from "./shared/arguments.ts";
import { Destinations } from "./shared/destinations.ts";
import { stampOf } from "./shared/engine-stamp.ts";
import { addJobOptions, type JobFlags, jobOptions } from "./shared/job-options.ts";
import { Output } from "./shared/output.ts";
import { formatPlayers } from "./shared/player-table.ts";
import { Progress } from "./shared/progress.ts";
import { encodingOption, type FileProblem, reportProblems } from "./shared/reading.ts";
import { printable } from "./shared/report.ts";
import { rulesOption } from "./shared/rules-option.ts";

interface Flags extends JobFlags, WordingOptions {
  json?: boolean;
  players?: boolean;
  output?: string;
  encoding?: Encoding;
  nodes: number;
  rules?: RuleBookName;
  engine?: string;
}

interface Entry {
  file: string;
  number: number;
  record: GameRecord;
  /** Absent if the game cannot be reviewed. */
  jobs?: ReviewInput[];
}

function jobsFor(
  { fen, moves: recorded, tags }: GameRecord,
  { nodes, rules: ruleBook, engine }: Flags,
): ReviewInput[] {
  const rules = completeRules({ ...taggedRules(tags), ...(ruleBook && { ruleBook }) });
  const moves = recorded.map(({ move }) => move);
  checkReviewable({ fen, moves });
  return Array.from({ length: Math.ceil(moves.length / PLIES_A_JOB) }, (_, part) => {
    const first = part * PLIES_A_JOB;
    return {
      fen,
      moves,
      first,
      end: first + PLIES_A_JOB,
      nodes,
      engine,
      ...(!isDeepStrictEqual(rules, DEFAULT_RULES) && { rules }),
    };
  });
}

async function readEntries(paths: string[], flags: Flags): Promise<[Entry[], FileProblem[]]> {
  const entries: Entry[] = [];
  const all: FileProblem[] = [];
  for await (const { file, number, game: record, problems } of readGameFiles(paths, {
    encoding: flags.encoding,
  })) {
    let jobs: ReviewInput[] | undefined;
    try {
      // A chapter heading has no moves, and a start that nobody could play.
      jobs = record?.moves.length ? jobsFor(record, flags) : [];
    } catch (thrown) {
      const problem = caught(thrown);
      problems.push({ ...problem, game: number, message: `not reviewed: ${problem.message}` });
    }
    reportProblems(problems, file);
    for (const problem of problems) all.push({ ...problem, file });
    if (record) entries.push({ file, number, record, jobs });
  }
  return [entries, all];
}

/** Each entry with its review, in order, as soon as its jobs are done. */
async function* reviewEntries(entries: Entry[], flags: Flags): AsyncGenerator<[Entry, Review | undefined]> {
  const inputs = entries.flatMap(({ jobs = [] }) => jobs);
  const { engine, queue } = flags;
  const stamp = engine === undefined || queue ? undefined : stampOf([{ engine }]);
  const outcomes = runJobs(reviewJob, inputs, { ...jobOptions(flags), stamp });
  const results = new Map<number, Judgement[]>();
  let progress: Progress | undefined;
  let done = 0;
  let index = 0;
  try {
    for (const [position, entry] of entries.entries()) {
      const judgements: Judgement[] = [];
      for (const end = index + (entry.jobs?.length ?? 0); index < end; index++) {
        while (!results.has(index)) {
          const { value } = await outcomes.next();
          results.set(value.index, value.result);
          done++;
          if (!value.resumed) progress ??= new Progress("Reviewing", done / inputs.length);
          progress?.update(done / inputs.length, `game ${position + 1} of ${entries.length}`);
        }
        judgements.push(...(results.get(index) ?? []));
        results.delete(index);
      }
      progress?.clear();
      yield [entry, entry.jobs && assembleReview(entry.record.fen, judgements)];
    }
    // A run removes its checkpoint only when it is read to its end.
    await outcomes.next();
  } finally {
    progress?.clear();
    await outcomes.return(undefined);
  }
}

function summaryLine({ file, number }: Entry, { red, black }: Review): string {
  const side = (name: string, { accuracy, inaccuracies, mistakes, blunders }: SideSummary): string[] =>
    accuracy === undefined
      ? []
      : [`${name} ${accuracy}% (${inaccuracies} ?!, ${mistakes} ?, ${blunders} ??)`];
  return printable(
    `${file}: game ${number}: ${[...side("Red", red), ...side("Black", black)].join(", ") || "no moves"}`,
  );
}

/** The library's review, with each move's name and sentence, and the turning points. */
function toJson({ file, record }: Entry, review: Review | undefined, options: WordingOptions): object {
  const { tags, fen } = record;
  if (!review?.judgements.length) return { file, tags, fen, ...review };
  let position = parseFen(fen);
  const judgements = review.judgements.map((judgement) => {
    const { move } = judgement;
    const name = formatMove(position, move, new Voice(options).notation);
    const text = describeJudgement(judgement, position, options);
    position = position.play(move);
    return { ...judgement, name, text };
  });
  const points = turningPoints(review).map((point) => ({
    ply: point.ply,
    text: describeSwing(point, options),
  }));
  return { file, tags, ...review, judgements, turningPoints: points };
}

async function review(paths: string[], flags: Flags): Promise<void> {
  const path = flags.output === "-" ? undefined : flags.output;
  const json = flags.json ?? /\.json$/i.test(path ?? "");
  new Destinations(listGameFiles(paths)).checkFile(path);
  const [entries, problems] = await readEntries(paths, flags);
  if (entries.length === 0 && (path !== undefined || !json)) return;
  const output = new Output(path);
  const writer = new GameWriter({ format: "pgn", notation: new Voice(flags).notation });
  const text = (part: string): Promise<void> => output.write(Buffer.from(part));
  const table = new PlayerTable();
  if (json) await text(flags.players ? "{" : '{"games":[');
  for await (const [entry, result] of reviewEntries(entries, flags)) {
    if (result) console.error(summaryLine(entry, result));
    if (result) table.add(entry.record.tags, result);
    if (flags.players) continue;
    if (json) {
      await text(`${entry === entries[0] ? "" : ","}\n${safeJson(toJson(entry, result, flags))}`);
      continue;
    }
    const written = writer.write(
      result?.judgements.length ? annotateGame(entry.record, result, flags) : entry.record,
    );
    reportProblems(
      written.problems.map((problem) => ({ ...problem, game: entry.number })),
      entry.file,
    );
    await output.write(written.bytes);
  }
  const players = table.rows();
  const closing = `"players":${safeJson(players)},\n"problems":${safeJson(problems)}}\n`;
  if (json) await text(flags.players ? closing : `],\n${closing}`);
  else if (flags.players) await text(formatPlayers(players, flags.language));
  else await output.write(writer.end().bytes);
  await output.commit();
  if (!flags.players && entries.length > 1 && players.length > 0)
    process.stderr.write(formatPlayers(players, flags.language));
  const written = flags.players ? counted(players.length, "player") : counted(entries.length, "game");
  if (path !== undefined) console.error(printable(`Wrote ${written} to ${path}`));
}

export function define(command: Command): void {
  command
    .argument("<files...>", "game files in any format, folders or zips of them, or - for standard input")
    .option("--json", "write the judgements as JSON instead of annotated PGN")
    .option("--players", "write only the table of each player's accuracy and missed motifs")
    .option("-o, --output <file>", "(default: standard output)")
    .addOption(new Option("--language <tag>", "of the comments").choices(LANGUAGES).default("en"))
    .addOption(new Option("--notation <name>", "how moves are written (default: Chinese)").choices(NOTATIONS))
    .addOption(
      new Option("--engine <program>", "judge with this UCI or UCCI engine")
        .argParser(single)
        .conflicts("network"),
    )
    .addOption(rulesOption("the game's Rules tag, or asian"))
    .addOption(encodingOption("--encoding", "the input's encoding (default: detected)"))
    .option(
      "--nodes <count>",
      "how long each position is searched",
      wholeNumber(MIN_NODES, MAX_NODES),
      DEFAULT_NODES,
    );
  addJobOptions(command, { network: true }).action(review);
}
