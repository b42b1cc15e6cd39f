import type { GameRecord } from "../../game/record.ts";
import type { Position } from "../../rules/position.ts";
import { searchKeys } from "./pack.ts";
import type { GameSummary, StoredGame } from "./schema.ts";
import { type Batch, read, readAll, remove, scan, write } from "./store.ts";

/** Up to this many games are fetched one by one; for more, a pass over the whole store is quicker. */
const FEW = 200;

export interface LoadedGame {
  summary: GameSummary;
  record: GameRecord;
  /** How many positions its lines pass through. */
  size: number;
}

export async function loadGame(id: string): Promise<LoadedGame | undefined> {
  // The summary is read first: should another tab write in between, the next save makes a copy.
  const summary = await read("games", id);
  const content = await read("contents", id);
  return summary && content && { summary, record: JSON.parse(content.json), size: content.positions.length };
}

/** The given games with their moves, in the given order. */
export async function withContents(summaries: readonly GameSummary[]): Promise<StoredGame[]> {
  const rows =
    summaries.length <= FEW
      ? await Promise.all(summaries.map(({ id }) => read("contents", id)))
      : await readAll("contents");
  const contents = new Map(rows.map((content) => [content?.id, content]));
  return summaries.flatMap((summary) => {
    const content = contents.get(summary.id);
    return content ? [{ summary, content }] : [];
  });
}

/** The games in which a position or its mirror image stands, in the main line or in a variation. */
export async function gamesWithPosition(position: Position): Promise<Set<string>> {
  const keys = searchKeys(position);
  const ids = new Set<string>();
  await scan("contents", ({ id, positions }) => {
    if (keys.some((key) => positions.includes(key))) ids.add(id);
  });
  return ids;
}

/** Deletes games, and the collection if one is named. Resolves to a function that brings them back. */
export async function deleteGames(
  summaries: readonly GameSummary[],
  collection?: string,
): Promise<() => Promise<boolean>> {
  const ids = new Set(summaries.map(({ id }) => id));
  const isCollection = ({ id }: { id: string }): boolean => id === collection;
  const deleted: Batch = {
    games: await withContents(summaries),
    reviews: (await readAll("reviews")).filter(({ id }) => ids.has(id)),
    collections: (await readAll("collections")).filter(isCollection),
    sources: (await readAll("sources")).filter(isCollection),
  };
  const collections = collection === undefined ? [] : [collection];
  await remove({ games: [...ids], contents: [...ids], reviews: [...ids], collections, sources: collections });
  return () => write(deleted);
}
