import type { MotifName } from "../../../motifs/types.ts";
import type { ChapterId, LessonId } from "../catalogue.ts";
import type { text as english } from "./en.ts";

export type PromptId = keyof typeof english.prompts;

/** All the words of the course in one language. */
export interface CourseText {
  chapters: Record<ChapterId, string>;
  /** A lesson on a motif is called as the motif is. */
  titles: Record<Exclude<LessonId, MotifName>, string>;
  /** What each lesson teaches. Those on reading moves explain the language's own notation. */
  ideas: Record<LessonId, string>;
  /** What a task asks, by its `say`, or else by its weakness or its goal. */
  prompts: Record<PromptId, string>;
}
