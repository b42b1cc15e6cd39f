import { Fragment, type VNode } from "preact";
import { gameDetails, gameTitle, resultText } from "../../files/describe.ts";
import { locale, t } from "../../i18n/locale.ts";
import { gameLink } from "../../routes/links.ts";
import type { GameSummary } from "../../storage/schema.ts";
import { IconButton } from "../../ui/button.tsx";
import { VirtualList } from "../../ui/virtual-list.tsx";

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
  const dates = new Intl.DateTimeFormat(locale.value, { dateStyle: "medium", timeStyle: "short" });
  const row = (game: GameSummary): VNode => (
    <Fragment key={game.id}>
      <a href={gameLink(game.id, { at })}>
        {numbered && <span class="library-number muted small numeric">{(game.index ?? 0) + 1}</span>}
        <span class="grow">
          <strong class="truncate">{gameTitle(game)}</strong>
          <span class="truncate muted small">
            {game.origin === "imported"
              ? gameDetails(game)
              : `${t.library.origins[game.origin]} · ${dates.format(game.savedAt)}`}
          </span>
        </span>
        <span class="library-result numeric">
          <strong>{resultText(game.tags)}</strong>
          <span class="muted small">{game.plies > 0 && t.library.moves(Math.ceil(game.plies / 2))}</span>
        </span>
      </a>
      <IconButton icon="trash" label={t.library.deleteGame} onClick={() => onDelete(game)} />
    </Fragment>
  );
  return (
    <VirtualList
      class="library-games"
      name={name}
      length={games.length}
      rowHeight={56}
      row={(index) => row(games[index])}
    />
  );
}
