import type { GameSummary } from "./schema.ts";

const FIELDS: Record<string, readonly string[]> = {
  player: ["Red", "Black"],
  red: ["Red"],
  black: ["Black"],
  event: ["Event", "Site"],
};

/** Full-width letters and capitals match their plain forms; old files pad two-character names with spaces. */
function fold(text: string): string {
  return text.normalize("NFKC").toLowerCase().replace(/\s/g, "");
}

const foldedTags = new WeakMap<GameSummary, string>();

function allTags(game: GameSummary): string {
  let text = foldedTags.get(game);
  if (text === undefined) {
    const values = Object.entries(game.tags).filter(([name]) => name !== "FEN");
    text = values.map(([, value]) => fold(value)).join("\n");
    foldedTags.set(game, text);
  }
  return text;
}

/** Every word must stand in some tag. `player:`, `red:`, `black:` and `event:` narrow a word to those tags. */
export function matchQuery(query: string): (game: GameSummary) => boolean {
  const tests = query.split(/\s+/).map((word): ((game: GameSummary) => boolean) => {
    const text = fold(word);
    const [, field = "", value = ""] = /^([a-z]+):(.*)$/.exec(text) ?? [];
    if (!Object.hasOwn(FIELDS, field)) return (game) => text === "" || allTags(game).includes(text);
    return (game) => FIELDS[field].some((tag) => fold(game.tags[tag] ?? "").includes(value));
  });
  return (game) => tests.every((test) => test(game));
}

/** The latest first; the games of one file share a time, and keep the file's order. */
export function byRecency(a: GameSummary, b: GameSummary): number {
  return b.savedAt - a.savedAt || byPlace(a, b);
}

export function byPlace(a: GameSummary, b: GameSummary): number {
  return (a.index ?? 0) - (b.index ?? 0);
}
