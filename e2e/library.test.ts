import { readFileSync } from "node:fs";
import type { Page } from "playwright-core";
import { expect, test } from "vitest";
import { readGames } from "../src/formats/read.ts";
import {
  BOTH_SIZES,
  boardPieces,
  describeInBrowser,
  eventually,
  expectAccessible,
  openApp,
  playMove,
} from "./harness.ts";
import { button, chooseFromMenu, downloaded, goTo, listedGames, listedMoves, openFile } from "./study.ts";

const settings = { "analysis.engine": false, notation: "iccs" };

const pgn = (red: string, event: string, moves: string) =>
  `[Event "${event}"]\n[Red "${red}"]\n[Black "Guest"]\n\n${moves} *\n\n`;

const TWO_GAMES = pgn("First", "Spring", "1. h2e2 h9g7") + pgn("Second", "Autumn", "1. c3c4 g6g5");

async function openOnly(page: Page, text: string) {
  await openFile(page, "game.pgn", text);
  await page.locator(".tree .move").first().waitFor();
}

async function storedLines(page: Page, save: () => Promise<void>) {
  const { games } = readGames((await downloaded(page, save)).bytes);
  return games.map(({ moves }) => moves.map(({ move }) => move).join(" ")).sort();
}

const backUp = (page: Page) => chooseFromMenu(page, "Library actions", "Back up everything");

