import type { ComponentChildren, VNode } from "preact";
import {
  CHAPTERS,
  type ChapterId,
  LESSON_IDS,
  type LessonId,
  lessonFor,
} from "../../../learn/lessons/catalogue.ts";
import type { CourseText } from "../../../learn/lessons/text/types.ts";
import { lessonTitle } from "../../../learn/lessons/wording.ts";
import { accuracyHistory, levelRecords, type Miss, nextLevel } from "../../../learn/progress.ts";
import { FIRST_RATING, formatRating, type PuzzleTry, ratingHistory } from "../../../learn/puzzles/rating.ts";
import { isTheme } from "../../../learn/puzzles/themes.ts";
import { motifTitle } from "../../../motifs/names.ts";
import { locale, t } from "../../i18n/locale.ts";
import { gameLink, lessonLink, puzzlesLink } from "../../routes/links.ts";
import { href } from "../../routes/router.ts";
import { Progress } from "../../ui/feedback.tsx";
import type { PlayedEncounter } from "./encounters.ts";
import { dateText, LineChart } from "./line-chart.tsx";

const OUTCOMES = ["won", "drawn", "lost"] as const;
/** The accuracy in the heading is the mean of so many of the latest games. */
const RECENT_GAMES = 5;
const MOST_MISSES = 6;

interface CardProps {
  title: string;
  /** The figure that sums the card up. */
  headline?: string;
  /** What to do next. */
  action?: { label: string; href: string };
  children: ComponentChildren;
}

function Card({ title, headline, action, children }: CardProps): VNode {
  return (
    <section class="card stack progress-card" aria-label={title}>
      <header class="row">
        <h2 class="grow">{title}</h2>
        {headline && <strong class="progress-headline numeric">{headline}</strong>}
      </header>
      {children}
      {action && (
        <a class="button" href={action.href}>
          {action.label}
        </a>
      )}
    </section>
  );
}

/** Parts side by side, each as wide as its share of `whole`. */
function Bar({ parts, whole }: { parts: [kind: string, count: number][]; whole: number }): VNode {
  return (
    <span class="progress-bar" aria-hidden="true">
      {parts.map(
        ([kind, count]) =>
          count > 0 && (
            <span key={kind} class={kind} style={{ width: `${(100 * count) / whole}%` }}>
              {count}
            </span>
          ),
      )}
    </span>
  );
}

function Legend({ entries }: { entries: [kind: string, name: string][] }): VNode {
  return (
    <p class="progress-legend muted small" aria-hidden="true">
      {entries.map(([kind, name]) => (
        <span key={kind}>
          <i class={kind} /> {name}
        </span>
      ))}
    </p>
  );
}

export function LevelsCard({ encounters }: { encounters: readonly PlayedEncounter[] }): VNode {
  const records = levelRecords(encounters);
  const level = nextLevel(encounters);
  const most = Math.max(...records.map(({ won, drawn, lost }) => won + drawn + lost));
  return (
    <Card
      title={t.progress.levels}
      action={{ label: t.progress.tryLevel(level), href: href("play", { level }) }}
    >
      {records.length === 0 ? (
        <p class="muted">{t.progress.noGames}</p>
      ) : (
        <>
          <ul class="progress-levels">
            {records.map((record) => (
              <li key={record.level}>
                <span class="numeric">{t.progress.level(record.level)}</span>
                <span class="visually-hidden">
                  {t.progress.record(record.won, record.drawn, record.lost)}
                </span>
                <Bar parts={OUTCOMES.map((outcome) => [outcome, record[outcome]])} whole={most} />
              </li>
            ))}
          </ul>
          <Legend entries={OUTCOMES.map((outcome) => [outcome, t.progress.outcomes[outcome]])} />
        </>
      )}
    </Card>
  );
}

export function RatingCard({ tries }: { tries: readonly PuzzleTry[] }): VNode {
  const history = ratingHistory(tries);
  const now = history.at(-1);
  const summary = t.progress.tries(tries.filter(({ outcome }) => outcome === "solved").length, tries.length);
  const ratings = now ? [{ ...history[0], ...FIRST_RATING }, ...history] : [];
  return (
    <Card
      title={t.progress.rating}
      headline={now && formatRating(now)}
      action={{ label: t.progress.solvePuzzles, href: puzzlesLink() }}
    >
      {now && (
        <LineChart
          label={summary}
          step={100}
          points={ratings.map(({ atMs, rating }) => ({ atMs, value: rating }))}
        />
      )}
      <p class={now ? "muted small" : "muted"}>
        {now ? `${summary} ${t.progress.estimate}` : t.progress.noTries}
      </p>
    </Card>
  );
}

