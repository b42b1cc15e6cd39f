import { LESSON_IDS, type LessonId } from "../../../learn/lessons/catalogue.ts";
import { TASKS } from "../../../learn/lessons/course.ts";
import { lessonsDone, taskKey, taskStars } from "../../storage/lessons.ts";

/** How far the user has come in the course. */
export interface Standing {
  done: ReadonlyMap<LessonId, number>;
  /** For each task of a lesson; 0 if it has not been passed. */
  starsIn(lesson: LessonId): number[];
}

export async function readStanding(): Promise<Standing> {
  const [done, stars] = await Promise.all([lessonsDone(), taskStars()]);
  return {
    done,
    starsIn: (lesson) => TASKS[lesson].map((_, index) => stars.get(taskKey(lesson, index)) ?? 0),
  };
}

/** The first unfinished lesson after this one or, without one, after the one that was finished last. */
export function nextLesson({ done }: Standing, after?: LessonId): LessonId | undefined {
  const latest = after ?? [...done].sort((a, b) => b[1] - a[1])[0]?.[0];
  const start = LESSON_IDS.indexOf(latest) + 1;
  return [...LESSON_IDS.slice(start), ...LESSON_IDS.slice(0, start)].find(
    (id) => !done.has(id) && id !== after,
  );
}

/** Three for a task without a slip or a hint, and never fewer than one. */
export const starsFor = (slips: number): number => Math.max(1, 3 - slips);

/** A lesson has three stars only if all of its tasks have. */
export const lessonStars = (stars: readonly number[]): number =>
  Math.max(1, Math.floor(stars.reduce((sum, each) => sum + each, 0) / stars.length));
