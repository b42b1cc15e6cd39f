// Reads and writes that never fail: what the browser will not store waits in memory, and is read from there.
import { type Batch, commit, fetchGames } from "./commit.ts";
import { database } from "./database.ts";
import { compareRevisions, currentRevision, parseRevision } from "./revisions.ts";
import type { GameRef, Schema, StoredGame } from "./schema.ts";
import { announceChange, reportTrouble, savedAsCopy, storageTrouble } from "./status.ts";

const PLAIN = ["collections", "sources", "records"] as const;

type StoreName = (typeof PLAIN)[number];
type Row<Name extends StoreName> = Schema[Name]["value"];

/** Everything that has not reached the disk. */
export type Unsaved = Required<Omit<Batch, "places">>;

const waitingGames = new Map<string, StoredGame>();
const waiting = Object.fromEntries(PLAIN.map((name) => [name, new Map()])) as {
  [Name in StoreName]: Map<string, Row<Name>>;
};

/** The runs of edits that could not replace the stored game: from which edit on, and the id of their copy. */
const copies = new Map<string, { from: number; id: string }>();

let queue: Promise<unknown> = Promise.resolve();
let askedToPersist = false;

function inTurn<T>(task: () => Promise<T>): Promise<T> {
  const done = queue.then(task);
  queue = done.catch(() => undefined);
  return done;
}

/** Where a writer's version of a game lives now. */
export function currentId(ref: GameRef): string {
  const { run, count } = parseRevision(currentRevision(ref));
  const copy = copies.get(run);
  return copy && count >= copy.from ? copy.id : ref.id;
}

function noteCopy(ref: GameRef, id: string): void {
  const { run, count } = parseRevision(currentRevision(ref));
  if (!copies.has(run)) copies.set(run, { from: count, id });
}

/** Applies the rule of `commit` to the games that are waiting, which may be all there is. */
function besideWaiting(game: StoredGame): StoredGame[] {
  const { summary } = game;
  const other = waitingGames.get(summary.id)?.summary;
  const lineage = other === summary ? "newer" : compareRevisions(summary, other);
  if (lineage !== "diverged") return lineage === "newer" ? [game] : [];
  const id = parseRevision(currentRevision(summary)).run;
  noteCopy(summary, id);
  savedAsCopy.value = true;
  return [{ ...game, summary: { ...summary, id, copyOf: summary.id } }];
}

function forEachRow(
  batch: Batch,
  visit: (rows: Map<string, unknown>, id: string, row: unknown) => void,
): void {
  for (const game of batch.games ?? []) visit(waitingGames, game.summary.id, game);
  for (const name of PLAIN) for (const row of batch[name] ?? []) visit(waiting[name], row.id, row);
}

/** Without this a browser that is short of space may clear the library unasked. Plain HTTP cannot ask. */
export function askToPersist(): void {
  if (!askedToPersist) void globalThis.navigator?.storage?.persist?.().catch(() => false);
  askedToPersist = true;
}

/** Makes the rows readable at once, and resolves to whether they also reached the disk. */
export function write(given: Batch): Promise<boolean> {
  const games = given.games?.flatMap(besideWaiting) ?? [];
  const batch = { ...given, games };
  forEachRow(batch, (rows, id, row) => {
    rows.set(id, row);
    askToPersist();
  });
  return inTurn(async () => {
    try {
      for (const [n, { id, change }] of (await commit(batch)).entries()) {
        if (id !== games[n].summary.id) noteCopy(games[n].summary, id);
        if (change === "copied") savedAsCopy.value = true;
      }
      forEachRow(batch, (rows, id, row) => rows.get(id) === row && rows.delete(id));
      if ([waitingGames, ...Object.values(waiting)].every(({ size }) => size === 0))
        storageTrouble.value = undefined;
      return true;
    } catch (error) {
      reportTrouble(error);
      return false;
    } finally {
      announceChange();
    }
  });
}

function waitingRows(): Unsaved {
  const { collections, sources, records } = waiting;
  return {
    games: [...waitingGames.values()],
    collections: [...collections.values()],
    sources: [...sources.values()],
    records: [...records.values()],
  };
}

/** Waits for the writes that were asked for, and gives what they could not store. Workers are told of it. */
export function unsaved(): Promise<Unsaved> {
  return inTurn(async () => waitingRows());
}

/**
 * Changes the library in bulk, once the writes before it are done: the waiting rows by `inMemory`, and the
 * stored ones by `onDisk`. The room that this may have made is then tried on whatever is waiting.
 */
export async function amend(
  inMemory: (games: Map<string, StoredGame>, rows: typeof waiting) => void,
  onDisk: () => Promise<void>,
): Promise<void> {
  await inTurn(async () => {
    inMemory(waitingGames, waiting);
    await onDisk().catch(reportTrouble);
  });
  if (storageTrouble.value) await write(waitingRows());
  else announceChange();
}

/** Reads from the disk. A failure is reported to the user, and gives nothing. */
export async function orNothing<T>(work: () => Promise<T>): Promise<T | undefined> {
  try {
    return await work();
  } catch (error) {
    reportTrouble(error);
    return undefined;
  }
}

/** A game, whether or not it is in the bin. */
export async function readGame(id: string): Promise<StoredGame | undefined> {
  return waitingGames.get(id) ?? (await orNothing(() => fetchGames([id])))?.[0];
}

export async function read<Name extends StoreName>(name: Name, id: string): Promise<Row<Name> | undefined> {
  return waiting[name].get(id) ?? orNothing(async () => (await database()).get(name, id));
}

/** The rows of a store whose ids begin with `prefix`. */
export async function readAll<Name extends StoreName>(name: Name, prefix = ""): Promise<Row<Name>[]> {
  const inMemory = [...waiting[name].values()].filter(({ id }) => id.startsWith(prefix));
  const stored = await orNothing(async () =>
    (await database()).getAll(name, IDBKeyRange.bound(prefix, `${prefix}\uffff`)),
  );
  return [
    ...new Map<string, Row<Name>>([...(stored ?? []), ...inMemory].map((row) => [row.id, row])).values(),
  ];
}