describeInBrowser("the library", () => {
  test.each(BOTH_SIZES)("lists a dropped file, searches it, and undoes a deletion (%s)", async (size) => {
    const page = await openApp("#/library", { size, settings });
    const filler = Array.from({ length: 300 }, (_, n) => pgn(`Player ${n}`, "Open", "1. a3a4")).join("");
    const dataTransfer = await page.evaluateHandle(
      (text) => {
        const data = new DataTransfer();
        data.items.add(new File([text], "<i>club</i>.pgn"));
        return data;
      },
      pgn("<img src=x>", "Winter", "1. g3g4 b7c7 (1... c6c5)") + TWO_GAMES + filler,
    );
    await page.dispatchEvent("main", "drop", { dataTransfer });
    await eventually(() => listedGames(page)).toContain("<img src=x> – Guest");
    expect(await page.locator("main :is(img, i)").count()).toBe(0);
    expect((await listedGames(page)).length).toBeLessThan(50);
    await page.locator(".library-games").evaluate((list) => list.scrollTo(0, list.scrollHeight));
    await eventually(() => listedGames(page)).toContain("Player 299 – Guest");

    const search = page.getByRole("searchbox");
    await search.fill("autumn");
    await eventually(() => listedGames(page)).toEqual(["Second – Guest"]);
    await expectAccessible(page);
    await button(page, "Delete this game").click();
    await page.getByText("No game matches.").waitFor();
    await button(page, "Undo").click();
    await eventually(() => listedGames(page)).toEqual(["Second – Guest"]);

    // The second game's last position, and the mirror image of the first game's variation.
    await search.fill("rnbakabnr/9/1c5c1/p1p1p3p/6p2/2P6/P3P1P1P/1C5C1/9/RNBAKABNR w");
    await eventually(() => listedGames(page)).toEqual(["<img src=x> – Guest", "Second – Guest"]);
    await page.locator(".library-games a").first().click();
    await eventually(() => boardPieces(page)).toMatchObject({ g4: "red pawn", c5: "black pawn" });
    await chooseFromMenu(page, "Game menu", "Next game in the file");
    await eventually(() => listedMoves(page)).toEqual(["h2e2", "h9g7"]);
  });

  test("describes a file's problems in the user's language", async () => {
    const page = await openApp("#/library", { locale: "zh-TW", settings });
    await button(page, "貼上").click();
    await page.getByRole("dialog").getByRole("textbox").fill('[Event "Open"]\n\n1. h2e2 (1. c3c4 g6g5');
    await button(page.getByRole("dialog"), "開啟").click();
    expect(await page.locator(".problems").textContent()).toContain("變著缺少右括號");
  });

  test("names a misprint in pasted text, and repairs it in place", async () => {
    const page = await openApp("#/library", { size: "phone", settings });
    await button(page, "Paste").click();
    await page.getByRole("textbox").fill("1. 炮二平五 马8进7 2. 马二进四 车9平8 3. 车一平二 马2进3");
    await button(page, "Open").click();
    await page.locator(".tree .move").first().waitFor();
    const problems = page.locator(".problems");
    expect(await problems.textContent()).toMatch(/line 1.*马二进四/);
    expect((await problems.getByRole("button").allTextContents()).slice(0, 2)).toEqual([
      "马二进三",
      "马二进一",
    ]);
    await expectAccessible(page);
    await button(problems, "马二进三").click();
    await eventually(() => listedMoves(page)).toEqual(["h2e2", "h9g7", "h0g2", "i9h9", "i0h0", "b9c7"]);
    await problems.waitFor({ state: "detached" });

    await openFile(page, "notes.txt", "Buy tea.");
    await page
      .getByRole("alert")
      .getByText(/^notes\.txt: /)
      .waitFor();
    expect(await listedGames(page)).toHaveLength(1);
  });

  test("a backup restores everything into another browser, once however often it is opened", async () => {
    const page = await openApp("#/library", { settings });
    await openFile(page, "two.pgn", TWO_GAMES);
    await page.locator(".library-games a").first().click();
    await button(page, "Last move").click();
    await playMove(page, "h0g2");
    await openFile(page, "two.pgn", TWO_GAMES);
    await page.locator(".library-number").first().waitFor();
    const { name, bytes } = await downloaded(page, () => backUp(page));

    const other = await openApp("#/library", { settings });
    for (let times = 0; times < 2; times++) {
      await other.reload();
      await openFile(other, name, bytes);
      await other
        .getByText(`Games: ${times ? "0 added, 0 updated, 2" : "2 added, 0 updated, 0"} kept.`)
        .waitFor();
    }
    await chooseFromMenu(other, "Library actions", "Export 2 games");
    expect(await storedLines(other, () => button(other, "Download").click())).toEqual([
      "c3c4 g6g5",
      "h2e2 h9g7 h0g2",
    ]);
  });

  test("two tabs that edit one game keep both versions", async () => {
    const first = await openApp("#/library", { settings });
    await openOnly(first, pgn("Shared", "Club", "1. h2e2"));
    const second = await first.context().newPage();
    await second.goto(first.url());
    await button(second, "Last move").waitFor();
    for (const [tab, moves] of [
      [first, ["h9g7", "h0g2"]],
      [second, ["h7e7", "b0c2"]],
    ] as const) {
      await button(tab, "Last move").click();
      for (const move of moves) await playMove(tab, move);
    }
    await second.getByText("your version was saved as a copy").waitFor();
    await eventually(async () => second.url()).not.toBe(first.url());
    await playMove(first, "i9h9");
    await goTo(first, "#/library");
    await eventually(() => storedLines(first, () => backUp(first))).toEqual([
      "h2e2 h7e7 b0c2",
      "h2e2 h9g7 h0g2 i9h9",
    ]);
  });

  test("where storage is refused, games still open and can be downloaded", async () => {
    const refuse = () => {
      IDBFactory.prototype.open = () => {
        throw new DOMException("denied", "SecurityError");
      };
    };
    const page = await openApp("#/library", { size: "phone", settings, initScript: refuse });
    await page.getByText("This browser refuses storage.").waitFor();
    await openOnly(page, pgn("Kept", "Club", "1. h2e2"));
    await button(page, "Last move").click();
    await playMove(page, "h9g7");
    await openOnly(page, pgn("Kept", "Club", "1. h2e2"));
    await expectAccessible(page);
    expect(await storedLines(page, () => button(page, "Download my games").click())).toEqual(["h2e2 h9g7"]);
  });

  test("a file that does not fit is stored once there is room, and is offered as a download until then", async () => {
    const page = await openApp("#/analysis", { settings });
    const browser = await page.context().newCDPSession(page);
    const { origin } = new URL(page.url());
    await browser.send("Storage.overrideQuotaForOrigin", { origin, quotaSize: 200_000 });
    await playMove(page, "a3a4");
    const noise = Array.from({ length: 100_000 }, (_, n) => Math.imul(n, 0x9e3779b1) >>> 0).join(" ");
    await openFile(page, "long.pgn", TWO_GAMES + pgn("Wordy", "Club", `1. b2e2 {${noise}}`));
    await page.getByText("Storage is full.").waitFor();
    expect(await storedLines(page, () => button(page, "Download my games").click())).toEqual([
      "a3a4",
      "b2e2",
      "c3c4 g6g5",
      "h2e2 h9g7",
    ]);

    await browser.send("Storage.overrideQuotaForOrigin", { origin });
    await page.locator(".library-number").first().waitFor();
    await button(page, "Delete this game").first().click();
    await page.getByText("Storage is full.").waitFor({ state: "detached" });
    await page.reload();
    await eventually(() => listedGames(page)).toEqual(["Second – Guest", "Wordy – Guest"]);
  });

  test("a database of version 1 opens whole", async () => {
    const page = await openApp("#/about", { settings });
    const stores = JSON.parse(readFileSync(new URL("fixtures/database-v1.json", import.meta.url), "utf8"));
    await page.evaluate(async (dump: Record<string, { positions?: number[] }[]>) => {
      const request = indexedDB.open("qiju", 1);
      request.onupgradeneeded = () => {
        for (const [name, rows] of Object.entries(dump)) {
          const store = request.result.createObjectStore(name, { keyPath: "id" });
          for (const row of rows)
            store.put(row.positions ? { ...row, positions: Float64Array.from(row.positions) } : row);
        }
      };
      await new Promise((resolve) => request.addEventListener("success", resolve));
      request.result.close();
    }, stores);
    await goTo(page, "#/library?q=rnbakab1r/9/1c4nc1/p1p1p1p1p/9/9/P1P1P1P1P/1C2C4/9/RNBAKABNR+w");
    await eventually(() => listedGames(page)).toEqual(["Pupil – Coach", "Misprint – Coach"]);
    await page.locator(".library-games a").first().click();
    await page.getByRole("tab", { name: "Review" }).click();
    expect(await page.locator(".review-sentence").first().textContent()).toContain("loses the cannon on ");
    await page.goBack();
    await page.locator(".library-games a").last().click();
    await button(page.locator(".problems"), "马二进三").click();
    await eventually(() => listedMoves(page)).toEqual(["h2e2", "h9g7", "h0g2", "i9h9"]);
    await goTo(page, "#/drills?set=mistakes");
    await page.getByText("In the game: e2e6.").waitFor();
  });
});
