import { type Command, InvalidArgumentError, Option } from "commander";
import type { PieceSet } from "../diagram/piece-art.ts";
import { MAX_LEVEL, MIN_LEVEL } from "../engine/types.ts";
import { HANDICAPS, type Handicap, handicapStart } from "../game/handicap.ts";
import { INITIAL_FEN, parseFen } from "../notation/fen.ts";
import type { Notation } from "../notation/move-name.ts";
import { wholeNumber } from "./shared/arguments.ts";
import { piecesOption, wantsColor } from "./shared/board-options.ts";
import { notationOption } from "./shared/move-list.ts";
import { type Player, TerminalGame } from "./terminal/terminal-game.ts";

const DEFAULT_LEVEL = 5;

interface Flags {
  red?: Player;
  black?: Player;
  fen?: string;
  handicap?: Handicap;
  notation: Notation;
  pieces: PieceSet;
  movetime: number;
  seed?: number;
}

function player(text: string): Player {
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
  const giver = red === "human" && black !== "human" ? "black" : "red";
  return new TerminalGame({
    start: handicap ? handicapStart(handicap, giver) : parseFen(fen),
    players: { red, black },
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
    .addOption(notationOption())
    .addOption(piecesOption("simplified"))
    .option("--movetime <ms>", "the longest that the computer thinks", wholeNumber(1, 3_600_000), 2000)
    .option("--seed <number>", "fixes the computer's random choices", wholeNumber(0, 2 ** 31 - 1))
    .action(play);
}
