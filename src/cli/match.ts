import { basename } from "node:path";
import type { Command } from "commander";
import { safeJson } from "../formats/characters/escape.ts";
import { shuffleOpenings } from "../match/openings.ts";
import { formatIncident, formatStanding, formatSummary } from "../match/report.ts";
import { incidentIn, type MatchSummary, MatchTally } from "../match/tally.ts";
import { isFile } from "../node/engine-process.ts";
import { listGameFiles } from "../node/game-files.ts";
import { type Entrant, type MatchJob, matchJob } from "../node/jobs/match.ts";
import { runJobs } from "../node/jobs/run.ts";
import { MatchGameFile, readOpenings } from "../node/match-files.ts";
import { packagePath } from "../node/package.ts";
import { addMatchFlags, entrantOf, type MatchFlags } from "./match-flags.ts";
import { Destinations } from "./shared/destinations.ts";
import { stampOf } from "./shared/engine-stamp.ts";
import { jobOptions } from "./shared/job-options.ts";
import { Progress } from "./shared/progress.ts";
import { printable, printNotice } from "./shared/report.ts";

const INTERRUPTED = 130;

function namesOf(entrants: readonly Entrant[], flags: MatchFlags): string[] {
  const names = entrants.map(({ engine }, side) => {
    const own = Object.entries((side === 0 ? flags.option1 : flags.option2) ?? {});
    const words = [
      isFile(engine) ? basename(engine) : engine,
      ...own.map(([name, value]) => `${name}=${basename(value)}`),
    ];
    return flags.names?.[side] ?? words.join(" ");
  });
  return names[0] === names[1] ? names.map((name, side) => `${name} (${side + 1})`) : names;
}

async function runMatch(first: string, second: string, flags: MatchFlags): Promise<void> {
  const entrants: MatchJob["entrants"] = [entrantOf(first, flags, 0), entrantOf(second, flags, 1)];
  const names = namesOf(entrants, flags);
  const stamp = flags.queue ? undefined : stampOf(entrants);
  const path = flags.openings ?? packagePath("data/openings.txt");
  const listed = readOpenings(path);
  new Destinations(listGameFiles([path])).checkFile(flags.output);
  const openings = flags.seed === 0 ? listed : shuffleOpenings(listed, flags.seed);
  const { games = flags.sprt ? 20_000 : 100, alpha, beta } = flags;
  const sprt = flags.sprt && { elo0: flags.sprt[0], elo1: flags.sprt[1], alpha, beta };
  const rules = {
    ...(flags.rules !== "asian" && { ruleBook: flags.rules }),
    repetitions: flags.repetitions,
    noCaptureMoves: flags.moveLimit,
    adjudicate: flags.adjudication,
    marginMs: flags.margin,
    patienceMs: flags.patience,
  };
  const jobs = Array.from({ length: games }, (_, index): MatchJob => {
    return {
      entrants,
      red: index % 2 === 0 ? 0 : 1,
      opening: openings[(index >> 1) % openings.length],
      rules,
    };
  });

  const tally = new MatchTally();
  const file = flags.output === undefined ? undefined : new MatchGameFile(flags.output, names, rules);
  const summarise = (): MatchSummary => tally.summarise(names, sprt);
  let played = 0;
  let progress = new Progress("match");
  const report = (): void => {
    progress.clear();
    const summary = summarise();
    if (summary.games === 0) return;
    console.log(flags.json ? safeJson(summary) : printable(formatSummary(summary)));
    file?.write(tally);
  };
  process.once("SIGINT", () => {
    report();
    if (flags.checkpoint !== false) printNotice("interrupted: run the same command to go on");
    process.exit(INTERRUPTED);
  });
  const isEnough = (): boolean => sprt !== undefined && summarise().sprt?.decision !== "continue";
  try {
    for await (const { index, result, resumed } of runJobs(matchJob, jobs, {
      ...jobOptions(flags),
      stamp,
      isEnough,
    })) {
      const game = { ...result, index, opening: jobs[index].opening };
      tally.add(game);
      played++;
      if (index === 2 * openings.length) {
        printNotice(
          `all ${openings.length} openings are used: from here on, games that are not timed repeat`,
        );
      }
      if (resumed) {
        progress = new Progress("match", played / games);
        continue;
      }
      const incident = incidentIn(game);
      if (incident) printNotice(formatIncident(incident, names));
      progress.update(played / games, formatStanding(summarise()));
      file?.writeNowAndThen(tally);
    }
  } finally {
    report();
  }
}

export function define(command: Command): void {
  addMatchFlags(command)
    .argument("<first>", "qiju, fairy-stockfish, or any engine's program with its arguments, in quotes")
    .argument("<second>", "its opponent")
    .action(runMatch);
}
