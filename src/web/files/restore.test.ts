import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { readGames } from "../../formats/read.ts";
import { INITIAL_FEN } from "../../notation/fen.ts";
import { randomTree } from "../../testing/trees.ts";
import { writeBackup } from "../storage/backup-format.ts";
import { packGame } from "../storage/pack.ts";
import { readBackup } from "./restore.ts";

const fixture = readFileSync(new URL("fixtures/backup-v1.json", import.meta.url), "utf8");

const records = [
  { ...randomTree(1, 80).game.toRecord(), tags: { Red: " 甲  乙 ", Date: "last spring", Result: "*" } },
  {
    tags: {},
    fen: INITIAL_FEN,
    comment: "two\n\n  paragraphs",
    moves: randomTree(2, 80).game.toRecord().moves,
  },
  { tags: { Title: "卷一" }, fen: "9/9/9/9/9/9/9/9/9/9 w - - 0 1", moves: [] },
];
const library = {
  games: records.map((record, index) =>
    packGame(record, {
      id: `g${index}`,
      revisions: ["a", "b"],
      origin: "imported",
      savedAt: 5,
      collection: "c",
      index,
    }),
  ),
  collections: [{ id: "c", name: "manual.pgn", savedAt: 5 }],
  sources: [],
  reviews: [],
  drills: [],
  solved: [{ id: "puzzle:x", json: '{"version":1}' }],
};

test("a backup comes back exactly as it was written", () => {
  expect(readBackup(writeBackup(library))).toEqual({ batch: library, faults: [] });
});

test("the readers of the command line find the games of a backup", () => {
  expect(readGames(writeBackup(library)).games.map(({ moves }) => moves)).toEqual(
    records.map(({ moves }) => moves),
  );
});

test.each([
  ["as written", Buffer.from(fixture)],
  ["with a byte order mark and CRLF", Buffer.from(`\ufeff${fixture.replaceAll("\n", "\r\n")}`)],
  ["in UTF-16", Buffer.from(`\ufeff${fixture}`, "utf16le")],
])("a backup of version 1 opens %s", (_, bytes) => {
  const { batch, faults } = readBackup(bytes)!;
  expect(faults).toEqual([]);
  expect(batch.games?.map(({ summary }) => summary.origin).sort()).toEqual(["imported", "imported"]);
  for (const store of ["collections", "sources", "reviews", "drills", "solved"] as const) {
    expect(batch[store]?.length, store).toBeGreaterThan(0);
  }
});

test("a damaged game is named, and the others are restored", () => {
  const { batch, faults } = readBackup(writeBackup(library).replace(/"move":"\w+"/, '"move":"a0a5"'))!;
  expect(batch.games?.map(({ summary }) => summary.id)).toEqual(["g1", "g2"]);
  expect(faults).toMatchObject([{ message: expect.stringMatching(/^game 1: .*a0a5/) }]);
});

test.each([
  [fixture.slice(0, -40), /cut short/],
  [fixture.replace('"version":1', '"version":2'), /version 1, not 2/],
  [fixture.replace('"origin":"imported"', '"origin":7'), /filings\.0\.origin/],
])("a backup that cannot be read says why (%#)", (text, message) => {
  expect(() => readBackup(text)).toThrow(message);
});

test("other JSON is left to the readers", () => {
  expect(readBackup('{"games":[]}')).toBeUndefined();
});
