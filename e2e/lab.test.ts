import type { Page } from "playwright-core";
import { expect, test } from "vitest";
import {
  BOTH_SIZES,
  boardPieces,
  describeInBrowser,
  eventually,
  expectAccessible,
  openApp,
  playMove,
} from "./harness.ts";

const press = (page: Page, name: string) => page.getByRole("button", { name, exact: true }).click();
const tab = (page: Page, name: string) => page.getByRole("tab", { name }).click();
const says = (page: Page, text: RegExp) =>
  eventually(() => page.locator(".playback-caption").innerText()).toMatch(text);

describeInBrowser("the search lab", () => {
  test.each(BOTH_SIZES)("steps down the tree, back up it and on to a cutoff (%s)", async (size) => {
    const page = await openApp("#/lab?depth=2&on=alphaBeta,capturesFirst", { size });
    await says(page, /looks 2 moves ahead/);
    const start = await boardPieces(page);
    await press(page, "Step forward");
    await says(page, /^Red tries .* Captures come first/);
    await eventually(() => boardPieces(page)).not.toEqual(start);
    await press(page, "Step forward");
    await press(page, "Step forward");
    await says(page, /evaluates to .* Black's best so far/);
    for (let step = 0; step < 3; step++) await press(page, "Step back");
    await eventually(() => boardPieces(page)).toEqual(start);

    await press(page, "Run to the next cutoff");
    await says(page, /^Cutoff: .* Red is sure of α/);
    expect(await page.locator(".lab-window.closed").count()).toBe(1);
    await expectAccessible(page);
  });

  test("finds a mate, charts the nodes, and takes other switches and positions", async () => {
    const page = await openApp("#/lab");
    await tab(page, "Position");
    await page.getByLabel("FEN").fill("9/9 w");
    await press(page, "Use");
    await page.getByText("the board has 2 ranks").waitFor();
    await page.getByRole("combobox").selectOption({ label: "Mate in two" });
    await tab(page, "Tree");
    await says(page, /looks 3 moves ahead/);
    await page.keyboard.press("End");
    await says(page, /the best move is .*, at #2/);

    await page.evaluate(() =>
      location.replace("#/lab?depth=2&fen=rnbakabnr/9/1c5c1/p1p1p1p1p/9/9/P1P1P1P1P/1C5C1/9/RNBAKABNR"),
    );
    await tab(page, "Switches");
    await page.getByRole("switch", { name: "Alpha-beta" }).click();
    await tab(page, "Savings");
    // The root, its 44 moves and their 1,920 replies.
    await eventually(() => page.locator(".lab-chart b", { hasText: "1,965" }).count()).toBe(2);
    await playMove(page, "h2e2");
    await tab(page, "Tree");
    await page.getByText("Black, min").waitFor();
  });
});
