// The app's review of an 80-move game, and its opening and browsing of the corpus's largest tree and file.
// Usage: npx tsx bench/study.ts [--runs 3] [--only review|tree|file]
import { readFileSync } from "node:fs";
import { parseArgs } from "node:util";
import type { Page } from "playwright-core";
import { launchChromium, SIZES } from "../e2e/browser.ts";
import { startStaticHost } from "../e2e/static-host.ts";
import { button, goTo, openFile } from "../e2e/study.ts";
import { readGames } from "../src/formats/read.ts";
import { packagePath } from "../src/node/package.ts";
import { serveApp } from "../src/node/server.ts";
import { hasShared, sharedLines, sharedPath } from "../src/testing/shared.ts";

const REVIEW_PLIES = 160;
const STEPS = 200;

async function seconds(work: () => Promise<unknown>): Promise<string> {
  const start = performance.now();
  await work();
  return `${((performance.now() - start) / 1000).toFixed(2)} s`;
}

function spread(times: number[]): string {
  const sorted = times.toSorted((a, b) => a - b);
  const at = (share: number): string => sorted[Math.floor(share * (sorted.length - 1))].toFixed(0);
  return `median ${at(0.5)} ms, 95% within ${at(0.95)} ms, longest ${at(1)} ms`;
}

/** From choosing a file to seeing `shown`, by which time the games are stored. */
function timeOpening(page: Page, path: string, shown: string): Promise<string> {
  const bytes = readFileSync(sharedPath(path));
  return seconds(async () => {
    await openFile(page, path, bytes);
    await page.locator(shown).first().waitFor();
  });
}

/** Each step runs in the page, and is timed until it has been drawn and laid out. */
function timeSteps(page: Page, step: string): Promise<number[]> {
  return page.evaluate(`(async () => {
    const times = [];
    for (let i = 0; i < ${STEPS}; i++) {
      await new Promise(requestAnimationFrame);
      const start = performance.now();
      ${step};
      await new Promise((resolve) => setTimeout(resolve));
      document.body.getBoundingClientRect();
      times.push(performance.now() - start);
    }
    return times;
  })()`);
}

async function review(page: Page, run: number): Promise<string> {
  const long = sharedLines("games/masters.txt").filter((line) => line.split(" ").length === REVIEW_PLIES + 1);
  const moves = readGames(long[run]).games[0].moves.map(({ move }) => move);
  await goTo(page, `#/analysis?moves=${moves}`);
  await page.getByRole("tab", { name: "Review" }).click();
  const time = await seconds(async () => {
    await button(page, "Review the game").click();
    await page.locator(".graph").waitFor();
  });
  return `${moves.length} plies in ${time}; ${await page.locator(".review-sentence").count()} moves explained`;
}

async function tree(page: Page): Promise<string> {
  const time = await timeOpening(page, "corpus/dhtmlxq/utf8-bom-huge-opening-tree.txt", ".tree .move");
  // Takes another branch at every fork, and starts again at the end of a line.
  const times = await timeSteps(
    page,
    `const fork = document.querySelectorAll(".tree-fork .move");
     const control = (name) => document.querySelector('.layout-controls [title="' + name + '"]:enabled');
     (fork[i % fork.length] ?? control("Next move") ?? control("First move")).click()`,
  );
  return `opened in ${time}; a step with the engine on: ${spread(times)}`;
}

async function file(page: Page): Promise<string> {
  const time = await timeOpening(page, "corpus/pgn-iccs/lowercase-1125-games.pgn", ".numbered a");
  const count = await page.locator(".library-games li").first().getAttribute("aria-setsize");
  const times = await timeSteps(
    page,
    `const list = document.querySelector(".library-games");
     list.scrollTop += 300;
     list.dispatchEvent(new Event("scroll"))`,
  );
  const search = await seconds(async () => {
    await page.getByRole("searchbox").fill("rnbakab1r/9/1c4nc1/p1p1p1p1p/9/9/P1P1P1P1P/1C2C4/9/RNBAKABNR w");
    await page.locator(".library-main[aria-busy=false] .library-count").waitFor();
  });
  return `${count} games opened in ${time}; a scroll: ${spread(times)}; search by position ${search}`;
}

const { values } = parseArgs({
  options: { runs: { type: "string", default: "3" }, only: { type: "string" } },
});
if (!hasShared) process.exit(1);
const browser = await launchChromium();
const served = await serveApp(packagePath("dist/web"), 0);
const unisolated = await startStaticHost();
const cases = [
  ["tree", "107,001-move tree", served.url, tree],
  ["file", "1,125-game file", served.url, file],
  ["review", "Review, from qiju serve", served.url, review],
  ["review", "Review, from a static host", unisolated.url, review],
] as const;
try {
  console.log(`Chromium ${browser.version()}; a fresh profile for every run`);
  for (const [name, title, url, measure] of cases) {
    for (let run = 0; run < Number(values.runs) && (values.only ?? name) === name; run++) {
      const page = await browser.newPage({ ...SIZES.desktop, locale: "en-US", serviceWorkers: "block" });
      page.setDefaultTimeout(300_000);
      await page.goto(`${url}#/library`);
      await page.locator(".library").waitFor();
      console.log(`${title}: ${await measure(page, run)}`);
      await page.close();
    }
  }
} finally {
  await Promise.all([browser.close(), served.close(), unisolated.close()]);
}
