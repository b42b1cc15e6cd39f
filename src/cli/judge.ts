import type { Command } from "commander";
import { findMatePatterns } from "../motifs/mates.ts";
import { motifTitle } from "../motifs/names.ts";
import { formatFen, INITIAL_FEN, parseFen } from "../notation/fen.ts";
import type { Notation } from "../notation/move-name.ts";
import { formatMoves, readLine } from "../notation/moves.ts";
import { scanMove } from "../notation/scan.ts";
import { Referee } from "../rules/referee.ts";
import { DEFAULT_RULES, type RuleBookName } from "../rules/rule-set.ts";
import type { Move } from "../rules/types.ts";
import type { Verdict } from "../rules/verdict.ts";
import { wholeNumber } from "./shared/arguments.ts";
import { labelAt, notationOption, numberedMoves, splitMoves } from "./shared/move-list.ts";
import { UsageError } from "./shared/report.ts";
import { rulesOption } from "./shared/rules-option.ts";
import { readStandardInput } from "./shared/standard-input.ts";
import { SIDE_NAMES, verdictText } from "./shared/verdict-text.ts";

interface Flags {
  rules: RuleBookName;
  repetitions: number;
  moveLimit: number;
  fen?: string;
  json?: boolean;
  notation: Notation;
}

/** Plays the moves, and returns the first verdict that the game went on after. */
function playThrough(referee: Referee, moves: readonly Move[]): (Verdict & { ply: number }) | undefined {
  let passed: (Verdict & { ply: number }) | undefined;
  for (const [ply, move] of moves.entries()) {
    const verdict = passed ? undefined : referee.verdict();
    if (verdict) passed = { ...verdict, ply };
    referee.play(move);
  }
  return passed;
}

async function judge(words: string[], flags: Flags): Promise<void> {
  const { fen = INITIAL_FEN, json, notation, repetitions, moveLimit } = flags;
  const stray = words.find((word) => /^-./.test(word) && !scanMove(splitMoves(word)[0] ?? ""));
  if (stray) throw new UsageError(`unknown option '${stray}' (add --help for usage)`);
  const start = parseFen(fen);
  const input = words.includes("-") ? await readStandardInput() : "";
  const { moves, fault } = readLine(
    start,
    words.flatMap((word) => splitMoves(word === "-" ? input : word)),
    notation,
  );
  const referee = new Referee(start, [], { ruleBook: flags.rules, repetitions, noCaptureMoves: moveLimit });
  const passed = playThrough(referee, moves);
  const verdict = referee.verdict();
  const { position } = referee;
  const patterns = findMatePatterns(start, moves).map(({ name }) => name);
  if (json) {
    const { result = "*", reason = null, cycle, otherwise } = verdict ?? {};
    console.log(
      JSON.stringify({
        result,
        reason,
        fen: formatFen(position),
        moves,
        patterns,
        cycle,
        otherwise,
        earlierVerdict: passed,
      }),
    );
  } else {
    const names = formatMoves(start, moves, notation);
    const moveName = (ply: number): string => `${labelAt(start, ply)} ${names[ply - 1]}`;
    if (moves.length > 0) console.log(numberedMoves(start, moves, notation));
    console.log(formatFen(position));
    if (passed) {
      const when = passed.ply > 0 ? `after ${moveName(passed.ply)}` : "at the start";
      console.log(`Play went on past a verdict ${when}: ${verdictText(passed, moveName)}`);
    }
    const status = `* ${SIDE_NAMES[position.turn]} to move${position.inCheck ? ", in check" : ""}.`;
    console.log(verdict ? verdictText(verdict, moveName) : status);
    if (verdict?.reason === "checkmate" && patterns.length > 0) {
      console.log(
        `Named mate: ${patterns.map((name) => `${motifTitle(name)} (${motifTitle(name, "zh-Hans")})`).join(", ")}`,
      );
    }
  }
  if (fault) throw fault;
}

export function define(command: Command): void {
  command
    .argument("[moves...]", "in any notation; - reads them from standard input")
    .option("--fen <fen>", "the position before the moves (default: the start)")
    .option("--json", "print the result, the reason, the last position and the moves as JSON")
    .addOption(notationOption())
    .addOption(rulesOption())
    .option(
      "--repetitions <count>",
      "rule when a position stands this often",
      wholeNumber(2, 100),
      DEFAULT_RULES.repetitions,
    )
    .option(
      "--move-limit <count>",
      "draw after this many moves without a capture",
      wholeNumber(1, 10_000),
      DEFAULT_RULES.noCaptureMoves,
    )
    // A WXF move of a rear piece, such as -C=4, looks like an option.
    .allowUnknownOption()
    .action(judge);
}
