import { once } from "node:events";
import type { Command } from "commander";
import { counted } from "../formats/problems.ts";
import type { Encoding, Problem } from "../formats/types.ts";
import { listGameFiles, readGameFile, shareCounter } from "../node/game-files.ts";
import { Progress } from "./progress.ts";
import { encodingOption, problemLine, Tally } from "./reading.ts";

interface Options {
  encoding?: Encoding;
  repair?: boolean;
  json?: boolean;
}

async function check(paths: string[], { encoding, repair, json }: Options): Promise<void> {
  const files = listGameFiles(paths);
  const tally = new Tally();
  const listed: (Problem & { file: string })[] = [];
  const progress = new Progress("Checking");
  const onBytes = shareCounter(files, (share) => progress.update(share, counted(tally.games, "game")));
  for (const source of files) {
    for await (const { file, game, problems } of readGameFile(source, { encoding, repair }, onBytes)) {
      if (game) tally.games++;
      for (const problem of problems) {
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
  if (json) console.log(JSON.stringify({ files: read, games: tally.games, problems: listed }));
  else console.log(`${counted(tally.games, "game")} in ${counted(read, "file")}: ${tally.problems}`);
}

export function define(command: Command): void {
  command
    .argument("<files...>", "game files in any format, folders of them, or - for standard input")
    .addOption(encodingOption("--encoding", "the files' encoding (default: detected)"))
    .option("--repair", "go on past each misprint with its likeliest repair, to find the later ones")
    .option("--json", "print the counts and the problems as JSON")
    .addHelpText("after", "\nThe exit status is 1 if there is any error or warning. No file is changed.")
    .action(check);
}
