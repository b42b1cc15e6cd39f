import { expect, test } from "vitest";
import { readGames } from "../src/formats/read.ts";
import { STARTER_PUZZLES } from "../src/review/starter-puzzles.ts";
import {
  BOTH_SIZES,
  boardPieces,
  describeInBrowser,
  eventually,
  expectAccessible,
  openApp,
  playMove,
} from "./harness.ts";
import { button, chooseFromMenu, downloaded, goTo, openFile } from "./study.ts";

const settings = { "analysis.engine": false, notation: "iccs" };

// Red's second move gives a cannon for a pawn.
const GAME = '[Red "Pupil"]\n[Black "Coach"]\n\n1. h2e2 h9g7 2. e2e6 g7e6 *';

describeInBrowser("reviews and drills", () => {
  test.each(BOTH_SIZES)(
    "a review says why a move was bad, and the move becomes a drill (%s)",
    async (size) => {
      const page = await openApp("#/library", { size, settings });
      await openFile(page, "lesson.pgn", GAME);
      await page.getByRole("tab", { name: "Review" }).click();
      await button(page, "Review the game").click();
      const sentence = page.locator(".review-sentence", { hasText: "e2e6" });
      expect(await sentence.textContent()).toMatch(/loses the cannon on e6 to g7e6/);
      const accuracies = await page.locator(".review-accuracy").allTextContents();
      expect(Number.parseInt(accuracies[0], 10)).toBeLessThan(Number.parseInt(accuracies[1], 10));

      await sentence.click();
      await eventually(() => boardPieces(page)).toHaveProperty("e6", "red cannon");
      const better = (await page.locator(".review-line .move[tabindex='0']").last().textContent())!.slice(-4);
      await page.locator(".review-line .move", { hasText: "g7e6" }).first().click();
      await eventually(() => boardPieces(page)).toHaveProperty("e6", "black horse");
      await expectAccessible(page);

      await page.reload();
      await page.getByRole("tab", { name: "Review" }).click();
      await chooseFromMenu(page, "Game menu", "Share and export");
      await page.getByRole("switch", { name: "Include the review as comments" }).click();
      const { bytes } = await downloaded(page, () => button(page, "Download").click());
      expect(readGames(bytes).games[0].moves[2].comment).toContain("loses the cannon on e6");
      await button(page, "Close").click();

      await button(page.getByRole("region", { name: "Red" }), "Retry 1").click();
      await page.getByText("In the game: e2e6.").waitFor();
      await playMove(page, "e2e6");
      await page.getByText("e2e6 is not it: it is met by g7e6.").waitFor();
      await playMove(page, better);
      await page.getByText(`${better} is right. Solved!`).waitFor();
      await page.getByText(/^This comes back in \d+ minutes/).waitFor();
      await expectAccessible(page);
      await button(page, "Next").click();
      await page.getByRole("link", { name: "All drills" }).click();
      await page.getByText("0 of 1 due.").waitFor();

      await page.clock.setFixedTime(Date.now() + 3_600_000);
      await page.reload();
      await page.getByRole("region", { name: "My mistakes" }).getByRole("link", { name: "Start" }).click();
      await page.getByText("In the game: e2e6.").waitFor();
      await playMove(page, better);
      await page.getByText(/^This comes back in \d+ days?/).waitFor();

      // a1d1 would mate at once, and a move that mates more slowly is no blunder.
      await goTo(page, "#/analysis?fen=3k5/9/9/9/9/9/9/9/R8/4K4+w&moves=a1a2,d9d8,a2d2&review=1");
      expect(await page.getByRole("region", { name: "Red" }).textContent()).toContain("0 mistakes0 blunders");
    },
  );

  test("a review can be cancelled, and live analysis goes on", async () => {
    const moves = "h2e2,h9g7,h0g2,i9h9,i0h0,b9c7,c3c4,g6g5,h0h6,h7i7,h6g6,i7i8,b0c2,d9e8,b2a2,i8g8,g6f6,g7h5";
    // Pressed from inside the page at the first sign of progress, so that no review is quick enough to finish.
    const cancelOnProgress = () =>
      new MutationObserver(() => {
        const bar = document.querySelector(
          ".analysis-side [role=progressbar][aria-valuenow]:not([aria-valuenow='0'])",
        );
        bar?.closest(".row")?.querySelector("button")?.click();
        if (bar) document.title = "cancelled";
      }).observe(document, { subtree: true, attributes: true });
    const page = await openApp(`#/analysis?moves=${moves}&review=1`, {
      settings,
      initScript: cancelOnProgress,
    });
    await eventually(() => page.title()).toBe("cancelled");
    await button(page, "Review the game").waitFor();
    await page.getByRole("switch", { name: "Engine" }).click();
    await page.getByText(/^Depth \d+/).waitFor();
    expect(await page.locator(".graph").count()).toBe(0);
  });

  test("a file of positions is solved as puzzles, and a mate that is not the file's is accepted", async () => {
    const page = await openApp("#/library", { settings });
    const entry = (fen: string, moves: string) => `[Event "Manual"]\n[FEN "${fen}"]\n\n${moves} 1-0\n\n`;
    const manual =
      entry("3k5/9/9/9/9/9/9/R8/R8/4K4 w", "1. a1d1") + entry("5k3/9/9/9/9/9/9/9/R8/4K4 w", "1. a1f1");
    await openFile(page, "manual.pgn", manual);
    await page.getByRole("link", { name: "Solve as puzzles" }).click();
    await page.getByText("Mate in 1.").waitFor();
    await playMove(page, "a2d2");
    await page.getByText("a2d2 is right. Solved!").waitFor();
    await button(page, "Next").click();
    await eventually(() => boardPieces(page)).toHaveProperty("f9");
    await button(page, "Solution").click();
    await eventually(() => boardPieces(page)).toHaveProperty("f1", "red chariot");
    await button(page, "Next").click();
    await page.getByText("1 of 2 solved").waitFor();

    await goTo(page, "#/drills?set=starter");
    await page.locator(".drill-task").waitFor();
    for (const [index, move] of STARTER_PUZZLES[0].solution.entries())
      if (index % 2 === 0) await playMove(page, move);
    await page.getByText("Solved!").waitFor();
    await page.getByRole("link", { name: "Starter puzzles" }).click();
    await page.getByText(`1 of ${STARTER_PUZZLES.length} solved`).waitFor();
    await expectAccessible(page);
  });
});
