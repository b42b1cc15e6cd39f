import type { Page } from "playwright-core";
import { PNG } from "pngjs";
import { expect, test } from "vitest";
import { readGames } from "../src/formats/read.ts";
import { writeGames } from "../src/formats/write.ts";
import { INITIAL_FEN } from "../src/notation/fen.ts";
import {
  BOTH_SIZES,
  boardPieces,
  clickPoint,
  describeInBrowser,
  eventually,
  expectAccessible,
  openApp,
  playMove,
} from "./harness.ts";
import { button, chooseFromMenu, downloaded, edit, goTo, listedMoves, openFile } from "./study.ts";

const QUIET = { "analysis.engine": false, notation: "iccs" };
const MARKUP = '<img src=x onerror="document.title=1"><b>bold</b>';

const XQF = writeGames(
  [
    {
      tags: { Red: "<b>甲</b>", Black: "乙" },
      fen: INITIAL_FEN,
      moves: [
        { move: "h2e2" },
        {
          move: "h9g7",
          comment: "屏风马",
          variations: [[{ move: "h7e7" }, { move: "h0g2" }], [{ move: "b7e7" }]],
        },
        { move: "h0g2" },
      ],
    },
  ],
  { format: "xqf" },
).bytes;

const current = (page: Page) => page.locator(".tree .move[aria-current=true]");

