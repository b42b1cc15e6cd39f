import type { VNode } from "preact";
import { CHAPTERS, type ChapterId, LESSON_IDS, type LessonId } from "../../../learn/lessons/catalogue.ts";
import { TASKS } from "../../../learn/lessons/course.ts";
import type { CourseText } from "../../../learn/lessons/text/types.ts";
import { listed } from "../../../learn/lessons/types.ts";
import { lessonTitle } from "../../../learn/lessons/wording.ts";
import { parseSetup } from "../../../notation/fen.ts";
import type { Piece } from "../../../rules/types.ts";
import { UserPiece } from "../../game-view/look.tsx";
import { locale, t } from "../../i18n/locale.ts";
import { lessonLink, puzzlesLink } from "../../routes/links.ts";
import { href } from "../../routes/router.ts";
import { Progress } from "../../ui/feedback.tsx";
import { Icon, type IconName } from "../../ui/icon.tsx";
import { Page } from "../../ui/layout.tsx";
import { lessonStars, nextLesson, type Standing } from "./standing.ts";
import { Stars } from "./stars.tsx";

interface ContentsProps {
  text: CourseText;
  standing: Standing;
}

/** The piece that makes a lesson's first move. */
function emblem(id: LessonId): Piece {
  const [task] = TASKS[id];
  if (task.goal === "tour") return { color: "red", role: task.role };
  const [move] = listed("line" in task ? task.line : task.before);
  const mover = parseSetup(task.fen).pieces.find(({ square }) => move?.startsWith(square));
  return mover ?? { color: "black", role: "general" };
}

function LessonLink({ id, text, standing }: ContentsProps & { id: LessonId }): VNode {
  const stars = standing.starsIn(id);
  const passed = stars.filter(Boolean).length;
  const done = standing.done.has(id);
  return (
    <a class={`card learn-link ${done ? "done" : ""}`} href={lessonLink(id)} data-lesson={id}>
      <UserPiece piece={emblem(id)} />
      <span class="grow">{lessonTitle(id, text, locale.value)}</span>
      {done && <Stars count={lessonStars(stars)} />}
      {!done && passed > 0 && <span class="small muted">{`${passed}/${stars.length}`}</span>}
    </a>
  );
}

function Shortcuts({ links }: { links: [icon: IconName, label: string, address: string][] }): VNode {
  return (
    <div class="row">
      {links.map(([icon, label, address]) => (
        <a key={address} class="button small with-icon" href={address}>
          <Icon name={icon} />
          {label}
        </a>
      ))}
    </div>
  );
}

export function Contents({ text, standing }: ContentsProps): VNode {
  const next = nextLesson(standing);
  const count = t.learn.lessonsDone(standing.done.size, LESSON_IDS.length);
  const { screens } = t.shell;
  return (
    <Page>
      <section class="card stack">
        <h2 class="learn-title">{t.learn.title}</h2>
        <p class="muted">{t.learn.introduction}</p>
        <Progress label={count} value={standing.done.size / LESSON_IDS.length} />
        <div class="row">
          <span class="grow learn-count">{count}</span>
          {next && (
            <a class="button primary learn-onward" href={lessonLink(next)}>
              {(standing.done.size > 0 ? t.learn.nextLesson : t.learn.begin)(
                lessonTitle(next, text, locale.value),
              )}
            </a>
          )}
        </div>
      </section>
      <Shortcuts
        links={[
          ["drills", t.learn.puzzles, puzzlesLink()],
          ["search", t.learn.themes, href("drills")],
          ["progress", screens.progress, href("progress")],
          ["endgames", screens.endgames, href("endgames")],
          ["queens", screens.queens, href("queens")],
          ["lab", screens.lab, href("lab")],
        ]}
      />
      {(Object.keys(CHAPTERS) as ChapterId[]).map((chapter) => (
        <section key={chapter} class="stack learn-chapter">
          <h2>{text.chapters[chapter]}</h2>
          <div class="learn-links">
            {CHAPTERS[chapter].map((id) => (
              <LessonLink key={id} id={id} text={text} standing={standing} />
            ))}
          </div>
        </section>
      ))}
    </Page>
  );
}
