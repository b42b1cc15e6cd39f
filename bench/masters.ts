import { readFileSync } from "node:fs";
import { eachGame } from "../src/formats/read.ts";
import type { GameRecord } from "../src/game/record.ts";
import { sharedPath } from "../src/testing/shared.ts";

/** The first `count` of the public master games. */
export function masterGames(count: number): GameRecord[] {
  const games: GameRecord[] = [];
  for (const { game } of eachGame(readFileSync(sharedPath("games/masters.txt")))) {
    if (game && games.push(game) === count) break;
  }
  return games;
}
