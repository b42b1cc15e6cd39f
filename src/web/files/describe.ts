import { titleOf } from "../../game/titles.ts";
import { INITIAL_FEN } from "../../notation/fen.ts";
import { t } from "../i18n/locale.ts";
import type { Shelf } from "../storage/query.ts";

export { gameDetails, resultText } from "../../game/titles.ts";

interface Tagged {
  tags: Readonly<Record<string, string>>;
  fen: string;
}

export function gameTitle({ tags, fen }: Tagged): string {
  const fallback = fen === INITIAL_FEN ? t.library.untitledGame : t.library.untitledPosition;
  return titleOf(tags) || fallback;
}

/** A name that any system accepts for a file. */
export function fileStem(title: string): string {
  const stem = title.replace(/\.\w{2,5}$/, "").replace(/[^\p{L}\p{N}]+/gu, "-");
  return [...stem].slice(0, 60).join("").replace(/^-|-$/g, "") || "qiju";
}

export function shelfName({ id, collection }: Shelf): string {
  if (collection) return collection.name || t.library.pastedText;
  if (id === "bin") return t.library.bin;
  return id === "played" || id === "analysed" ? t.library.origins[id] : t.library.everything;
}
