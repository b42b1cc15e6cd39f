import { LESSON_IDS, type LessonId } from "../../learn/lessons/catalogue.ts";
import { Records } from "./records.ts";

const tasks = new Records<{ version: 1; stars: number }>("lesson-task", 1);
const lessons = new Records<{ version: 1; doneAt: number }>("lesson", 1);

/** When each finished lesson was first finished. It stays finished if a later release adds tasks to it. */
export async function lessonsDone(): Promise<Map<LessonId, number>> {
  const done = await lessons.all();
  return new Map(LESSON_IDS.flatMap((id) => (done.has(id) ? [[id, Number(done.get(id)?.doneAt)]] : [])));
}

export const taskKey = (lesson: LessonId, index: number): string => `${lesson}/${index}`;

/** The most stars, from 1 to 3, that each passed task has earned, by `taskKey`. */
export async function taskStars(): Promise<Map<string, number>> {
  return new Map(
    [...(await tasks.all())].flatMap(([key, { stars }]) => ([1, 2, 3].includes(stars) ? [[key, stars]] : [])),
  );
}

/** Keeps a task's best result, and finishes its lesson once all `count` tasks are passed. */
export async function passTask(lesson: LessonId, index: number, stars: number, count: number): Promise<void> {
  const key = taskKey(lesson, index);
  if (stars > ((await taskStars()).get(key) ?? 0)) await tasks.put(key, { version: 1, stars });
  const passed = await taskStars();
  const finished = Array.from({ length: count }, (_, each) => taskKey(lesson, each)).every((each) =>
    passed.has(each),
  );
  if (finished && !(await lessons.get(lesson))) await lessons.put(lesson, { version: 1, doneAt: Date.now() });
}
