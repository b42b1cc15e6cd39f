import { AxeBuilder } from "@axe-core/playwright";
import type { Browser, BrowserContextOptions, Locator, Page } from "playwright-core";
import { afterAll, describe, expect, onTestFinished } from "vitest";
import { packagePath } from "../src/node/package.ts";
import { type AppServer, serveApp } from "../src/node/server.ts";
import { findChromium, launchChromium, SIZES, type Size, withSettings } from "./browser.ts";

export { boardPieces, clickPoint, playMove } from "./browser.ts";
export type { Size };

export const BOTH_SIZES: readonly Size[] = ["desktop", "phone"];

const executablePath = findChromium();
let browser: Promise<Browser> | undefined;
let server: Promise<AppServer> | undefined;

afterAll(async () => {
  await (await browser)?.close();
  await (await server)?.close();
});

/** `describe`, skipped where there is no Chromium. */
export const describeInBrowser = describe.skipIf(!executablePath);

export interface AppOptions extends BrowserContextOptions {
  size?: Size;
  /** Where the app is served, if not by `qiju serve`. */
  baseUrl?: string;
  /** Stored settings, such as `{ theme: "dark" }`. */
  settings?: Record<string, unknown>;
  /** Runs in every page before the app does. */
  initScript?: () => void;
  /** Console errors that the test provokes on purpose. */
  allowErrors?: RegExp;
}

/**
 * Opens the built app at a route such as "#/analysis", in a fresh profile that closes with the test.
 * The test fails on any console error, uncaught exception or request to another origin.
 */
export async function openApp(route = "", options: AppOptions = {}): Promise<Page> {
  const { size = "desktop", baseUrl, settings, initScript, allowErrors, ...rest } = options;
  browser ??= launchChromium(executablePath);
  server ??= serveApp(packagePath("dist/web"), 0);
  const url = baseUrl ?? (await server).url;
  const { origin } = new URL(url);
  const context = await (await browser).newContext({
    ...SIZES[size],
    locale: "en-US",
    reducedMotion: "reduce",
    serviceWorkers: "block",
    ...(settings && withSettings(url, settings)),
    ...rest,
  });
  context.setDefaultTimeout(45_000);
  const faults: string[] = [];
  context.on("console", (message) => {
    if (message.type() === "error") faults.push(`console: ${message.text()}`);
  });
  context.on("weberror", (error) => faults.push(`uncaught: ${error.error().stack}`));
  context.on("request", (request) => {
    const target = new URL(request.url());
    if (target.protocol !== "data:" && target.origin !== origin) faults.push(`foreign request: ${target}`);
  });
  onTestFinished(async () => {
    await context.close();
    expect(faults.filter((fault) => !allowErrors?.test(fault))).toEqual([]);
  });
  if (initScript) await context.addInitScript(initScript);
  const page = await context.newPage();
  await page.goto(url + route);
  await page.locator("main > :is(.page, .board-layout)").waitFor();
  return page;
}

/** Polls a reading of the page: `await eventually(() => page.title()).toBe(…)`. */
export function eventually<T>(read: () => Promise<T>): ReturnType<typeof expect.poll<T>> {
  return expect.poll(read, { timeout: 45_000, interval: 50 });
}

/** How many of these elements can be seen whole: neither the window nor a box that scrolls cuts them off. */
export function countInView(elements: Locator): Promise<number> {
  return elements.evaluateAll(
    (all) =>
      new Promise<number>((resolve) => {
        const observer = new IntersectionObserver((entries) => {
          observer.disconnect();
          resolve(entries.filter(({ intersectionRatio }) => intersectionRatio > 0.97).length);
        });
        for (const element of all) observer.observe(element);
        if (all.length === 0) resolve(0);
      }),
  );
}

/** Fails on serious or critical findings of axe, and on a page that is wider than its window. */
export async function expectAccessible(page: Page): Promise<void> {
  const { violations } = await new AxeBuilder({ page })
    .options({ resultTypes: ["violations"] })
    .setLegacyMode()
    .analyze();
  const findings = violations
    .filter(({ impact }) => impact === "serious" || impact === "critical")
    .flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.html} ${node.failureSummary}`));
  expect(findings).toEqual([]);
  expect(await page.locator("main").evaluate((main) => main.scrollWidth - main.clientWidth)).toBe(0);
}
