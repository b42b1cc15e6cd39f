// Reads and writes that never fail: what the browser will not store waits in memory, and is read from there.
import type { IDBPTransaction, StoreValue } from "idb";
import { database, newId } from "./database.ts";
import { compareRevisions, currentRevision } from "./revisions.ts";
import type { GameRef, Schema, StoredGame } from "./schema.ts";
import { announceChange, reportTrouble, savedAsCopy, storageTrouble } from "./status.ts";

const PLAIN = ["collections", "sources", "reviews", "drills", "solved"] as const;
const NAMES = ["games", "contents", ...PLAIN] as const;

export type StoreName = (typeof NAMES)[number];
export type Row<Name extends StoreName> = StoreValue<Schema, Name>;

/** Rows that are stored together or not at all. */
export type Batch = { games?: readonly StoredGame[] } & {
  [Name in (typeof PLAIN)[number]]?: readonly Row<Name>[];
};

type Transaction = IDBPTransaction<Schema, typeof NAMES, "readwrite">;

/** How many rows are handled before the page may draw again. */
const CHUNK = 150;

const waiting = Object.fromEntries(NAMES.map((name) => [name, new Map()])) as {
  [Name in StoreName]: Map<string, Row<Name>>;
};

/** The id of the copy that was made for a revision that could not replace the stored game. */
const copies = new Map<string, string>();

let queue: Promise<unknown> = Promise.resolve();

function inTurn<T>(task: () => Promise<T>): Promise<T> {
  const done = queue.then(task);
  queue = done.catch(() => undefined);
  return done;
}

/** Where a writer's version of a game lives now. */
export function currentId(ref: GameRef): string {
  return ref.revisions.reduce((id, token) => copies.get(token) ?? id, ref.id);
}

/** Returns whether the game had to become a copy. */
async function putGame(transaction: Transaction, { summary, content }: StoredGame): Promise<boolean> {
  const games = transaction.objectStore("games");
  const home = currentId(summary);
  // A copy is named after its revision, so that restoring the same backup twice makes it only once.
  for (const id of [home, currentRevision(summary), newId()]) {
    const lineage = compareRevisions(summary, await games.get(id));
    if (lineage === "diverged") continue;
    if (id !== home) copies.set(currentRevision(summary), id);
    if (lineage === "known") break;
    const contents = transaction.objectStore("contents");
    await Promise.all([games.put({ ...summary, id }), contents.put({ ...content, id })]);
    return id !== home;
  }
  return false;
}

async function commit(batch: Batch): Promise<void> {
  const transaction = (await database()).transaction(NAMES, "readwrite");
  const fill = async (): Promise<boolean> => {
    let copied = false;
    const games = batch.games ?? [];
    for (let i = 0; i < games.length; i += CHUNK) {
      const outcomes = await Promise.all(games.slice(i, i + CHUNK).map((game) => putGame(transaction, game)));
      copied ||= outcomes.includes(true);
    }
    for (const name of PLAIN) {
      await Promise.all((batch[name] ?? []).map((row) => transaction.objectStore(name).put(row)));
    }
    return copied;
  };
  const filled = fill().catch((error: unknown) => {
    const cause = transaction.error ?? error;
    // A request that threw at once has not ended the transaction, which would commit the rows before it.
    if (!transaction.error) transaction.abort();
    throw cause;
  });
  const [copied] = await Promise.all([filled, transaction.done]);
  if (copied) savedAsCopy.value = true;
}

function forEachRow(batch: Batch, visit: (rows: Map<string, unknown>, row: { id: string }) => void): void {
  for (const { summary, content } of batch.games ?? []) {
    visit(waiting.games, summary);
    visit(waiting.contents, content);
  }
  for (const name of PLAIN) for (const row of batch[name] ?? []) visit(waiting[name], row);
}

/** Applies the rule of `putGame` to the games that are waiting, which may be all there is. */
function besideWaiting(game: StoredGame): StoredGame[] {
  const { summary, content } = game;
  const other = waiting.games.get(currentId(summary));
  const lineage = other === summary ? "newer" : compareRevisions(summary, other);
  if (lineage !== "diverged") return lineage === "newer" ? [game] : [];
  const id = currentRevision(summary);
  copies.set(id, id);
  savedAsCopy.value = true;
  return [{ summary: { ...summary, id }, content: { ...content, id } }];
}

/** Makes the rows readable at once, and resolves to whether they also reached the disk. */
export function write(given: Batch): Promise<boolean> {
  const batch = { ...given, games: given.games?.flatMap(besideWaiting) };
  forEachRow(batch, (rows, row) => rows.set(row.id, row));
  return inTurn(async () => {
    try {
      await commit(batch);
      forEachRow(batch, (rows, row) => rows.get(row.id) === row && rows.delete(row.id));
      if (NAMES.every((name) => waiting[name].size === 0)) storageTrouble.value = undefined;
      return true;
    } catch (error) {
      reportTrouble(error);
      return false;
    } finally {
      announceChange();
    }
  });
}

/** Everything that has not reached the disk. */
export function unsaved(): Required<Batch> {
  return {
    games: [...waiting.games.values()].flatMap((summary) => {
      const content = waiting.contents.get(summary.id);
      return content ? [{ summary, content }] : [];
    }),
    collections: [...waiting.collections.values()],
    sources: [...waiting.sources.values()],
    reviews: [...waiting.reviews.values()],
    drills: [...waiting.drills.values()],
    solved: [...waiting.solved.values()],
  };
}

export async function read<Name extends StoreName>(name: Name, id: string): Promise<Row<Name> | undefined> {
  try {
    return waiting[name].get(id) ?? (await (await database()).get(name, id));
  } catch (error) {
    reportTrouble(error);
    return undefined;
  }
}

/** Visits every row of a store, a few at a time. */
export async function scan<Name extends StoreName>(
  name: Name,
  visit: (row: Row<Name>) => void,
): Promise<void> {
  const inMemory = new Map<string, Row<Name>>(waiting[name]);
  for (const row of inMemory.values()) visit(row);
  try {
    const connection = await database();
    let rest: IDBKeyRange | null = null;
    do {
      const rows: Row<Name>[] = await connection.getAll(name, rest, 4 * CHUNK);
      for (const row of rows) if (!inMemory.has(row.id)) visit(row);
      rest = rows.length > 0 ? IDBKeyRange.lowerBound(rows[rows.length - 1].id, true) : null;
    } while (rest);
  } catch (error) {
    reportTrouble(error);
  }
}

export async function readAll<Name extends StoreName>(name: Name): Promise<Row<Name>[]> {
  const rows: Row<Name>[] = [];
  await scan(name, (row) => rows.push(row));
  return rows;
}

/** Deletes rows by id, and then tries the room that this made on whatever is waiting. */
export async function remove(ids: { [Name in StoreName]?: readonly string[] }): Promise<void> {
  await inTurn(async () => {
    const rows = NAMES.flatMap((name) => (ids[name] ?? []).map((id) => ({ name, id })));
    for (const { name, id } of rows) waiting[name].delete(id);
    try {
      const transaction = (await database()).transaction(NAMES, "readwrite");
      await Promise.all([
        ...rows.map(({ name, id }) => transaction.objectStore(name).delete(id)),
        transaction.done,
      ]);
    } catch (error) {
      reportTrouble(error);
    }
  });
  if (storageTrouble.value) await write(unsaved());
  else announceChange();
}
