import { type Command, Option } from "commander";
import type { Language } from "../base/languages.ts";
import { counted } from "../base/particulars.ts";
import { INITIAL_FEN } from "../notation/fen.ts";
import type { Notation } from "../notation/move-name.ts";
import { formatMove, parseMoves } from "../notation/moves.ts";
import { eccoCode } from "../openings/ecco/classify.ts";
import { eccoName } from "../openings/ecco/names.ts";
import { Explorer } from "../openings/explorer.ts";
import type { PlayedMove } from "../openings/tally.ts";
import { COLORS, encodeMove } from "../rules/codes.ts";
import { Position } from "../rules/position.ts";
import type { Color } from "../rules/types.ts";
import { notationOption, numberedMoves, splitMoves } from "./shared/move-list.ts";
import { openingLanguageOption } from "./shared/opening-language.ts";
import { printable, UsageError } from "./shared/report.ts";
import { soundGames } from "./shared/sound-games.ts";

interface Flags {
  player?: string;
  side?: Color;
  moves?: string;
  json?: boolean;
  notation: Notation;
  language?: Language;
}

function printTable(position: Position, moves: readonly PlayedMove[], notation: Notation): void {
  const row = (figures: (string | number)[], last: string, move: string): string =>
    `${figures.map((figure) => String(figure).padStart(7)).join("")}  ${last.padEnd(10)}  ${move}`;
  console.log(row(["Games", "Red", "Draws", "Black"], "Last", "Move"));
  for (const { move, games, redWins, draws, blackWins, lastPlayed = "" } of moves) {
    console.log(row([games, redWins, draws, blackWins], lastPlayed, formatMove(position, move, notation)));
  }
}

async function explore(files: string[], flags: Flags): Promise<void> {
  const { player, side, notation, language = notation === "traditional" ? "zh-Hant" : "zh-Hans" } = flags;
  if (player?.trim() === "") throw new UsageError("--player needs a name");
  if (side && player === undefined) throw new UsageError("--side is a player's side: name one with --player");
  const start = Position.initial();
  const line = parseMoves(start, splitMoves(flags.moves ?? ""), notation);
  const position = line.reduce((before, move) => before.play(move), start);
  const explorer = new Explorer(position);
  for await (const game of soundGames(files)) explorer.add(game);
  const { games, moves } = explorer.count({ player, side });
  const code = eccoCode(INITIAL_FEN, line.map(encodeMove));
  const opening = code ? { code, name: eccoName(code, language)?.name } : null;
  if (player !== undefined && !explorer.knows(player)) {
    console.error(printable(`No player in these files is named ${player}.`));
  }
  if (flags.json) {
    console.log(JSON.stringify({ games, opening, moves: moves.map(({ lastPlayed: _, ...move }) => move) }));
    return;
  }
  if (opening) console.log(`${numberedMoves(start, line, notation)}\n${opening.code} ${opening.name}`);
  console.log(counted(games, "game"));
  if (moves.length > 0) printTable(position, moves, notation);
}

export function define(command: Command): void {
  command
    .argument("<files...>", "game files in any format, folders or zips of them, or - for standard input")
    .option("--player <name>", "only this player's games; either script, with or without accents")
    .addOption(new Option("--side <color>", "only those in which the player had this side").choices(COLORS))
    .option("--moves <moves>", "the moves that lead to the position, in any notation (default: the start)")
    .option("--json", "print the number of games, the opening and the moves as JSON")
    .addOption(notationOption())
    .addOption(openingLanguageOption())
    .action(explore);
}
