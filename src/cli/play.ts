import { type Command, InvalidArgumentError, Option } from "commander";
import type { PieceSet } from "../diagram/piece-art.ts";
import { MAX_LEVEL, MIN_LEVEL } from "../engine/types.ts";
import { HANDICAPS, type Handicap, handicapStart } from "../game/handicap.ts";
import { type PlayerChoice, playersOf, usualGiver } from "../game/players.ts";
import { formatFen, INITIAL_FEN, parseFen } from "../notation/fen.ts";
import type { Notation } from "../notation/move-name.ts";
import type { RuleBookName } from "../rules/rule-set.ts";
import { decimal, parseClock, wholeNumber } from "./shared/arguments.ts";
import { piecesOption, wantsColor } from "./shared/board-options.ts";
import { notationOption } from "./shared/move-list.ts";
import { rulesOption } from "./shared/rules-option.ts";
import { LineReader } from "./terminal/line-reader.ts";
import { TerminalGame } from "./terminal/terminal-game.ts";

const DEFAULT_LEVEL = 5;

interface Flags {
  rules: RuleBookName;
  red?: PlayerChoice;
  black?: PlayerChoice;
  fen?: string;
  handicap?: Handicap;
  notation: Notation;
  pieces: PieceSet;
  movetime?: number;
  clock?: ReturnType<typeof parseClock>;
  moveClock?: number;
  seed?: number;
}

function player(text: string): PlayerChoice {
  if (text === "human") return text;
  if (/^\d+$/.test(text)) return wholeNumber(MIN_LEVEL, MAX_LEVEL)(text);
  throw new InvalidArgumentError(`Expected human, or a level from ${MIN_LEVEL} to ${MAX_LEVEL}.`);
}

function play({
  red = "human",
  fen = INITIAL_FEN,
  handicap,
  notation,
  pieces,
  ...flags
}: Flags): Promise<void> {
  const black = flags.black ?? (red === "human" ? DEFAULT_LEVEL : "human");
  const flipped = red !== "human" && black === "human";
  const players = playersOf({ red, black });
  const { clock, moveClock } = flags;
  const moveLimitMs = moveClock && Math.round(moveClock * 1000);
  // With only a limit for each move, every move adds as much again, so that the game's time cannot end first.
  const timeControl = clock
    ? { initialMs: clock.remainingMs, incrementMs: clock.incrementMs, moveLimitMs }
    : moveLimitMs
      ? { initialMs: moveLimitMs, incrementMs: moveLimitMs, moveLimitMs }
      : undefined;
  return new TerminalGame({
    setup: {
      fen: formatFen(handicap ? handicapStart(handicap, usualGiver(players)) : parseFen(fen)),
      players,
      rules: { ruleBook: flags.rules },
      timeControl,
    },
    input: new LineReader(),
    view: { notation, pieces, flipped, color: wantsColor() },
    moveTimeMs: flags.movetime,
    seed: flags.seed,
  }).run();
}

export function define(command: Command): void {
  command
    .option("--red <player>", `human, or a level from ${MIN_LEVEL} to ${MAX_LEVEL} (default: human)`, player)
    .option(
      "--black <player>",
      `the same (default: ${DEFAULT_LEVEL}, or human if Red is the computer)`,
      player,
    )
    .option("--fen <fen>", "the position to play from (default: the start)")
    .addOption(
      new Option("--handicap <pieces>", "what the computer, or else Red, plays without")
        .choices(HANDICAPS)
        .conflicts("fen"),
    )
    .addOption(rulesOption())
    .addOption(notationOption())
    .addOption(piecesOption("simplified"))
    .option(
      "--movetime <ms>",
      "the longest that the computer thinks (default: 2000, or by its clock)",
      wholeNumber(1, 3_600_000),
    )
    .option(
      "--clock <s+s>",
      "each side's seconds for the game, and those added each move, as in 600+5",
      parseClock,
    )
    .option("--move-clock <seconds>", "the most that one move may take (步时)", decimal(0.1, 3600))
    .option("--seed <number>", "fixes the computer's random choices", wholeNumber(0, 2 ** 31 - 1))
    .action(play);
}
