import type { Locator, Page } from "playwright-core";
import { expect, test } from "vitest";
import { type BankPuzzle, findPuzzle, puzzlesOf } from "../src/learn/puzzles/bank.ts";
import {
  countInView,
  describeInBrowser,
  eventually,
  expectAccessible,
  openApp,
  playMove,
} from "./harness.ts";
import { press, waitForPlies } from "./play-steps.ts";
import { button, doubleTap, goTo } from "./study.ts";

const settings = { "analysis.engine": false, notation: "iccs", animation: false, sound: false };
// Red offers a cannon for a pawn, and then leaves it where it is.
const TWO_BLUNDERS = "h2e2,h9g7,e2e6,a6a5,i3i4,g7e6";

async function shownPuzzle(page: Page): Promise<BankPuzzle> {
  await button(page, "Skip").waitFor();
  return findPuzzle(/id=(\w+)/.exec(page.url())![1])!;
}

async function solve(page: Page, { solution }: BankPuzzle): Promise<void> {
  for (let ply = 0; ply < solution.length; ply += 2) {
    await eventually(() => button(page, "Solution").isEnabled()).toBe(true);
    await playMove(page, solution[ply]);
    await page.getByText(`${solution[ply]} is right.`).waitFor();
  }
  await page.getByText("Solved!").waitFor();
}

/** Presses a button that ignores its spot for a moment after another was tapped there. */
const key = (control: Locator) => control.press("Enter");

describeInBrowser("puzzles and progress", () => {
  test("puzzles and a reviewed game show on the progress page, which leads back to them", async () => {
    const page = await openApp("#/drills", { size: "phone", settings });
    await expectAccessible(page);
    await page.getByRole("link", { name: /^Double cannons/ }).click();
    const puzzle = await shownPuzzle(page);
    await page.reload();
    expect(await shownPuzzle(page)).toBe(puzzle);
    expect(puzzle.themes).toContain("double-cannons");
    await solve(page, puzzle);
    await page.locator(".drill-idea a[href='#/learn?lesson=double-cannons']").waitFor();
    const said = await page.locator(".drill-rating").textContent();
    const [, rating] = /^Your rating: (\d+\?) \(\+\d+\)\. Estimated difficulty: \d+\.$/.exec(said!)!;

    await goTo(
      page,
      `#/drills?theme=fork&id=${puzzlesOf("fork").find(({ themes }) => themes[1] === "fork")!.code}`,
    );
    await key(button(page, "Solution"));
    await page.getByText(/^Your rating: \d+\? \(−\d+\)/).waitFor();
    expect(await page.locator(".drill-idea").textContent()).toMatch(/^The idea:Fork.*It wins a /);

    await page.getByRole("link", { name: /^Rating/ }).click();
    await page.getByRole("link", { name: "Next: play level 1" }).click();
    await press(page, "Start");
    await playMove(page, "h2e2");
    await waitForPlies(page, 2);
    await press(page, "Resign");
    await button(page.getByRole("dialog"), "Resign").click();
    await goTo(page, "#/progress");
    const card = (name: string) => page.getByRole("region", { name });
    await card("Against the computer").getByText("0 won, 0 drawn, 1 lost").waitFor({ state: "attached" });
    await page.getByRole("link", { name: "Review a recent game" }).click();
    await page.locator(".review-accuracy").first().waitFor();
    const accuracy = await page.locator(".review-accuracy").first().textContent();
    await page.goBack();
    await eventually(() => card("Accuracy").locator("strong").textContent()).toBe(accuracy);
    expect(await card("Puzzle rating").textContent()).toContain("1 of 2 solved");
    expect(await card("Puzzle rating").locator("strong").textContent()).not.toBe(rating);
    await expectAccessible(page);
    const miss = card("What you miss most").getByRole("listitem").filter({ hasText: "Fork" });
    expect(await miss.getByRole("link", { name: "Lesson" }).getAttribute("href")).toBe("#/learn?lesson=fork");
    await miss.getByRole("link", { name: "Puzzles" }).click();
    expect((await shownPuzzle(page)).themes).toContain("fork");
  });

  test("a listed puzzle counts after any hints, and a double click on Next skips none", async () => {
    const puzzles = puzzlesOf("mate-in-1").slice(0, 3);
    const list = [...puzzles.map(({ code }) => code), "nothing"].join(".");
    const page = await openApp(`#/drills?puzzles=${list}`, { settings });
    const number = () => page.getByRole("combobox").locator("option:checked").textContent();
    for (const [index, hints] of [2, 3].entries()) {
      for (let step = 1; step <= hints; step++) {
        await page.keyboard.press("h");
        await page.getByText(`Hint ${step}/3: `).waitFor();
      }
      await solve(page, puzzles[index]);
      await eventually(number).toBe(`${index + 1} / 4 ✓`);
      await doubleTap(page, button(page, "Next"), () => button(page, "Skip").waitFor());
      expect(await number()).toBe(`${index + 2} / 4`);
    }
    await key(button(page, "Skip"));
    await page.getByText("there is no puzzle “nothing”").waitFor();
    await key(button(page, "Next"));
    await page.getByText("2 of 4 solved").waitFor();
    await key(button(page, "Try the rest"));
    await eventually(number).toBe("3 / 4");
  });

  test("drills are skipped and binned one at a time, and an answer is in view on small phones", async () => {
    const page = await openApp(`#/analysis?review=1&moves=${TWO_BLUNDERS}`, { size: "phone", settings });
    const retry = button(page.getByRole("region", { name: "Red" }), /^Retry \d$/);
    const count = Number((await retry.textContent())!.slice(-1));
    expect(count).toBeGreaterThan(1);
    await retry.click();
    await doubleTap(page, button(page, "Delete this drill"), () =>
      page.getByText(`1 / ${count - 1}`).waitFor(),
    );
    await button(page, "Undo").click();
    await page.getByText(`1 / ${count}`).waitFor();

    const expectInView = async (selector: string) => {
      for (const viewport of [
        { width: 390, height: 664 },
        { width: 360, height: 640 },
      ]) {
        await page.setViewportSize(viewport);
        const parts = page.locator(`${selector}, .layout-controls button, .layout-board`);
        await eventually(() => countInView(parts)).toBe(await parts.count());
      }
    };
    await playMove(page, "e2e6");
    await page.getByText("e2e6 is not it").waitFor();
    await expectInView(".drill-task > :is(h2, .notice)");
    await button(page, "Solution").click();
    await page.getByText(/^The solution is /).waitFor();
    await page.getByText(/^This comes back in 10 minutes/).waitFor();
    await expectInView(".drill-task > :is(.notice, .drill-why)");

    for (let number = 1; number <= count; number++) {
      await page.getByText(`${number} / ${count}`).waitFor();
      await page.keyboard.press("n");
    }
    const summary = `${count - 1} of ${count} due.`;
    await page.getByText(summary, { exact: true }).waitFor();
    await key(page.getByRole("link", { name: "All drills" }));
    await page.getByRole("region", { name: "My mistakes" }).getByText(summary, { exact: true }).waitFor();
  });
});
