// The only code that destroys what a user has stored.
import { database } from "./database.ts";
import { binnedAt, byId, placesOf, withPlaces } from "./places.ts";
import { refile } from "./refile.ts";
import { sourceOf, type UserRecord } from "./schema.ts";
import { amend, orNothing, readAll, unsaved } from "./store.ts";

export const BIN_MS = 30 * 86_400_000;

/** The longest there first. */
export async function binnedRecords(): Promise<UserRecord[]> {
  const waiting = (await unsaved()).records;
  const stored =
    (await orNothing(async () => (await database()).getAllFromIndex("records", "binnedAt"))) ?? [];
  return [...byId([...stored, ...waiting]).values()].filter((record) => record.binnedAt !== undefined);
}

/** Destroys collections, and what `isDue` picks from the bin. An `unfinished` import takes its own games along. */
async function destroy(
  collections: ReadonlySet<string>,
  isDue: (binnedAt?: number) => boolean,
  unfinished = false,
): Promise<void> {
  const all = byId(await readAll("collections"));
  const [emptied, inUse] = [new Set<string>(), new Set<string>()];
  await refile(undefined, (game) => {
    const places = placesOf(game);
    const left = places.filter(({ collection }) => !collections.has(collection));
    const own = collections.has(game.collection ?? "") && game.id.startsWith(game.collection ?? "");
    const gone = isDue(binnedAt(game, all)) || (unfinished && own && left.length === 0);
    (gone ? emptied : inUse).add(sourceOf(game.id)?.source ?? "");
    if (gone) return undefined;
    return left.length === places.length ? game : withPlaces(game, left);
  });
  const records = (await binnedRecords()).filter((record) => isDue(record.binnedAt));
  const ids = {
    collections: [...collections],
    sources: [...emptied].filter((source) => !inUse.has(source)),
    records: [...records.map(({ id }) => id), ...[...collections].map((id) => `report/${id}`)],
  };
  const rows = (["collections", "sources", "records"] as const).flatMap((name) =>
    ids[name].map((id) => ({ name, id })),
  );
  await amend(
    (_, waiting) => {
      for (const { name, id } of rows) waiting[name].delete(id);
    },
    async () => {
      const transaction = (await database()).transaction(["collections", "sources", "records"], "readwrite");
      await Promise.all([
        ...rows.map(({ name, id }) => transaction.objectStore(name).delete(id)),
        transaction.done,
      ]);
    },
  );
}

/** Destroys what went to the bin up to a time. */
export async function emptyBin(upTo: number): Promise<void> {
  const isDue = (time?: number): boolean => time !== undefined && time <= upTo;
  const due = (await readAll("collections")).filter((collection) => isDue(collection.binnedAt));
  await destroy(new Set(due.map(({ id }) => id)), isDue);
}

/** Takes back an import that was cancelled. */
export function dropCollection(id: string): Promise<void> {
  return destroy(new Set([id]), () => false, true);
}
