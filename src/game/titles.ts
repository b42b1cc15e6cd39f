// How a game is headed, from its tags.

type Tags = Readonly<Record<string, string>>;

/** PGN writes an unknown value with question marks. */
function known(value: string | undefined): string {
  return (value ?? "").replace(/[.-]\?\?/g, "").replace(/^[?.\s-]*$/, "");
}

/** The players, or else the title or the event. Empty if the tags give none of them. */
export function titleOf({ Red, Black, Title, Event }: Tags): string {
  const players = known(Red) || known(Black) ? `${known(Red) || "?"} – ${known(Black) || "?"}` : "";
  return players || known(Title) || known(Event);
}

/** The event, round, place and date, without what the title already says. */
export function gameDetails({ tags }: { tags: Tags }): string {
  const { Title, Event, Round, Site, Date: date } = tags;
  const title = titleOf(tags);
  const event = known(Event) && known(Event) !== title ? Event : Title;
  return [event, Round, Site, date]
    .map(known)
    .filter((text) => text && text !== title)
    .join(" · ");
}

export function resultText({ Result }: Tags): string {
  return Result === "1/2-1/2" ? "½–½" : Result === "1-0" || Result === "0-1" ? Result.replace("-", "–") : "";
}
