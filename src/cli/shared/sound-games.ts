import type { GameRecord } from "../../game/record.ts";
import { readGameFiles } from "../../node/game-files.ts";
import { parseSetup } from "../../notation/fen.ts";
import { findSetupProblems } from "../../rules/setup.ts";
import { reportProblems } from "./reading.ts";

/** The games in some files that start from a legal position. Errors are printed, and set the exit status. */
export async function* soundGames(paths: string[]): AsyncGenerator<GameRecord> {
  for await (const { file, game, problems } of readGameFiles(paths, {})) {
    reportProblems(
      problems.filter(({ severity }) => severity === "error"),
      file,
    );
    if (game && findSetupProblems(parseSetup(game.fen)).length === 0) yield game;
  }
}
