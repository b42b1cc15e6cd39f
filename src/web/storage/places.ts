import type { Collection, Filing, Place } from "./schema.ts";

export function placesOf({ collection, index = 0, chapter, links = [] }: Filing): Place[] {
  return collection === undefined ? links : [{ collection, index, ...(chapter && { chapter }) }, ...links];
}

export function placeIn(game: Filing, collection: string): Partial<Place> | undefined {
  return game.collection === collection ? game : game.links?.find((link) => link.collection === collection);
}

/** The game in these places and no others. Of two places in one collection the first counts. */
export function withPlaces<Game extends Filing>(game: Game, places: readonly Place[]): Game {
  const [own, ...links] = places.filter(
    ({ collection }, n) => places.findIndex((place) => place.collection === collection) === n,
  );
  const { collection: _c, index: _i, chapter: _ch, links: _l, ...rest } = game;
  return { ...rest, ...own, ...(links.length > 0 && { links }) } as Game;
}

/**
 * When a game went to the bin, by itself or with the last collection that held it. What was played or
 * analysed here, or saved since, does not go with a collection.
 */
export function binnedAt(game: Filing, collections: ReadonlyMap<string, Collection>): number | undefined {
  if (game.binnedAt !== undefined || game.origin !== "imported" || !game.collection) return game.binnedAt;
  let latest = collections.get(game.collection)?.binnedAt;
  for (const { collection } of game.links ?? []) {
    const time = collections.get(collection)?.binnedAt;
    latest = time === undefined || latest === undefined ? undefined : Math.max(time, latest);
  }
  return latest !== undefined && latest >= game.savedAt ? latest : undefined;
}

export function outOfBin<Item extends { binnedAt?: number }>({ binnedAt: _, ...item }: Item): Item {
  return item as Item;
}

export function byId<Row extends { id: string }>(rows: readonly Row[]): Map<string, Row> {
  return new Map(rows.map((row) => [row.id, row]));
}