export function AccuracyCard({ encounters }: { encounters: readonly PlayedEncounter[] }): VNode {
  const games = accuracyHistory(encounters);
  const recent = games.slice(-RECENT_GAMES);
  const mean = recent.reduce((sum, { accuracy }) => sum + accuracy, 0) / recent.length;
  const unreviewed = encounters.slice(0, RECENT_GAMES).find(({ review }) => !review);
  const points = games.map(({ atMs, accuracy, game, level, color }) => ({
    atMs,
    value: accuracy,
    link: {
      href: gameLink(game, { flip: color === "black" }),
      label: `${dateText(atMs)} · ${t.progress.level(level)} · ${Math.round(accuracy)}%`,
    },
  }));
  const action = unreviewed && {
    label: t.progress.reviewGame,
    href: gameLink(unreviewed.game, { review: true, flip: unreviewed.color === "black" }),
  };
  return (
    <Card
      title={t.progress.accuracy}
      headline={games.length > 0 ? `${Math.round(mean)}%` : undefined}
      action={action}
    >
      {games.length === 0 ? (
        <p class="muted">{t.progress.noReviews}</p>
      ) : (
        <>
          <LineChart label={t.progress.accuracy} step={20} unit="%" points={points} />
          <p class="muted small">{t.progress.meanOf(recent.length)}</p>
        </>
      )}
    </Card>
  );
}

export function LessonsCard({
  done,
  text,
}: {
  done: ReadonlyMap<LessonId, number>;
  text: CourseText;
}): VNode {
  const next = LESSON_IDS.find((id) => !done.has(id));
  return (
    <Card
      title={t.progress.lessons}
      headline={`${done.size} / ${LESSON_IDS.length}`}
      action={
        next && { label: t.learn.nextLesson(lessonTitle(next, text, locale.value)), href: lessonLink(next) }
      }
    >
      <ul class="progress-lessons small">
        {Object.entries(CHAPTERS).map(([chapter, lessons]) => {
          const count = lessons.filter((id) => done.has(id)).length;
          return (
            <li key={chapter}>
              <span>{text.chapters[chapter as ChapterId]}</span>
              <Progress label={t.learn.lessonsDone(count, lessons.length)} value={count / lessons.length} />
              <span class="muted numeric">{`${count}/${lessons.length}`}</span>
            </li>
          );
        })}
      </ul>
    </Card>
  );
}

export function MissesCard({ misses }: { misses: readonly Miss[] }): VNode {
  const most = Math.max(...misses.map(({ inGames, inPuzzles }) => inGames + inPuzzles));
  return (
    <Card title={t.progress.misses}>
      {misses.length === 0 ? (
        <p class="muted">{t.progress.noMisses}</p>
      ) : (
        <>
          <ul class="progress-misses">
            {misses.slice(0, MOST_MISSES).map(({ motif, inGames, inPuzzles }) => (
              <li key={motif}>
                <span>{motifTitle(motif, locale.value)}</span>
                <span class="visually-hidden">{t.progress.missed(inGames, inPuzzles)}</span>
                <Bar
                  parts={[
                    ["lost", inGames],
                    ["puzzled", inPuzzles],
                  ]}
                  whole={most}
                />
                <span class="row">
                  <a class="button small" href={lessonLink(lessonFor(motif) ?? LESSON_IDS[0])}>
                    {t.progress.lesson}
                  </a>
                  {isTheme(motif) && (
                    <a class="button small" href={puzzlesLink(motif)}>
                      {t.progress.puzzles}
                    </a>
                  )}
                </span>
              </li>
            ))}
          </ul>
          <Legend
            entries={[
              ["lost", t.progress.inGames],
              ["puzzled", t.progress.inPuzzles],
            ]}
          />
        </>
      )}
    </Card>
  );
}
