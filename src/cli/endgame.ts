import { type Command, Option } from "commander";
import { InputError } from "../base/errors.ts";
import { counted } from "../base/particulars.ts";
import { buildTables, planTables, type TableProgress } from "../endgame/build.ts";
import { formatMaterial, parseMaterial } from "../endgame/material.ts";
import type { TableStore } from "../endgame/store.ts";
import { type Outcome, passesLimit, Tablebase } from "../endgame/tablebase.ts";
import { type TableSummary, verifyTables } from "../endgame/verify.ts";
import { checkRoom, defaultTableFolder, formatBytes, roomFor, TableFolder } from "../node/tables.ts";
import { parseFen } from "../notation/fen.ts";
import type { Notation } from "../notation/move-name.ts";
import { formatMove } from "../notation/moves.ts";
import { Referee } from "../rules/referee.ts";
import { namedPath } from "./shared/arguments.ts";
import { notationOption, numberedMoves } from "./shared/move-list.ts";
import { Progress } from "./shared/progress.ts";
import { printNow } from "./shared/report.ts";

interface Flags {
  dir: string;
  json?: boolean;
}

const count = (n: number): string => n.toLocaleString("en");

function withProgress<T>(
  label: string,
  task: (report: (progress: TableProgress) => void, bar: Progress) => T,
): T {
  const bar = new Progress(label);
  try {
    return task(({ ending, share }) => bar.update(share, ending), bar);
  } finally {
    bar.clear();
  }
}

function build(ending: string, { dir, dryRun }: Flags & { dryRun?: boolean }): void {
  const folder = new TableFolder(dir);
  const name = formatMaterial(parseMaterial(ending));
  const plan = planTables(name, folder);
  if (plan.tables.length === 0) {
    console.log(`${name} and its smaller tables are already in ${dir}`);
    return;
  }
  const tables = counted(plan.tables.length, "table");
  const needs = `up to ${formatBytes(plan.memoryBytes)} of memory and ${formatBytes(plan.fileBytes)} on disk`;
  (dryRun ? console.log : console.error)(
    `${name}: ${tables} to build, ${count(plan.entries)} entries, ${needs}`,
  );
  checkRoom(plan, roomFor(dir));
  if (dryRun) return;
  folder.create();
  withProgress("Building", (report, bar) => {
    const store: TableStore = {
      get: (each) => folder.get(each),
      describe: (each) => folder.describe(each),
      set(each, file) {
        folder.set(each, file);
        bar.clear();
        printNow(`${folder.describe(each)}  ${formatBytes(file.length)}`);
      },
    };
    buildTables(name, store, report);
  });
}

function formatSummary({ ending, strongToMove: red, weakToMove: black, longest }: TableSummary): string {
  const upsets =
    red.losses + black.wins > 0 ? ` Black wins ${count(red.losses + black.wins)} by stalemate.` : "";
  return [
    `${ending}: ok`,
    `  Red to move: ${count(red.legal)} positions, ${count(red.wins)} won.${upsets}`,
    `  Black to move: ${count(black.legal)} positions, ${count(black.losses)} lost (${count(black.checkmated)} mated, ${count(black.stalemated)} stalemated).`,
    ...(longest ? [`  Longest win: mate in ${longest.mateIn}, ${longest.fen}`] : []),
  ].join("\n");
}

function verify(ending: string, { dir, json }: Flags): void {
  const tables = withProgress("Verifying", (report) => verifyTables(ending, new TableFolder(dir), report));
  console.log(json ? JSON.stringify({ tables }) : tables.map(formatSummary).join("\n"));
}

function describeOutcome({ result, mateIn }: Outcome): string {
  return result === "draw" ? "draw" : `${result} in ${mateIn}`;
}

function probe({ fen, dir, notation, json }: Flags & { fen: string; notation: Notation }): void {
  const position = parseFen(fen);
  const tables = new Tablebase(new TableFolder(dir));
  const outcome = tables.outcome(position);
  const outcomes = tables.moves(position);
  const line = tables.line(position);
  if (passesLimit(new Referee(position), line))
    console.error("The no-capture limit, which the tables ignore, would end this line in a draw.");
  if (json) {
    const best = outcomes.filter(
      ({ result, mateIn }) => result === outcome.result && mateIn === outcome.mateIn,
    );
    console.log(JSON.stringify({ ...outcome, moves: best.map(({ move }) => move), line, outcomes }));
    return;
  }
  const [mover, other] = position.turn === "red" ? ["Red", "Black"] : ["Black", "Red"];
  if (outcome.result === "draw") console.log(`${mover} to move: a draw.`);
  else if (outcome.mateIn === 0) console.log(`${mover} has no legal move, and has lost.`);
  else
    console.log(`${mover} to move: ${outcome.result === "win" ? mover : other} mates in ${outcome.mateIn}.`);
  for (const each of outcomes) {
    console.log(`  ${each.move}  ${formatMove(position, each.move, notation)}  ${describeOutcome(each)}`);
  }
  if (line.length > 0) console.log(`Best play: ${numberedMoves(position, line, notation)}`);
}

/** Adds the way out to the two faults that `build` mends. */
function advising<Args extends unknown[]>(action: (...args: Args) => void): (...args: Args) => void {
  return (...args) => {
    try {
      action(...args);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      if (/^(endgame\.missing|file\.(checksum|length))$/.test(error.code))
        error.message += ". `qiju endgame build` makes it";
      if (error.code === "endgame.wrong-entry") error.message += ". Delete the file and build it again";
      throw error;
    }
  };
}

export function define(command: Command): void {
  const subcommand = (name: string, summary: string): Command =>
    command
      .command(name)
      .description(summary)
      .addOption(
        new Option("--dir <folder>", "where the tables are kept")
          .argParser(namedPath)
          .default(defaultTableFolder()),
      );
  const material = "each side as K and its pieces, such as KRKAABB";
  subcommand("build", "build an ending's table, and the smaller ones that it needs")
    .argument("<material>", material)
    .option("--dry-run", "only state the size")
    .action(build);
  subcommand("verify", "check every entry of a table, and of its smaller ones, against the rules")
    .argument("<material>", material)
    .option("--json", "print the counts as JSON")
    .action(advising(verify));
  subcommand("probe", "give the exact result of a position and of each move")
    .requiredOption("--fen <fen>", "the position")
    .addOption(notationOption())
    .option("--json", "print JSON")
    .action(advising(probe));
}
