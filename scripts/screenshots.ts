// Redraws the README's pictures from the built app. Usage: npx tsx scripts/screenshots.ts [FOLDER]
// The machine needs a Chinese font, such as Debian's fonts-noto-cjk.
import { mkdirSync } from "node:fs";
import { join } from "node:path";
import type { BrowserContextOptions, Page } from "playwright-core";
import { clickPoint, launchChromium, SIZES, withSettings } from "../e2e/browser.ts";
import { LiveGame } from "../src/game/live.ts";
import { playersOf } from "../src/game/players.ts";
import { loadEngine } from "../src/node/engine.ts";
import { writeWhole } from "../src/node/files.ts";
import { packagePath } from "../src/node/package.ts";
import { serveApp } from "../src/node/server.ts";
import { INITIAL_FEN } from "../src/notation/fen.ts";
import { newEntry } from "../src/web/live-view/entry.ts";
import { formatSitting } from "../src/web/screens/play/sitting.ts";

const LEVELS = { red: 9, black: 6 };
const PHONE: BrowserContextOptions = { ...SIZES.phone, deviceScaleFactor: 2 };

/** A seeded game between two levels, as if a person had played Red with the clocks running. */
function sampleGame(plies: number): LiveGame {
  const engine = loadEngine();
  const timeControl = { initialMs: 600_000, incrementMs: 5000 };
  const live = LiveGame.start({
    fen: INITIAL_FEN,
    players: playersOf({ red: "human", black: LEVELS.black }),
    timeControl,
  });
  let nowMs = 0;
  while (live.game.cursor.ply < plies && !live.outcome) {
    const { move } = engine.search({
      moves: live.game.movesTo(),
      level: LEVELS[live.turn],
      seed: 3,
      useBook: true,
    });
    nowMs += live.turn === "red" ? 17_000 : 9000;
    if (move) live.play(move, nowMs);
  }
  live.setSuspended(true, nowMs);
  return live;
}

const folder = process.argv[2] ?? packagePath("docs/images");
const server = await serveApp(packagePath("dist/web"), 0);
const browser = await launchChromium();

async function open(
  route: string,
  options: BrowserContextOptions,
  settings: Record<string, unknown> = {},
  live?: LiveGame,
): Promise<Page> {
  const page = await browser.newPage({
    ...options,
    ...withSettings(server.url, settings),
    reducedMotion: "reduce",
  });
  page.setDefaultTimeout(180_000);
  const sitting =
    live && formatSitting({ live, orientation: "red", entry: newEntry(), attended: false, keptMs: 0 });
  if (sitting) await page.addInitScript((text) => sessionStorage.setItem("qiju.play", text), sitting);
  await page.goto(server.url + route);
  await page.locator(".layout-board").waitFor();
  return page;
}

async function shoot(page: Page): Promise<Buffer> {
  await page.mouse.move(0, 0);
  const picture = await page.screenshot({ type: "jpeg", quality: 82 });
  await page.close();
  return picture;
}

async function play(options: BrowserContextOptions, settings?: Record<string, unknown>): Promise<Buffer> {
  const live = sampleGame(20);
  const page = await open("#/play", options, settings, live);
  const { position } = live.game;
  const horseMove = position
    .legalMoves()
    .find((move) => position.pieceAt(move.slice(0, 2))?.role === "horse");
  if (horseMove) await clickPoint(page, horseMove.slice(0, 2));
  return shoot(page);
}

async function review(): Promise<Buffer> {
  const moves = sampleGame(70).game.movesTo().join();
  const page = await open(`#/analysis?review=1&moves=${moves}`, { ...SIZES.desktop, colorScheme: "dark" });
  const mistakes = page.locator(".review-sentence");
  await mistakes.first().waitFor();
  await mistakes.filter({ hasText: /loses/i }).or(mistakes.last()).first().click();
  await page.getByText(/^Depth \d\d/).waitFor();
  return shoot(page);
}

async function stepped(route: string, options: BrowserContextOptions, steps: number): Promise<Buffer> {
  const page = await open(route, options);
  for (let i = 0; i < steps; i++) await page.getByRole("button", { name: "Step forward" }).click();
  return shoot(page);
}

async function sideBySide(pictures: Buffer[]): Promise<Buffer> {
  const page = await browser.newPage({ viewport: { width: 1280, height: 800 } });
  const images = pictures.map(
    (picture) => `<img src="data:image/jpeg;base64,${picture.toString("base64")}">`,
  );
  await page.setContent(`<style>
    body { display: flex; justify-content: space-evenly; align-items: center; height: 100vh; margin: 0; background: #e6e0d5 }
    img { height: 728px; border: 6px solid #2a2622; border-radius: 18px }
  </style>${images.join("")}`);
  return shoot(page);
}

async function phones(): Promise<Buffer> {
  const puzzle = await open(
    "#/drills?set=starter",
    { ...PHONE, locale: "zh-TW", colorScheme: "dark" },
    { boardStyle: "jade" },
  );
  return sideBySide([
    await play({ ...PHONE, locale: "zh-CN" }, { pieceSet: "simplified" }),
    await shoot(puzzle),
    await stepped("#/queens", PHONE, 17),
  ]);
}

const PICTURES: Record<string, () => Promise<Buffer>> = {
  play: () => play(SIZES.desktop),
  review,
  phones,
  lab: () => stepped("#/lab", SIZES.desktop, 60),
};

try {
  mkdirSync(folder, { recursive: true });
  for (const [name, draw] of Object.entries(PICTURES)) {
    const path = join(folder, `${name}.jpg`);
    writeWhole(path, await draw());
    console.log(path);
  }
} finally {
  await Promise.all([browser.close(), server.close()]);
}
