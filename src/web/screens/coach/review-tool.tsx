import type { VNode } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import { InputError } from "../../../base/errors.ts";
import { motifTitle } from "../../../motifs/names.ts";
import { type PlayerSummary, PlayerTable, timesOverlooked } from "../../../review/players.ts";
import { checkReviewable } from "../../../review/review.ts";
import type { PlayedLine, Review } from "../../../review/types.ts";
import { reviewOnThreads } from "../../engine/review-threads.ts";
import { gameTitle } from "../../files/describe.ts";
import { describeFault } from "../../i18n/faults.ts";
import { figure, locale, t } from "../../i18n/locale.ts";
import { gameLink } from "../../routes/links.ts";
import { rulesFor } from "../../settings/settings.ts";
import { loadReview, saveReview } from "../../storage/reviews.ts";
import { Button } from "../../ui/button.tsx";
import { Notice } from "../../ui/feedback.tsx";
import { onceATap } from "../../ui/second-tap.ts";
import { useTask } from "../../workers/task.ts";
import { TaskStatus } from "../../workers/task-status.tsx";
import type { Item, ToolProps } from "./source.ts";

interface Entry extends PlayedLine {
  id: string;
  record: Item["record"];
  fault?: InputError;
}

function entryOf({ id, record }: Item): Entry[] {
  if (id === undefined || record.moves.length === 0) return [];
  const entry = { id, record, fen: record.fen, moves: record.moves.map(({ move }) => move) };
  try {
    checkReviewable(entry);
    return [entry];
  } catch (fault) {
    if (fault instanceof InputError) return [{ ...entry, fault }];
    throw fault;
  }
}

/** Not one of a main line that has changed since, nor one from before motifs were found. */
async function usableReview({ id, fen, moves }: Entry): Promise<Review | undefined> {
  const review = await loadReview(id);
  const fits =
    review?.fen === fen &&
    review.judgements.length === moves.length &&
    review.judgements.every(({ move, motifs }, ply) => move === moves[ply] && motifs);
  return fits ? review : undefined;
}

function PlayerRows({ player }: { player: PlayerSummary }): VNode {
  const { name, color, games, accuracy, inaccuracies, mistakes, blunders, motifs } = player;
  return (
    <tbody>
      <tr>
        <th scope="row">{color ? t.coach.unnamed(t.common.colors[color]) : name}</th>
        {[games, `${Math.round(accuracy)}%`, inaccuracies, mistakes, blunders].map((value, column) => (
          <td key={column}>{value}</td>
        ))}
      </tr>
      <tr>
        <td colSpan={6}>
          <span class="muted small">{motifs.length > 0 ? t.coach.overlooked : t.coach.noneOverlooked}</span>
          {motifs.map((count) => (
            <span
              key={count.name}
              class="coach-chip"
              title={t.coach.motifCounts(count.missed, count.allowed)}
            >
              {motifTitle(count.name, locale.value)} <b>{timesOverlooked(count)}</b>
            </span>
          ))}
        </td>
      </tr>
    </tbody>
  );
}

function Players({ players }: { players: readonly PlayerSummary[] }): VNode {
  const { grades } = t.analysis;
  const marks = { "?!": grades.inaccuracy, "?": grades.mistake, "??": grades.blunder };
  return (
    <table class="table coach-players">
      <thead>
        <tr>
          <th>{t.coach.player}</th>
          <th>{t.coach.games}</th>
          <th>{t.coach.accuracy}</th>
          {Object.entries(marks).map(([mark, grade]) => (
            <th key={mark} title={grade} aria-label={grade}>
              {mark}
            </th>
          ))}
        </tr>
      </thead>
      {players.map((player) => (
        <PlayerRows key={player.color ?? ` ${player.name}`} player={player} />
      ))}
    </table>
  );
}

function GameRow({ entry, review }: { entry: Entry; review?: Review }): VNode {
  const accuracies = [review?.red, review?.black].map((side) =>
    side?.accuracy === undefined ? "–" : `${Math.round(side.accuracy)}%`,
  );
  return (
    <li>
      <a class="grow truncate" href={gameLink(entry.id, { review: review !== undefined })}>
        {gameTitle(entry.record)}
      </a>
      <span class="muted small numeric">
        {entry.fault ? describeFault(entry.fault) : accuracies.join(" · ")}
      </span>
    </li>
  );
}

export function ReviewTool({ items }: ToolProps): VNode | null {
  const entries = useMemo(() => items.flatMap(entryOf), [items]);
  const [reviews, setReviews] = useState<ReadonlyMap<Entry, Review | undefined>>();
  const task = useTask(items);
  useEffect(() => {
    const stored = entries.map(async (entry) => [entry, await usableReview(entry)] as const);
    void Promise.all(stored).then((found) => setReviews(new Map(found)));
  }, [entries]);
  const players = useMemo(() => {
    const table = new PlayerTable();
    for (const [{ record }, review] of reviews ?? []) if (review) table.add(record.tags, review);
    return table.rows();
  }, [reviews]);
  if (!reviews) return null;
  if (entries.length === 0) return <Notice>{t.coach.noGames}</Notice>;

  const sound = entries.filter(({ fault }) => !fault);
  const waiting = sound.filter((entry) => !reviews.get(entry));
  const pliesOf = (some: Entry[]): number => some.reduce((sum, { moves }) => sum + moves.length, 0);
  const start = (): Promise<void> =>
    task.run(async (signal, report) => {
      const total = pliesOf(sound);
      let done = total - pliesOf(waiting);
      for (const entry of waiting) {
        const onProgress = (share: number): void => report((done + share * entry.moves.length) / total);
        onProgress(0);
        // Another tab may have got here first.
        let review = await usableReview(entry);
        signal.throwIfAborted();
        if (!review) {
          review = await reviewOnThreads(entry, { rules: rulesFor(entry.record.tags), signal, onProgress });
          signal.throwIfAborted();
          await saveReview(entry.id, review);
        }
        setReviews((before) => new Map(before).set(entry, review));
        done += entry.moves.length;
      }
    });
  const standing = t.coach.reviewed(figure(sound.length - waiting.length), figure(sound.length));
  return (
    <section class="card stack">
      <TaskStatus task={task} label={standing} />
      {!task.running.value && (
        <div class="row">
          <p class="grow numeric" role="status">
            {standing}
          </p>
          {waiting.length > 0 && (
            <Button kind="primary" onClick={onceATap(start)}>
              {waiting.length < sound.length ? t.coach.reviewRest : t.coach.reviewAll}
            </Button>
          )}
        </div>
      )}
      {sound.length < entries.length && (
        <Notice tone="warn">{t.coach.unsound(entries.length - sound.length)}</Notice>
      )}
      {players.length > 0 && <Players players={players} />}
      <details>
        <summary>{t.coach.eachGame}</summary>
        <ul class="coach-list">
          {entries.map((entry) => (
            <GameRow key={entry.id} entry={entry} review={reviews.get(entry)} />
          ))}
        </ul>
      </details>
    </section>
  );
}
