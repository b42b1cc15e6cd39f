import { guardFinger } from "../../ui/second-tap.ts";
import "./book-panel.css";
import type { VNode } from "preact";
import { formatFen } from "../../../notation/fen.ts";
import type { Repertoire } from "../../../openings/repertoire.ts";
import { type PlayedMove, sortableDate } from "../../../openings/tally.ts";
import { COLORS } from "../../../rules/codes.ts";
import { OpeningName } from "../../explorer/opening-name.tsx";
import { loadPreparation } from "../../explorer/repertoires.ts";
import { ResultsBar } from "../../explorer/results-bar.tsx";
import { exploreSource, filterOf, gamesLink, type Source, source } from "../../explorer/source.ts";
import { SourcePicker } from "../../explorer/source-picker.tsx";
import { gameDetails, gameTitle, resultText } from "../../files/describe.ts";
import { describeFailure } from "../../i18n/faults.ts";
import { figure, t } from "../../i18n/locale.ts";
import { moveName } from "../../i18n/moves.ts";
import { gameLink } from "../../routes/links.ts";
import { href } from "../../routes/router.ts";
import { useStored } from "../../storage/use-stored.ts";
import { Empty, Progress } from "../../ui/feedback.tsx";
import { Icon } from "../../ui/icon.tsx";
import { RepertoireChoice } from "./preparation.tsx";
import type { Study } from "./study.ts";

const LATEST_GAMES = 8;

/** Makes Back from a game, or from a list of them, return to this position and this tab. */
function markReturn(study: Study): void {
  const params = Object.fromEntries(new URLSearchParams(location.hash.split("?")[1]));
  const flip = study.orientation.value === "black" ? 1 : undefined;
  history.replaceState(
    null,
    "",
    href("analysis", { ...params, at: formatFen(study.position.value), book: 1, flip }),
  );
}

interface MoveRowProps {
  study: Study;
  entry: PlayedMove;
  repertoire: Repertoire | undefined;
}

function MoveRow({ study, entry, repertoire }: MoveRowProps): VNode {
  const { move, games, lastPlayed } = entry;
  const position = study.position.value;
  const filter = filterOf(source.value);
  const name = moveName(position, move);
  return (
    <div class="book-line">
      <button
        type="button"
        class="book-row"
        data-move={move}
        onClick={() => {
          guardFinger();
          study.enterLine(study.cursor.value, [move]);
        }}
        onPointerEnter={() => (study.preview.value = move)}
        onPointerLeave={() => (study.preview.value = undefined)}
      >
        <span>
          {name}
          {repertoire?.covers(position, move) && (
            <span
              class="book-prepared"
              role="img"
              aria-label={t.openings.prepared}
              title={t.openings.prepared}
            >
              <Icon name="check" />
            </span>
          )}
        </span>
        <span class="muted small numeric">{figure(games)}</span>
        <ResultsBar {...entry} />
        {filter && (
          <span class="muted small numeric" title={lastPlayed}>
            {lastPlayed?.slice(0, 4)}
          </span>
        )}
      </button>
      {filter && (
        <a
          href={gamesLink({ ...filter, fen: formatFen(position.play(move)) })}
          title={t.openings.gamesAfter(name)}
          aria-label={t.openings.gamesAfter(name)}
          onClick={() => markReturn(study)}
        >
          <Icon name="library" />
        </a>
      )}
    </div>
  );
}

function nothingText(from: Source): string {
  if (from.shelf === "masters") return t.analysis.outOfBook;
  return filterOf(from) ? t.openings.noGames : t.openings.namePlayer;
}

function Played({ study }: { study: Study }): VNode {
  const from = source.value;
  const position = study.position.value;
  const fen = formatFen(position);
  const found = useStored(JSON.stringify([from, fen]), () =>
    exploreSource(from, position, LATEST_GAMES).catch((error: Error) => error),
  );
  const prepared = useStored("repertoires", () => Promise.all(COLORS.map(loadPreparation)));
  if (!found) return <Progress label={t.common.loading} />;
  if (found instanceof Error) return <Empty icon="warning">{describeFailure(found)}</Empty>;
  const { repertoire } = prepared?.[COLORS.indexOf(study.orientation.value)] ?? {};
  const filter = filterOf(from);
  const leave = (): void => markReturn(study);
  return (
    <>
      {found.games === 0 && <Empty icon="book">{nothingText(from)}</Empty>}
      {found.moves.length > 0 && (
        <div class="book-line book-head">
          <div class="book-row muted">
            <span>{t.analysis.bookMove}</span>
            <span>{t.analysis.bookGames}</span>
            <span>{t.analysis.bookResults}</span>
            {filter && <span>{t.openings.lastPlayed}</span>}
          </div>
          {filter && <span class="book-no-link" />}
        </div>
      )}
      {found.moves.map((entry) => (
        <MoveRow key={entry.move} study={study} entry={entry} repertoire={repertoire} />
      ))}
      {found.latest.length > 0 && (
        <ul class="book-games small" aria-label={t.openings.latest}>
          {found.latest.map((game) => (
            <li key={game.id}>
              <a
                href={gameLink(game.id, { at: fen, flip: filter?.side === "black" })}
                title={gameDetails(game)}
                onClick={leave}
              >
                <span class="truncate">{gameTitle(game)}</span>
                <strong class="numeric">{resultText(game.tags)}</strong>
                <span class="muted numeric">{sortableDate(game.tags.Date).slice(0, 4)}</span>
              </a>
            </li>
          ))}
        </ul>
      )}
      <p class="book-more small">
        {filter && found.games > 0 ? (
          <a href={gamesLink({ ...filter, fen })} onClick={leave}>
            {t.openings.listGames(t.library.games(found.games))}
          </a>
        ) : (
          <a href={href("library", { q: fen })}>{t.analysis.findInLibrary}</a>
        )}
        {filter?.player && <a href={href("openings", { player: filter.player })}>{t.openings.playerPage}</a>}
      </p>
    </>
  );
}

/** What was played in the position on the board, and how those games ended. */
export function BookPanel({ study }: { study: Study }): VNode {
  return (
    <div class={`scroll book ${filterOf(source.value) ? "dated" : ""}`}>
      <SourcePicker />
      <OpeningName fen={study.fen} moves={study.game.movesTo(study.cursor.value)} />
      <div class="book-played">
        <Played study={study} />
      </div>
      <RepertoireChoice study={study} />
    </div>
  );
}
