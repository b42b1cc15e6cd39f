// What may replace what, for pages and workers alike.
import { database, newId } from "./database.ts";
import { type Pager, transact } from "./pager.ts";
import { outOfBin, placesOf, withPlaces } from "./places.ts";
import { compareRevisions, parseRevision } from "./revisions.ts";
import type { Collection, Entry, Place, StoredGame, UserRecord } from "./schema.ts";

/** Rows that are stored together or not at all. */
export interface Batch {
  games?: readonly StoredGame[];
  /** More places for games that are stored, or are in this batch. */
  places?: readonly { id: string; places: readonly Place[] }[];
  collections?: readonly Collection[];
  sources?: readonly Entry[];
  records?: readonly UserRecord[];
}

/** What became of a game, and under which id. "copied": it conflicts with the stored one, and lies beside it. */
export interface Outcome {
  id: string;
  change: "added" | "updated" | "kept" | "copied";
}

async function putBeside(pager: Pager, game: StoredGame, rival: StoredGame): Promise<Outcome> {
  const { id: home, revisions } = game.summary;
  const run = parseRevision(revisions[revisions.length - 1]).run;
  const id = (await pager.get(run)) ? newId() : run;
  if (rival.summary.binnedAt !== undefined && game.summary.binnedAt === undefined) {
    await pager.put({ ...rival, summary: { ...rival.summary, id } });
    await pager.put(game);
    return { id: home, change: "added" };
  }
  await pager.put({
    ...game,
    summary: withPlaces({ ...game.summary, id, copyOf: home }, placesOf(rival.summary)),
  });
  const records = pager.transaction.objectStore("records");
  const review = await records.get(`review/${home}`);
  if (review) pager.send(records.put({ ...review, id: `review/${id}`, modifiedAt: 0 }));
  return { id, change: "copied" };
}

async function putGame(pager: Pager, game: StoredGame): Promise<Outcome> {
  const { summary } = game;
  const rival = await pager.get(summary.id);
  if (!rival) {
    await pager.put(game);
    return { id: summary.id, change: "added" };
  }
  // A copy is named after a run of its edits, so that one conflict makes one copy however often it is met.
  for (const id of [summary.id, ...summary.revisions.map((token) => parseRevision(token).run).reverse()]) {
    const stored = await pager.get(id);
    const lineage = stored ? compareRevisions(summary, stored.summary) : "diverged";
    if (!stored || lineage === "diverged") continue;
    const { binnedAt, copyOf } = stored.summary;
    const returns = binnedAt !== undefined && summary.binnedAt === undefined;
    if (lineage === "known") {
      if (returns) await pager.put({ ...stored, summary: outOfBin(stored.summary) });
      return { id, change: returns ? "added" : "kept" };
    }
    // Where a game is filed is the library's business, and its writer may know an older state.
    const filed = {
      ...(binnedAt === undefined ? outOfBin(summary) : summary),
      id,
      ...(copyOf && { copyOf }),
    };
    await pager.put({ ...game, summary: withPlaces(filed, placesOf(stored.summary)) });
    return { id, change: "updated" };
  }
  return putBeside(pager, game, rival);
}

/** Resolves to the outcome of each game. Rejects, with nothing stored, if storage is full or refused. */
export async function commit(batch: Batch): Promise<Outcome[]> {
  const { games = [], places = [], collections = [], sources = [], records = [] } = batch;
  return transact(await database(), "readwrite", async (pager) => {
    const { transaction } = pager;
    await Promise.all([...games.map(({ summary }) => summary), ...places].map(({ id }) => pager.get(id)));
    const outcomes: Outcome[] = [];
    for (const game of games) outcomes.push(await putGame(pager, game));
    for (const { id, places: more } of places) {
      const game = await pager.get(id);
      const before = game ? placesOf(game.summary) : [];
      const summary = game && withPlaces(game.summary, [...before, ...more]);
      if (summary && placesOf(summary).length > before.length) await pager.put({ ...game, summary });
    }
    for (const row of collections) pager.send(transaction.objectStore("collections").put(row));
    for (const row of sources) pager.send(transaction.objectStore("sources").put(row));
    const store = transaction.objectStore("records");
    const earlier = await Promise.all(records.map(({ id }) => store.get(id)));
    for (const [n, row] of records.entries()) {
      // An edit is newer than what it replaces, whatever the clocks of two devices say.
      const floor = earlier[n] ? earlier[n].modifiedAt + Number(earlier[n].json !== row.json) : 0;
      pager.send(store.put({ ...row, modifiedAt: Math.max(row.modifiedAt, floor) }));
    }
    return outcomes;
  });
}

/** The stored games of these ids, in the bin or not. */
export async function fetchGames(ids: readonly string[]): Promise<(StoredGame | undefined)[]> {
  return transact(await database(), "readonly", (pager) => Promise.all(ids.map((id) => pager.get(id))));
}
