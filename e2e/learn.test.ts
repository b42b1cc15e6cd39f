import { expect, test } from "vitest";
import { LESSON_IDS } from "../src/learn/lessons/catalogue.ts";
import {
  boardPieces,
  clickPoint,
  countInView,
  describeInBrowser,
  eventually,
  expectAccessible,
  openApp,
  playMove,
} from "./harness.ts";
import { finishLesson } from "./lesson-steps.ts";
import { press } from "./play-steps.ts";

const SMALL = { size: "phone", viewport: { width: 360, height: 640 } } as const;
const QUIET = { settings: { sound: false, animation: false } };
const remark = (page) => page.locator(".learn-task .notice").textContent();
const question = (page) => page.getByText("Do you know the rules of Xiangqi?");

describeInBrowser("the course", () => {
  test("a lesson explains a refusal, survives a reload, and shows as done in another tab", async () => {
    const page = await openApp("#/learn", { ...SMALL, ...QUIET });
    const other = await page.context().newPage();
    await other.goto(page.url());
    await page.bringToFront();
    await page.getByRole("link", { name: "The elephant" }).click();
    await playMove(page, "c0c1");
    await eventually(() => remark(page)).toBe("That piece does not move that way.");
    await playMove(page, "c0e2");
    await page.getByRole("button", { name: "Next", exact: true }).dblclick();
    await page.reload();
    await page.getByRole("button", { name: "Task 1, passed" }).waitFor();
    expect(page.url()).toMatch(/lesson=elephant&task=2$/);
    expect(await countInView(page.locator(".learn-idea, .learn-prompt"))).toBe(2);
    await expectAccessible(page);
    await finishLesson(page, "elephant", 1);
    await page.getByRole("link", { name: "Next lesson: The advisor" }).waitFor();
    await page.goBack();
    for (const tab of [page, other]) await tab.getByText(`1 of ${LESSON_IDS.length} lessons done`).waitFor();
    await expectAccessible(page);
  });

  test("a wrong move is refuted and taken back, hints cost stars, and another right answer passes", async () => {
    const page = await openApp("#/learn?lesson=piece-values&task=5", QUIET);
    await playMove(page, "f4b4");
    await page.locator("[data-arrow=b8b4]").waitFor();
    expect(await remark(page)).toBe("Black would take the red chariot. Try again.");
    await press(page, "Hint");
    await page.locator(".ring[data-mark=f4]").waitFor();
    expect((await boardPieces(page)).b4).toBe("black cannon");
    await playMove(page, "f4h4");
    await page.getByRole("img", { name: "1 of 3 stars" }).waitFor();

    await page.goto(page.url().replace(/lesson=.*/, "lesson=check&task=3"));
    await playMove(page, "h6f7");
    await page.getByRole("img", { name: "3 of 3 stars" }).waitFor();

    await page.goto(page.url().replace(/lesson=.*/, "lesson=throat-cutting&task=99"));
    for (const move of ["a8e8", "b3b9"]) await playMove(page, move);
    await eventually(() => remark(page)).toBe("Checkmate! Throat cutting.");
  });

  test.runIf(process.env.QIJU_FULL).each(LESSON_IDS)("%s can be finished on the board", async (id) => {
    await finishLesson(await openApp(`#/learn?lesson=${id}`, QUIET), id);
  });
});

describeInBrowser("a first visit", () => {
  test("leads a player to a fitting level, and asks once", async () => {
    const page = await openApp("", SMALL);
    await page.reload();
    await question(page).waitFor();
    expect(await countInView(page.locator(".first-visit button"))).toBe(3);
    await press(page, "Yes, I do");
    await page.getByLabel("How much have you played?").selectOption({ label: "Often, and I usually win" });
    await expectAccessible(page);
    await page.getByRole("button", { name: "Play level 6" }).press("Enter");
    await page.reload();
    await page.getByText("Computer, level 6").first().waitFor();
    expect(await question(page).count()).toBe(0);
  });

  test("stays out of the way of a link, of a move, and of someone who has been here before", async () => {
    const page = await openApp("#/play?moves=h2e2");
    await page.getByRole("dialog", { name: "New game" }).waitFor();
    expect(await question(page).count()).toBe(0);
    await page.keyboard.press("Escape");
    await question(page).waitFor();
    for (const point of ["h2", "e2"]) await clickPoint(page, point);
    await question(page).waitFor({ state: "detached" });

    const returning = await openApp("", { settings: { theme: "dark" } });
    expect(await question(returning).count()).toBe(0);
  });
});
