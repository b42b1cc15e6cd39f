import { once } from "node:events";
import { readFileSync } from "node:fs";
import { connect, createServer } from "node:net";
import { PNG } from "pngjs";
import { expect, onTestFinished, test } from "vitest";
import { readGames } from "../src/formats/read.ts";
import { packagePath } from "../src/node/package.ts";
import { Relay } from "../src/node/relay/relay.ts";
import { serveApp } from "../src/node/server.ts";
import { scratchFolder, startQiju } from "../src/testing/cli.ts";
import { scanQr } from "../src/testing/qr.ts";
import { describeInBrowser, eventually, expectAccessible, openApp, playMove } from "./harness.ts";
import { expectBoardAfter, listedMoves, press, waitForPlies } from "./play-steps.ts";
import { startStaticHost } from "./static-host.ts";

const MATE = "h2e2 a6a5 e2e6 i6i5 b2b4 g6g5 b4e4".split(" ");
const settings = { animation: false, sound: false };
const NAME = "<b>Ann</b>";

async function serve(port = "0") {
  const server = startQiju(["serve", "--no-open", "--port", port]);
  await server.says(/running/);
  return { url: server.stdout.trim(), kill: () => server.kill() };
}

/** Carries a page's traffic to the server, and can be cut like a cable. */
async function startCable(url) {
  const sockets = new Set();
  let cut = false;
  const cable = createServer((near) => {
    if (cut) return near.destroy();
    const far = connect(Number(new URL(url).port), "127.0.0.1");
    for (const [from, to] of [
      [near, far],
      [far, near],
    ]) {
      sockets.add(from);
      from.on("error", () => undefined).on("close", () => to.destroy());
      from.pipe(to);
    }
  }).listen(0, "127.0.0.1");
  await once(cable, "listening");
  function setCut(value) {
    cut = value;
    if (cut) for (const socket of sockets) socket.destroy();
  }
  onTestFinished(() => {
    setCut(true);
    cable.close();
  });
  return { url: `http://127.0.0.1:${cable.address().port}/`, setCut };
}

async function startInviting(page) {
  await press(page, "New game");
  await page.getByRole("radio", { name: "Invite a friend" }).check();
  await page.getByLabel("Your name").fill(NAME);
}

async function shownLink(page) {
  const field = page.getByRole("dialog").getByRole("textbox", { name: "Link" });
  await eventually(() => field.inputValue()).toContain("#/friend");
  return new URL(await field.inputValue());
}

async function joinAs(name, hash, options) {
  const page = await openApp(hash, { size: "phone", settings, ...options });
  await page.getByText(`${NAME} invites you to play Black.`).waitFor();
  await page.getByLabel("Your name").fill(name);
  await press(page, "Join the game");
  return page;
}

const heading = (page, name) => page.getByRole("heading", { name }).waitFor();
const goTo = (page, hash) => page.evaluate((hash) => location.assign(hash), hash);

/** The library must hold one game, which is returned as it is exported. */
async function savedGame(page) {
  await page.setViewportSize({ width: 1280, height: 800 });
  await goTo(page, "#/library");
  const rows = page.locator('main a[href^="#/analysis?game="]');
  await rows.first().waitFor();
  expect(await rows.count()).toBe(1);
  await rows.click();
  await press(page, "Share and export");
  await page.getByText("This link works only on this computer.").waitFor();
  const [download] = await Promise.all([
    page.waitForEvent("download"),
    press(page, "Save a file to send instead"),
  ]);
  const [{ tags, moves }] = readGames(readFileSync(await download.path())).games;
  return { ...tags, moves: moves.map(({ move }) => move) };
}

