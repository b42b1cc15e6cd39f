import { newId } from "./database.ts";
import { outOfBin, placeIn, placesOf, withPlaces } from "./places.ts";
import { refile } from "./refile.ts";
import type { Collection, Place } from "./schema.ts";
import { read, write } from "./store.ts";

async function change(id: string, edit: (collection: Collection) => Collection): Promise<void> {
  const collection = await read("collections", id);
  if (collection) await write({ collections: [edit(collection)] });
}

export async function createCollection(name: string): Promise<string> {
  const id = newId();
  await write({ collections: [{ id, name, savedAt: Date.now() }] });
  return id;
}

export function renameCollection(id: string, name: string): Promise<void> {
  return change(id, (collection) => ({ ...collection, name, savedAt: Date.now() }));
}

/** Moves a collection to the bin, with the imported games that no other holds. Resolves to the way back. */
export async function deleteCollection(id: string): Promise<() => Promise<void>> {
  await change(id, (collection) => ({ ...collection, binnedAt: Date.now() }));
  return () => restoreCollection(id);
}

export function restoreCollection(id: string): Promise<void> {
  return change(id, outOfBin);
}

/** Adds games to a collection in the order given, from place `first` on. They stay in their other collections. */
export function addToCollection(collection: string, ids: readonly string[], first: number): Promise<void> {
  const order = new Map(ids.map((id, n) => [id, first + n]));
  return refile(ids, (game) =>
    placeIn(game, collection)
      ? game
      : withPlaces(game, [...placesOf(game), { collection, index: order.get(game.id) ?? 0 }]),
  );
}

/** Resolves to the way back. */
export async function removeFromCollection(
  collection: string,
  ids: readonly string[],
): Promise<() => Promise<void>> {
  const before = new Map<string, Place[]>();
  await refile(ids, (game) => {
    const places = placesOf(game);
    if (!before.has(game.id)) before.set(game.id, places);
    return withPlaces(
      game,
      places.filter((place) => place.collection !== collection),
    );
  });
  return () => refile(ids, (game) => withPlaces(game, [...(before.get(game.id) ?? []), ...placesOf(game)]));
}

/** Makes one collection a chapter of another, from place `first` on. Its emptied shell goes to the bin. */
export async function mergeCollection(
  from: string,
  into: string,
  chapter: string,
  first: number,
): Promise<void> {
  await refile(undefined, (game) => {
    const moved = placeIn(game, from);
    if (!moved) return game;
    const place = {
      collection: into,
      index: first + (moved.index ?? 0),
      chapter: [chapter, moved.chapter].filter(Boolean).join("/"),
    };
    return withPlaces(game, [...placesOf(game).filter(({ collection }) => collection !== from), place]);
  });
  await deleteCollection(from);
}
