import { readFileSync } from "node:fs";
import { expect, onTestFinished, test } from "vitest";
import { packagePath } from "../src/node/package.ts";
import { serveApp } from "../src/node/server.ts";
import { describeInBrowser, eventually, expectAccessible, openApp, playMove } from "./harness.ts";
import {
  expectBoardAfter,
  OUT_OF_BOOK,
  openGame,
  press,
  undoWhileThinking,
  waitForPlies,
} from "./play-steps.ts";
import { startStaticHost } from "./static-host.ts";

const SCREENS = [
  "learn",
  "analysis",
  "editor",
  "library",
  "drills",
  "openings",
  "endgames",
  "progress",
  "queens",
  "lab",
  "settings",
  "about",
  "coach",
];

describeInBrowser("hosting", () => {
  test.each([
    {
      host: "qiju serve",
      size: "desktop",
      isolated: true,
      start: () => serveApp(packagePath("dist/web"), 0),
    },
    { host: "a static host", size: "phone", isolated: false, start: () => startStaticHost() },
  ] as const)("one visit to $host is enough to work offline", async ({ size, isolated, start }) => {
    const host = await start();
    onTestFinished(() => host.close());
    const page = await openGame({ black: 1, size, baseUrl: host.url, serviceWorkers: "allow" });
    await eventually(() => page.evaluate(() => navigator.serviceWorker.controller?.state)).toBe("activated");
    const browser = await page.context().newCDPSession(page);
    const { installabilityErrors } = await browser.send("Page.getInstallabilityErrors");
    expect(installabilityErrors.filter(({ errorId }) => errorId !== "in-incognito")).toEqual([]);
    await browser.send("Network.clearBrowserCache");
    await host.close();

    await page.reload();
    expect(await page.evaluate(() => crossOriginIsolated)).toBe(isolated);
    await playMove(page, "h2e2");
    await expectBoardAfter(page, await waitForPlies(page, 2));
    for (const screen of SCREENS) {
      await page.goto(`${host.url}#/${screen}`);
      await page.locator(`[data-screen=${screen}] > :is(.page, .board-layout)`).waitFor();
      expect(await page.getByText("This screen could not be shown").count(), screen).toBe(0);
    }
  });

  test("without isolation one thread thinks, and it can still be stopped", async () => {
    const host = await startStaticHost();
    onTestFinished(() => host.close());
    const page = await openGame({
      black: 12,
      fen: OUT_OF_BOOK,
      baseUrl: host.url,
      settings: { thinkingMs: 30_000 },
    });
    expect(await page.evaluate(() => typeof SharedArrayBuffer)).toBe("undefined");
    await undoWhileThinking(page);
    await eventually(async () => page.workers().length).toBe(1);
  });

  test("without isolation the analysis follows the board", async () => {
    const host = await startStaticHost();
    onTestFinished(() => host.close());
    const page = await openApp("#/analysis?moves=h2e2", {
      baseUrl: host.url,
      settings: { notation: "iccs" },
    });
    await page.getByText(/^Depth \d/).waitFor();
    await page.keyboard.press("ArrowLeft");
    await eventually(() => page.locator(".engine-lines li").first().textContent()).toMatch(
      /1\.\s*[a-i][0-3][a-i]\d/,
    );
  });

  test("a new release waits to be accepted, and the game survives it", async () => {
    const host = await startStaticHost();
    onTestFinished(() => host.close());
    const page = await openGame({ baseUrl: host.url, serviceWorkers: "allow" });
    await playMove(page, "h2e2");
    await eventually(() => page.evaluate(() => navigator.serviceWorker.controller?.state)).toBe("activated");
    await host.release();
    await page.reload();
    await Promise.all([page.waitForEvent("load"), press(page, "Reload")]);
    await expectBoardAfter(page, ["h2e2"]);
    expect(await page.evaluate(async () => (await navigator.serviceWorker.ready).waiting)).toBeNull();
  });

  test("the page's own policy stops inline scripts on a host that sends none", async () => {
    const host = await startStaticHost();
    onTestFinished(() => host.close());
    const page = await openApp("#/about", { baseUrl: host.url, allowErrors: /Content Security Policy/ });
    const title = await page.evaluate(() => {
      document.body.append(
        Object.assign(document.createElement("script"), { text: "document.title = 'ran'" }),
      );
      return document.title;
    });
    expect(title).toBe("About · Qiju");
  });

  test("where the browser refuses all storage a game can be played, and the refusal is told", async () => {
    const page = await openApp("#/about", {
      initScript: () => {
        for (const name of ["localStorage", "sessionStorage", "indexedDB"]) {
          Object.defineProperty(window, name, {
            get() {
              throw new DOMException("denied", "SecurityError");
            },
          });
        }
      },
    });
    await expectAccessible(page);
    await page.getByRole("link", { name: "Play", exact: true }).click();
    await playMove(page, "h2e2");
    await expectBoardAfter(page, await waitForPlies(page, 2));
    await page
      .getByRole("alert")
      .getByRole("button", { name: /download/i })
      .waitFor();
  });

  test("an engine that cannot be fetched is reported, and can be tried again", async () => {
    const page = await openApp("#/settings", { allowErrors: /503/ });
    await page.route("**/*.nnue", (route) => route.fulfill({ status: 503 }));
    await page.getByRole("link", { name: "Play" }).click();
    await playMove(page, "h2e2");
    await eventually(() => page.getByRole("alert").textContent()).toMatch(/engine stopped.*503/);
    await page.unrouteAll();
    await press(page, "Try again");
    await expectBoardAfter(page, await waitForPlies(page, 2));
  });
});

