import { readdirSync, readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";

/** Small game files of every format. Most hold the same game. */
export const GAME_FIXTURES: string = fileURLToPath(new URL("../formats/fixtures/", import.meta.url));

export const FIXTURE_NAMES: readonly string[] = readdirSync(GAME_FIXTURES).sort();

export function fixture(name: string): Buffer {
  return readFileSync(GAME_FIXTURES + name);
}
