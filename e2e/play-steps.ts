// Steps on the play screen that several test files take.
import type { Page } from "playwright-core";
import { expect } from "vitest";
import { INITIAL_FEN, parseFen } from "../src/notation/fen.ts";
import { Referee } from "../src/rules/referee.ts";
import { type AppOptions, boardPieces, eventually, openApp, playMove } from "./harness.ts";

export interface GameOptions extends AppOptions {
  red?: "human" | number;
  black?: "human" | number;
  minutes?: number;
  fen?: string;
}

/** The start without Black's edge pawn, which takes the computer out of its book. */
export const OUT_OF_BOOK = "rnbakabnr/9/1c5c1/2p1p1p1p/9/9/P1P1P1P1P/1C5C1/9/RNBAKABNR w - - 0 1";

export function press(page: Page, name: string): Promise<void> {
  return page.getByRole("button", { name, exact: true }).last().click();
}

/** Opens a game between two people, unless a side is given a level. */
export async function openGame(options: GameOptions = {}): Promise<Page> {
  const { red = "human", black = "human", minutes = 0, fen, settings, ...rest } = options;
  const choices = { players: { red, black }, minutes, incrementSeconds: 5 };
  const page = await openApp(fen ? `#/play?fen=${encodeURIComponent(fen)}` : "", {
    ...rest,
    settings: { animation: false, sound: false, "play.choices": choices, ...settings },
  });
  if (fen) await press(page, "Start");
  return page;
}

export function listedMoves(page: Page): Promise<string[]> {
  return page.locator("[data-move]").evaluateAll((cells) => cells.map((cell) => cell.dataset.move ?? ""));
}

export async function playMoves(page: Page, moves: string): Promise<void> {
  for (const move of moves.split(" ")) await playMove(page, move);
}

export async function waitForPlies(page: Page, plies: number): Promise<string[]> {
  await eventually(async () => (await listedMoves(page)).length).toBe(plies);
  return listedMoves(page);
}

/** Checks the pieces on the screen against the rules' own replay of the moves. */
export async function expectBoardAfter(
  page: Page,
  moves: string[],
  fen: string = INITIAL_FEN,
): Promise<void> {
  const { pieces } = new Referee(parseFen(fen), moves).position;
  const expected = Object.fromEntries(pieces.map(({ square, color, role }) => [square, `${color} ${role}`]));
  await eventually(() => boardPieces(page)).toEqual(expected);
}

/** Plays h2e2, takes it back while the top level thinks, plays b2e2, and expects one answer to that. */
export async function undoWhileThinking(page: Page): Promise<void> {
  await playMove(page, "h2e2");
  await page.locator(".play-line").waitFor();
  await press(page, "Undo");
  await expectBoardAfter(page, [], OUT_OF_BOOK);
  await playMove(page, "b2e2");
  await page.locator(".play-line").waitFor();
  await press(page, "Move now");
  await page.getByRole("heading", { name: "Your move" }).waitFor();
  // The engine answers in order, so once a hint has come no earlier answer can still be on its way.
  for (const step of [1, 2, 3]) {
    expect(await page.locator("[data-arrow]").count()).toBe(0);
    await press(page, "Hint");
    await page.getByText(`Hint ${step}/3: `).waitFor();
  }
  await page.locator("[data-arrow]").waitFor();
  const moves = await listedMoves(page);
  expect(moves).toEqual(["b2e2", expect.any(String)]);
  await expectBoardAfter(page, moves, OUT_OF_BOOK);
}
