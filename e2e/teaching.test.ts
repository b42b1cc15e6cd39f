import { expect, test } from "vitest";
import { describeInBrowser, eventually, expectAccessible, openApp, playMove } from "./harness.ts";
import { openGame, press } from "./play-steps.ts";

const SMALL = { size: "phone", viewport: { width: 360, height: 640 } } as const;
// Red's second move gives a cannon for a pawn.
const GAME = "h2e2,h9g7,e2e6,g7e6";

describeInBrowser("explanations", () => {
  test("a review can be read on a small phone with the engine on, and goes when its moves do", async () => {
    const page = await openApp(`#/analysis?review=1&moves=${GAME}`, {
      ...SMALL,
      settings: { notation: "iccs" },
    });
    await page.locator(".review-turn").first().waitFor();
    const sentence = page.locator(".review-sentence", { hasText: "2. e2e6" });
    await sentence.click();
    expect(await sentence.textContent()).toContain("loses the cannon on e6 to g7e6");
    await page.locator(".ring[data-mark=e6]").waitFor();
    await page.locator("[data-arrow=g7e6]").waitFor();
    const [panel, text] = [await page.locator(".review").boundingBox(), await sentence.boundingBox()];
    expect(panel!.height).toBeGreaterThan(130);
    expect(text!.y).toBeGreaterThanOrEqual(panel!.y - 1);
    expect(text!.y + text!.height).toBeLessThanOrEqual(panel!.y + panel!.height + 1);
    await expectAccessible(page);

    await page.keyboard.press("Delete");
    await page.getByText("The main line has changed since this review.").waitFor();
    expect(await page.locator(".review-side, .review-sentence, .graph").count()).toBe(0);
  });

  test("a hint names the idea, the piece and the move, and the result names the mate", async () => {
    const page = await openGame({ black: 1, fen: "3aka3/9/9/9/4C4/C8/9/9/p8/3K5 w", ...SMALL });
    const hints = ["You can force mate (double cannons).", "Move the cannon on file 9.", "Play C9.5."];
    for (const [index, text] of hints.entries()) {
      await press(page, "Hint");
      await eventually(() => page.locator(".play-hint").textContent()).toBe(`Hint ${index + 1}/3: ${text}`);
      expect(await page.locator(".ring[data-mark=a4]").count()).toBe(Number(index === 1));
    }
    await playMove(page, "a4e4");
    await eventually(() => page.locator(".play-mate").textContent()).toBe("Double cannons");
  });
});
