// How smooth the list of all 365,596 solutions for N=14 is in Chromium, while it fills and while it scrolls.
// Usage: npx tsx bench/queens-app.ts
import { launchChromium, SIZES } from "../e2e/browser.ts";
import { packagePath } from "../src/node/package.ts";
import { serveApp } from "../src/node/server.ts";

/** Runs in the page: the gaps between frames until the list is full, or during 300 long jumps through it. */
async function frameGaps(scrolling: boolean): Promise<number[]> {
  const gaps: number[] = [];
  let before = await new Promise(requestAnimationFrame);
  while (
    scrolling ? gaps.length < 300 : !document.querySelector(".queens-summary")?.textContent.includes("in all")
  ) {
    if (scrolling) document.querySelector(".queens-list")?.scrollBy(0, 40_000);
    const now = await new Promise(requestAnimationFrame);
    gaps.push(now - before);
    before = now;
  }
  return gaps;
}

function report(name: string, gaps: number[]): void {
  const sorted = gaps.toSorted((a, b) => a - b);
  const [median, high, worst] = [0.5, 0.95, 1].map((share) =>
    sorted[Math.ceil(share * sorted.length) - 1].toFixed(0),
  );
  const seconds = (gaps.reduce((sum, gap) => sum + gap) / 1000).toFixed(1);
  console.log(
    `${name}: ${seconds} s; between frames ${median} ms median, ${high} ms 95th percentile, ${worst} ms worst`,
  );
}

const server = await serveApp(packagePath("dist/web"), 0);
const browser = await launchChromium();
try {
  const page = await browser.newPage({ ...SIZES.desktop, locale: "en-US", serviceWorkers: "block" });
  await page.goto(`${server.url}#/queens?n=14`);
  await page.getByRole("button", { name: "Find all" }).click();
  report("filling", await page.evaluate(frameGaps, false));
  report("scrolling", await page.evaluate(frameGaps, true));
} finally {
  await browser.close();
  await server.close();
}
