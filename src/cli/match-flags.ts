import { type Command, InvalidArgumentError } from "commander";
import type { Clock, Limits } from "../match/game.ts";
import type { Entrant } from "../node/jobs/match.ts";
import type { ProtocolName, RankNumbers } from "../protocol/dialect.ts";
import { DEFAULT_RULES, type RuleBookName } from "../rules/rule-set.ts";
import { assignment, decimal, namedPath, parseClock, wholeNumber } from "./shared/arguments.ts";
import { addJobOptions, type JobFlags } from "./shared/job-options.ts";
import { UsageError } from "./shared/report.ts";
import { rulesOption } from "./shared/rules-option.ts";

/** A setting for each of the two engines. */
type Each<T> = [first: T | undefined, second: T | undefined];

export interface MatchFlags extends JobFlags {
  games?: number;
  movetime?: Each<number>;
  clock?: Each<Clock>;
  nodes?: Each<number>;
  depth?: Each<number>;
  odds: number;
  option?: Record<string, string>;
  option1?: Record<string, string>;
  option2?: Record<string, string>;
  protocol?: Each<ProtocolName>;
  ranks?: Each<RankNumbers>;
  names?: Each<string>;
  openings?: string;
  seed: number;
  sprt?: [elo0: number, elo1: number];
  alpha: number;
  beta: number;
  adjudication: boolean;
  rules: RuleBookName;
  repetitions: number;
  moveLimit: number;
  margin: number;
  patience: number;
  output?: string;
  json?: boolean;
}

const DEFAULT_MOVE_TIME_MS = 100;
const HOUR_MS = 3_600_000;

/** Reads "A" for both engines, or "A,B" for one each. Either of those two may be left out. */
function each<T>(parse: (text: string) => T): (text: string) => Each<T> {
  return (text) => {
    const [first, second, extra] = text.split(",");
    if (second === undefined) return [parse(first), parse(first)];
    if (extra !== undefined)
      throw new InvalidArgumentError("Expected one value, or two with a comma between.");
    return [first ? parse(first) : undefined, second ? parse(second) : undefined];
  };
}

function oneOf<T extends string>(...choices: T[]): (text: string) => T {
  return (text) => {
    const choice = choices.find((known) => known === text.toLowerCase());
    if (choice) return choice;
    throw new InvalidArgumentError(`Expected ${choices.join(" or ")}.`);
  };
}

function parseHypotheses(text: string): [number, number] {
  const elos = text.split(",").map(decimal(-1000, 1000));
  if (elos.length === 2 && elos[0] < elos[1]) return [elos[0], elos[1]];
  throw new InvalidArgumentError("Expected a lower and a higher Elo, as in 0,10.");
}

export function addMatchFlags(command: Command): Command {
  command
    .option(
      "--games <count>",
      "two to an opening (default: 100, or 20000 with --sprt)",
      wholeNumber(1, 200_000),
    )
    .option(
      "--movetime <ms>",
      `time a move (default: ${DEFAULT_MOVE_TIME_MS})`,
      each(wholeNumber(1, HOUR_MS)),
    )
    .option("--clock <s+s>", "seconds a game and a move, as in 2+0.02", each(parseClock))
    .option("--nodes <count>", "nodes a move", each(wholeNumber(1, 1e12)))
    .option("--depth <plies>", "depth a move", each(wholeNumber(1, 100)))
    .option("--odds <factor>", "multiply the second engine's time and nodes", decimal(0.001, 1000), 1)
    .option("--option <name=value>", "set an option of both engines (repeatable)", assignment)
    .option("--option1 <name=value>", "set an option of the first", assignment)
    .option("--option2 <name=value>", "set an option of the second", assignment)
    .option("--protocol <uci|ucci>", "the protocol (default: detected)", each(oneOf("uci", "ucci")))
    .option(
      "--ranks <0-9|1-10>",
      "how moves number the ranks (default: detected)",
      each(oneOf("0-9", "1-10")),
    )
    .option("--names <first,second>", "what to call the engines", each(String))
    .option("--openings <file>", "a FEN or moves a line, or a game file (default: master openings)")
    .option("--seed <number>", "shuffles the openings; 0 keeps their order", wholeNumber(0, 2 ** 31), 1)
    .option("--sprt <elo0,elo1>", "stop once one of two Elo differences is accepted", parseHypotheses)
    .option("--alpha <chance>", "the SPRT's chance of wrongly accepting elo1", decimal(0.0001, 0.49), 0.05)
    .option("--beta <chance>", "and of wrongly accepting elo0", decimal(0.0001, 0.49), 0.05)
    .option("--no-adjudication", "play every game to its end")
    .addOption(rulesOption())
    .option(
      "--repetitions <count>",
      "rule on a position at this occurrence",
      wholeNumber(2, 10),
      DEFAULT_RULES.repetitions,
    )
    .option(
      "--move-limit <count>",
      "draw after this many moves without a capture",
      wholeNumber(1, 1000),
      DEFAULT_RULES.noCaptureMoves,
    )
    .option("--margin <ms>", "how far a clock may run below zero", wholeNumber(0, HOUR_MS), 0)
    .option(
      "--patience <ms>",
      "how late a move may be when there is no clock",
      wholeNumber(0, 24 * HOUR_MS),
      30_000,
    )
    .option("-o, --output <file>", "write the games, as PGN", namedPath)
    .option("--json", "print the result as JSON")
    .addHelpText(
      "after",
      `
Limits, --protocol and --ranks take one value for both engines, or two: --movetime 20,200

Examples:
  qiju match qiju fairy-stockfish --movetime 50 --games 200
  qiju match qiju qiju --option1 EvalFile=new.nnue --nodes 20000 --sprt 0,10`,
    );
  return addJobOptions(command, { network: true });
}

function limitsOf(flags: MatchFlags, side: number): Limits {
  const scale = (amount: number): number => Math.round(amount * (side === 1 ? flags.odds : 1));
  const [time, clock, nodes, depth] = [
    flags.movetime?.[side],
    flags.clock?.[side],
    flags.nodes?.[side],
    flags.depth?.[side],
  ] as const;
  if (time && clock) throw new UsageError("give an engine --movetime or --clock, not both");
  const moveTimeMs = time ?? ((clock ?? nodes ?? depth) ? undefined : DEFAULT_MOVE_TIME_MS);
  return {
    moveTimeMs: moveTimeMs && Math.max(1, scale(moveTimeMs)),
    nodes: nodes && Math.max(1, scale(nodes)),
    depth,
    clock: clock && {
      remainingMs: Math.max(1, scale(clock.remainingMs)),
      incrementMs: scale(clock.incrementMs),
    },
  };
}

/** The first (0) or second (1) engine, as the flags describe it. */
export function entrantOf(engine: string, flags: MatchFlags, side: number): Entrant {
  return {
    engine,
    protocol: flags.protocol?.[side],
    ranks: flags.ranks?.[side],
    options: { ...flags.option, ...(side === 0 ? flags.option1 : flags.option2) },
    limits: limitsOf(flags, side),
  };
}
