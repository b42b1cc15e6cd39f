// Steps through the course that several test files take.
import type { Page } from "playwright-core";
import type { LessonId } from "../src/learn/lessons/catalogue.ts";
import { TASKS } from "../src/learn/lessons/course.ts";
import { refereeOf } from "../src/learn/lessons/marking.ts";
import { Tour } from "../src/learn/lessons/tour.ts";
import { listed, type Task } from "../src/learn/lessons/types.ts";
import { clickPoint, playMove } from "./harness.ts";
import { press } from "./play-steps.ts";

const RESULTS = { "1-0": "Red wins", "0-1": "Black wins", "1/2-1/2": "Draw" };

async function solve(page: Page, task: Task): Promise<void> {
  if (task.goal === "point") return clickPoint(page, listed(task.points)[0]);
  if (task.goal === "ruling") return press(page, RESULTS[refereeOf(task).verdict()?.result ?? "1/2-1/2"]);
  const moves =
    task.goal === "tour" ? Tour.of(task).shortest() : listed(task.line).filter((_, ply) => ply % 2 === 0);
  for (const move of moves ?? []) await playMove(page, move);
}

/** Passes the tasks of the lesson on the screen, from the one with this index, up to the summary. */
export async function finishLesson(page: Page, id: LessonId, first = 0): Promise<void> {
  for (let index = first; index < TASKS[id].length; index++) {
    await page.locator(".learn-steps [aria-current]", { hasText: String(index + 1) }).waitFor();
    await solve(page, TASKS[id][index]);
    await page.locator(".learn-task .notice.good").waitFor();
    // A tap on the spot of the last one would be taken for half of a double tap.
    await page.getByRole("button", { name: "Next", exact: true }).press("Enter");
  }
  await page.locator(".learn-summary").waitFor();
}
