import { once } from "node:events";
import type { Command } from "commander";
import { counted } from "../base/particulars.ts";
import { safeJson } from "../formats/characters/escape.ts";
import type { Encoding } from "../formats/types.ts";
import { listGameFiles, readGameFile, shareCounter } from "../node/game-files.ts";
import { wholeNumber } from "./shared/arguments.ts";
import { Progress } from "./shared/progress.ts";
import { encodingOption, type FileProblem, problemLine, Tally } from "./shared/reading.ts";

interface Options {
  encoding?: Encoding;
  repair?: boolean;
  json?: boolean;
  solve?: boolean;
  solveNodes: number;
}

async function check(paths: string[], { encoding, repair, json, solve, solveNodes }: Options): Promise<void> {
  const files = listGameFiles(paths);
  const tally = new Tally();
  const listed: FileProblem[] = [];
  const progress = new Progress("Checking");
  const onBytes = shareCounter(files, (share) => progress.update(share, counted(tally.games, "game")));
  const solver = solve ? await import("./check-solutions.ts") : undefined;
  for (const source of files) {
    for await (const { file, game, number, problems } of readGameFile(
      source,
      { encoding, repair },
      onBytes,
    )) {
      if (game) tally.games++;
      const findings = game && solver ? solver.solutionProblems(game, number, solveNodes) : [];
      for (const problem of [...problems, ...findings]) {
        tally.add(problem);
        if (problem.severity !== "note") process.exitCode = 1;
        progress.clear();
        if (json) listed.push({ file, ...problem });
        else if (!process.stdout.write(problemLine(problem, file))) await once(process.stdout, "drain");
      }
    }
  }
  progress.clear();
  const read = files.filter(({ problem }) => !problem).length;
  if (json) console.log(safeJson({ files: read, games: tally.games, problems: listed }));
  else console.log(`${counted(tally.games, "game")} in ${counted(read, "file")}: ${tally.problems}`);
}

export function define(command: Command): void {
  command
    .argument("<files...>", "game files in any format, folders or zips of them, or - for standard input")
    .addOption(encodingOption("--encoding", "the files' encoding (default: detected)"))
    .option("--repair", "go on past each misprint with its likeliest repair, to find the later ones")
    .option("--solve", "prove each mate problem, and report solutions that are unsound or not the shortest")
    .option(
      "--solve-nodes <count>",
      "the work allowed for each question to the solver",
      wholeNumber(1000, 2e9),
      1_000_000,
    )
    .option("--json", "print the counts and the problems as JSON")
    .addHelpText("after", "\nThe exit status is 1 if there is any error or warning. No file is changed.")
    .action(check);
}
