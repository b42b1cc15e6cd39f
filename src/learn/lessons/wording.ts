import type { Language } from "../../base/languages.ts";
import { motifTitle } from "../../motifs/names.ts";
import type { MotifName } from "../../motifs/types.ts";
import type { LessonId } from "./catalogue.ts";
import { refereeOf } from "./marking.ts";
import type { CourseText, PromptId } from "./text/types.ts";
import { listed, type Task } from "./types.ts";

/** Each language's words are fetched when they are first needed. */
export const COURSE_TEXTS = {
  en: () => import("./text/en.ts"),
  "zh-Hans": () => import("./text/zh-hans.ts"),
  "zh-Hant": () => import("./text/zh-hant.ts"),
  vi: () => import("./text/vi.ts"),
} satisfies Record<Language, () => Promise<{ text: CourseText }>>;

export function lessonTitle(
  id: LessonId,
  { titles }: CourseText,
  language: keyof typeof COURSE_TEXTS,
): string {
  return id in titles ? titles[id as keyof typeof titles] : motifTitle(id as MotifName, language);
}

/** What a task asks for after so many plies of its answer. */
export function promptOf(task: Task, plies = 0): PromptId {
  if (task.say) return task.say;
  switch (task.goal) {
    case "cause":
    case "cure":
      return task.fact as PromptId;
    case "mate": {
      const line = listed(task.line);
      const left = Math.ceil((line.length - plies) / 2) as 1 | 2 | 3;
      return `${refereeOf(task, line).position.inCheck ? "mate" : "stall"}${left}`;
    }
    case "win":
      return plies > 0 ? "collect" : "win";
    default:
      return task.goal;
  }
}