describeInBrowser("a game with a friend", () => {
  test("is played to mate on the clock, through a reload, a cut connection and a killed server", async () => {
    const server = await serve();
    const cable = await startCable(server.url);
    const allowErrors = /WebSocket connection/;
    const red = await openApp("", { baseUrl: server.url, settings, allowErrors });
    await startInviting(red);
    await red.getByLabel("Time for each side").selectOption("30");
    await press(red, "Start");
    const black = await joinAs("Bo", (await shownLink(red)).hash, { baseUrl: cable.url, allowErrors });
    await heading(red, "Your move");
    await playMove(red, MATE[0]);
    await playMove(black, MATE[1]);
    await waitForPlies(red, 2);

    await black.reload();
    await waitForPlies(black, 2);
    await playMove(red, MATE[2]);
    await waitForPlies(black, 3);

    cable.setCut(true);
    await heading(black, "Reconnecting…");
    await red.getByText("Away").waitFor();
    await playMove(black, MATE[3]);
    await expectBoardAfter(black, MATE.slice(0, 4));
    expect(await listedMoves(red)).toHaveLength(3);
    cable.setCut(false);
    await waitForPlies(red, 4);

    const clocks = (page) => page.getByRole("timer", { name: "Black's clock" }).textContent();
    const before = await clocks(red);
    expect(before).toMatch(/^(2\d|30):\d\d$/);
    await server.kill();
    await heading(red, "Reconnecting…");
    await playMove(red, MATE[4]);
    expect((await serve(new URL(server.url).port)).url).toBe(server.url);
    await playMove(black, MATE[5]);
    await playMove(red, MATE[6]);

    for (const page of [red, black]) await page.getByText("1–0").waitFor();
    expect(await clocks(black)).toBe(await clocks(red));
    await expectAccessible(black);
    for (const page of [red, black]) {
      const tags = { Red: NAME, Black: "Bo", Result: "1-0", Termination: "checkmate", TimeControl: "1800+5" };
      expect(await savedGame(page)).toMatchObject({ ...tags, moves: MATE });
    }
  }, 300_000);

  // Linux answers on all of 127/8, so a second loopback address can stand in for the local network.
  test.runIf(process.platform === "linux")(
    "is joined by QR code and watched, with a takeback, a draw and a rematch",
    async () => {
      const services = { relay: new Relay(scratchFolder()) };
      const server = await serveApp(packagePath("dist/web"), 0, { lan: ["127.0.0.2"], services });
      onTestFinished(() => server.close());
      const [baseUrl] = server.lanUrls;
      const red = await openApp("", { baseUrl: server.url, settings });
      await startInviting(red);
      await press(red, "Start");
      const { data, width, height } = PNG.sync.read(await red.locator(".qr-code").screenshot());
      const dark = (x, y) => data[4 * (y * width + x)] < 128;
      const scanned = scanQr(
        Array.from({ length: height }, (_, y) => Array.from({ length: width }, (_, x) => dark(x, y))),
      );
      const { href, hash, origin } = await shownLink(red);
      expect([scanned, `${origin}/`]).toEqual([href, baseUrl]);
      const black = await joinAs("", hash, { baseUrl });
      await playMove(red, "h2e2");
      const watcher = await openApp(hash, { baseUrl, settings });
      await watcher.getByText("Someone else has taken the seat.").waitFor();
      await waitForPlies(watcher, 1);
      expect(await watcher.locator(".liftable").count()).toBe(0);

      await press(red, "Take back");
      await press(black, "Accept");
      await playMove(red, "b2e2");
      await expectBoardAfter(watcher, ["b2e2"]);
      await press(black, "Draw");
      await press(red, "Accept");
      await watcher.getByText("½–½").waitFor();
      await press(black, "Rematch");
      await red.getByRole("button", { name: "Accept" }).press("Enter");
      await playMove(black, "c3c4");
      await expectBoardAfter(watcher, ["c3c4"]);
      await heading(red, "Your move");
    },
    300_000,
  );

  test("goes by links on a static host, and a second tab makes no second game", async () => {
    const host = await startStaticHost();
    onTestFinished(() => host.close());
    const options = { baseUrl: host.url, settings };
    const red = await openApp("", options);
    await startInviting(red);
    await red.getByText("so you play by correspondence").waitFor();
    await press(red, "Start");
    await playMove(red, "h2e2");
    const black = await joinAs("Bo", (await shownLink(red)).hash, options);
    await playMove(black, "h9g7");
    const reply = await shownLink(black);

    const tab = await red.context().newPage();
    await tab.goto(reply.href);
    for (const page of [tab, red]) await waitForPlies(page, 2);
    await press(tab, "Resign");
    await press(tab, "Resign");
    const last = await shownLink(tab);
    await press(black, "Close");
    await press(black, "Paste");
    await black.getByLabel("A link from your friend").fill(`I give up: ${last.href}.`);
    await press(black, "Open");
    await black.getByText("0–1").waitFor();
    await goTo(tab, reply.hash);
    await tab.getByText("That link is an earlier one.").waitFor();
    await goTo(tab, reply.hash.slice(0, -20));
    await tab.getByText("This link is cut short or damaged.").waitFor();
    for (const page of [black, red])
      expect(await savedGame(page)).toMatchObject({
        Red: NAME,
        Black: "Bo",
        Result: "0-1",
        moves: ["h2e2", "h9g7"],
      });
  }, 300_000);
});
