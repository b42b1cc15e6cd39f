import { expect, test } from "vitest";
import { loadEngine } from "../src/node/engine.ts";
import { parseFen } from "../src/notation/fen.ts";
import { Position } from "../src/rules/position.ts";
import { Referee } from "../src/rules/referee.ts";
import { pointCentre } from "./browser.ts";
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
import {
  expectBoardAfter,
  listedMoves,
  OUT_OF_BOOK,
  openGame,
  playMoves,
  press,
  undoWhileThinking,
  waitForPlies,
} from "./play-steps.ts";

describeInBrowser("against the computer", () => {
  test("a whole game with clocks is played to its end by touch, and opens for analysis", async () => {
    const page = await openApp("", { size: "phone", settings: { animation: false } });
    await press(page, "New game");
    await page.getByRole("combobox", { name: "Black" }).selectOption("1");
    await page.getByLabel("Time for each side").selectOption("30");
    await press(page, "Start");

    const engine = loadEngine();
    let moves: string[] = [];
    const verdict = () => new Referee(Position.initial(), moves).verdict();
    while (!verdict()) {
      moves.push(engine.search({ moves, nodes: 20_000 }).move!);
      await playMove(page, moves.at(-1)!);
      if (!verdict()) moves = await waitForPlies(page, moves.length + 1);
    }
    expect(verdict()!.result).toBe("1-0");
    await page.getByRole("heading", { name: `Red wins: ${verdict()!.reason}` }).waitFor();
    await expectBoardAfter(page, moves);
    expect(await page.locator(".play-clock.running, .liftable").count()).toBe(0);
    await expectAccessible(page);

    await page.getByRole("link", { name: "Analyse" }).click();
    await page.locator("[data-screen=analysis] .board").waitFor();
    await expectBoardAfter(page, moves);
  });

  test("undo while it thinks brings one reply, to the new move; earlier moves can be browsed", async () => {
    const page = await openGame({ black: 12, fen: OUT_OF_BOOK, settings: { thinkingMs: 30_000 } });
    expect(await page.evaluate(() => crossOriginIsolated)).toBe(true);
    await undoWhileThinking(page);
    expect(page.workers().length).toBeGreaterThanOrEqual(2);

    const hint = await page.locator("[data-arrow]").getAttribute("data-arrow");
    await playMove(page, hint!);
    await eventually(() => page.locator(".play-depth").textContent()).toMatch(/depth \d+ [+−#]?\d/);
    await page.locator("[data-move=b2e2]").click();
    await expectBoardAfter(page, ["b2e2"], OUT_OF_BOOK);
    await press(page, "Move now");
    const moves = await waitForPlies(page, 4);
    await expectBoardAfter(page, ["b2e2"], OUT_OF_BOOK);
    await press(page, "Back to the game");
    await expectBoardAfter(page, moves, OUT_OF_BOOK);
  });

  test("as Black with a handicap: undo gives the move back, and a draw is taken only when it suits", async () => {
    const page = await openGame({ black: 2 });
    await press(page, "New game");
    await press(page, "Swap sides");
    await page.getByLabel("Handicap").check();
    await page.getByLabel("Plays without").selectOption("chariot");
    await expectAccessible(page);
    await press(page, "Start");
    const fen = "rnbakabnr/9/1c5c1/p1p1p1p1p/9/9/P1P1P1P1P/1C5C1/9/1NBAKABNR w";
    const opening = await waitForPlies(page, 1);
    await expectBoardAfter(page, opening, fen);
    expect(await page.locator(".board").getAttribute("data-orientation")).toBe("black");

    await playMove(
      page,
      parseFen(fen)
        .play(opening[0])
        .legalMoves()
        .find((move) => move[1] === "6")!,
    );
    const three = await waitForPlies(page, 3);
    await press(page, "Undo");
    expect(await waitForPlies(page, 1)).toEqual(opening);
    await expectBoardAfter(page, opening, fen);
    await page.getByRole("heading", { name: "Your move" }).waitFor();
    await press(page, "Redo");
    expect(await waitForPlies(page, 3)).toEqual(three);

    await page.goto(`${page.url().split("#")[0]}#/play?fen=2bakab2/9/9/9/9/9/9/9/R8/R2K5 b`);
    await press(page, "Start");
    await press(page, "Offer a draw");
    await page.getByText("The computer declines the draw.").waitFor();
    await page.goto(`${page.url().split("#")[0]}#/play?fen=r2k5/r8/9/9/9/9/9/9/9/2BAKAB2 b`);
    await press(page, "Start");
    await press(page, "Offer a draw");
    await page.getByRole("heading", { name: "Draw: agreed" }).waitFor();
  });

  test("two computers play each other, and wait while paused", async () => {
    const page = await openGame({ red: 4, black: 4, settings: { animation: true } });
    await page.locator("[data-move]").nth(1).waitFor();
    await press(page, "Pause");
    await page.getByRole("heading", { name: "Paused" }).waitFor();
    const moves = await listedMoves(page);
    await page.reload();
    await page.getByRole("heading", { name: "Paused" }).waitFor();
    await expectBoardAfter(page, moves);
    await press(page, "Resume");
    await page.locator("[data-move]").nth(moves.length).waitFor();
  });
});

describeInBrowser("between two people", () => {
  test.each(BOTH_SIZES)("selecting, dragging, undo, redo and flip on a %s", async (size) => {
    const page = await openGame({ size, settings: { notation: "chinese" } });
    await clickPoint(page, "b0");
    await eventually(() =>
      page.locator(".destination").evaluateAll((all) => all.map((point) => point.dataset.point)),
    ).toEqual(["a2", "c2"]);
    await clickPoint(page, "h2");
    await clickPoint(page, "e2");
    await expectBoardAfter(page, ["h2e2"]);
    expect(await page.locator("[data-move]").textContent()).toBe("炮二平五");
    expect(await page.locator("[data-point=h2].moved-from, [data-point=e2].moved-to").count()).toBe(2);

    const [from, to] = [await pointCentre(page, "b7"), await pointCentre(page, "b0")];
    if (size === "desktop") {
      await page.mouse.move(...from);
      await page.mouse.down();
      await page.mouse.move(...to, { steps: 3 });
      await page.mouse.up();
    } else {
      const device = await page.context().newCDPSession(page);
      await device.send("Input.dispatchTouchEvent", {
        type: "touchStart",
        touchPoints: [{ x: from[0], y: from[1] }],
      });
      await device.send("Input.dispatchTouchEvent", {
        type: "touchMove",
        touchPoints: [{ x: to[0], y: to[1] }],
      });
      await device.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
    }
    await expectBoardAfter(page, ["h2e2", "b7b0"]);
    await press(page, "Undo");
    await expectBoardAfter(page, ["h2e2"]);
    await press(page, "Redo");
    await expectBoardAfter(page, ["h2e2", "b7b0"]);
    await page.getByRole("img", { name: "Captured: red horse" }).waitFor();

    await press(page, "Flip");
    await page.locator(".board[data-orientation=black]").waitFor();
    const middle = (await page.locator(".piece[data-square=e2]").boundingBox())!;
    const fileTwo = (await page.locator(".piece[data-square=h0]").boundingBox())!;
    expect(fileTwo.x).toBeLessThan(middle.x);
    expect(fileTwo.y).toBeLessThan(middle.y);

    for (const part of [".board", ".layout-controls", ".play-toolbar", "[data-move=b7b0]"]) {
      const box = (await page.locator(part).boundingBox())!;
      expect(box.y).toBeGreaterThanOrEqual(0);
      expect(box.y + box.height).toBeLessThanOrEqual(page.viewportSize()!.height);
    }
  });

  test.each(BOTH_SIZES)("a reload keeps the game, the clocks and the undo history on a %s", async (size) => {
    const page = await openGame({ size, minutes: 5 });
    const clocks = () => page.getByRole("timer").allTextContents();
    let now = Date.now();
    const wait = (seconds: number) => {
      now += 1000 * seconds;
      return page.clock.setFixedTime(now);
    };
    await wait(0);
    await playMove(page, "h2e2");
    await wait(20);
    await playMove(page, "h9g7");
    await wait(40);
    await playMove(page, "h0g2");
    await eventually(clocks).toEqual(["4:45", "4:30"]);
    await press(page, "Undo");
    await wait(7);

    await page.reload();
    await expectBoardAfter(page, ["h2e2", "h9g7"]);
    expect(await clocks()).toEqual(["4:45", "4:58"]);
    await press(page, "Redo");
    await eventually(clocks).toEqual(["4:45", "4:30"]);
    for (let i = 0; i < 3; i++) await press(page, "Undo");
    await expectBoardAfter(page, []);
    expect(await clocks()).toEqual(["5:00", "5:00"]);
  });

  test("a game ends on time, by resignation or by agreement, and undo retracts it", async () => {
    const page = await openGame({ minutes: 1 });
    await page.clock.install();
    await playMove(page, "h2e2");
    await waitForPlies(page, 1);
    await page.getByRole("heading", { name: "Black to move" }).waitFor();
    // The question lapses with the game, and Undo does not bring it back.
    await press(page, "Resign");
    await page.clock.fastForward(61_000);
    await page.getByRole("heading", { name: "Red wins: time ran out" }).waitFor();
    await press(page, "Undo");
    await page.getByText("Last move: C2.5").waitFor();
    expect(await page.locator("dialog").count()).toBe(0);
    await playMove(page, "h9g7");
    await press(page, "Resign");
    await press(page, "Resign");
    await page.getByRole("heading", { name: "Black wins: resignation" }).waitFor();
    await press(page, "Undo");
    await press(page, "Offer a draw");
    await press(page, "Accept");
    await page.getByRole("heading", { name: "Draw: agreed" }).waitFor();
    expect(await listedMoves(page)).toEqual(["h2e2", "h9g7"]);
  });

  test("the keyboard alone plays, moves are announced, and they sound unless muted", async () => {
    const page = await openGame({
      settings: { sound: true },
      initScript: () => {
        OscillatorNode.prototype.start = () => document.body.setAttribute("data-sounded", "");
        OscillatorNode.prototype.stop = () => {};
      },
    });
    const type = async (keys: string) => {
      for (const key of keys.split(" ")) await page.keyboard.press(key);
    };
    const sounded = () => page.evaluate(() => document.body.hasAttribute("data-sounded"));
    await type("m");
    for (let i = 0; i < 20 && (await page.locator(".board-points:focus").count()) === 0; i++)
      await type("Tab");
    await type("ArrowRight ArrowRight ArrowRight ArrowUp ArrowUp Enter ArrowLeft ArrowLeft ArrowLeft Space");
    await expectBoardAfter(page, ["h2e2"]);
    expect(await page.getByRole("log").textContent()).toContain(
      "red cannon, file 2, rank 3 to file 5, rank 3",
    );
    expect(await sounded()).toBe(false);
    await type("m");
    for (const text of ["炮8平5", "C5+4"]) {
      await page.getByLabel("Type a move").fill(text);
      await type("Enter");
    }
    await expectBoardAfter(page, ["h2e2", "h7e7", "e2e6"]);
    expect(await page.getByRole("log").textContent()).toContain(
      "file 5, rank 3 to file 5, rank 7, takes black pawn, check",
    );
    expect(await page.locator(".checked").getAttribute("data-point")).toBe("e9");
    expect(await sounded()).toBe(true);
  });

  test("one tab runs the game, and another says so and can take it over", async () => {
    const first = await openGame({ minutes: 5, initScript: () => delete Navigator.prototype.locks });
    await playMove(first, "h2e2");
    await waitForPlies(first, 1);
    const second = await first.context().newPage();
    await second.goto(first.url());
    await second.getByText("This game is being played in another tab.").waitFor();
    await playMove(first, "b9c7");
    await expectBoardAfter(second, ["h2e2", "b9c7"]);
    await press(second, "Play here");
    await playMove(second, "h0g2");
    await first.reload();
    await first.getByRole("button", { name: "Play here" }).waitFor();
    await expectBoardAfter(first, ["h2e2", "b9c7", "h0g2"]);
  });

  test.each([
    { width: 360, height: 640 },
    { width: 390, height: 664 },
  ])("at $width×$height each prompt is in view, however the panel is scrolled", async (viewport) => {
    const page = await openGame({ size: "phone", viewport, fen: "3k4n/9/9/9/9/9/9/9/9/4K2R1 w" });
    const scroll = () => page.locator(".layout-panel").evaluate((panel) => panel.scrollTo(0, 1000));
    async function expectInView(selector: string, buttons: number) {
      await scroll();
      const parts = page.locator(`${selector} :is(h2, p, .button)`);
      await eventually(() => page.locator(`${selector} .button`).count()).toBe(buttons);
      // What is clipped, covered or outside the viewport is not found at its own corners.
      const hidden = await parts.evaluateAll((all) =>
        all
          .filter((part) => {
            const { left, right, top, bottom } = part.getBoundingClientRect();
            const corners = [
              document.elementFromPoint(left + 6, top + 2),
              document.elementFromPoint(right - 6, bottom - 2),
            ];
            return !corners.every((found) => part.contains(found));
          })
          .map((part) => part.textContent),
      );
      expect(hidden).toEqual([]);
    }
    await playMoves(page, "h0i0 i9h7 i0h0 h7i9 h0i0 i9h7");
    await press(page, "Offer a draw");
    await expectInView("dialog", 3);
    await press(page, "Decline");
    await scroll();
    await playMove(page, "i0h0");
    await expectInView(".prompt", 2);
    await press(page, "Play it anyway");
    await playMove(page, "h7i9");
    await page.getByRole("heading", { name: "Black wins: perpetual chase" }).waitFor();
    await expectInView(".prompt", 2);
  });

  test("the second half of a double tap does not reach what a dialog or a menu covered", async () => {
    const page = await openGame({ size: "phone", viewport: { width: 360, height: 640 } });
    await page.evaluate(() => {
      window.clicks = [];
      document.addEventListener("click", ({ target }) =>
        window.clicks.push(target.closest("button")?.textContent),
      );
    });
    // The taps carry their own times, so that a slow machine cannot part them.
    const input = await page.context().newCDPSession(page);
    for (const [opener, name] of [
      ["New game", "Start"],
      ["Options", "Pause"],
    ]) {
      await press(page, opener);
      const { x, y } = await page.getByRole("button", { name, exact: true }).boundingBox();
      const now = Date.now() / 1000;
      for (const timestamp of [now, now + 0.13]) {
        await input.send("Input.dispatchTouchEvent", {
          type: "touchStart",
          touchPoints: [{ x: x + 20, y: y + 20 }],
          timestamp,
        });
        await input.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [], timestamp });
        await page.getByRole("button", { name, exact: true }).waitFor({ state: "hidden" });
      }
    }
    await press(page, "Flip");
    expect(await page.evaluate(() => window.clicks)).toEqual([
      "New game",
      "Start",
      "Options",
      "Pause",
      "Flip",
    ]);
  });

  test("a typing error goes with the next move, and a deleted game can still be analysed", async () => {
    const page = await openGame();
    for (const [text, errors] of [
      ["h2h8", 1],
      ["h2e2", 0],
    ] as const) {
      await page.getByLabel("Type a move").fill(text);
      await page.keyboard.press("Enter");
      await eventually(() => page.getByRole("alert").count()).toBe(errors);
    }
    await press(page, "Resign");
    await press(page, "Resign");
    await page.getByRole("link", { name: "Library" }).click();
    await page
      .getByRole("button", { name: /^Delete/ })
      .first()
      .click();
    await page.getByRole("link", { name: "Play", exact: true }).click();
    await page.locator(".play-result a[href*='moves=h2e2']").last().click();
    await page.locator("[data-screen=analysis] .board").waitFor();
    await expectBoardAfter(page, ["h2e2"]);
  });

  test("a link's moves may end in a comma; the person has the move, within the limit for it", async () => {
    const page = await openApp("#/play?moves=h2e2,");
    await page.getByLabel("Time for each side").selectOption("10");
    await page.getByLabel("Limit for a move").selectOption("30");
    await press(page, "Start");
    await page.getByRole("heading", { name: "Your move" }).waitFor();
    await expectBoardAfter(page, [], "rnbakabnr/9/1c5c1/p1p1p1p1p/9/9/P1P1P1P1P/1C2C4/9/RNBAKABNR b");
    expect(await page.locator("[data-side=black] .play-move-clock").textContent()).toBe("0:30");
  });

  test("a link to an impossible position says why, and leaves the game alone", async () => {
    const page = await openGame();
    await playMove(page, "h2e2");
    await page.goto(`${page.url()}#/play?fen=4k4/9/9/9/9/9/9/9/9/4K4 w`);
    await eventually(() => page.getByRole("alert").textContent()).toMatch(/generals face each other/);
    expect(await page.getByRole("button", { name: "Start", exact: true }).isDisabled()).toBe(true);
    await press(page, "Cancel");
    expect((await boardPieces(page)).e2).toBe("red cannon");
  });
});
