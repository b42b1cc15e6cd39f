import { mkdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { strToU8, zipSync } from "fflate";
import { expect, test } from "vitest";
import { scratchFolder } from "../src/testing/cli.ts";
import { describeInBrowser, eventually, expectAccessible, openApp } from "./harness.ts";
import { button, chooseFromMenu, doubleTap, goTo, listedGames, openFile } from "./study.ts";

const pgn = (red: string, black: string, date: string, moves: string) =>
  `[Red "${red}"]\n[Black "${black}"]\n[Date "${date}"]\n\n${moves} *\n\n`;

const FILES = {
  "old/1.pgn": pgn("呂欽", "廣東許銀川", "1995.10.07", "1. h2e2 h9g7"),
  "old/2.pgn": pgn("許銀川", "胡榮華", "1999.01.01", "1. c3c4"),
  "new/1.pgn": pgn("吕钦", "许银川", "1995.10.07", "1. h2e2 h9g7"),
  "new/2.pgn": pgn("洪智", "许银川", "2008.06.14", "1. g0e2"),
  "new/bad.pgn": "Buy tea.",
};
const SMALL_PHONE = { size: "phone", viewport: { width: 360, height: 640 } } as const;

describeInBrowser("archives", () => {
  test("a zip becomes one collection, searched by filters in either script on a small phone", async () => {
    const page = await openApp("#/library", SMALL_PHONE);
    const zip = zipSync(
      Object.fromEntries(Object.entries(FILES).map(([path, text]) => [path, strToU8(text)])),
    );
    await openFile(page, "xu.zip", zip);
    await page.getByText("1 duplicate was merged").waitFor();
    await page.getByText("1 file has errors").click();
    await page.getByText("new/bad.pgn").waitFor();
    await button(page, "Filters").click();
    await page.getByRole("combobox", { name: "Player" }).fill("銀");
    await page.getByRole("option", { name: "许银川 3" }).click();
    await page.getByLabel("Side").selectOption("black");
    await button(page, "Date").click();
    await eventually(() => listedGames(page)).toEqual(["洪智 – 许银川", "吕钦 – 许银川"]);
    await expectAccessible(page);
    await page.reload();
    await page.getByRole("combobox", { name: "Collections" }).selectOption({ label: "\u2003old (1)" });
    await page.getByText("No game matches.").waitFor();

    // A question about one collection does not pass to the next, and Cancel's second tap misses the bin beneath.
    await chooseFromMenu(page, "Library actions", "Delete this collection");
    await goTo(page, "#/library");
    await page.getByRole("dialog").waitFor({ state: "detached" });
    await eventually(() => listedGames(page)).toHaveLength(3);
    await chooseFromMenu(page, "Library actions", "Pick games");
    await doubleTap(page, button(page, "Cancel"), () => button(page, "Delete this game").first().waitFor());
    await page.reload();
    await eventually(() => listedGames(page)).toHaveLength(3);
  });

  test("a folder's games are picked and renamed, and nothing is deleted unasked or by a second tap", async () => {
    const folder = join(scratchFolder(), "Xu");
    for (const [path, text] of Object.entries(FILES)) {
      mkdirSync(dirname(join(folder, path)), { recursive: true });
      writeFileSync(join(folder, path), text);
    }
    const page = await openApp("#/library");
    const chooser = page.waitForEvent("filechooser");
    await button(page, "Folder").click();
    await (await chooser).setFiles(folder);
    await page.locator(".numbered a").first().waitFor();

    await doubleTap(page, button(page, "Delete this game").first(), () =>
      eventually(() => listedGames(page)).not.toContain("吕钦 – 许银川"),
    );
    await button(page, "Undo").click();
    await eventually(() => listedGames(page)).toHaveLength(3);

    await chooseFromMenu(page, "Library actions", "Pick games");
    await page.getByRole("checkbox", { name: /洪智/ }).check();
    await chooseFromMenu(page, "1 picked", "Add to a collection");
    await page.getByRole("textbox", { name: "Name" }).fill("Best");
    await page.keyboard.press("Enter");
    await eventually(() => listedGames(page)).toEqual(["洪智 – 许银川"]);
    await button(page, "Xu 3").click();
    await chooseFromMenu(page, "Library actions", "Rename this collection");
    await page.getByRole("textbox", { name: "Name" }).fill("Archive");
    await page.keyboard.press("Enter");
    await button(page, "Archive 3").waitFor();

    await page.getByRole("searchbox").fill("red: 吕钦");
    await eventually(() => listedGames(page)).toHaveLength(1);
    await chooseFromMenu(page, "Library actions", "Delete this collection");
    await page.getByText("Move all of “Archive”, 3 games, to the bin?").waitFor();
    await button(page, "Delete").click();
    await button(page, "All games 1").waitFor();
    await page.reload();
    await button(page, "Bin 1").click();
    await page.locator(".library-binned").getByRole("button", { name: "Put back" }).click();
    await button(page, "All games 3").waitFor();

    await goTo(page, "#/drills?set=starter&n=1");
    await doubleTap(page, button(page, "Skip"), () => page.waitForURL((url) => !url.hash.endsWith("n=1")));
    expect(page.url()).toMatch(/n=2$/);
  });
});