describeInBrowser("settings", () => {
  test.each([
    { locale: "zh-CN", lang: "zh-Hans", heading: "黑方走棋", name: "马二进三" },
    { locale: "zh-TW", lang: "zh-Hant", heading: "黑方走棋", name: "馬二進三" },
  ])("$locale chooses the language and the notation", async ({ locale, lang, heading, name }) => {
    const page = await openGame({ locale, size: "phone" });
    await playMove(page, "h0g2");
    await page.getByRole("heading", { name: heading }).waitFor();
    expect(await page.locator("[data-move]").textContent()).toBe(name);
    expect(await page.locator("html").getAttribute("lang")).toBe(lang);
  });

  test("changes show at once and outlast a reload", async () => {
    const page = await openGame();
    const look = () =>
      page.evaluate(() => [
        getComputedStyle(document.body).backgroundColor,
        getComputedStyle(document.querySelector(".board-art")!).backgroundImage,
        document.querySelector("[data-square=e0] path")!.getAttribute("d"),
        document.querySelector("[data-move]")!.textContent,
      ]);
    await playMove(page, "h2e2");
    await waitForPlies(page, 1);
    const before = await look();
    await page.getByRole("link", { name: "Settings" }).click();
    for (const choice of ["Dark", "Jade", "Pictures"])
      await page.getByRole("radio", { name: choice }).check();
    await page.getByLabel("Move names").selectOption("iccs");
    await expectAccessible(page);
    await page.getByLabel("Language").selectOption("zh-Hant");
    await page.getByRole("link", { name: "對弈" }).click();
    await waitForPlies(page, 1);
    const after = await look();
    expect(after.filter((value, i) => value === before[i])).toEqual([]);
    await page.reload();
    await waitForPlies(page, 1);
    expect(await look()).toEqual(after);
    await expectAccessible(page);
  });

  test("settings of the first format open, and those of a later release are kept", async () => {
    const stored = JSON.parse(readFileSync(new URL("fixtures/settings-v1.json", import.meta.url), "utf8"));
    const page = await openApp("#/settings", {
      settings: { ...stored.values, pieceSet: "not yet drawn", later: 7 },
    });
    expect(
      await page.locator("html").evaluate((root) => [root.lang, root.dataset.theme, root.dataset.board]),
    ).toEqual(["zh-Hans", "dark", "paper"]);
    await page.getByRole("switch", { name: "音效" }).check();
    const now = JSON.parse(await page.evaluate(() => localStorage["qiju.settings"]));
    expect(now).toEqual({
      version: 1,
      values: { ...stored.values, pieceSet: "not yet drawn", later: 7, sound: true },
    });
  });
});
