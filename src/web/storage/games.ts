import type { GameRecord } from "../../game/record.ts";
import { unpackGame } from "./pack.ts";
import { binnedAt, byId, outOfBin, placesOf } from "./places.ts";
import { refile } from "./refile.ts";
import type { GameSummary } from "./schema.ts";
import { read, readAll, readGame } from "./store.ts";

export interface LoadedGame {
  summary: GameSummary;
  record: GameRecord;
  /** About how many moves its lines hold. */
  size: number;
}

/** A game in the bin is given only if that is asked for. */
export async function loadGame(id: string, { fromBin = false } = {}): Promise<LoadedGame | undefined> {
  const game = await readGame(id);
  if (!game) return undefined;
  const { summary, lines } = game;
  const holders = await Promise.all(
    placesOf(summary).map(({ collection }) => read("collections", collection)),
  );
  const binned = binnedAt(summary, byId(holders.filter((holder) => holder !== undefined))) !== undefined;
  return binned && !fromBin ? undefined : { summary, record: unpackGame(game), size: lines.length };
}

/** Moves games to the bin. Resolves to a function that brings them back. */
export async function deleteGames(games: readonly { id: string }[]): Promise<() => Promise<void>> {
  const ids = games.map(({ id }) => id);
  const now = Date.now();
  await refile(ids, (game) => ({ binnedAt: now, ...game }));
  return () => restoreGames(ids);
}

/** Takes games out of the bin. One whose collection stays there counts as saved since, and so is free of it. */
export async function restoreGames(ids: readonly string[]): Promise<void> {
  const collections = byId(await readAll("collections"));
  await refile(ids, (game) => {
    const held = binnedAt(outOfBin(game), collections);
    return { ...outOfBin(game), ...(held !== undefined && { savedAt: Math.max(Date.now(), held + 1) }) };
  });
}
