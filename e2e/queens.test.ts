import { readFileSync } from "node:fs";
import type { Page } from "playwright-core";
import { expect, test } from "vitest";
import { decodeFilm, decodeStill, queensIn, squaresOf } from "../src/testing/queens-pictures.ts";
import { BOTH_SIZES, describeInBrowser, eventually, expectAccessible, openApp } from "./harness.ts";

const press = (page: Page, name: string) => page.getByRole("button", { name, exact: true }).click();
const caption = (page: Page) => page.locator(".playback-caption").innerText();
const says = (page: Page, text: RegExp) => eventually(() => caption(page)).toMatch(text);
const counters = (page: Page) => page.locator("[data-counter]").allInnerTexts();

/** The squares on which the browser finds a queen drawn. */
function queensOn(page: Page): Promise<string[]> {
  return page.locator(".queens-board > svg").evaluate((svg: SVGSVGElement) => {
    const layers = [...svg.querySelectorAll<SVGPathElement>("[data-layer=queens], [data-layer=placed]")];
    const indices = [...Array(svg.viewBox.baseVal.width / 100).keys()];
    return indices.flatMap((row) =>
      indices
        .filter((column) =>
          layers.some((path) => path.isPointInFill({ x: 100 * column + 50, y: 100 * row + 55 })),
        )
        .map((column) => `${row},${column}`),
    );
  });
}

async function clickSquare(page: Page, size: number, row: number, column: number): Promise<void> {
  const { x, y, width } = (await page.locator(".queens-board").boundingBox())!;
  await page.mouse.click(x + ((column + 0.5) * width) / size, y + ((row + 0.5) * width) / size);
}

async function save(page: Page, item: string): Promise<Buffer> {
  await press(page, "Save");
  const [file] = await Promise.all([page.waitForEvent("download"), press(page, item)]);
  return readFileSync(await file.path());
}

async function jumpTo(page: Page, number: string): Promise<void> {
  await page.getByLabel("Solution number").fill(number);
  await press(page, "Show");
}

describeInBrowser("the queens screen", () => {
  test.each(BOTH_SIZES)("steps forward and back, and plays to the end (%s)", async (size) => {
    const page = await openApp("#/queens?n=4", { size, settings: { "queens.speed": 0 } });
    for (let step = 0; step < 4; step++) await press(page, "Step forward");
    expect(await queensOn(page)).toEqual(["0,0", "1,2"]);
    await press(page, "Step back");
    await says(page, /\(1,\s1\) is attacked by the queen on \(0,\s0\)/);
    expect(await queensOn(page)).toEqual(["0,0"]);

    await press(page, "Run to the next solution");
    await says(page, /^Solution 1/);
    expect(await queensOn(page)).toEqual(squaresOf("1 3 0 2"));
    expect(await counters(page)).toEqual(["8", "4", "1"]);
    await page.keyboard.press("ArrowLeft");
    await eventually(() => counters(page)).toEqual(["8", "4", "0"]);

    await press(page, "Play");
    await says(page, /found 2 solutions/);
    await page.getByRole("button", { name: "2 0 3 1" }).click();
    await eventually(() => queensOn(page)).toEqual(squaresOf("2 0 3 1"));
    await expectAccessible(page);
  });

  test("lists all of N=14 with only a few rows in the page", async () => {
    const page = await openApp("#/queens?n=14");
    await jumpTo(page, "365,596");
    await says(page, /^Solution 365,596/);
    const last = "13 11 9 7 2 4 1 10 0 5 12 8 6 3";
    expect(await queensOn(page)).toEqual(squaresOf(last));
    await page.locator("[aria-current=true]", { hasText: last }).waitFor();
    expect(await page.locator(".queens-list li").count()).toBeLessThan(40);
    await jumpTo(page, "365597");
    await page.getByText("There is no solution 365,597").waitFor();
    await page.getByRole("switch", { name: "Distinct under symmetry" }).click();
    await page.getByText("45,752 in all").waitFor();
    expect(String(await save(page, "List as text (45,752)")).split("\n").length).toBe(45_753);
  });

  test("completes a board that is set by hand, or says that it cannot", async () => {
    const page = await openApp("#/queens?n=6", { size: "phone" });
    await page.getByRole("tab", { name: "By hand" }).click();
    await clickSquare(page, 6, 2, 5);
    await press(page, "Complete the board");
    await eventually(() => queensOn(page)).toEqual(squaresOf("1 3 5 0 2 4"));
    await page.getByRole("radio", { name: "Block a square" }).check();
    await clickSquare(page, 6, 0, 1);
    await press(page, "Complete the board");
    await says(page, /cannot be completed/);
    expect(page.url()).toContain("n=6&place=2.5&block=0.1");
  });

  test("saves pictures that show the right squares", async () => {
    const page = await openApp("#/queens?n=5");
    await jumpTo(page, "2");
    await says(page, /^Solution 2/);
    const expected = squaresOf("0 3 1 4 2");
    expect(queensIn(decodeStill(await save(page, "Board as PNG"), "png"), 5)).toEqual(expected);
    expect(queensIn(decodeStill(await save(page, "Board as BMP"), "bmp"), 5)).toEqual(expected);
    expect(queensIn(decodeFilm(await save(page, "Search as GIF")).at(-1)!, 5)).toEqual(
      squaresOf("0 2 4 1 3"),
    );
    const viewer = await page.context().newPage();
    await viewer.setContent(String(await save(page, "Board as SVG")));
    expect(queensIn(decodeStill(await viewer.locator("svg").screenshot(), "png"), 5)).toEqual(expected);
  });

  test("counts in workers, which a cancel ends; takes any N and refuses what is none", async () => {
    const page = await openApp("#/queens?n=15");
    const setSize = async (text: string) => {
      await page.getByLabel("Board size, N").fill(text);
      await page.keyboard.press("Enter");
    };
    await page.getByRole("tab", { name: "Count" }).click();
    await press(page, "Count");
    await page.getByText("2,279,184", { exact: true }).waitFor();
    await setSize("20");
    await press(page, "Count");
    await page.getByText(/so far, about .* left/).waitFor();
    await press(page, "Cancel");
    await eventually(async () => page.workers().length).toBe(0);

    await setSize("2.5");
    await page.getByText("N must be a whole number from 1 to 10,000,000").waitFor();
    await setSize("1000000");
    await page.getByText(/^1 3 5 7 9 /).waitFor();
  });
});