describeInBrowser("the analysis board", () => {
  test.each(BOTH_SIZES)("opens an XQF with variations, edits it and exports it (%s)", async (size) => {
    const page = await openApp("#/library", { size, settings: QUIET });
    await openFile(page, "顺炮.xqf", XQF);
    await eventually(() => listedMoves(page)).toEqual(["h2e2", "h9g7", "h7e7", "h0g2", "b7e7", "h0g2"]);

    await button(page, "Next move").click();
    await button(page.locator(".tree-fork"), "h7e7").click();
    await button(page, "Next move").click();
    await playMove(page, "h9g7");
    await eventually(() => current(page).textContent()).toBe("h9g7");
    for (const part of [".board", ".layout-controls", ".tree .move[aria-current=true]"]) {
      const { y, height } = (await page.locator(part).boundingBox())!;
      expect(y >= 0 && y + height <= page.viewportSize()!.height, `${part} is in view`).toBe(true);
    }

    await edit(page, "Comment");
    await page.getByRole("textbox", { name: "Comment" }).fill(MARKUP);
    await button(page, "Save").click();
    await edit(page, "Make it the main line");
    await page.locator(".tree .move", { hasText: "b7e7" }).click();
    await edit(page, "Delete from here");
    const edited = ["h2e2", "h7e7", "h9g7", "h0g2", "h0g2", "h9g7"];
    await eventually(() => listedMoves(page)).toEqual(edited);
    await edit(page, "Undo");
    await eventually(() => listedMoves(page)).toContain("b7e7");
    await edit(page, "Redo");
    await button(page, "Last move").click();
    await eventually(() => page.locator(".tree-comment").textContent()).toBe(MARKUP);

    await page.reload();
    await eventually(() => listedMoves(page)).toEqual(edited);
    expect(await boardPieces(page)).toMatchObject({ e7: "black cannon", g7: "black horse" });
    expect(await page.locator(".analysis-heading strong").textContent()).toBe("<b>甲</b> – 乙");
    expect(await page.locator("main :is(img, b)").count()).toBe(0);
    await expectAccessible(page);

    await chooseFromMenu(page, "Game menu", "Share and export");
    await page.getByLabel("Format").selectOption("xqf");
    const file = await downloaded(page, () => button(page, "Download").click());
    expect(file.name).toBe("b-甲-b-乙.xqf");
    const expected = [
      { move: "h2e2" },
      { move: "h7e7", variations: [[{ move: "h9g7", comment: "屏风马" }, { move: "h0g2" }]] },
      { move: "h0g2" },
      { move: "h9g7", comment: MARKUP },
    ];
    expect(readGames(file.bytes).games.map(({ moves }) => moves)).toEqual([expected]);
  });

  test("shares a game as a link, a FEN and pictures", async () => {
    const page = await openApp("#/analysis?moves=h2e2,h9g7", {
      settings: QUIET,
      permissions: ["clipboard-read", "clipboard-write"],
    });
    const clipboard = () => page.evaluate(() => navigator.clipboard.readText());
    await button(page, "Previous move").click();
    await playMove(page, "h7e7");
    await button(page.locator(".layout-controls"), "Share and export").click();
    await button(page.getByRole("dialog"), "Copy FEN").click();
    await eventually(clipboard).toBe("rnbakabnr/9/1c2c4/p1p1p1p1p/9/9/P1P1P1P1P/1C2C4/9/RNBAKABNR w - - 2 2");
    const svg = await downloaded(page, () => button(page, "Save as SVG").click());
    expect(svg.bytes.toString().match(/<use /g)).toHaveLength(32);
    const png = PNG.sync.read((await downloaded(page, () => button(page, "Save as PNG").click())).bytes);
    expect([png.width, png.height]).toEqual([1150, 1350]);
    expect(new Set(png.data).size).toBeGreaterThan(100);
    await button(page, "Copy the link").click();
    await eventually(clipboard).toContain("share=1.");
    await expectAccessible(page);

    const { hash } = new URL(await clipboard());
    const friend = await openApp(hash, { settings: QUIET });
    expect(await listedMoves(friend)).toEqual(["h2e2", "h9g7", "h7e7"]);
    expect(await current(friend).textContent()).toContain("h7e7");
    await goTo(friend, hash.slice(0, -12));
    await friend.getByText("This link is cut short or damaged.").waitFor();
  });

  test.each(BOTH_SIZES)("shows engine lines, the threat and the masters' moves (%s)", async (size) => {
    const page = await openApp("#/analysis?fen=3k5/9/9/9/9/9/9/9/R8/4K4+w", {
      size,
      settings: { notation: "iccs", "analysis.lines": 1 },
    });
    const lines = page.locator(".engine-lines > li:not(:empty)");
    await eventually(() => page.locator(".engine-score").textContent()).toBe("#1");
    await page.getByRole("img", { name: "Red's winning chance: 100%" }).waitFor();
    await chooseFromMenu(page, "Engine options", "5 lines");
    await eventually(() => lines.count()).toBe(5);
    await expectAccessible(page);
    await lines.locator(".move").first().click();
    await eventually(() => page.locator(".engine-score").textContent()).toBe("1–0");

    await goTo(page, "#/analysis?fen=3k5/9/9/9/9/9/9/r7C/9/4K4+w");
    await eventually(() => boardPieces(page)).toHaveProperty("i2");
    await button(page, "Show the opponent's threat").click();
    await eventually(() => page.locator(".threat .engine-lines .move").first().textContent()).toBe("1…a2i2");

    await page.getByRole("switch", { name: "Engine" }).click();
    await chooseFromMenu(page, "Game menu", "New analysis");
    await eventually(() => boardPieces(page)).toHaveProperty("h2");
    await page.getByRole("tab", { name: "Book" }).click();
    const commonest = page.locator("button.book-row").first();
    expect(await commonest.textContent()).toMatch(/^[bh]2e2[\d,]+\d+%/);
    await commonest.click();
    await eventually(() => boardPieces(page)).toHaveProperty("e2", "red cannon");
  });

  test("the editor names what is wrong with a setup", async () => {
    const page = await openApp("#/editor", { size: "phone", settings: QUIET });
    const fault = () => page.locator(".editor .notice").allTextContents();
    const place = async (tool: string, square: string) => {
      await button(page.locator(".editor-palette"), tool).click();
      await clickPoint(page, square);
    };
    await place("red chariot", "e4");
    await eventually(fault).toEqual(["There are 3 red chariots, and a side has only 2."]);
    await button(page, "Clear").click();
    await place("red general", "e0");
    await eventually(fault).toEqual(["The generals face each other on an open file."]);
    await place("red elephant", "e3");
    await eventually(fault).toEqual(["A red elephant can never stand on e3."]);
    expect(await button(page, "Analyse").isDisabled()).toBe(true);
    await expectAccessible(page);
    await place("red chariot", "e3");
    await eventually(fault).toEqual(["Black is in check, but it is Red's turn."]);
    await page.getByRole("radio", { name: "Black to move" }).click();
    await button(page, "Analyse").click();
    await page.locator(".engine").waitFor();
    expect(await boardPieces(page)).toEqual({ e0: "red general", e3: "red chariot", e9: "black general" });
  });
});
