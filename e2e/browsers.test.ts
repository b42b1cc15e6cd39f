import { readdirSync, readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import type { Page } from "playwright-core";
import { expect, onTestFinished, test } from "vitest";
import { packagePath } from "../src/node/package.ts";
import { describeInBrowser, eventually, openApp, playMove } from "./harness.ts";
import { asInOldBrowser, MDN, newerIn } from "./old-browser.ts";
import { type Edit, startStaticHost } from "./static-host.ts";
import { button, goTo } from "./study.ts";

const SCREENS = readdirSync(packagePath("src/web/screens"));

async function hosted(edit?: Edit) {
  const host = await startStaticHost(edit);
  onTestFinished(() => host.close());
  return host;
}

async function visitEveryScreen(page: Page): Promise<void> {
  for (const screen of SCREENS) {
    await goTo(page, `#/${screen}`);
    await page.locator(`[data-screen=${screen}] > :is(.page, .board-layout)`).waitFor();
    expect(await page.getByText("This screen could not be shown").count(), screen).toBe(0);
  }
}

async function expectAnalysis(page: Page): Promise<void> {
  await goTo(page, "#/analysis?moves=a3a4,i6i5,a0a1");
  await page.getByText(/^Depth \d/).waitFor();
}

const build = (page: Page) => page.locator("script[type=module]").getAttribute("src");

describeInBrowser("a new release", () => {
  test("leaves an old tab working, offline too, when another tab accepts it", async () => {
    const host = await hosted();
    const old = await openApp("#/about", { baseUrl: host.url, serviceWorkers: "allow" });
    await eventually(() => old.evaluate(() => navigator.serviceWorker.controller?.state)).toBe("activated");
    await host.release();
    const [accepter, late] = [await old.context().newPage(), await old.context().newPage()];
    for (const page of [accepter, late]) await page.goto(`${host.url}#/about`);
    await button(late, "Reload").waitFor();
    for (const page of [accepter, late]) {
      await Promise.all([page.waitForEvent("load"), button(page, "Reload").click()]);
      expect(await build(page)).toMatch(/next-/);
    }
    await host.close();
    await visitEveryScreen(old);
    await expectAnalysis(old);
    expect(await build(old)).not.toMatch(/next-/);
  });

  test("clears the old files away when no other tab is open", async () => {
    const host = await hosted();
    const page = await openApp("#/about", { baseUrl: host.url, serviceWorkers: "allow" });
    await eventually(() => page.evaluate(() => navigator.serviceWorker.controller?.state)).toBe("activated");
    await host.release();
    await page.reload();
    await Promise.all([page.waitForEvent("load"), button(page, "Reload").click()]);
    const cached = await page.evaluate(async () => {
      const cache = await caches.open((await caches.keys())[0]);
      return (await cache.keys()).map(({ url }) => url).filter((url) => url.includes("/assets/"));
    });
    expect(cached.length).toBeGreaterThan(10);
    expect(cached.filter((url) => !url.includes("/next-"))).toEqual([]);
  });

  test("reloads a tab that has no service worker, once it needs a file that is gone", async () => {
    const host = await hosted();
    const page = await openApp("#/about", { baseUrl: host.url, allowErrors: /404|MIME/ });
    await host.release();
    await expectAnalysis(page);
    expect(await build(page)).toMatch(/next-/);
  });
});

describeInBrowser("old browsers", () => {
  test("without the newer APIs every screen opens, fills the window, and menus and links work", async () => {
    const page = await openApp("#/about", { baseUrl: (await hosted(asInOldBrowser)).url, size: "phone" });
    expect(await page.evaluate("hadToSorted")).toBe(false);
    expect(await page.locator("#too-old").isVisible()).toBe(false);
    await visitEveryScreen(page);
    await expectAnalysis(page);
    expect((await page.locator("#app").boundingBox())?.height).toBeCloseTo(page.viewportSize()!.height, 0);
    expect(await page.locator(".menu:visible").count()).toBe(0);
    await button(page, "Game menu").click();
    await button(page, "Watch the search").click();
    await page.locator(".lab-tree").waitFor();
    expect(page.url()).toMatch(/lab\?fen=/);
  });

  test("a still older one is told what it lacks", async () => {
    const page = await openApp("#/about", {
      initScript: () => {
        WebAssembly.validate = () => false;
        Reflect.deleteProperty(AbortSignal.prototype, "throwIfAborted");
      },
    });
    expect(await page.locator("#too-old code").innerText()).toBe(
      "WebAssembly SIMD, AbortSignal.throwIfAborted",
    );
  });

  test("the style sheets use nothing that they lack, beyond what they can do without", () => {
    const harmless = /^(scrollbar-|overflow-anchor|overscroll-|text-size-adjust|text-wrap|-webkit-)/;
    const assets = packagePath("dist/web/assets/");
    const sheets = readdirSync(assets).filter((name) => name.endsWith(".css"));
    const css = sheets.map((name) => readFileSync(assets + name, "utf8")).join("");
    const { selectors, properties, types } = MDN.css;
    const patterns = [
      ...newerIn(selectors).map((name) => [name, `:${name}(\\(|(?![\\w-])[^{};]*{)`]),
      ...newerIn(properties).map((name) => [name, `[{;]${name}:`]),
      ...newerIn(MDN.css["at-rules"]).map((name) => [name, `@${name}[ ({]`]),
      ...[...newerIn(types), ...newerIn(types.color)].map((name) => [name, `[^\\w-]${name}\\(`]),
      ["units", "\\d(cq\\w+|[sl]v[wh]|dvw|r?lh)\\b"],
    ];
    const used = patterns.filter(([name, pattern]) => !harmless.test(name) && new RegExp(pattern).test(css));
    expect(patterns.map(([name]) => name)).toEqual(expect.arrayContaining(["has", "color-mix", "container"]));
    expect(used.map(([name]) => name)).toEqual([]);
  });

  test("the board is usable after 200 KB, gzipped", async () => {
    const visited = await openApp("#/about", { allowErrors: /ERR_FAILED|dynamically imported/ });
    const page = await visited.context().newPage();
    const files = new Set<string>();
    await page.route("**/*", (route) => {
      const name = new URL(route.request().url()).pathname.replace(/\/$/, "/index.html");
      // The engine's files are refused, to prove that the first move does not wait for them.
      if (/^\/assets\/(loader|worker|qiju)-/.test(name)) return route.abort();
      files.add(name);
      return route.continue();
    });
    await page.goto(new URL(visited.url()).origin);
    await playMove(page, "h2e2");
    const needed = [...files].map((name) => gzipSync(readFileSync(packagePath(`dist/web${name}`))).length);
    await page.locator("[data-move=h2e2]").waitFor();
    expect(needed.reduce((sum, bytes) => sum + bytes)).toBeLessThan(200_000);
  });
});
