import type { VNode } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { gameDetails, gameTitle, resultText } from "../../files/describe.ts";
import { locale } from "../../i18n/locale.ts";
import { gameLink } from "../../routes/links.ts";
import type { GameSummary } from "../../storage/schema.ts";
import { IconButton } from "../../ui/button.tsx";
import { t } from "./messages.ts";

/** In pixels. Every row has this height, so that only those in view need exist. */
const ROW_HEIGHT = 56;
/** Rows drawn beyond each edge, which cover a fling and give the Tab key somewhere to go. */
const SPARE_ROWS = 8;

/** Where each list was scrolled to, for the way back from a game. */
const scrolled = new Map<string, number>();

interface GameListProps {
  /** Names the selection; a new one starts at its top. */
  name: string;
  games: readonly GameSummary[];
  /** A FEN at which the games open. */
  at?: string;
  numbered: boolean;
  onDelete(game: GameSummary): void;
}

export function GameList({ name, games, at, numbered, onDelete }: GameListProps): VNode {
  const view = useRef<HTMLDivElement>(null);
  const [topRow, setTopRow] = useState(0);
  const follow = (top: number): void => {
    scrolled.set(name, top);
    setTopRow(Math.floor(top / ROW_HEIGHT));
  };
  useLayoutEffect(() => {
    view.current?.scrollTo(0, scrolled.get(name) ?? 0);
    follow(view.current?.scrollTop ?? 0);
  }, [name]);
  const first = Math.max(0, Math.min(topRow, games.length - 1) - SPARE_ROWS);
  const shown = games.slice(first, first + Math.ceil(innerHeight / ROW_HEIGHT) + 2 * SPARE_ROWS);
  const dates = new Intl.DateTimeFormat(locale.value, { dateStyle: "medium", timeStyle: "short" });
  return (
    <div ref={view} class="scroll" onScroll={(event) => follow(event.currentTarget.scrollTop)}>
      <ul
        class="library-games"
        style={{ height: `${games.length * ROW_HEIGHT}px`, paddingTop: `${first * ROW_HEIGHT}px` }}
      >
        {shown.map((game, n) => (
          <li
            key={game.id}
            style={{ height: `${ROW_HEIGHT}px` }}
            aria-setsize={games.length}
            aria-posinset={first + n + 1}
          >
            <a href={gameLink(game.id, { at })}>
              {numbered && <span class="library-number muted small numeric">{(game.index ?? 0) + 1}</span>}
              <span class="grow">
                <strong class="truncate">{gameTitle(game)}</strong>
                <span class="truncate muted small">
                  {game.origin === "imported"
                    ? gameDetails(game)
                    : `${t.origins[game.origin]} · ${dates.format(game.savedAt)}`}
                </span>
              </span>
              <span class="library-result numeric">
                <strong>{resultText(game.tags)}</strong>
                <span class="muted small">{game.plies > 0 && t.moves(Math.ceil(game.plies / 2))}</span>
              </span>
            </a>
            <IconButton icon="trash" label={t.deleteGame} onClick={() => onDelete(game)} />
          </li>
        ))}
      </ul>
    </div>
  );
}
