import { Fragment, type VNode } from "preact";
import { sortableDate } from "../../../openings/tally.ts";
import { openingName } from "../../explorer/opening-name.tsx";
import { gameDetails, gameTitle, resultText } from "../../files/describe.ts";
import { locale, t } from "../../i18n/locale.ts";
import { gameLink } from "../../routes/links.ts";
import { placeIn } from "../../storage/places.ts";
import type { GameFilter, Sorting } from "../../storage/query.ts";
import type { GameSummary } from "../../storage/schema.ts";
import { Icon } from "../../ui/icon.tsx";
import { VirtualList } from "../../ui/virtual-list.tsx";
import type { FoundGames } from "./use-games.ts";

const COLUMNS = ["order", "red", "black", "result", "date", "opening", "moves", "event"] as const;

/** The heads of the columns, each of which sorts by itself, and the other way when it is pressed again. */
export function SortBar({ sorting, onSort }: { sorting: Sorting; onSort(sort: string): void }): VNode {
  return (
    <fieldset class="library-sort small" aria-label={t.library.sortBy}>
      {COLUMNS.map((column) => {
        const chosen = sorting.by === column;
        const descending = chosen ? !sorting.descending : column === "date";
        return (
          <button
            key={column}
            type="button"
            class={column}
            aria-pressed={chosen}
            onClick={() => onSort(`${descending ? "-" : ""}${column}`.replace(/^order$/, ""))}
          >
            {t.library.columns[column]}
            {chosen && <Icon name={sorting.descending ? "down" : "up"} />}
          </button>
        );
      })}
    </fieldset>
  );
}

interface GameListProps {
  games: FoundGames;
  filter: GameFilter;
  /** A phone has room for one column beside the result, and shows the one that is sorted by. */
  sorting: Sorting;
  numbered: boolean;
  /** The button at the end of a row. */
  action(game: GameSummary): VNode;
  /** While games are being picked, a row is a checkbox and not a link. */
  picking?: { picked: ReadonlySet<string>; toggle(id: string): void };
}

function Title({ game }: { game: GameSummary }): VNode {
  const title = gameTitle(game);
  const [red, black, more] = title.split(" – ");
  if (black === undefined || more !== undefined) return <strong class="truncate">{title}</strong>;
  return (
    <strong class="truncate library-players">
      <span>{red}</span>
      <span> – </span>
      <span>{black}</span>
    </strong>
  );
}

export function GameList({ games, filter, sorting, numbered, action, picking }: GameListProps): VNode {
  const times = new Intl.DateTimeFormat(locale.value, { dateStyle: "medium", timeStyle: "short" });
  const cells = (game: GameSummary): VNode => (
    <>
      <span class="library-number muted small numeric">
        {numbered && !picking && (placeIn(game, filter.collection ?? "")?.index ?? 0) + 1}
      </span>
      <span class="grow">
        <Title game={game} />
        <span class="truncate muted small">
          {game.copyOf && <span class="badge">{t.library.conflictCopy(times.format(game.savedAt))}</span>}
          {[
            game.origin === "imported"
              ? gameDetails(game)
              : `${t.library.origins[game.origin]} · ${times.format(game.savedAt)}`,
            openingName(game.opening),
          ]
            .filter(Boolean)
            .join(" · ")}
        </span>
      </span>
      <strong class="library-result numeric">{resultText(game.tags)}</strong>
      <span class="library-date muted small numeric">{sortableDate(game.tags.Date)}</span>
      <span class="library-opening muted small" title={openingName(game.opening)}>
        {game.opening}
      </span>
      <span class="library-length muted small numeric">{game.plies > 0 && Math.ceil(game.plies / 2)}</span>
    </>
  );
  const row = (game: GameSummary | undefined): VNode => (
    <Fragment key={game?.id}>
      {game && picking && (
        <label class="library-row">
          <input
            type="checkbox"
            checked={picking.picked.has(game.id)}
            onChange={() => picking.toggle(game.id)}
          />
          {cells(game)}
        </label>
      )}
      {game && !picking && (
        <a class="library-row" href={gameLink(game.id, { at: filter.fen })}>
          {cells(game)}
        </a>
      )}
      {game && !picking && action(game)}
    </Fragment>
  );
  return (
    <VirtualList
      class={`library-games by-${sorting.by} ${numbered ? "numbered" : ""} ${filter.collection === "bin" ? "binned" : ""}`}
      name={games.key}
      length={games.total}
      rowHeight={56}
      row={(index) => row(games.at(index))}
    />
  );
}
