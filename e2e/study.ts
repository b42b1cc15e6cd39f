// Steps through the library and the analysis board, shared by their tests and their benchmark.
import { readFile } from "node:fs/promises";
import type { Locator, Page } from "playwright-core";

export async function goTo(page: Page, route: string): Promise<void> {
  await page.evaluate((hash) => {
    location.hash = hash;
  }, route);
}

export function button(scope: Page | Locator, name: string | RegExp): Locator {
  return scope.getByRole("button", { name, exact: true });
}

/** Opens a file through the library's file chooser. */
export async function openFile(page: Page, name: string, content: Uint8Array | string): Promise<void> {
  await goTo(page, "#/library");
  const chooser = page.waitForEvent("filechooser");
  await button(page.locator(".library-side"), "Open file").click();
  await (await chooser).setFiles({
    name,
    mimeType: "application/octet-stream",
    buffer: Buffer.from(content),
  });
}

export async function chooseFromMenu(page: Page, menu: string, item: string | RegExp): Promise<void> {
  await button(page, menu).click();
  await button(page.locator(".menu:popover-open"), item).click();
}

/** Edits the current move: from a row of buttons on a desktop, and from a menu on a phone. */
export async function edit(page: Page, action: string): Promise<void> {
  const bar = page.locator(".analysis-edits");
  if (await bar.isVisible()) await button(bar, action).click();
  else await chooseFromMenu(page, "Edit this move", action);
}

/** The file that an action downloads. */
export async function downloaded(
  page: Page,
  action: () => Promise<void>,
): Promise<{ name: string; bytes: Buffer }> {
  const [download] = await Promise.all([page.waitForEvent("download"), action()]);
  return { name: download.suggestedFilename(), bytes: await readFile(await download.path()) };
}

/** The moves of the move list, in reading order and without their numbers and scores. */
export function listedMoves(page: Page): Promise<string[]> {
  return page
    .locator(".tree .move")
    .evaluateAll((moves) =>
      moves.map((move) => [...move.childNodes].map((node) => node.nodeValue ?? "").join("")),
    );
}

export function listedGames(page: Page): Promise<string[]> {
  return page.locator(".library-games .grow > strong").allTextContents();
}

/** Two taps at one spot, the second after what was tapped has gone. The events' own times are 130 ms apart. */
export async function doubleTap(page: Page, target: Locator, gone: () => Promise<unknown>) {
  await target.hover();
  const { x, y, width, height } = await target.evaluate((element) =>
    element.getBoundingClientRect().toJSON(),
  );
  const browser = await page.context().newCDPSession(page);
  const start = Date.now() / 1000;
  for (const clickCount of [1, 2]) {
    for (const type of ["mousePressed", "mouseReleased"] as const) {
      const timestamp = start + 0.13 * (clickCount - 1);
      await browser.send("Input.dispatchMouseEvent", {
        type,
        x: x + width / 2,
        y: y + height / 2,
        button: "left",
        clickCount,
        timestamp,
      });
    }
    await gone();
  }
}
