import "./book-panel.css";
import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { formatFen } from "../../../notation/fen.ts";
import type { Book, BookMove } from "../../../openings/book.ts";
import { loadBook } from "../../engine/client.ts";
import { describeFailure } from "../../i18n/faults.ts";
import { locale, t } from "../../i18n/locale.ts";
import { moveName } from "../../i18n/moves.ts";
import { href } from "../../routes/router.ts";
import { Empty, Progress } from "../../ui/feedback.tsx";
import type { Study } from "./study.ts";

/** A narrower part of the bar has no room for its figure. */
const LABELLED_PERCENT = 18;

function Results({ redWins, draws, blackWins }: BookMove): VNode {
  const counts = [redWins, draws, blackWins];
  const [red, draw, black] = counts.map((count) =>
    Math.round((100 * count) / Math.max(1, redWins + draws + blackWins)),
  );
  return (
    <span
      class="book-results numeric"
      role="img"
      aria-label={t.analysis.results(red, draw, black)}
      title={t.analysis.results(red, draw, black)}
    >
      {[red, draw, black].map((percent, index) => (
        <span key={index} style={{ flexGrow: counts[index] }}>
          {percent >= LABELLED_PERCENT && `${percent}%`}
        </span>
      ))}
    </span>
  );
}

/** What masters played in the position on the board, and how their games ended. */
export function BookPanel({ study }: { study: Study }): VNode {
  const [book, setBook] = useState<Book | Error>();
  useEffect(() => void loadBook().then(setBook, setBook), []);
  if (!book) return <Progress label={t.common.loading} />;
  if (book instanceof Error) return <Empty icon="warning">{describeFailure(book)}</Empty>;
  const position = study.position.value;
  const moves = book.moves(position).toSorted((a, b) => b.games - a.games);
  return (
    <div class="scroll book">
      {moves.length === 0 ? (
        <Empty icon="book">{t.analysis.outOfBook}</Empty>
      ) : (
        <div class="book-row muted small">
          <span>{t.analysis.bookMove}</span>
          <span>{t.analysis.bookGames}</span>
          <span>{t.analysis.bookResults}</span>
        </div>
      )}
      {moves.map((entry) => (
        <button
          key={entry.move}
          type="button"
          class="book-row"
          onClick={() => study.enterLine(study.cursor.value, [entry.move])}
          onPointerEnter={() => (study.preview.value = entry.move)}
          onPointerLeave={() => (study.preview.value = undefined)}
        >
          <span>{moveName(position, entry.move)}</span>
          <span class="muted small numeric">{entry.games.toLocaleString(locale.value)}</span>
          <Results {...entry} />
        </button>
      ))}
      <p class="book-more small">
        <a href={href("library", { q: formatFen(position) })}>{t.analysis.findInLibrary}</a>
      </p>
    </div>
  );
}
