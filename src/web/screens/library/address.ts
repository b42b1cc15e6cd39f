// The library's address holds all that it shows, so that Back, a reload and a link keep a search.
import { replaceRoute } from "../../routes/router.ts";
import { type GameFilter, RESULT_FILTERS, SORT_KEYS, type Sorting } from "../../storage/query.ts";
import { parseQuery } from "../../storage/search.ts";

/** Those that the filter panel shows. */
export const FILTER_FIELDS = ["player", "side", "event", "result", "from", "to", "opening", "fen"] as const;

export type Field = (typeof FILTER_FIELDS)[number] | "collection" | "chapter" | "q" | "sort" | "distinct";

export function amendAddress(params: URLSearchParams, changes: Partial<Record<Field, string>>): void {
  const all = Object.entries({ ...Object.fromEntries(params), ...changes });
  replaceRoute("library", Object.fromEntries(all.filter(([, value]) => value)));
}

/** What is typed and what is set in the panel both hold. */
export function filterOf(params: URLSearchParams): GameFilter {
  const text = (name: Field): string | undefined => params.get(name)?.trim() || undefined;
  const year = (name: Field): number | undefined =>
    /^\d{4}$/.test(text(name) ?? "") ? Number(text(name)) : undefined;
  const set: GameFilter = {
    collection: text("collection"),
    chapter: text("chapter"),
    player: text("player"),
    side: (["red", "black"] as const).find((side) => side === text("side")),
    event: text("event"),
    result: RESULT_FILTERS.find((result) => result === text("result")),
    from: year("from"),
    to: year("to"),
    opening: text("opening"),
    fen: text("fen"),
    distinct: params.has("distinct") || undefined,
  };
  const typed = parseQuery(params.get("q") ?? "");
  const displaced = (["player", "event", "opening"] as const).flatMap(
    (name) => (set[name] && typed[name]) || [],
  );
  const words = [...(typed.words ?? []), ...displaced];
  return { ...typed, ...Object.fromEntries(Object.entries(set).filter(([, value]) => value)), words };
}

/** `sort=date` rises, and `sort=-date` falls. */
export function sortingOf(params: URLSearchParams, locale: string): Sorting {
  const sort = params.get("sort") ?? "";
  const by = SORT_KEYS.find((key) => key === sort.replace(/^-/, "")) ?? "order";
  return { by, descending: sort.startsWith("-"), locale };
}
