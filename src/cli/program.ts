import { Command } from "commander";
import { packageVersion } from "../node/package.ts";
import { UsageError, withoutPasswords } from "./shared/report.ts";
import { acceptOtherSpellings } from "./shared/spellings.ts";

interface CommandModule {
  /** Adds the command's arguments, options and action. */
  define(command: Command): void;
}

/** Each command's summary, and its module, which is loaded only when the command is used. */
export const COMMANDS: Record<string, [summary: string, load: () => Promise<CommandModule>]> = {
  serve: ["serve the browser app on this machine", () => import("./serve.ts")],
  site: ["write the browser app as files for any static host", () => import("./site.ts")],
  play: ["play a game in the terminal", () => import("./play.ts")],
  judge: ["play moves and say how the game stands", () => import("./judge.ts")],
  review: ["find the mistakes in games, and say why", () => import("./review.ts")],
  diagram: ["draw a position as text or a picture, or a game as a GIF", () => import("./diagram.ts")],
  worksheet: ["lay out puzzles and games for print", () => import("./worksheet.ts")],
  convert: ["convert game files to PGN, XQF, DhtmlXQ, text or JSON", () => import("./convert.ts")],
  check: ["list the problems in game files", () => import("./check.ts")],
  explore: ["count what was played in a position, by anyone or by one player", () => import("./explore.ts")],
  queens: ["count, list, solve, watch and draw N-Queens", () => import("./queens/command.ts")],
  mate: ["prove the shortest forced mate", () => import("./mate.ts")],
  endgame: ["build, verify and read tables of perfect endgame play", () => import("./endgame.ts")],
  engine: ["speak UCI or UCCI on standard input and output", () => import("./engine.ts")],
  match: ["play two engines against each other and measure the difference", () => import("./match.ts")],
  worker: ["run jobs from a queue, for commands on other machines", () => import("./worker.ts")],
  perft: ["count the move sequences of a given length", () => import("./perft.ts")],
  selfplay: ["play the engine against itself, for training data", () => import("./selfplay.ts")],
  train: ["train a network on self-play or recorded games", () => import("./train.ts")],
  tune: ["tune the search's margins by self-play", () => import("./tune.ts")],
  book: ["build an opening book from game files", () => import("./book.ts")],
  bench: ["search fixed positions, for the speed and the node signature", () => import("./bench.ts")],
};

/** Makes `--fen -` mean standard input in every command that has the option. */
async function readPipedFen(_program: Command, command: Command): Promise<void> {
  if (command.getOptionValue("fen") !== "-") return;
  if (command.name() === "play")
    throw new UsageError("play reads moves from standard input: give the FEN itself");
  const { readStandardInput } = await import("./shared/standard-input.ts");
  command.setOptionValue("fen", await readStandardInput());
}

/** The command line, with only the `wanted` commands defined in full. */
export async function buildProgram(wanted: readonly string[]): Promise<Command> {
  const program = new Command("qiju")
    .description("Play and study Xiangqi (Chinese chess). With no command, serves the app.")
    .version(packageVersion())
    .enablePositionalOptions()
    .showHelpAfterError("(add --help for usage)")
    .configureOutput({ outputError: (message, write) => write(withoutPasswords(message)) })
    .hook("preAction", readPipedFen)
    .exitOverride();
  for (const [name, [summary, load]] of Object.entries(COMMANDS)) {
    const command = program.command(name).description(summary);
    if (wanted.includes(name)) (await load()).define(command);
  }
  acceptOtherSpellings(program);
  return program;
}
