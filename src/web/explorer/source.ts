// Whose games the explorer counts. The Book tab and the repertoire share the choice.
import type { Signal } from "@preact/signals";
import { formatFen } from "../../notation/fen.ts";
import type { BookMove } from "../../openings/book.ts";
import { keyOf } from "../../openings/repertoire.ts";
import type { Position } from "../../rules/position.ts";
import type { Color } from "../../rules/types.ts";
import { loadBook } from "../engine/client.ts";
import { href } from "../routes/router.ts";
import { defineSetting } from "../settings/store.ts";
import { explore } from "../storage/library.ts";
import type { Exploration, GameFilter } from "../storage/query.ts";

export interface Source {
  /** "masters", "player", "played" for the user's own games, or a collection's id. */
  shelf: string;
  /** Remembered while another shelf is chosen. */
  player: string;
  /** The player's, or the user's in their own games. */
  side: Color;
}

function isSource(value: unknown): boolean {
  const { shelf, player, side } = (value ?? {}) as Partial<Source>;
  return typeof shelf === "string" && typeof player === "string" && (side === "red" || side === "black");
}

export const source: Signal<Source> = defineSetting<Source>(
  "explorer.source",
  { shelf: "masters", player: "", side: "red" },
  isSource,
);

/** Nothing for the masters, who are in the book and not in the library, or for a player yet to be named. */
export function filterOf({
  shelf,
  player,
  side,
}: Source): Pick<GameFilter, "collection" | "player" | "side"> | undefined {
  if (shelf === "player") return player.trim() ? { player, side } : undefined;
  if (shelf === "played") return { collection: shelf, side };
  return shelf === "masters" ? undefined : { collection: shelf };
}

/** Of the user's own games, a repertoire counts those in which they had its colour. */
export function sourceFor(color: Color, from: Source): Source {
  return from.shelf === "played" ? { ...from, side: color } : from;
}

/** The library's list of the games that the explorer counts. */
export function gamesLink(
  filter: Pick<GameFilter, "collection" | "player" | "side" | "opening" | "fen">,
): string {
  return href("library", { ...filter, distinct: 1, sort: "-date" });
}

/** The book keeps a move apart from its mirror image, even where they lead to one position. */
async function mastersMoves(position: Position): Promise<BookMove[]> {
  const merged = new Map<number, BookMove>();
  for (const entry of (await loadBook()).moves(position)) {
    const key = keyOf(position.play(entry.move));
    const first = merged.get(key);
    if (!first) merged.set(key, entry);
    else
      for (const column of ["games", "redWins", "draws", "blackWins"] as const)
        first[column] += entry[column];
  }
  return [...merged.values()].sort((a, b) => b.games - a.games);
}

/** What was played in a position, and the latest few of the games if they are in the library. */
export async function exploreSource(
  from: Source,
  position: Position,
  latest: number,
): Promise<Pick<Exploration, "games" | "moves" | "latest">> {
  const filter = filterOf(from);
  if (filter) return explore(formatFen(position), filter, latest);
  const moves = from.shelf === "masters" ? await mastersMoves(position) : [];
  return { games: moves.reduce((sum, { games }) => sum + games, 0), moves, latest: [] };
}
