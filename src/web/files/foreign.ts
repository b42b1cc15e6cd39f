import { InputError, refusal } from "../../base/errors.ts";
import { readGames } from "../../formats/read.ts";
import type { GameRecord } from "../../game/record.ts";

/** Checks a record that came from outside. Throws an `InputError` unless all of it can be read. */
export function checkRecord(value: unknown): GameRecord {
  const { games, problems } = readGames(JSON.stringify({ games: [value] }));
  const fault = problems.find(({ severity }) => severity === "error");
  if (fault) throw new InputError(fault.code, fault.message, fault.particulars);
  if (games.length !== 1) throw refusal("no-game");
  return games[0];
}
