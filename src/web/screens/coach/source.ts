// What the coach's tools work on, as the address names it.
import type { GameRecord } from "../../../game/record.ts";
import { titleOf } from "../../../game/titles.ts";
import { isTheme } from "../../../learn/puzzles/themes.ts";
import type { Puzzle } from "../../../review/types.ts";
import { shelfName } from "../../files/describe.ts";
import { themeTitle } from "../../game-view/theme-title.ts";
import { t } from "../../i18n/locale.ts";
import { replaceRoute } from "../../routes/router.ts";
import { loadGame } from "../../storage/games.ts";
import { findIds, loadShelves } from "../../storage/library.ts";

export interface Item {
  record: GameRecord;
  /** That of a game of the library. */
  id?: string;
  /** One of the shipped puzzles, whose record goes on past its solution. */
  puzzle?: Puzzle;
}

export interface Source {
  /** Is asked for when it is shown, since the language may change. */
  name(): string;
  total: number;
  /** Counts from 0. A game that has been deleted meanwhile is left out. */
  load(start: number, count: number): Promise<Item[]>;
}

function storedGames(ids: readonly string[], name: () => string): Source {
  async function load(start: number, count: number): Promise<Item[]> {
    const games = await Promise.all(ids.slice(start, start + count).map((id) => loadGame(id)));
    return games.flatMap((game) => (game ? { id: game.summary.id, record: game.record } : []));
  }
  return { name, total: ids.length, load };
}

export async function loadSource(params: URLSearchParams): Promise<Source | undefined> {
  const [theme, games, collection] = ["theme", "games", "collection"].map((name) => params.get(name));
  if (isTheme(theme)) {
    const { puzzleRecord, puzzlesOf } = await import("../../../learn/puzzles/bank.ts");
    const puzzles = puzzlesOf(theme);
    return {
      name: () => themeTitle(theme),
      total: puzzles.length,
      load: async (start, count) =>
        puzzles.slice(start, start + count).map((puzzle) => ({ puzzle, record: puzzleRecord(puzzle) })),
    };
  }
  if (games) {
    const ids = games.split(".");
    const only = ids.length === 1 ? await loadGame(ids[0]) : undefined;
    return storedGames(ids, () => (only && titleOf(only.record.tags)) || t.coach.selection);
  }
  const shelf = (await loadShelves()).shelves.find(({ id }) => id === collection);
  return shelf && storedGames(await findIds({ collection: shelf.id || undefined }), () => shelfName(shelf));
}

export function amendAddress(
  params: URLSearchParams,
  changes: Record<string, string | number | undefined>,
): void {
  replaceRoute("coach", { ...Object.fromEntries(params), ...changes });
}

export interface ToolProps {
  /** That of the source. */
  name: string;
  items: readonly Item[];
  params: URLSearchParams;
}
