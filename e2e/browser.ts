// Drives the app as a user does. Tests, the benchmark and the screenshot script share it.
import {
  type Browser,
  type BrowserContext,
  type BrowserContextOptions,
  chromium,
  type Page,
} from "playwright-core";
import { findProgram } from "../src/testing/programs.ts";

export type Size = "desktop" | "phone";

export const SIZES: Record<Size, BrowserContextOptions> = {
  desktop: { viewport: { width: 1280, height: 800 } },
  phone: { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true },
};

export function findChromium(): string | undefined {
  // The headless shell comes first, because it opens a page in a fraction of the time.
  const names = ["chromium-headless-shell", "chromium", "chromium-browser", "google-chrome", "chrome"];
  return findProgram(names, "QIJU_CHROMIUM", "install Chromium (apt install chromium)");
}

/**
 * The first two are address-bar pages that Chromium builds for every window, at a third of a short test's
 * cost. The flag replaces Playwright's own list, from which the rest come: they keep the browser quiet.
 */
const UNWANTED_FEATURES = [
  "WebUIOmniboxPopup",
  "WebUIOmniboxAimPopup",
  "AimEnabled",
  "AvoidUnnecessaryBeforeUnloadCheckSync",
  "DestroyProfileOnBrowserClose",
  "HttpsUpgrades",
  "MediaRouter",
  "NetworkTimeServiceQuerying",
  "OptimizationHints",
  "PaintHolding",
  "PreconnectToSearch",
];

const FLAGS = [`--disable-features=${UNWANTED_FEATURES.join()}`];

export function launchChromium(executablePath: string | undefined = findChromium()): Promise<Browser> {
  return chromium.launch({ executablePath, args: FLAGS });
}

/** A browser that keeps its profile in a folder, as a user's does. */
export function launchProfile(folder: string): Promise<BrowserContext> {
  const options = { executablePath: findChromium(), args: FLAGS, locale: "en-US", ...SIZES.desktop };
  return chromium.launchPersistentContext(folder, { ...options, serviceWorkers: "block" });
}

/** Context options that store the app's settings, such as `{ theme: "dark" }`, before it first loads. */
export function withSettings(url: string, values: Record<string, unknown>): BrowserContextOptions {
  const localStorage = [{ name: "qiju.settings", value: JSON.stringify({ version: 1, values }) }];
  return { storageState: { cookies: [], origins: [{ origin: new URL(url).origin, localStorage }] } };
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
