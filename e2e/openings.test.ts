import { strToU8, zipSync } from "fflate";
import { test } from "vitest";
import { BOTH_SIZES, describeInBrowser, eventually, expectAccessible, openApp, playMove } from "./harness.ts";
import { button, chooseFromMenu, downloaded, goTo, listedGames, listedMoves, openFile } from "./study.ts";

const settings = { "analysis.engine": false, notation: "iccs", animation: false };
const MINUTE = 60_000;

const pgn = (red, black, date, moves) =>
  strToU8(
    `[Red "${red}"]\n[Black "${black}"]\n[Date "${date}"]\n[Result "${moves.split(" ").at(-1)}"]\n\n${moves}\n`,
  );

/** A duplicate in the other script, a mirror image, and a game with the other colour. */
const ARCHIVE = zipSync({
  "2001/a.pgn": pgn("吕钦", "许银川", "2001.05.02", "1. h2e2 h7e7 2. h0g2 h9g7 0-1"),
  "copies/a.pgn": pgn("呂欽", "廣東 許銀川", "2001.05.02", "1. h2e2 h7e7 2. h0g2 h9g7 0-1"),
  "2008/b.pgn": pgn("胡荣华", "許銀川", "2008.06.14", "1. b2e2 b7e7 2. a0a1 b9c7 1/2-1/2"),
  "2008/c.pgn": pgn("赵国荣", "许银川", "2008.07.01", "1. c3c4 b7c7 1-0"),
  "2008/d.pgn": pgn("许银川", "吕钦", "2008.08.01", "1. g0e2 h7d7 1-0"),
});

async function openArchive(size) {
  const page = await openApp("#/library", { size, settings });
  await openFile(page, "archive.zip", ARCHIVE);
  await eventually(() => listedGames(page)).toHaveLength(4);
  return page;
}

const link = (scope, name) => scope.getByRole("link", { name, exact: true });
const bookRows = (page) =>
  page
    .locator("button.book-row")
    .evaluateAll((rows) => rows.map((row) => [0, 1, 3].map((n) => row.children[n]?.textContent).join(" ")));

describeInBrowser("openings", () => {
  test.each(BOTH_SIZES)(
    "an archive leads to a player's games, and a repertoire comes back when due (%s)",
    async (size) => {
      const page = await openArchive(size);
      await goTo(page, "#/analysis");
      await page.getByRole("tab", { name: "Book" }).click();
      await page.getByLabel("Whose games").selectOption("player");
      await page.getByRole("combobox", { name: "Player", exact: true }).fill("許");
      await page.getByRole("option", { name: /^[许許][银銀]川/ }).click();
      await page.getByLabel("The player's side").selectOption("black");
      await eventually(() => bookRows(page)).toEqual(["h2e2 2 2008", "c3c4 1 2008"]);
      await page.locator("[data-move=h2e2].book-row").click();
      await eventually(() => bookRows(page)).toEqual(["h7e7 2 2008"]);
      await page.locator(".book .opening-name", { hasText: "B00 Central Cannon" }).waitFor();

      await page.getByRole("link", { name: /^胡荣华/ }).click();
      await eventually(() => listedMoves(page)).toEqual(["b2e2", "b7e7", "a0a1", "b9c7"]);
      await page.goBack();
      await eventually(() => bookRows(page)).toEqual(["h7e7 2 2008"]);
      await expectAccessible(page);

      await page.locator("[data-move=h7e7].book-row").click();
      await page.locator("[data-move=h0g2].book-row").click();
      await page.locator("[data-move=h9g7].book-row").click();
      await page.locator(".repertoire-choice").getByText("Black").click();
      await link(page, "Train it, and see what is missing").click();
      const card = page.getByRole("region", { name: "My Black repertoire" });
      await eventually(() => card.locator(".openings-gap").allTextContents()).toEqual([
        " 1. c3c433%",
        "h2e2 h7e7 2. i0i133%",
      ]);
      await expectAccessible(page);

      const asked = (line) => eventually(() => page.locator("[data-phase=asking] .move").count()).toBe(line);
      await link(card, "Train").click();
      await asked(1);
      await playMove(page, "h7e7");
      await asked(3);
      await playMove(page, "b9c7");
      await page.getByText("b9c7 is not what you prepared. Play h9g7.").waitFor();
      await playMove(page, "h9g7");
      await link(page, "Finish").click();
      await card.getByText("Positions due: 0 of 2.").waitFor();

      // The forgotten move returns within minutes, and the remembered one after days.
      await page.clock.setSystemTime(Date.now() + 11 * MINUTE);
      await page.reload();
      await card.getByText("Positions due: 1 of 2.").waitFor();
      await link(card, "Train").click();
      await asked(3);
      await playMove(page, "h9g7");
      await link(page, "Finish").click();
      await card.getByText("Positions due: 0 of 2.").waitFor();
      await page.clock.setSystemTime(Date.now() + 10 * 24 * 60 * MINUTE);
      await page.reload();
      await card.getByText("Positions due: 2 of 2.").waitFor();
    },
  );

  test("a player's page has their scores, and the computer plays their openings", async () => {
    const page = await openArchive("desktop");
    await goTo(page, "#/openings");
    await page.getByRole("link", { name: /^[许許][银銀]川 4/ }).click();
    const black = page.getByRole("region", { name: "With Black" });
    await black.getByText("3 games · won 1, drew 1, lost 1 · 50%").waitFor();
    await black.getByText("Pawn Opening vs Under-Pawn Cannon", { exact: true }).click();
    await black.getByText("E10 Pawn Opening vs Under-Pawn Cannon").waitFor();
    await link(black, "Play against these openings").click();
    await button(page, "Start").click();
    const moves = () => page.locator(".play-move").allTextContents();
    await playMove(page, "h2e2");
    await eventually(moves).toEqual(["h2e2", "h7e7"]);
    await page.reload();
    await playMove(page, "i0i1");
    await eventually(moves).toEqual(["h2e2", "h7e7", "i0i1", "h9g7"]);
    await page.locator(".opening-name", { hasText: "D03 Same-Side Cannons" }).waitFor();
  });

  test("a repertoire and its schedule survive a backup, and a review says who left it", async () => {
    const first = await openApp("#/openings", { settings });
    await button(first.getByRole("region", { name: "My Red repertoire" }), "New tree").click();
    await first.locator("[data-move=h2e2].book-row").click();
    await first.locator("[data-move=h9g7].book-row").click();
    await first.locator("[data-move=h0g2].book-row").click();
    await goTo(first, "#/openings?train=red");
    await first.locator("[data-phase=asking]").waitFor();
    await playMove(first, "h2e2");
    await first.getByText("1 to go").waitFor();
    await goTo(first, "#/library");
    const backup = await downloaded(first, () =>
      chooseFromMenu(first, "Library actions", "Back up everything"),
    );

    const page = await openApp("#/library", { settings });
    await openFile(page, backup.name, backup.bytes);
    await eventually(() => listedGames(page)).toEqual(["My Red repertoire"]);
    await goTo(page, "#/openings");
    await page.getByText("Positions due: 1 of 2.").waitFor();
    for (const [moves, sentence] of [
      ["b2e2,b7e7", "Black left it with 1… b7e7. You had prepared for b9c7."],
      ["h2e2,h9g7,g3g4", "Red left it with 2. g3g4. Your prepared move is h0g2."],
    ]) {
      await goTo(page, `#/analysis?moves=${moves}`);
      await page.getByRole("tab", { name: "Review" }).click();
      await eventually(() => page.locator(".review-departure").allTextContents()).toEqual([sentence]);
    }
  });
});
