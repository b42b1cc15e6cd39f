import { expect, test } from "vitest";
import { solveInMemory } from "../src/endgame/in-memory.ts";
import { parseMaterial } from "../src/endgame/material.ts";
import { parseFen } from "../src/notation/fen.ts";
import { STUDIES } from "../src/web/screens/endgames/catalogue.ts";
import {
  boardPieces,
  describeInBrowser,
  eventually,
  expectAccessible,
  openApp,
  playMove,
} from "./harness.ts";

describeInBrowser("endgames", () => {
  test("one practice ending is won, another is spoiled, and the win and the tables are kept", async () => {
    const page = await openApp("#/endgames", { size: "phone" });
    const notice = () => page.locator(".endgame-panel .notice").innerText();
    expect(await page.locator(".endgame-study").count()).toBe(STUDIES.length);
    await page.getByRole("link", { name: "Horse against the bare general" }).click();

    const start = parseFen(STUDIES.find(({ id }) => id === "horse-general").fen);
    const line = solveInMemory(parseMaterial("KNK")).line(start);
    await eventually(notice).toBe("You can mate in 6.");
    for (const [ply, move] of line.entries()) {
      if (ply % 2 === 0) await playMove(page, move);
      else await eventually(async () => (await boardPieces(page))[move.slice(2)]).toBe("black general");
    }
    await eventually(notice).toBe("Red wins: stalemate. You won in 6 moves, which cannot be bettered.");

    await page.getByRole("button", { name: "Endings" }).click();
    await page.getByRole("link", { name: "Pawn against a badly placed advisor" }).click();
    await playMove(page, "f0f1");
    await eventually(notice).toBe("K4+1 throws the win away: it is now a draw. P6+1 wins.");
    await expectAccessible(page);
    await page.getByRole("button", { name: "Try another move" }).click();
    await eventually(notice).toBe("You can mate in 7.");

    await page.getByRole("button", { name: "Endings" }).click();
    await page.reload();
    await page.getByText(`1 of ${STUDIES.length} passed`).waitFor();
    await page.getByText("Tables kept on this device: 3").waitFor();
    await expectAccessible(page);
  });

  test("the analysis board gives each move's result, hands the tables to the engine, and finds a mate", async () => {
    const page = await openApp("#/analysis?fen=9/9/3ak4/9/9/9/9/9/9/N2K5+w");
    await page.getByRole("tab", { name: "Endgame" }).click();
    const table = page.getByRole("region", { name: "Endgame table" });
    await eventually(() => table.getByRole("status").innerText()).toBe("Red mates in 19");
    await eventually(() => table.locator("[data-move=a0b2]").innerText()).toMatch(/Win in 19/);
    await page.getByText("#19").first().waitFor();
    await table.locator("[data-move=a0b2]").click();
    await eventually(() => table.locator("[data-move]").first().innerText()).toMatch(/Loss in 18/);

    await page.evaluate(() => location.assign("#/analysis?fen=3k4C/4N4/b2a5/9/R8/9/9/9/3K5/9+w"));
    await eventually(async () => (await boardPieces(page)).i9).toBe("red cannon");
    await page.getByRole("tab", { name: "Endgame" }).click();
    await page.getByRole("button", { name: "Find mate" }).click();
    const solver = page.getByRole("region", { name: "Mate solver" });
    await eventually(() => solver.innerText()).toMatch(
      /Red mates in 2.*Proved shortest, quiet moves included.*R9\+2/s,
    );
    await expectAccessible(page);
  });
});
