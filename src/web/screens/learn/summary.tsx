import type { VNode } from "preact";
import { CHAPTERS, type LessonId } from "../../../learn/lessons/catalogue.ts";
import type { CourseText } from "../../../learn/lessons/text/types.ts";
import { lessonTitle } from "../../../learn/lessons/wording.ts";
import { isTheme } from "../../../learn/puzzles/themes.ts";
import { locale, t } from "../../i18n/locale.ts";
import { lessonLink, puzzlesLink } from "../../routes/links.ts";
import { href } from "../../routes/router.ts";
import { Button } from "../../ui/button.tsx";
import { Page } from "../../ui/layout.tsx";
import { onceATap } from "../../ui/second-tap.ts";
import { lessonStars, nextLesson, type Standing } from "./standing.ts";
import { Stars } from "./stars.tsx";

interface SummaryProps {
  id: LessonId;
  stars: readonly number[];
  text: CourseText;
  standing: Standing;
  onAgain(): void;
}

/** Where to use what a lesson has taught. */
function practiceOf(id: LessonId): [label: string, address: string] | undefined {
  if (isTheme(id)) return [t.learn.practise, puzzlesLink(id)];
  if (id === "checkmate") return [t.learn.practise, puzzlesLink("mate-in-1")];
  if (CHAPTERS.endings.some((each) => each === id)) return [t.learn.playEndings, href("endgames")];
  if (CHAPTERS.pieces.some((each) => each === id)) return undefined;
  return [t.learn.playGame, href("play")];
}

export function Summary({ id, stars, text, standing, onAgain }: SummaryProps): VNode {
  const next = nextLesson(standing, id);
  const practice = practiceOf(id);
  return (
    <Page narrow>
      <section class="card stack learn-summary">
        <Stars count={lessonStars(stars)} />
        <h2 class="learn-title">{t.learn.finished(lessonTitle(id, text, locale.value))}</h2>
        <p class="muted">{text.ideas[id]}</p>
        {next && (
          <a class="button primary learn-onward" href={lessonLink(next)}>
            {t.learn.nextLesson(lessonTitle(next, text, locale.value))}
          </a>
        )}
        {practice && (
          <a class="button" href={practice[1]}>
            {practice[0]}
          </a>
        )}
        <div class="row">
          <Button kind="quiet" icon="restart" onClick={onceATap(onAgain)}>
            {t.learn.again}
          </Button>
          <a class="button quiet" href={href("learn")}>
            {t.learn.allLessons}
          </a>
        </div>
      </section>
    </Page>
  );
}
