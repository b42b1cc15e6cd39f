import type { Page } from "playwright-core";
import { expect, test } from "vitest";
import { describeInBrowser, eventually, expectAccessible, playMove } from "./harness.ts";
import { expectBoardAfter, openGame, playMoves, press, waitForPlies } from "./play-steps.ts";

function drawn(page: Page, kind: "mark" | "arrow") {
  return page
    .locator(`[data-${kind}]`)
    .evaluateAll((shapes, key) => shapes.map((shape) => shape.dataset[key]), kind);
}

describeInBrowser("the referee", () => {
  test("says why a tried move is illegal, and marks the piece to blame", async () => {
    const fen = "4k4/9/9/9/9/9/9/4N4/1C1r5/1NB1K4 w";
    const page = await openGame({ fen });
    for (const [move, why, blamed] of [
      ["b0c2", "The horse's leg is blocked.", "b1"],
      ["c0a2", "The elephant's eye is blocked.", "b1"],
      ["e2g3", "The two generals would face each other.", "e9"],
      ["e0e1", "That would put your own general in check.", "d1"],
    ]) {
      await playMove(page, move);
      const shown = () => Promise.all([page.locator(".toasts").textContent(), drawn(page, "mark")]);
      await eventually(shown).toEqual([why, [blamed]]);
    }
    await expectBoardAfter(page, [], fen);
  });

  test("warns before a move that loses by perpetual check, then shows each check", async () => {
    const page = await openGame({ fen: "4k4/9/R8/9/9/9/9/9/9/5K3 w", size: "phone" });
    await playMoves(page, "a7e7 e9d9 e7d7 d9e9 d7e7 e9d9 e7d7 d9e9");
    await playMove(page, "d7e7");
    await eventually(() => page.getByRole("alert").textContent()).toContain(
      "R6.5 loses the game by perpetual check.",
    );
    expect(await drawn(page, "arrow")).toEqual(["e7e9"]);
    await press(page, "Choose another");
    await waitForPlies(page, 8);
    await playMove(page, "d7e7");
    await press(page, "Play it anyway");
    await page.getByRole("heading", { name: "Black wins: perpetual check" }).waitFor();
    await page.getByRole("button", { name: "check by the red chariot on file 6, rank 8" }).first().click();
    await eventually(() => drawn(page, "arrow")).toEqual(["d7d9"]);
    await expectAccessible(page);
  });

  test("warns of a perpetual chase that the opponent's reply would complete, then shows attacker and victim", async () => {
    const page = await openGame({ fen: "4k4/9/9/c8/9/9/1R7/9/9/3K5 w" });
    await playMoves(page, "b3a3 a6b6 a3b3 b6a6 b3a3 a6b6 a3b3");
    await eventually(() => page.getByRole("alert").textContent()).toContain(
      "by perpetual chase if your opponent repeats",
    );
    await press(page, "Play it anyway");
    await playMove(page, "b6a6");
    await page.getByRole("heading", { name: "Black wins: perpetual chase" }).waitFor();
    const steps = page.locator(".play-evidence button");
    expect(await steps.count()).toBe(4);
    expect(await steps.first().textContent()).toContain(
      "the black cannon on file 1, rank 4 is chased by the red chariot on file 9, rank 4",
    );
    await steps.nth(2).click();
    await eventually(() => drawn(page, "arrow")).toEqual(["b3b6"]);
    expect(await drawn(page, "mark")).toEqual(["b6", "b3"]);
  });

  test("under the mainland rules, warns of checks and chases in turn, labels each move and keeps the choice", async () => {
    const page = await openGame({ size: "phone" });
    await page.goto(
      page.url().replace(/#.*|$/, `#/play?fen=${encodeURIComponent("4k4/9/9/9/7c1/1R7/9/9/9/3K5 w")}`),
    );
    await page.getByRole("dialog").getByText("Mainland (2020)").click();
    await page.getByText("it gets 61 of 62 published diagrams right").waitFor();
    await press(page, "Start");
    await playMoves(page, "b4b9 e9e8 b9b5 h5h4 b5b8 e8e9 b8b4 h4h5 b4b9 e9e8 b9b5 h5h4 b5b8 e8e9 b8b4");
    await eventually(() => page.getByRole("alert").textContent()).toContain(
      "by perpetual attack if your opponent",
    );
    const labels = () => page.locator(".play-evidence .play-label").allTextContents();
    expect((await labels()).join("")).toBe("将闲捉闲将闲捉闲");
    expect(await drawn(page, "arrow")).toEqual(["b4h4"]);
    await page.locator(".play-evidence button").first().click();
    await eventually(() => drawn(page, "arrow")).toEqual(["b9e9"]);
    await press(page, "Play it anyway");
    await playMove(page, "h4h5");
    await page.getByRole("heading", { name: "Black wins: perpetual attack" }).waitFor();
    await page.getByText("Under the Asian rules this would be a draw.").waitFor();
    expect((await labels()).join("")).toBe("将闲捉闲将闲捉闲");
    await expectAccessible(page);

    // The game keeps its rules when the setting goes back.
    const analysis = await page.getByRole("link", { name: "Analyse" }).getAttribute("href");
    await page.goto(page.url().replace(/#.*/, "#/settings"));
    await page.getByText("Asian", { exact: true }).click();
    await page.goto(page.url().replace(/#.*/, analysis!));
    await page.getByText("Black wins: perpetual attack").waitFor();
  });
});
