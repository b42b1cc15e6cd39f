import { execFileSync } from "node:child_process";
import { expect, test } from "vitest";
import { startQiju } from "../src/testing/cli.ts";
import { findFairyStockfish } from "../src/testing/programs.ts";
import { describeInBrowser, eventually, expectAccessible, openApp, playMove } from "./harness.ts";
import { press, waitForPlies } from "./play-steps.ts";
import { button, chooseFromMenu, goTo } from "./study.ts";

const fairy = findFairyStockfish();

describeInBrowser("outside engines", () => {
  test.skipIf(!fairy)("Fairy-Stockfish analyses, is killed, recovers, reviews and plays", async () => {
    const server = startQiju(["serve", "--port", "0", "--no-open", "--engine", fairy!]);
    await server.says(/is running/);
    const baseUrl = server.stdout.trim();
    const [name] = (await (await fetch(`${baseUrl}server.json`)).json()).services.engines.names;
    expect(name).toMatch(/^Fairy-Stockfish/);
    const settings = { notation: "iccs", "analysis.engine": false, "analysis.lines": 2, thinkingMs: 1000 };
    const page = await openApp("#/analysis?moves=h2e2,h9g7,e2e6", {
      baseUrl,
      settings,
      allowErrors: /WebSocket connection/,
    });
    const children = () =>
      execFileSync("pgrep", ["-P", String(server.child.pid)], { encoding: "utf8" }).trim();
    const bestMove = () => page.locator(".engine-lines .move").first().textContent();

    await page.keyboard.press("End");
    await chooseFromMenu(page, "Engine options", name);
    await page.getByRole("switch", { name: "Engine" }).click();
    await eventually(bestMove).toContain("g7e6");
    expect(await page.locator(".engine-status").textContent()).toContain(name);

    const first = children();
    process.kill(Number(first), "SIGKILL");
    await page.getByText(`${name} crashed. It is being started again.`).first().waitFor();
    await server.says(/ended by SIGKILL; starting it again/);
    await playMove(page, "g7e6");
    await eventually(() => page.locator(".engine-lines strong").count()).toBe(2);
    await eventually(() => page.locator(".engine-score").textContent()).toMatch(/^[-−]\d/);
    expect(children()).not.toBe(first);
    await page.getByRole("switch", { name: "Engine" }).click();

    await page.getByRole("tab", { name: "Review" }).click();
    await button(page, "Review the game").click();
    await page.getByText(`Reviewed by ${name}`).waitFor();
    const sentence = page.locator(".review-sentence", { hasText: "e2e6" });
    expect(await sentence.textContent()).toMatch(/loses the cannon on e6/);
    await expectAccessible(page);

    await goTo(page, "#/play");
    await press(page, "New game");
    await page.getByRole("combobox", { name: "Black" }).selectOption({ label: name });
    await press(page, "Start");
    await playMove(page, "h2e2");
    await waitForPlies(page, 2);
    await page.reload();
    await page.getByText(name).first().waitFor();

    // Without the server the game waits, and says why.
    await playMove(page, "b0c2");
    await waitForPlies(page, 4);
    await server.kill("SIGTERM");
    await playMove(page, "a0a1");
    await page.getByText(`${name} is out of reach.`).waitFor();
    const again = startQiju(["serve", "--port", new URL(baseUrl).port, "--no-open", "--engine", fairy!]);
    await again.says(/is running/);
    await press(page, "Try again");
    await waitForPlies(page, 6);
  });
});
