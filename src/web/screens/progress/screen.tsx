import "./progress.css";
import type { VNode } from "preact";
import { COURSE_TEXTS } from "../../../learn/lessons/wording.ts";
import { missedMotifs } from "../../../learn/progress.ts";
import { locale, t } from "../../i18n/locale.ts";
import { lessonsDone } from "../../storage/lessons.ts";
import { loadTries } from "../../storage/tries.ts";
import { useStored } from "../../storage/use-stored.ts";
import { Page } from "../../ui/layout.tsx";
import { AccuracyCard, LessonsCard, LevelsCard, MissesCard, RatingCard } from "./cards.tsx";
import { loadEncounters } from "./encounters.ts";

export function Screen(): VNode | null {
  const stored = useStored(locale.value, () =>
    Promise.all([loadEncounters(), loadTries(), lessonsDone(), COURSE_TEXTS[locale.peek()]()]),
  );
  if (!stored) return null;
  const [encounters, triesByPuzzle, lessons, { text }] = stored;
  const tries = [...triesByPuzzle.values()];
  return (
    <Page>
      <h2 class="progress-title">{t.progress.title}</h2>
      <div class="progress-cards">
        <LevelsCard encounters={encounters} />
        <RatingCard tries={tries} />
        <AccuracyCard encounters={encounters} />
        <LessonsCard done={lessons} text={text} />
        <MissesCard misses={missedMotifs(encounters, tries)} />
      </div>
      <p class="muted small">{t.progress.kept}</p>
    </Page>
  );
}
