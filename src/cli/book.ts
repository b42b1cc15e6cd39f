import type { Command } from "commander";
import { InputError } from "../base/errors.ts";
import { counted } from "../base/particulars.ts";
import { writeWhole } from "../node/files.ts";
import { listGameFiles } from "../node/game-files.ts";
import { BookBuilder } from "../openings/book-builder.ts";
import { namedPath, wholeNumber } from "./shared/arguments.ts";
import { Destinations } from "./shared/destinations.ts";
import { soundGames } from "./shared/sound-games.ts";

interface Flags {
  output: string;
  plies: number;
  minGames: number;
}

async function buildBook(files: string[], { output, plies, minGames }: Flags): Promise<void> {
  new Destinations(listGameFiles(files)).checkFile(output);
  const builder = new BookBuilder(plies);
  let games = 0;
  for await (const game of soundGames(files)) {
    builder.add(game);
    games++;
  }
  const { bytes, positions, moves } = builder.finish(minGames);
  if (moves === 0) {
    throw new InputError(
      "book.empty",
      `no move was played in ${minGames} of the ${games} games; see --min-games`,
    );
  }
  writeWhole(output, bytes);
  console.log(
    `${output}: ${counted(moves, "move")} in ${counted(positions, "position")} from ${counted(games, "game")}, ${bytes.length} bytes`,
  );
}

export function define(command: Command): void {
  command
    .argument("<files...>", "game files or folders in any format; - is standard input")
    .requiredOption("-o, --output <file>", "the book to write", namedPath)
    .option("--plies <count>", "how far into each game to look", wholeNumber(1, 1000), 40)
    .option(
      "--min-games <count>",
      "leave out moves that were played less often",
      wholeNumber(1, 1_000_000),
      3,
    )
    .action(buildBook);
}
