import { copyFileSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { gzipSync } from "node:zlib";
import { GifReader } from "omggif";
import { afterAll, expect, onTestFinished, test } from "vitest";
import { readGames } from "../src/formats/read.ts";
import { packagePath } from "../src/node/package.ts";
import { INITIAL_FEN } from "../src/notation/fen.ts";
import { qiju, scratchFolder } from "../src/testing/cli.ts";
import { launchChromium, pointCentre } from "./browser.ts";
import { describeInBrowser, eventually, openApp, playMove } from "./harness.ts";
import { button, downloaded, edit } from "./study.ts";

const SCRIPT = packagePath("dist/element/qiju-board.js");
const MARKUP = `</script><img src=x onerror="document.title='run'"><!-- &amp; [DhtmlXQ_x] "{}"`;

let browser: ReturnType<typeof launchChromium> | undefined;
afterAll(async () => (await browser)?.close());

/** Opens a file, which may log no error and ask for nothing but the element's script. */
async function openPage(path) {
  browser ??= launchChromium();
  const page = await (await browser).newPage({ locale: "en-US", reducedMotion: "reduce" });
  const faults = [];
  page.on("pageerror", (error) => faults.push(error.message));
  page.on("console", (message) => message.type() === "error" && faults.push(message.text()));
  page.on(
    "request",
    (request) => /^file:.*(html|qiju-board\.js)$/.test(request.url()) || faults.push(request.url()),
  );
  onTestFinished(async () => {
    await page.close();
    expect(faults).toEqual([]);
  });
  await page.goto(pathToFileURL(path).href);
  return page;
}

const all = (scope, name) =>
  scope
    .locator(`[${name}]`)
    .evaluateAll((shapes, name) => shapes.map((shape) => shape.getAttribute(name)), name);
const current = (board) => board.locator("[aria-current=true]").allTextContents();

test("the script is under 50 KB gzipped, and the module loads where there is no DOM", async () => {
  expect(gzipSync(readFileSync(SCRIPT)).length).toBeLessThan(50_000);
  expect(Object.keys(await import(packagePath("dist/element/index.js")))).toEqual(["QijuBoard"]);
});

describeInBrowser("<qiju-board>", () => {
  test("the manual's three work side by side in a page opened from a file", async () => {
    const folder = scratchFolder();
    copyFileSync(SCRIPT, join(folder, "qiju-board.js"));
    const [, example] = /```html\n(.*?)```/s.exec(readFileSync(packagePath("docs/embedding.md"), "utf8"));
    const hostile = "<style>body{width:700px;letter-spacing:9px} svg,button,.piece{display:none}</style>";
    writeFileSync(
      join(folder, "page.html"),
      `<!doctype html><meta charset=utf-8>${hostile}<p class=board></p>${example}`,
    );
    const page = await openPage(join(folder, "page.html"));
    const [position, game, puzzle] = await page.locator("qiju-board").all();
    expect((await all(position, "data-square")).sort()).toEqual(["d9", "e0", "e1"]);
    const style = (element, name) => element.evaluate((at, name) => getComputedStyle(at)[name], name);
    expect(await style(page.locator("p.board"), "position")).toBe("static");
    expect(await style(game.locator(".heading"), "letterSpacing")).toBe("normal");
    expect(await game.locator(".piece").first().isVisible()).toBe(true);

    expect([await current(game), await all(game, "data-arrow")]).toEqual([["1. C2.5"], ["e2e6"]]);
    expect(await game.locator(".moves > p").textContent()).toBe("The central cannon.");
    await game.locator("[data-point=e5]").click();
    await page.keyboard.press("ArrowRight");
    await page.keyboard.press("ArrowDown");
    await eventually(() => current(game)).toEqual(["1… C8.5"]);
    await page.keyboard.press("f");
    await eventually(() => all(page, "data-orientation")).toEqual(["red", "black", "red"]);

    await page.evaluate(() =>
      addEventListener("solved", ({ detail }) => (document.title = `solved ${detail.game}`)),
    );
    const tryMove = async (move) => {
      await puzzle.locator(`[data-point=${move.slice(0, 2)}].liftable`).click();
      await puzzle.locator(`[data-point=${move.slice(2)}]`).click();
    };
    expect(await puzzle.locator(".moves").count()).toBe(0);
    await tryMove("a2a3");
    await puzzle.getByText("Not that move").waitFor();
    await tryMove("a2a8");
    await tryMove("b1b9");
    await eventually(() => page.title()).toBe("solved 1");
    expect(await current(game)).toEqual(["1… C8.5"]);

    await game.evaluate((board) => board.setAttribute("lang", "zh-TW"));
    await eventually(() => current(game)).toEqual([expect.stringMatching(/^1… [炮砲][8８]平[5５]$/)]);
    await game.evaluate((board) => board.setAttribute("moves", "b0d1"));
    await eventually(() => game.getByRole("alert").textContent()).toContain("the horse's leg");
  });

  test("a collection converts to one page, in which markup stays text, and reads back", async () => {
    const cwd = scratchFolder();
    const games = [
      { tags: { Red: MARKUP, Event: MARKUP }, fen: INITIAL_FEN, moves: [{ move: "h2e2", comment: MARKUP }] },
      { tags: { Title: "Chapter" }, fen: "9/9/9/9/9/9/9/9/9/9 w - - 0 1", comment: "Words alone", moves: [] },
    ];
    writeFileSync(join(cwd, "in.json"), JSON.stringify({ games }));
    qiju(["convert", "in.json", "-o", "a&lt;b.html", "--notation", "iccs"], { cwd });
    const path = join(cwd, "a&lt;b.html");
    expect(readGames(readFileSync(path)).games).toEqual(games);
    const page = await openPage(path);
    await page.locator(".viewer:focus").waitFor();
    await page.keyboard.press("ArrowRight");
    await eventually(() => current(page)).toEqual(["1. h2e2"]);
    expect(await page.locator(".moves > p").textContent()).toBe(MARKUP);
    expect(await page.locator("option").allTextContents()).toEqual([`1. ${MARKUP} – ?`, "2. Chapter"]);
    expect([await page.title(), await page.locator("img").count()]).toEqual(["a&lt;b", 0]);
    await page.keyboard.press("]");
    await page.getByText("Words alone").waitFor();
  });
});

describeInBrowser("drawing on the analysis board", () => {
  const settings = { "analysis.engine": false };
  const shapes = async (page) => [...(await all(page, "data-mark")), ...(await all(page, "data-arrow"))];

  test("with the right button; it is saved, and exported beside the print style and a GIF", async () => {
    const page = await openApp("#/analysis", { settings });
    const stroke = async (from, to) => {
      await page.mouse.move(...(await pointCentre(page, from)));
      await page.mouse.down({ button: "right" });
      await page.mouse.move(...(await pointCentre(page, to)));
      await page.mouse.up({ button: "right" });
    };
    await playMove(page, "h2e2");
    for (const move of ["e2e6", "a0a2", "a0a2"]) await stroke(move.slice(0, 2), move.slice(2));
    await page.keyboard.down("Shift");
    await stroke("e9", "e9");
    await page.keyboard.up("Shift");
    await edit(page, "Comment");
    expect(await page.locator("textarea").inputValue()).toBe("");
    await page.locator("textarea").fill("Aims");
    await button(page, "Save").click();
    await eventually(() => page.locator(".tree-comment").textContent()).toBe("Aims");
    await page.reload();
    await eventually(() => shapes(page)).toEqual(["e9", "e2e6"]);

    await button(page, "Share and export").click();
    const save = async (name) => (await downloaded(page, () => button(page, name).click())).bytes;
    await page.getByLabel("Format", { exact: true }).selectOption("html");
    const html = await save("Download");
    expect(readGames(html).games[0].moves).toEqual([
      { move: "h2e2", comment: "Aims [%csl Re9][%cal Ge2e6]" },
    ]);
    expect(String(html)).toContain(readFileSync(SCRIPT, "utf8"));
    await page.getByRole("switch", { name: "Black and white" }).check();
    expect(String(await save("Save as SVG"))).toContain('id="print-');
    const gif = new GifReader(await save("Save as GIF"));
    expect([gif.numFrames(), gif.width]).toEqual([2, 460]);
  });

  test("by touch, which moves no piece until the pen is put down", async () => {
    const page = await openApp("#/analysis", { settings, size: "phone" });
    await edit(page, "Draw arrows and circles");
    await button(page, "Blue").click();
    const touch = await page.context().newCDPSession(page);
    for (const [type, square] of [
      ["touchStart", "h2"],
      ["touchMove", "f2"],
      ["touchMove", "e2"],
      ["touchEnd"],
    ]) {
      const [x, y] = square ? await pointCentre(page, square) : [];
      await touch.send("Input.dispatchTouchEvent", { type, touchPoints: square ? [{ x, y }] : [] });
    }
    await page.touchscreen.tap(...(await pointCentre(page, "e0")));
    await eventually(() => shapes(page)).toEqual(["e0", "h2e2"]);
    expect(await page.locator(".arrow.info, [data-square=h2]").count()).toBe(2);
    await button(page, "Done").click();
    await playMove(page, "h2e2");
    await eventually(() => shapes(page)).toEqual([]);
  });
});
