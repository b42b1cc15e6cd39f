import { INITIAL_FEN } from "../../notation/fen.ts";
import { binnedAt, placesOf } from "./places.ts";
import type { Shelf, Shelves } from "./query.ts";
import type { Collection, Head } from "./schema.ts";

const [STANDARD_BOARD] = INITIAL_FEN.split(" ");

/** Whether a game starts from a position of its own, and so can be set as a puzzle. */
export function isPosition({ fen }: Head): boolean {
  return fen !== INITIAL_FEN && !fen.startsWith(STANDARD_BOARD) && /k.*K/.test(fen);
}

/** Gives each chapter the games of those below it, and lists them in the order of their first games. */
function listChapters(own: ReadonlyMap<string, { games: number; first: number }>): Shelf["chapters"] {
  const chapters = new Map<string, number>();
  for (const [path, { games }] of [...own].sort(([, a], [, b]) => a.first - b.first)) {
    const parts = path.split("/");
    for (let depth = 1; depth <= parts.length; depth++) {
      const above = parts.slice(0, depth).join("/");
      chapters.set(above, (chapters.get(above) ?? 0) + games);
    }
  }
  return [...chapters];
}

export function countShelves(heads: Iterable<Head>, collections: ReadonlyMap<string, Collection>): Shelves {
  const empty = (id: string, collection?: Collection): [string, Shelf] => [
    id,
    { id, collection, games: 0, positions: 0, chapters: [], next: 0 },
  ];
  const latestFirst = [...collections.values()].sort((a, b) => b.savedAt - a.savedAt);
  const shelves = new Map([
    ...["", "played", "analysed"].map((id) => empty(id)),
    ...latestFirst.map((collection) => empty(collection.id, collection)),
    empty("bin"),
  ]);
  const count = (id: string): void => {
    const shelf = shelves.get(id);
    if (shelf) shelf.games++;
  };
  const chapters = new Map<Shelf, Map<string, { games: number; first: number }>>();
  let oldest = latestFirst.reduce((time, each) => Math.min(time, each.binnedAt ?? time), Infinity);
  for (const head of heads) {
    const live = binnedAt(head, collections) === undefined;
    oldest = Math.min(oldest, head.binnedAt ?? oldest);
    if (head.binnedAt !== undefined) count("bin");
    if (live) count("");
    if (live && head.origin !== "imported") count(head.origin);
    for (const { collection, index = 0, chapter } of head.links ? placesOf(head) : [head]) {
      if (collection === undefined) continue;
      const shelf = shelves.get(collection);
      if (!shelf) continue;
      shelf.next = Math.max(shelf.next, index + 1);
      if (head.binnedAt !== undefined) continue;
      shelf.games++;
      if (isPosition(head)) shelf.positions++;
      if (!chapter) continue;
      const own = chapters.get(shelf) ?? new Map();
      const { games = 0, first = index } = own.get(chapter) ?? {};
      chapters.set(shelf, own.set(chapter, { games: games + 1, first: Math.min(first, index) }));
    }
  }
  for (const [shelf, own] of chapters) shelf.chapters = listChapters(own);
  const all = [...shelves.values()].filter(({ collection, games }) => !collection || games > 0);
  return {
    shelves: all.filter(({ collection }) => collection?.binnedAt === undefined),
    binned: all.filter(({ collection }) => collection?.binnedAt !== undefined),
    ...(oldest < Infinity && { oldestBinned: oldest }),
  };
}
