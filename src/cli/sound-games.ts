import type { GameRecord } from "../game/record.ts";
import { readGameFiles } from "../node/game-files.ts";
import { parseSetup } from "../notation/fen.ts";
import { findSetupProblems } from "../rules/setup.ts";
import { problemLine } from "./reading.ts";

/** The games in some files that start from a legal position. Errors are printed, and set the exit status. */
export async function* soundGames(paths: string[]): AsyncGenerator<GameRecord> {
  for await (const { file, game, problems } of readGameFiles(paths, {})) {
    for (const problem of problems.filter(({ severity }) => severity === "error")) {
      process.stderr.write(problemLine(problem, file));
      process.exitCode = 1;
    }
    if (game && findSetupProblems(parseSetup(game.fen)).length === 0) yield game;
  }
}
