// The whole library as one JSON file. Its `games` are those of `qiju convert --to json`, so the command line
// reads it too; `filings` holds, in the same order, what only the app needs.
import type { Batch } from "./store.ts";

export const BACKUP_FORMAT = "qiju-library";
export const BACKUP_VERSION = 1;

export function writeBackup({ games, ...rest }: Required<Batch>): string {
  const filings = games.map(({ summary: { tags: _tags, fen: _fen, plies: _plies, ...filing } }) => filing);
  const head = JSON.stringify({ format: BACKUP_FORMAT, version: BACKUP_VERSION }).slice(0, -1);
  const records = games.map(({ content }) => content.json).join(",\n");
  return `${head},\n"games":[\n${records}\n],\n${JSON.stringify({ filings, ...rest }).slice(1)}\n`;
}
