import { INITIAL_FEN } from "../../notation/fen.ts";
import { t } from "../i18n/locale.ts";

interface Tagged {
  tags: Readonly<Record<string, string>>;
  fen: string;
}

/** PGN writes an unknown value with question marks. */
function known(value: string | undefined): string {
  return (value ?? "").replace(/[.-]\?\?/g, "").replace(/^[?.\s-]*$/, "");
}

function players({ Red, Black }: Tagged["tags"]): string {
  return known(Red) || known(Black) ? `${known(Red) || "?"} – ${known(Black) || "?"}` : "";
}

export function gameTitle({ tags, fen }: Tagged): string {
  const fallback = fen === INITIAL_FEN ? t.library.untitledGame : t.library.untitledPosition;
  return players(tags) || known(tags.Title) || known(tags.Event) || fallback;
}

/** The event, round, place and date, without what the title already says. */
export function gameDetails(game: Tagged): string {
  const { Title, Event, Round, Site, Date: date } = game.tags;
  const title = gameTitle(game);
  const event = known(Event) && known(Event) !== title ? Event : Title;
  return [event, Round, Site, date]
    .map(known)
    .filter((text) => text && text !== title)
    .join(" · ");
}

export function resultText({ Result }: Tagged["tags"]): string {
  return Result === "1/2-1/2" ? "½–½" : Result === "1-0" || Result === "0-1" ? Result.replace("-", "–") : "";
}

/** A name that any system accepts for a file. */
export function fileStem(title: string): string {
  const stem = title.replace(/\.\w{2,5}$/, "").replace(/[^\p{L}\p{N}]+/gu, "-");
  return [...stem].slice(0, 60).join("").replace(/^-|-$/g, "") || "qiju";
}
