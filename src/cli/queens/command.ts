import { type Argument, type Command, createArgument, InvalidArgumentError, Option } from "commander";
import type { Cell } from "../../queens/board.ts";
import { MAX_COUNT_SIZE, MAX_PICTURE_SIZE, MAX_SEARCH_SIZE, MAX_SOLVE_SIZE } from "../../queens/limits.ts";
import { TEXT_FORMATS } from "../../queens/text.ts";
import { decimal, wholeNumber } from "../shared/arguments.ts";
import { addJobOptions } from "../shared/job-options.ts";

const UNIQUE = "take rotations and reflections of a solution as one";

function size(most: number): Argument {
  return createArgument("<N>", `the size of the board, from 1 to ${most}`).argParser(wholeNumber(1, most));
}

function addCell(text: string, cells: Cell[] = []): Cell[] {
  const match = /^\(?(\d{1,9}), ?(\d{1,9})\)?$/.exec(text);
  if (!match) throw new InvalidArgumentError("Expected a row and a column from 0, as in 2,5.");
  return [...cells, [Number(match[1]), Number(match[2])]];
}

function addConstraints(command: Command): Command {
  return command
    .option("--place <row,column>", "require a queen here; may be repeated", addCell)
    .option("--block <row,column>", "keep this square empty; may be repeated", addCell);
}

function format(): Option {
  return new Option("--format <format>", "how to write a solution").choices(TEXT_FORMATS).default("columns");
}

export function define(command: Command): void {
  addJobOptions(command.command("count").addArgument(size(MAX_COUNT_SIZE)).option("--unique", UNIQUE))
    .description("count the solutions, on every core; an interrupted count resumes")
    .action(async (n, flags) => (await import("./count.ts")).count(n, flags));

  addConstraints(command.command("list").addArgument(size(MAX_SEARCH_SIZE)))
    .description("print every solution, in order: each row's column, from 0")
    .addOption(format())
    .option("--unique", UNIQUE)
    .option("--limit <count>", "stop after this many", wholeNumber(1, Number.MAX_SAFE_INTEGER))
    .action(async (n, flags) => (await import("./print.ts")).list(n, flags));

  addConstraints(command.command("solve").addArgument(size(MAX_SOLVE_SIZE)))
    .description("print one solution")
    .addOption(format())
    .action(async (n, flags) => (await import("./print.ts")).solve(n, flags));

  addConstraints(command.command("watch").addArgument(size(MAX_SEARCH_SIZE)))
    .description("animate the search; into a pipe, print a line for each step")
    .option("--speed <steps>", "steps a second", decimal(0.1, 10_000_000), 8)
    .option("--first", "stop at the first solution")
    .action(async (n, flags) => (await import("./watch.ts")).watch(n, flags));

  addConstraints(command.command("draw").addArgument(size(MAX_PICTURE_SIZE)))
    .description("write a picture of a solution, or a GIF of the search for it")
    .requiredOption("-o, --output <file>", "a .png, .bmp, .svg or .gif file, or - for SVG on standard output")
    .option("--index <number>", "which line of `list`, from 1", wholeNumber(1, Number.MAX_SAFE_INTEGER))
    .option("--unique", UNIQUE)
    .action(async (n, flags) => (await import("./draw.ts")).draw(n, flags));
}
