import { titleOf } from "../../game/titles.ts";
import { INITIAL_FEN } from "../../notation/fen.ts";
import { t } from "../i18n/locale.ts";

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
