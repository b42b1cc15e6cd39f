import { expect, test } from "vitest";
import { seededRandom } from "../base/random.ts";
import { fixture } from "../testing/fixtures.ts";
import { readGames } from "./read.ts";
import { writeGames } from "./write.ts";

const random = seededRandom(1);
const noise = Uint8Array.from({ length: 3000 }, () => random() * 256);
const file = (start) => Buffer.concat([Buffer.from(start, "latin1"), noise]);
const messages = (input, name?) => readGames(input, { name }).problems.map(({ message }) => message);

test.each([
  ["\x89PNG\r\n\x1a\n", "a picture"],
  ["\xff\xd8\xff\xdb", "a picture"],
  ["GIF89a", "a picture"],
  ["BM\x36\x10\0\0\0\0\0\0", "a picture"],
  ["RIFF\x10\x20\0\0WEBPVP8 ", "a picture"],
  ["\0\0\0\x18ftypheic", "a picture"],
  ['<?xml version="1.0"?>\n<svg xmlns="">', "a picture"],
  ["%PDF-1.7\n", "a PDF"],
  ["\xd0\xcf\x11\xe0", "an office document"],
  ["7z\xbc\xaf\x27\x1c", "an archive"],
  ["SQLite format 3\0", "opening books"],
])("%j is refused as %s, and for nothing else", (start, kind) => {
  expect(messages(file(start), "game.pgn")).toEqual([expect.stringContaining(kind)]);
});

test.each([".che", ".MXQ", ".ccm", ".chn", ".xqi", ".xgf", ".obk", ".xqb", ".pfBook"])(
  "%s is refused by its name",
  (extension) => {
    for (const content of [file("SQLite format 3\0"), noise, Buffer.from("1 32 1 1 8 8 8 5 0 1 0 1024")])
      expect(messages(content, `a${extension}`)).toEqual([
        expect.stringContaining(`read ${extension} files`),
      ]);
  },
);

test("a game is read whatever its name", () => {
  for (const name of ["v10.xqf", "gbk.pgn"]) expect(messages(fixture(name), "a.che")).toEqual([]);
});

test("an XQF title that runs past its field is kept whole, and another text that does is noted", () => {
  const { bytes } = writeGames(readGames("1. h2e2").games, { format: "xqf" });
  bytes.set([70, ...Buffer.from("t".repeat(70))], 80);
  bytes.set([20, ...Buffer.from("s".repeat(15))], 288);
  expect(readGames(bytes)).toMatchObject({
    games: [{ tags: { Title: "t".repeat(70), Site: "s".repeat(15) } }],
    problems: [{ severity: "note", code: "truncated", byte: 288 }],
  });
});

test("JSON holds no control character that a terminal would obey", () => {
  const { games } = readGames('[Red "a\x9b2J\x7f"]\n1. h2e2 {\x85x\x90}');
  const { text } = writeGames(games, { format: "json" });
  expect(text).not.toMatch(/[\x7f-\x9f]/);
  expect(JSON.parse(text).games).toEqual(games);
});
