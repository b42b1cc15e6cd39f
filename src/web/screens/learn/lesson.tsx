import type { VNode } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import type { LessonId } from "../../../learn/lessons/catalogue.ts";
import { TASKS } from "../../../learn/lessons/course.ts";
import type { CourseText } from "../../../learn/lessons/text/types.ts";
import { lessonTitle } from "../../../learn/lessons/wording.ts";
import { locale, t } from "../../i18n/locale.ts";
import { href, replaceRoute } from "../../routes/router.ts";
import { passTask } from "../../storage/lessons.ts";
import { Icon } from "../../ui/icon.tsx";
import { playSound } from "../../ui/sound.ts";
import type { Sheet } from "./frame.tsx";
import { MovePlay } from "./move-play.tsx";
import { PointQuestion, RulingQuestion } from "./questions.tsx";
import type { Standing } from "./standing.ts";
import { Summary } from "./summary.tsx";
import { TourPlay } from "./tour-play.tsx";

interface LessonProps {
  id: LessonId;
  /** A task's number, or "done" for the summary. Anything else opens the first task that is not passed. */
  asked: string | null;
  text: CourseText;
  standing: Standing;
}

export function Lesson({ id, asked, text, standing }: LessonProps): VNode {
  const tasks = TASKS[id];
  // What was earned here counts at once, without waiting for the database.
  const [earned, setEarned] = useState<Record<number, number>>({});
  const [round, setRound] = useState(0);
  const stars = standing.starsIn(id).map((stored, each) => Math.max(stored, earned[each] ?? 0));
  const open = stars.indexOf(0);
  const named = tasks.findIndex((_, each) => asked === String(each + 1));
  const index = named >= 0 ? named : Math.max(0, open);
  const summing = asked === "done" && open < 0;
  // Steps replace the address, so that Back leaves the lesson.
  const show = (task: number | "done"): void => replaceRoute("learn", { lesson: id, task });
  useLayoutEffect(() => {
    if (named < 0 && !summing) show(index + 1);
  });
  if (summing)
    return <Summary id={id} stars={stars} text={text} standing={standing} onAgain={() => show(1)} />;

  const heading = (
    <>
      <a
        class="button quiet icon-only"
        href={href("learn")}
        aria-label={t.learn.allLessons}
        title={t.learn.allLessons}
      >
        <Icon name="previous" />
      </a>
      <h2 class="grow">{lessonTitle(id, text, locale.value)}</h2>
      <div class="learn-steps">
        {stars.map((count, each) => (
          <button
            key={each}
            type="button"
            class={count > 0 ? "passed" : ""}
            aria-label={t.learn.task(each + 1, count > 0)}
            aria-current={each === index ? "step" : undefined}
            onClick={() => show(each + 1)}
          >
            {each + 1}
          </button>
        ))}
      </div>
    </>
  );
  const sheet: Sheet = {
    lesson: id,
    text,
    heading,
    onPass(count) {
      playSound("end");
      setEarned({ ...earned, [index]: Math.max(count, stars[index]) });
      void passTask(id, index, count, tasks.length);
    },
    onNext: () => show(index + 1 < tasks.length ? index + 2 : open < 0 ? "done" : open + 1),
    onRetry: () => setRound(round + 1),
  };
  const [task, key] = [tasks[index], `${index} ${round}`];
  if (task.goal === "tour") return <TourPlay key={key} task={task} sheet={sheet} />;
  if (task.goal === "point") return <PointQuestion key={key} task={task} sheet={sheet} />;
  if (task.goal === "ruling") return <RulingQuestion key={key} task={task} sheet={sheet} />;
  return <MovePlay key={key} task={task} sheet={sheet} />;
}
