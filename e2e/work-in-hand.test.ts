// What an impatient person does on the analysis board, in the editor, in practice, in the lab and with queens.
import { readFileSync } from "node:fs";
import type { Page } from "playwright-core";
import { expect, test } from "vitest";
import { hasShared, sharedPath } from "../src/testing/shared.ts";
import {
  boardPieces,
  clickPoint,
  countInView,
  describeInBrowser,
  eventually,
  openApp,
  playMove,
} from "./harness.ts";
import { button, chooseFromMenu, edit, goTo, listedGames, listedMoves, openFile } from "./study.ts";

const settings = { notation: "iccs", "analysis.engine": false };
const OPENING = "#/analysis?moves=h2e2,h9g7,h0g2";
const SPOILED = "#/endgames?study=pawn-advisor";

const pieceOn = (page: Page, square: string) => eventually(async () => (await boardPieces(page))[square]);
const comments = (page: Page) => eventually(() => page.locator(".tree-comment").allTextContents());

async function visit(page: Page, ...screens: string[]): Promise<void> {
  for (const screen of screens) {
    await goTo(page, `#/${screen}`);
    await page.locator(`[data-screen=${screen}] > :is(.page, .board-layout)`).waitFor();
  }
}

async function setResult(page: Page): Promise<void> {
  await chooseFromMenu(page, "Game menu", "Game details");
  await page.getByLabel("Result").selectOption("0-1");
  await page.getByRole("textbox", { name: "Red", exact: true }).fill("Ann");
  await page.keyboard.press("Enter");
}

