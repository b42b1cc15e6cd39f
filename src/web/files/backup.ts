// The whole library as one JSON file, written a page at a time. Its `games` are those of `qiju convert --to json`,
// so the command line reads it too; each has a `filing` with what only the app needs.
import { database } from "../storage/database.ts";
import { filingOf, unpackGame } from "../storage/pack.ts";
import { transact } from "../storage/pager.ts";
import type { StoredGame } from "../storage/schema.ts";
import type { Unsaved } from "../storage/store.ts";
import type { Report } from "./inputs.ts";

export const BACKUP_FORMAT = "qiju-library";
export const BACKUP_VERSION = 2;

/** Pages that are read at once. */
const STEP = 2;
const ROWS_AT_ONCE = 200;

/** `undefined` if it was cancelled. The browser keeps the parts of a blob outside the page's memory. */
export async function writeBackup(unsaved: Unsaved, report: Report): Promise<Blob | undefined> {
  // Where storage is refused, what waits in memory is all there is.
  const connection = await database().catch((error: unknown) => {
    if (Object.values(unsaved).some(({ length }) => length > 0)) return undefined;
    throw error;
  });
  const parts: BlobPart[] = [`{"format":"${BACKUP_FORMAT}","version":${BACKUP_VERSION}`];
  let separator = "";
  const add = (items: readonly unknown[]): void => {
    if (items.length === 0) return;
    // Chromium keeps a string that was given to a blob until a full collection, and only bytes hasten one.
    const text = separator + items.map((item) => JSON.stringify(item)).join(",\n");
    parts.push(new Blob([new TextEncoder().encode(text)]));
    separator = ",\n";
  };
  const list = async (name: string, fill: () => Promise<void>): Promise<void> => {
    parts.push(`,\n"${name}":[\n`);
    separator = "";
    await fill();
    parts.push("\n]");
  };
  const addGames = (games: readonly StoredGame[]): void =>
    add(games.map((game) => ({ ...unpackGame(game), filing: filingOf(game.summary) })));

  let wanted = true;
  await list("games", async () => {
    const waiting = new Set(unsaved.games.map(({ summary }) => summary.id));
    const pages = (await connection?.getAllKeys("heads")) ?? [];
    for (let at = 0; connection && wanted && at < pages.length; at += STEP) {
      const games = await transact(connection, "readonly", (pager) =>
        Promise.all(pages.slice(at, at + STEP).map((page) => pager.games(page))),
      );
      addGames(games.flat().filter(({ summary }) => !waiting.has(summary.id)));
      wanted = await report((at + STEP) / (pages.length + STEP));
    }
    addGames(unsaved.games);
  });
  for (const name of ["collections", "sources", "records"] as const) {
    await list(name, async () => {
      const waiting = new Set(unsaved[name].map(({ id }) => id));
      for (let after = ""; connection && wanted; ) {
        const rows = await connection.getAll(name, IDBKeyRange.lowerBound(after, true), ROWS_AT_ONCE);
        if (rows.length === 0) break;
        add(rows.filter(({ id }) => !waiting.has(id)));
        after = rows[rows.length - 1].id;
      }
      add(unsaved[name]);
    });
  }
  return wanted ? new Blob([...parts, "}\n"], { type: "application/json" }) : undefined;
}
