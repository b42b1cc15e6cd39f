// The app's weight, and how long its main thread is ever busy while the engine thinks.
// Usage: npx tsx bench/app.ts [--seconds 10]
import { readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { gzipSync } from "node:zlib";
import type { Browser, Page } from "playwright-core";
import { launchChromium, playMove, SIZES, withSettings } from "../e2e/browser.ts";
import { startStaticHost } from "../e2e/static-host.ts";
import { packagePath } from "../src/node/package.ts";
import { serveApp } from "../src/node/server.ts";

const FOLDER = packagePath("dist/web");
const LONG_TASK_MS = 50;

interface TraceEvent {
  name: string;
  pid: number;
  tid: number;
  /** Microseconds on the wall clock, and on the thread's own. */
  dur?: number;
  tdur?: number;
  args?: { name?: string };
}

function describeFiles(names: readonly string[]): string {
  const bytes = names.reduce((sum, name) => sum + gzipSync(readFileSync(join(FOLDER, name))).length, 0);
  return `${(bytes / 1000).toFixed(0)} KB gzipped in ${names.length} files`;
}

/** The files that a first visit needs for its first move: those of the engine are refused, to prove it. */
async function filesForFirstMove(browser: Browser, url: string): Promise<string[]> {
  const page = await browser.newPage({ ...SIZES.phone, serviceWorkers: "block" });
  const names = new Set<string>();
  await page.route("**/*", async (route) => {
    const name = route.request().url().slice(url.length) || "index.html";
    if (/^assets\/(loader|worker|qiju)-/.test(name)) return route.abort();
    names.add(name);
    return route.continue();
  });
  await page.goto(url);
  await playMove(page, "h2e2");
  await page.locator("[data-move=h2e2]").waitFor();
  await page.close();
  return [...names];
}

/** Ways to set the engine thinking. A pawn is missing, so that no move comes from the book. */
const SCENES: Record<string, (page: Page, url: string) => Promise<void>> = {
  async "Level 12 against itself"(page, url) {
    await page.goto(`${url}#/play?fen=rnbakabnr/9/1c5c1/2p1p1p1p/9/9/P1P1P1P1P/1C5C1/9/RNBAKABNR w`);
    await page.getByRole("button", { name: "Start", exact: true }).click();
    await page.locator(".play-line").waitFor();
  },
  async "Live analysis"(page, url) {
    await page.goto(`${url}#/analysis?moves=h2e2,h9g7,h0g2,i9h9,i0h0,b9c7`);
    await page.getByText(/^Depth \d/).waitFor();
  },
};

/** Traces a scene, while the last two positions are shown in turn. */
async function mainThreadTasks(
  browser: Browser,
  url: string,
  scene: string,
  seconds: number,
): Promise<string> {
  const choices = { players: { red: 12, black: 12 }, minutes: 1, incrementSeconds: 1 };
  const page = await browser.newPage({
    ...SIZES.desktop,
    ...withSettings(url, { "play.choices": choices }),
    serviceWorkers: "block",
  });
  await SCENES[scene](page, url);
  await browser.startTracing(page, { categories: ["disabled-by-default-devtools.timeline"] });
  for (let step = 0; step < 2 * seconds; step++) {
    await page.keyboard.press(step % 2 === 0 ? "ArrowLeft" : "End");
    await new Promise((resolve) => setTimeout(resolve, 500));
  }
  const events: TraceEvent[] = JSON.parse(String(await browser.stopTracing())).traceEvents;
  const threads = page.workers().length;
  await page.close();

  const threadOf = ({ pid, tid }: TraceEvent): string => `${pid}/${tid}`;
  const mainThreads = events.filter((event) => event.args?.name === "CrRendererMain").map(threadOf);
  const tasks = events.filter((event) => event.name === "RunTask" && mainThreads.includes(threadOf(event)));
  if (tasks.length === 0) throw new Error("the trace holds no task of the main thread");
  const longestMs = (clock: "dur" | "tdur"): string =>
    (tasks.reduce((most, task) => Math.max(most, task[clock] ?? 0), 0) / 1000).toFixed(1);
  const long = tasks.filter(({ dur = 0 }) => dur > 1000 * LONG_TASK_MS).length;
  return `${long} of ${tasks.length} tasks over ${LONG_TASK_MS} ms; longest ${longestMs("dur")} ms, most CPU ${longestMs("tdur")} ms (workers: ${threads})`;
}

const { values } = parseArgs({ options: { seconds: { type: "string", default: "10" } } });
const browser = await launchChromium();
const hosts = { "qiju serve": await serveApp(FOLDER, 0), "a static host": await startStaticHost() };
try {
  const everything = readdirSync(FOLDER, { recursive: true, encoding: "utf8" }).filter((name) =>
    statSync(join(FOLDER, name)).isFile(),
  );
  console.log(`Chromium ${browser.version()}`);
  console.log(`Everything offline: ${describeFiles(everything)}`);
  console.log(
    `Until the board is usable: ${describeFiles(await filesForFirstMove(browser, hosts["a static host"].url))}`,
  );
  for (const [name, { url }] of Object.entries(hosts)) {
    for (const scene of Object.keys(SCENES)) {
      console.log(
        `${scene}, from ${name}: ${await mainThreadTasks(browser, url, scene, Number(values.seconds))}`,
      );
    }
  }
} finally {
  await Promise.all([browser, ...Object.values(hosts)].map((resource) => resource.close()));
}