describeInBrowser("work in hand", () => {
  test("a typed comment survives Escape, Back and a reload, and only Cancel discards it", async () => {
    const page = await openApp("#/about", { settings });
    await goTo(page, OPENING);
    const ways = {
      Back: async () => {
        await page.goBack();
        await page.locator("[data-screen=about]").waitFor();
        await page.goForward();
      },
      Escape: () => page.keyboard.press("Escape"),
      reload: () => page.reload(),
    };
    await page.locator(".analysis-edits").waitFor();
    for (const [way, leave] of Object.entries(ways)) {
      await edit(page, "Comment");
      await page.getByRole("textbox").fill(way);
      await eventually(async () => page.url()).toMatch(/game=/);
      await leave();
      await comments(page).toEqual([way]);
    }
    await edit(page, "Comment");
    await page.getByRole("textbox").fill("unwanted");
    await button(page, "Cancel").click();
    await page.reload();
    await comments(page).toEqual(["reload"]);
  });

  test.skipIf(!hasShared)("a comment in a huge game survives a reload that follows at once", async () => {
    const page = await openApp("#/library", { settings });
    await openFile(page, "huge.cbr", readFileSync(sharedPath("corpus/cbr/v1-huge-tree.cbr")));
    await page.locator(".analysis-edits").waitFor();
    await edit(page, "Comment");
    await page.getByRole("textbox").fill("just in time");
    await button(page, "Save").click();
    await page.reload();
    await comments(page).toContain("just in time");
  });

  test("Enter saves the details, a result stays with its line, and no Undo is dead", async () => {
    const page = await openApp(OPENING, { settings });
    await setResult(page);
    const result = () => eventually(() => page.locator(".tree-result").allTextContents());
    await result().toEqual(["0–1"]);
    expect(await page.locator("dialog").count()).toBe(0);
    await page.keyboard.press("Home");
    await playMove(page, "a3a4");
    await edit(page, "Make it the main line");
    await result().toEqual(["0–1 after 2. h0g2"]);
    await button(page, "Clear the result").click();
    await result().toEqual([]);
    await edit(page, "Undo");
    await edit(page, "Undo");
    await result().toEqual(["0–1"]);
    expect(await page.locator(".prompt").count()).toBe(0);

    await edit(page, "Delete from here");
    await page.locator(".toast").waitFor();
    await playMove(page, "c3c4");
    await eventually(() => listedMoves(page)).toContain("c3c4");
    expect(await page.locator(".toast").count()).toBe(0);
  });

  test("a repair is an edit: it keeps a comment, can be undone or exchanged, and is listed truly", async () => {
    const page = await openApp("#/library", {
      size: "phone",
      viewport: { width: 360, height: 640 },
      settings,
    });
    const file = '[Red "A"]\n\n1. 兵七进一 *\n\n[Red "B"]\n\n1. 炮二平五 马8进7 2. 马二进四 车9平8 *\n';
    const moves = () => eventually(() => listedMoves(page));
    await openFile(page, "two.pgn", file);
    await page.locator(".problems").getByRole("link").click();
    await eventually(() => countInView(page.locator(".layout-panel .problems button"))).toBe(2);
    await page.keyboard.press("ArrowLeft");
    await edit(page, "Comment");
    await page.getByRole("textbox").fill("mine");
    await button(page, "Save").click();
    await button(page, "马二进一").click();
    await moves().toEqual(["h2e2", "h9g7", "h0i2", "i9h9"]);
    await comments(page).toEqual(["mine"]);
    await button(page.locator(".toast"), "Undo").click();
    await moves().toEqual(["h2e2", "h9g7"]);
    await button(page, "马二进一").click();
    await page.locator(".repaired").waitFor();

    await openFile(page, "two.pgn", file);
    await page.locator("[data-screen=library] .repaired", { hasText: "read as 马二进一" }).waitFor();
    await button(page, "马二进三").click();
    await moves().toEqual(["h2e2", "h9g7", "h0g2", "i9h9"]);
    await comments(page).toEqual(["mine"]);

    await openFile(page, "two.pgn", file);
    await eventually(async () => (await listedGames(page)).length).toBe(2);
    await button(page, "Delete this game").last().click();
    await eventually(async () => (await listedGames(page)).length).toBe(1);
    await openFile(page, "two.pgn", file);
    await eventually(async () => (await listedGames(page)).length).toBe(2);
    await page.locator(".problems").getByRole("link").click();
    await page.locator(".tree .move").first().waitFor();
    await page.locator(".problem-list").waitFor();
    expect(await listedMoves(page)).toHaveLength((await page.locator(".repaired").count()) ? 4 : 2);
  });

  test("the editor's position is kept, and so is its analysis", async () => {
    const page = await openApp(OPENING, { settings });
    await chooseFromMenu(page, "Game menu", "Edit the position");
    await button(page, "Clear").click();
    await button(page, "black general").click();
    await clickPoint(page, "e9");
    await button(page, "red chariot").click();
    for (let tap = 0; tap < 2; tap++) await clickPoint(page, "a4");
    const made = { e9: "black general", d0: "red general", a4: "red chariot" };
    const expectMade = () => eventually(() => boardPieces(page)).toEqual(made);
    await expectMade();
    await page.goBack();
    await chooseFromMenu(page, "Game menu", "Edit the position");
    await expectMade();
    await page.reload();
    await button(page, "Analyse").click();
    await page.locator(".tree").waitFor();
    await visit(page, "library", "analysis");
    await page.reload();
    await expectMade();
  });

  test("Space is the screen's after a click, and the button's after Tab; a mate is told", async () => {
    const page = await openApp(OPENING, { settings: { notation: "iccs" } });
    await page.locator(".tree .move").last().click();
    await page.getByText(/^Depth \d/).waitFor();
    await page.keyboard.press("Space");
    await eventually(async () => (await listedMoves(page)).length).toBe(4);

    await goTo(page, "#/analysis?fen=R3k4/1R7/9/9/9/9/9/9/9/3K5 b");
    await page.getByRole("tab", { name: "Endgame" }).click();
    await page.locator(".analysis-side").getByText("Red wins: checkmate.").waitFor();
    expect(await button(page, "Find mate").count()).toBe(0);

    await visit(page, "queens");
    await page.getByRole("slider").click({ position: { x: 30, y: 10 } });
    await page.keyboard.press("Space");
    await button(page, "Pause").waitFor();
    await page.keyboard.press("Tab");
    await page.keyboard.press("Space");
    await page.locator(".menu:popover-open").waitFor();
  });

  test("the lab has a way back, and it and the queens keep their positions", async () => {
    const page = await openApp("#/lab?fen=4k4/9/9/9/9/9/9/9/9/R2K5 w&depth=2", { settings });
    await page.locator(".lab-tree").waitFor();
    await playMove(page, "a0a5");
    await pieceOn(page, "a5").toBe("red chariot");
    await goTo(page, "#/queens?n=5&place=0.0");
    await page.locator(".queens-board").waitFor();
    await visit(page, "about", "queens");
    await eventually(async () => page.url()).toMatch(/n=5&place=0.0/);
    await visit(page, "lab");
    await pieceOn(page, "a5").toBe("red chariot");
    await button(page, "Previous position").click();
    await pieceOn(page, "a0").toBe("red chariot");
    await page.getByRole("tab", { name: "Position" }).click();
    await page.getByRole("link", { name: "Open in the editor" }).click();
    await page.locator(".editor").waitFor();
    await playMove(page, "a0b0");
    await button(page, "To the lab").click();
    await page.locator(".lab-tree").waitFor();
    await pieceOn(page, "b0").toBe("red chariot");
    expect(page.url()).toMatch(/depth=2/);
  });

  test("autoplay runs to the end of the line, and the mirror leaves the game alone", async () => {
    const page = await openApp(`${OPENING}&ply=0`, { settings: { ...settings, "analysis.autoplay": 0.5 } });
    await chooseFromMenu(page, "Game menu", "Save to the library");
    await eventually(async () => page.url()).toMatch(/game=/);
    const address = page.url();
    await button(page, "Autoplay").click();
    await pieceOn(page, "g2").toBe("red horse");
    await button(page, "Autoplay").waitFor();
    await page.keyboard.press("ArrowLeft");
    await chooseFromMenu(page, "Game menu", "Mirror left and right");
    await eventually(() => listedMoves(page)).toEqual(["b2e2", "b9c7", "b0c2"]);
    expect(await page.locator(".tree [aria-current=true]").textContent()).toBe("b9c7");
    await page.keyboard.press("m");
    await eventually(() => listedMoves(page)).toEqual(["h2e2", "h9g7", "h0g2"]);
    expect(page.url()).toBe(address);
  });

  test("on short phones decisions are in view, lists can be read, and an attempt is kept", async () => {
    const page = await openApp(OPENING, { size: "phone", settings: { notation: "iccs" } });
    async function expectInView(selector: string, least: number): Promise<void> {
      for (const [width, height] of [
        [390, 664],
        [360, 640],
      ]) {
        await page.setViewportSize({ width, height });
        await eventually(() => countInView(page.locator(selector))).toBeGreaterThanOrEqual(least);
      }
    }
    await chooseFromMenu(page, "Game menu", "Game details");
    await expectInView("dialog, dialog button", 4);
    await page.keyboard.press("Escape");
    await setResult(page);
    await edit(page, "Delete from here");
    await expectInView(".prompt, .prompt button", 3);

    await goTo(page, "#/editor?fen=4k4/9/9/9/9/9/9/9/9/4K4 w");
    await expectInView(".editor .notice, .editor-palette, .layout-controls", 3);

    await goTo(page, "#/lab");
    for (let step = 0; step < 3; step++) await button(page, "Step forward").click();
    await expectInView(".lab-level", 3);

    await goTo(page, "#/queens");
    await button(page, "Find all").click();
    await expectInView(".queens-list li", 3);

    await goTo(page, SPOILED);
    await playMove(page, "f0f1");
    await expectInView(".prompt .notice.bad, .prompt button", 2);
    await button(page, "Analyse").click();
    await page.locator(".tree").waitFor();
    await page.goBack();
    await page.reload();
    await button(page, "Try another move").waitFor();
  });
});
