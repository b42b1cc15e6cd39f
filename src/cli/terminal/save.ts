import { existsSync } from "node:fs";
import { InputError } from "../../base/errors.ts";
import type { GameRecord } from "../../game/record.ts";
import { writeWhole } from "../../node/files.ts";
import type { Notation } from "../../notation/move-name.ts";

/** Writes a game as PGN. Throws an `InputError` rather than replace a file. */
export async function saveRecord(record: GameRecord, path: string, notation: Notation): Promise<void> {
  if (!path) throw new InputError("file.write", "name the file, as in: save game.pgn");
  if (existsSync(path)) throw new InputError("file.write", `${path} exists already: choose another name`);
  const { writeGames } = await import("../../formats/write.ts");
  writeWhole(path, writeGames([record], { format: "pgn", notation }).bytes);
  console.log(`Saved ${path}.`);
}
