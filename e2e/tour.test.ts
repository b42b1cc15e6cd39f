import { By, Key, until, type WebDriver } from "selenium-webdriver";
import { expect, onTestFinished, test } from "vitest";
import { asInOldBrowser } from "./old-browser.ts";
import { findFirefox, findWebKit, INSECURE_HOST } from "./real-browsers.ts";
import { startStaticHost } from "./static-host.ts";

const GAME = '[Red "Ann"]\n[Black "Bo"]\n\n1. 炮二平五 马8进7 2. 马二进三 车9平8 *';

/** Plays a move against the engine, analyses, imports a game, reloads, and copies a position. */
async function tour(driver: WebDriver, url: string): Promise<void> {
  const find = (css: string) => driver.wait(until.elementLocated(By.css(css)), 45_000, css, 50);
  const press = async (name: string) => {
    const path = By.xpath(`//button[normalize-space()="${name}" or @aria-label="${name}"]`);
    await (await driver.wait(until.elementLocated(path), 45_000, name, 50)).click();
  };
  const count = async (css: string) => (await driver.findElements(By.css(css))).length;
  const eventually = <T>(read: () => Promise<T>) => expect.poll(read, { timeout: 45_000, interval: 100 });

  await driver.get(url);
  await (await find("[data-point=a3].liftable")).click();
  await (await find("[data-point=a4]")).click();
  await eventually(() => count("[data-move]")).toBe(2);

  await driver.get(`${url}#/analysis?moves=a3a4,i6i5,a0a1`);
  await eventually(() => find("main").getText()).toMatch(/Depth \d/);
  expect(await count(".tree .move")).toBe(3);
  const furthestFromItsPoint = () =>
    driver.executeScript<number>(`
      return Math.max(...[...document.querySelectorAll(".piece[data-square]")].map((piece) => {
        const at = piece.getBoundingClientRect();
        const point = document.querySelector("[data-point=" + piece.dataset.square + "]").getBoundingClientRect();
        return Math.hypot(at.x - point.x, at.y - point.y);
      }))`);
  await driver.executeScript(`document.querySelector(".board").style.width = 61.6 * 9.2 + "px"`);
  await eventually(furthestFromItsPoint).toBeLessThan(0.5);

  expect(await find(".layout-controls .menu .button").isDisplayed()).toBe(false);
  await press("Game menu");
  await press("Paste");
  await (await find("dialog textarea")).sendKeys(GAME);
  await (await find("dialog footer .primary")).click();
  await eventually(() => driver.getCurrentUrl()).toMatch(/analysis\?game=/);
  await driver.navigate().refresh();
  await eventually(() => count(".tree .move")).toBe(4);
  expect(await find(".analysis-heading").getAttribute("textContent")).toMatch(/Ann.*Bo/);

  await driver.get(`${url}#/editor?fen=4k4/9/9/9/9/9/9/9/4R4/3K5+w`);
  await press("FEN");
  await eventually(() => find(".toasts").getText()).toMatch(/Copied/);
  await press("Clear");
  await find(".editor .input").click();
  await driver.actions().keyDown(Key.CONTROL).sendKeys("a", "v").keyUp(Key.CONTROL).perform();
  await expect.poll(() => find(".editor .input").getAttribute("value"), { timeout: 10_000 }).toMatch(/4R4/);
}

const firefox = findFirefox();
const webKit = findWebKit();

test.skipIf(!firefox)("the tour in Firefox, on plain HTTP and without the newer APIs", async () => {
  const host = await startStaticHost(asInOldBrowser);
  onTestFinished(() => host.close());
  const driver = await firefox!();
  await tour(driver, host.url.replace("127.0.0.1", INSECURE_HOST));
  expect(await driver.executeScript("return [isSecureContext, window.hadToSorted]")).toEqual([false, false]);
});

test.skipIf(!webKit)("the tour in WebKit", async () => {
  const host = await startStaticHost();
  onTestFinished(() => host.close());
  await tour(await webKit!(), host.url);
});
