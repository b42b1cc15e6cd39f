import { INITIAL_FEN } from "../../notation/fen.ts";
import type { Collection, GameSummary } from "./schema.ts";
import { byPlace, byRecency } from "./search.ts";
import { readAll } from "./store.ts";

/** A part of the library: everything, the games played or analysed here, or one opened file. */
export interface Shelf {
  /** "" for everything; an origin; or the id of a collection. */
  id: string;
  collection?: Collection;
  games: GameSummary[];
}

export async function loadShelves(): Promise<Shelf[]> {
  const [games, collections] = await Promise.all([readAll("games"), readAll("collections")]);
  games.sort(byRecency);
  const filed = new Map(collections.map(({ id }): [string | undefined, GameSummary[]] => [id, []]));
  for (const game of games) filed.get(game.collection)?.push(game);
  const opened = collections
    .toSorted((a, b) => b.savedAt - a.savedAt)
    .map((collection) => ({
      id: collection.id,
      collection,
      games: filed.get(collection.id)?.sort(byPlace) ?? [],
    }));
  return [
    { id: "", games },
    ...["played", "analysed"].map((id) => ({ id, games: games.filter(({ origin }) => origin === id) })),
    ...opened.filter((shelf) => shelf.games.length > 0),
  ];
}

/** The games that start from a position of their own, and so can be set as puzzles. */
export function positionsOf({ collection, games }: Shelf): GameSummary[] {
  const board = INITIAL_FEN.split(" ")[0];
  return collection ? games.filter(({ fen }) => !fen.startsWith(board) && /k.*K/.test(fen)) : [];
}
