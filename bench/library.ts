// The app's library at scale, in Chromium on Linux with a profile on disk: import, list, search, backup, restore.
// Usage: npx tsx bench/library.ts [GAMES…]   (default: 10000 100000; build the app first)
import { spawnSync } from "node:child_process";
import { appendFileSync, mkdtempSync, readdirSync, readFileSync, rmSync, statSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { isDeepStrictEqual } from "node:util";
import type { Page } from "playwright-core";
import { launchProfile } from "../e2e/browser.ts";
import { button, chooseFromMenu, goTo } from "../e2e/study.ts";
import { GameWriter } from "../src/formats/write.ts";
import { packagePath } from "../src/node/package.ts";
import { serveApp } from "../src/node/server.ts";
import { formatFen } from "../src/notation/fen.ts";
import { Position } from "../src/rules/position.ts";
import { hasShared } from "../src/testing/shared.ts";
import { BUSY_PLAYER, distinctGames } from "./archive.ts";

type Figures = Record<string, number>;

/** Notes the catalogue's worker, and the longest time for which the page could not draw. */
const WATCH = `
  window.Worker = class extends Worker {
    constructor(url, options) { super(url, options); if (/catalogue/.test(url)) window.catalogue = this; }
  };
  window.longest = 0;
  new PerformanceObserver((list) => {
    for (const { duration } of list.getEntries()) longest = Math.max(longest, duration);
  }).observe({ type: "longtask" });
  window.listed = new Promise((resolve) => {
    new MutationObserver(() => document.querySelector(".library-games a") && resolve(performance.now()))
      .observe(document, { childList: true, subtree: true });
  });`;

/** The processes that this one has started, and theirs. */
function descendants(id: number): number[] {
  const children = spawnSync("pgrep", ["-P", String(id)], { encoding: "utf8" }).stdout.match(/\d+/g) ?? [];
  return children.map(Number).flatMap((child) => [child, ...descendants(child)]);
}

/** The largest resident size, in MB, that any of the browser's processes has had, and their time on a core. */
function usage(): { peakMb: number; cpuSeconds: number } {
  const total = { peakMb: 0, cpuSeconds: 0 };
  for (const id of descendants(process.pid)) {
    try {
      const [, peakKb] = /VmHWM:\s*(\d+)/.exec(readFileSync(`/proc/${id}/status`, "utf8")) ?? [];
      const [user, system] = readFileSync(`/proc/${id}/stat`, "utf8").split(") ")[1].split(" ").slice(11);
      total.peakMb = Math.max(total.peakMb, Number(peakKb) / 1024);
      total.cpuSeconds += (Number(user) + Number(system)) / 100;
    } catch {
      // It has just ended.
    }
  }
  return total;
}

function bytesUnder(folder: string): number {
  const files = readdirSync(folder, { recursive: true, withFileTypes: true }).filter((entry) =>
    entry.isFile(),
  );
  return files.reduce((sum, { parentPath, name }) => sum + statSync(join(parentPath, name)).size, 0);
}

async function inBrowser(profile: string, url: string, use: (page: Page) => Promise<void>): Promise<void> {
  const context = await launchProfile(profile);
  try {
    context.setDefaultTimeout(1_200_000);
    await context.addInitScript(WATCH);
    const [page] = context.pages();
    await page.goto(`${url}#/library`);
    await page.locator(".library-main[aria-busy=false]").waitFor();
    await use(page);
  } finally {
    await context.close();
  }
}

async function measure(page: Page, name: string, work: () => Promise<void>): Promise<Figures> {
  await page.evaluate("longest = 0");
  const [start, before] = [performance.now(), usage()];
  await work();
  const { peakMb, cpuSeconds } = usage();
  return {
    [`${name}, s`]: (performance.now() - start) / 1000,
    [`${name}, s of CPU`]: cpuSeconds - before.cpuSeconds,
    [`${name}, longest freeze, ms`]: await page.evaluate<number>("longest"),
    [`${name}, largest process, MB`]: peakMb,
  };
}

async function open(page: Page, path: string, count: number): Promise<void> {
  const chooser = page.waitForEvent("filechooser");
  await button(page, "Open file").click();
  await (await chooser).setFiles(path);
  await page.evaluate(
    `new Promise((resolve) => setInterval(() => document.querySelector(".library-main > .notice") && resolve(), 100))`,
  );
  await page.locator(".library-main[aria-busy=false] .library-games a").first().waitFor();
  const listed = await page.locator(".library-games li").first().getAttribute("aria-setsize");
  if (Number(listed) !== count) throw new Error(`${listed} games are listed, not ${count}`);
}

/** Calls the catalogue as the page does, and times the answer. */
function ask(page: Page, method: string, ...args: unknown[]): Promise<number> {
  const argumentList = [{ games: [], collections: [] }, ...args].map((value) => ({ type: "RAW", value }));
  return page.evaluate(`new Promise((resolve, reject) => {
    const [id, start] = [String(Math.random()), performance.now()];
    catalogue.addEventListener("message", ({ data }) => {
      if (data.id === id) data.type === "RAW" ? resolve(performance.now() - start) : reject(JSON.stringify(data));
    });
    catalogue.postMessage({ id, type: "APPLY", path: ["${method}"], argumentList: ${JSON.stringify(argumentList)} });
  })`);
}

/** From a change of the address to the drawn list. */
function search(page: Page, params: Record<string, string>): Promise<number> {
  return page.evaluate(`new Promise((resolve) => {
    const [main, start] = [document.querySelector(".library-main"), performance.now()];
    new MutationObserver(() => main.ariaBusy === "false" && resolve(performance.now() - start))
      .observe(main, { attributeFilter: ["aria-busy"] });
    location.hash = "#/library?${new URLSearchParams(params)}";
  })`);
}

async function query(page: Page, fens: readonly string[]): Promise<Figures> {
  const figures: Figures = {};
  /** Wall time suffers on a busy machine, so the CPU time of all the browser's processes is given too. */
  async function series(
    name: string,
    steps: (() => Promise<number>)[],
    between?: () => Promise<unknown>,
  ): Promise<void> {
    const times: number[] = [];
    let cpuSeconds = 0;
    for (const step of steps) {
      await between?.();
      cpuSeconds -= usage().cpuSeconds;
      times.push(await step());
      cpuSeconds += usage().cpuSeconds;
    }
    times.sort((a, b) => a - b);
    figures[`${name}, median ms`] = times[times.length >> 1];
    figures[`${name}, longest ms`] = times[times.length - 1];
    figures[`${name}, mean ms of CPU`] = (1000 * cpuSeconds) / steps.length;
  }
  async function reload(): Promise<number> {
    await page.reload();
    return page.evaluate<number>("listed");
  }
  await series("List after a reload", [reload, reload, reload], () => ask(page, "warmUp"));
  await ask(page, "warmUp");
  figures["Searches ready after a reload, ms"] = await page.evaluate<number>("performance.now()");
  await series(
    "Explorer step",
    fens.map((fen) => () => ask(page, "explore", fen, {}, 10)),
  );
  await series(
    "Combined search",
    fens.flatMap((fen) => [
      () => search(page, { player: BUSY_PLAYER, side: "black", from: "1990", event: "全國", fen }),
      () => search(page, { q: "全国", result: "1-0", sort: "-date", fen }),
    ]),
  );
  return figures;
}

async function run(count: number, folder: string, url: string): Promise<Figures> {
  const [file, backup, first, second] = ["games.pgn", "backup.json", "first", "second"].map((name) =>
    join(folder, name),
  );
  const writer = new GameWriter({ format: "pgn" });
  const fens: string[] = [];
  for (const game of distinctGames(count)) {
    appendFileSync(file, writer.write(game).bytes);
    // The opening of one game, move by move, and then its middle and its end.
    for (const ply of fens.length > 0 ? [] : [0, 1, 2, 3, 4, 6, 8, 12, 20, 40, game.moves.length]) {
      fens.push(
        formatFen(
          game.moves.slice(0, ply).reduce((position, { move }) => position.play(move), Position.initial()),
        ),
      );
    }
  }
  const figures: Figures = {};
  await inBrowser(first, url, async (page) => {
    Object.assign(figures, await measure(page, "Import", () => open(page, file, count)));
    await goTo(page, "#/library");
    Object.assign(figures, await query(page, fens));
    figures["Reloads and searches, largest process, MB"] = usage().peakMb;
    const backUp = async (): Promise<void> => {
      const download = page.waitForEvent("download");
      await chooseFromMenu(page, "Library actions", "Back up everything");
      await (await download).saveAs(backup);
    };
    Object.assign(figures, await measure(page, "Backup", backUp));
  });
  figures["Stored, bytes a game"] = bytesUnder(join(first, "Default", "IndexedDB")) / count;
  await inBrowser(second, url, async (page) => {
    Object.assign(figures, await measure(page, "Restore", () => open(page, backup, count)));
    const download = page.waitForEvent("download");
    await chooseFromMenu(page, "Library actions", "Back up everything");
    const again = readFileSync(await (await download).path(), "latin1").split("\n");
    const differs = readFileSync(backup, "latin1")
      .split("\n")
      .some((line, n) => line !== again[n] && !isDeepStrictEqual(parse(line), parse(again[n])));
    if (differs) throw new Error("the restored library gives another backup");
  });
  return figures;
}

const parse = (line: string): unknown => JSON.parse(line.replace(/,$/, ""));

if (!hasShared) process.exit(1);
const counts = process.argv.length > 2 ? process.argv.slice(2).map(Number) : [10_000, 100_000];
const served = await serveApp(packagePath("dist/web"), 0);
const table: Record<string, Record<string, number>> = {};
for (const count of counts) {
  const folder = mkdtempSync(join(tmpdir(), "qiju-library-"));
  try {
    for (const [name, value] of Object.entries(await run(count, folder, served.url))) {
      const row: Figures = { ...table[name], [count]: Number(value.toPrecision(3)) };
      table[name] =
        count === counts[0] || !row[counts[0]]
          ? row
          : { ...row, growth: Number((value / row[counts[0]]).toFixed(1)) };
    }
  } finally {
    rmSync(folder, { recursive: true });
  }
}
await served.close();
console.table(table);
