// Drives the app as a user does. Tests, the benchmark and the screenshot script share it.
import type { BrowserContextOptions, Page } from "playwright-core";
import { findProgram } from "../src/testing/programs.ts";

export type Size = "desktop" | "phone";

export const SIZES: Record<Size, BrowserContextOptions> = {
  desktop: { viewport: { width: 1280, height: 800 } },
  phone: { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true },
};

export function findChromium(): string | undefined {
  const names = ["chromium", "chromium-browser", "google-chrome", "chrome"];
  return findProgram(names, "QIJU_CHROMIUM", "install Chromium (apt install chromium)");
}

/** The middle of a point of the board, in the window's coordinates. */
export async function pointCentre(page: Page, square: string): Promise<[x: number, y: number]> {
  return page
    .locator(`[data-point=${square}]`)
    .first()
    .evaluate((point): [number, number] => {
      const { x, y, width, height } = point.getBoundingClientRect();
      return [x + width / 2, y + height / 2];
    });
}

/** Clicks a point of the board, or taps it on a phone. */
export async function clickPoint(page: Page, square: string): Promise<void> {
  const [x, y] = await pointCentre(page, square);
  if (page.viewportSize()?.width === SIZES.phone.viewport?.width) await page.touchscreen.tap(x, y);
  else await page.mouse.click(x, y);
}

/** Plays a move such as "h2e2", once its piece can be picked up. */
export async function playMove(page: Page, move: string): Promise<void> {
  await page.locator(`[data-point=${move.slice(0, 2)}].liftable`).waitFor();
  await clickPoint(page, move.slice(0, 2));
  await clickPoint(page, move.slice(2));
}

/** What the board shows, as in `{ e0: "red general" }`. */
export function boardPieces(page: Page): Promise<Record<string, string>> {
  return page
    .locator(".piece[data-square]")
    .evaluateAll((pieces) =>
      Object.fromEntries(pieces.map((piece) => [piece.dataset.square, piece.dataset.piece])),
    );
}
