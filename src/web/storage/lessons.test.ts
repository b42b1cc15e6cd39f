import { expect, test } from "vitest";
import { emptyLibrary } from "../../testing/library.ts";

async function device() {
  return { ...(await emptyLibrary()), ...(await import("./lessons.ts")) };
}

test("a lesson is done when all its tasks are, keeps its best stars, and travels in the backup", async () => {
  const first = await device();
  await first.passTask("fork", 1, 3, 2);
  await first.passTask("fork", 1, 1, 2);
  expect(await first.lessonsDone()).toEqual(new Map());
  await first.passTask("fork", 0, 2, 2);
  const done = await first.lessonsDone();
  expect([...done.keys()]).toEqual(["fork"]);
  const backup = await first.backUp();

  const second = await device();
  await second.passTask("pin", 0, 1, 2);
  await second.restore(backup);
  expect(await second.lessonsDone()).toEqual(done);
  expect(Object.fromEntries(await second.taskStars())).toEqual({ "fork/0": 2, "fork/1": 3, "pin/0": 1 });
});
