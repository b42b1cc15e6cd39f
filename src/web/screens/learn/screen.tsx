import "./learn.css";
import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { lessonFor } from "../../../learn/lessons/catalogue.ts";
import type { CourseText } from "../../../learn/lessons/text/types.ts";
import { COURSE_TEXTS } from "../../../learn/lessons/wording.ts";
import { locale } from "../../i18n/locale.ts";
import type { ScreenProps } from "../../routes/router.ts";
import { useStored } from "../../storage/use-stored.ts";
import { Contents } from "./contents.tsx";
import { Lesson } from "./lesson.tsx";
import { readStanding } from "./standing.ts";

function useCourseText(): CourseText | undefined {
  const [loaded, setLoaded] = useState<{ text?: CourseText; failure?: unknown }>({});
  const language = locale.value;
  useEffect(() => {
    COURSE_TEXTS[language]().then(
      ({ text }) => locale.peek() === language && setLoaded({ text }),
      (failure: unknown) => setLoaded({ failure }),
    );
  }, [language]);
  // The shell says that the screen could not be shown.
  if (loaded.failure) throw loaded.failure;
  return loaded.text;
}

/** `#/learn` lists the lessons, `#/learn?lesson=ID` plays one, and `&task=N` names a task of it. */
export function Screen({ params }: ScreenProps): VNode | null {
  const text = useCourseText();
  const standing = useStored("lessons", readStanding);
  const id = lessonFor(params.get("lesson"));
  if (!text || !standing) return null;
  if (!id) return <Contents text={text} standing={standing} />;
  return <Lesson key={id} id={id} asked={params.get("task")} text={text} standing={standing} />;
}
