import { expect, test } from "vitest";
import { LESSON_IDS } from "../src/learn/lessons/catalogue.ts";
import { findPuzzle } from "../src/learn/puzzles/bank.ts";
import { BOTH_SIZES, describeInBrowser, eventually, expectAccessible, openApp, playMove } from "./harness.ts";
import { finishLesson } from "./lesson-steps.ts";
import { press, waitForPlies } from "./play-steps.ts";
import { button } from "./study.ts";

describeInBrowser("a newcomer", () => {
  test.each(BOTH_SIZES)(
    "goes through a lesson, a themed puzzle and a game to the progress page (%s)",
    async (size) => {
      const page = await openApp("", { size });
      const link = (name: string | RegExp) => page.getByRole("link", { name, exact: true });
      await press(page, "No, teach me");
      expect(await page.getByRole("radio", { name: "Pictures" }).isChecked()).toBe(true);
      await button(page, "Go to the first lesson").press("Enter");
      await finishLesson(page, "board");

      await link("All lessons").click();
      await link("Double cannons").click();
      await finishLesson(page, "double-cannons");
      await link("Solve puzzles on this").click();
      await button(page, "Skip").waitFor();
      const { themes, solution } = findPuzzle(/id=(\w+)/.exec(page.url())![1])!;
      expect(themes).toContain("double-cannons");
      for (const move of solution.filter((_, ply) => ply % 2 === 0)) {
        await eventually(() => button(page, "Solution").isEnabled()).toBe(true);
        await playMove(page, move);
      }
      await page.getByText("Solved!").waitFor();

      await link("Play").click();
      await playMove(page, "h2e2");
      await waitForPlies(page, 2);
      await press(page, "Resign");
      await button(page.getByRole("dialog"), "Resign").click();

      await link("Learn").press("Enter");
      await page.locator("main").getByRole("link", { name: "Progress" }).click();
      const card = (name: string) => () => page.getByRole("region", { name }).textContent();
      await eventually(card("Lessons")).toContain(`2 / ${LESSON_IDS.length}`);
      await eventually(card("Puzzle rating")).toContain("1 of 1 solved");
      await eventually(card("Against the computer")).toMatch(/Level 1.*0 won, 0 drawn, 1 lost/);
      await expectAccessible(page);
      await link("Next lesson: The chariot").click();
      await page.getByRole("heading", { name: "The chariot" }).waitFor();
    },
  );
});
