import { readFileSync } from "node:fs";
import { afterAll, expect, test, vi } from "vitest";

const fixture = (name) => readFileSync(new URL(`fixtures/${name}`, import.meta.url), "utf8");
const KEPT = JSON.parse(fixture("kept-v1.json"));
const stored = Object.fromEntries(KEPT.map((kept) => [`qiju.friend.${kept.game}`, JSON.stringify(kept)]));

vi.stubGlobal("addEventListener", () => undefined);
vi.stubGlobal("location", { hash: "" });
vi.stubGlobal("localStorage", {
  ...stored,
  "qiju.friend.spoilt": "{",
  getItem: (key) => stored[key] ?? null,
});
afterAll(() => vi.unstubAllGlobals());

const { keptGames } = await import("../../live-view/friend-games.ts");
const { encodeShare } = await import("../../files/share.ts");
const { openLetter } = await import("./postal.ts");
const [{ letter }] = KEPT;

test("the games and the letter of version 1 open whole", () => {
  expect(keptGames()).toEqual(KEPT);
  expect(openLetter(fixture("letter-v1.txt"))).toEqual(letter);
});

test.each([
  ["an illegal move", { log: [["red", { type: "move", move: "a0a9" }]] }],
  ["a resignation out of turn", { log: [["black", { type: "resign" }]] }],
  ["an impossible start", { terms: { ...letter.terms, fen: "9/9" } }],
  ["an endless name", { names: { red: "x".repeat(41), black: "" } }],
  ["the id of a live game", { game: KEPT[1].game }],
])("a letter with %s is refused", (_, change) => {
  expect(openLetter(encodeShare(JSON.stringify({ ...letter, ...change })))).toBe("damaged");
});

test("a letter of a later version is named as such", () => {
  expect(openLetter(fixture("letter-v1.txt").replace(/^1/, "2"))).toBe("later-release");
});
