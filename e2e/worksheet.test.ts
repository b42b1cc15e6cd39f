import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { afterAll, expect, test } from "vitest";
import { STARTER_PUZZLES } from "../src/review/starter-puzzles.ts";
import { qiju, scratchFolder } from "../src/testing/cli.ts";
import { launchChromium } from "./browser.ts";
import { describeInBrowser } from "./harness.ts";
import { printedPages } from "./printed.ts";

const MARKUP = `<img src=x onerror="alert(1)"></style><b>&amp;`;

const PUZZLES = Array.from({ length: 30 }, (_, i) => {
  const { fen, solution } = STARTER_PUZZLES[i % STARTER_PUZZLES.length];
  const Title = i === 0 ? MARKUP : i === 1 ? "A very long caption. ".repeat(20) : `Study ${i + 1}`;
  return { tags: { Title }, fen, moves: solution.map((move) => ({ move })), comment: i === 0 ? MARKUP : "" };
});

let browser: ReturnType<typeof launchChromium> | undefined;
afterAll(async () => (await browser)?.close());

async function print(games, ...flags) {
  const cwd = scratchFolder();
  writeFileSync(join(cwd, "in.json"), JSON.stringify({ games }));
  expect(qiju(["worksheet", "in.json", "-o", "out.html", ...flags], { cwd }).status).toBe(0);
  browser ??= launchChromium();
  const page = await (await browser).newPage();
  await page.goto(pathToFileURL(join(cwd, "out.html")).href);
  expect(await page.locator("img, script").count()).toBe(0);
  const [text, pages] = [await page.locator("body").textContent(), await printedPages(page)];
  await page.close();
  return { text, pages };
}

describeInBrowser("worksheets, printed to PDF", () => {
  test.each([
    ["a4", 9, [210, 297], [9, 9, 9, 3, 0]],
    ["letter", 12, [216, 279], [12, 12, 6, 0]],
    ["letter", 6, [216, 279], [6, 6, 6, 6, 6, 0]],
  ])("30 puzzles on %s, %i a page", async (paper, perPage, sizeMm, counts) => {
    const { text, pages } = await print(PUZZLES, "--paper", paper, "--per-page", String(perPage));
    expect(pages.map(({ whole }) => whole)).toEqual(counts);
    for (const page of pages) {
      expect(page).toMatchObject({ sizeMm, cut: 0 });
      expect(page.text.match(/to\s*move/g) ?? []).toHaveLength(page.whole);
    }
    expect(pages.at(-1).text).toMatch(/^Answers.*Study\s*30/s);
    expect(text.split(MARKUP)).toHaveLength(4);
  });

  test("a game runs over several pages with its comments, and no diagram is cut", async () => {
    const shuffle = ["h0g2", "h9g7", "g2h0", "g7h9"];
    const moves = Array.from({ length: 96 }, (_, i) => ({
      move: shuffle[i % 4],
      comment: i === 0 ? MARKUP : "A remark. ".repeat(1 + (i % 7)),
    }));
    const fen = "rnbakabnr/9/1c5c1/p1p1p1p1p/9/9/P1P1P1P1P/1C5C1/9/RNBAKABNR w";
    const { text, pages } = await print([{ tags: { Red: MARKUP }, fen, moves }]);
    expect(pages.length).toBeGreaterThan(1);
    expect(pages.reduce((sum, { whole }) => sum + whole, 0)).toBe(12);
    expect(pages.filter(({ cut }) => cut > 0)).toEqual([]);
    expect(text.split(MARKUP)).toHaveLength(3);
  });
});
