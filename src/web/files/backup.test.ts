import { readFileSync } from "node:fs";
import { expect, test, vi } from "vitest";
import { readGames } from "../../formats/read.ts";
import { INITIAL_FEN } from "../../notation/fen.ts";
import { emptyLibrary, type LibraryPage } from "../../testing/library.ts";
import { randomTree } from "../../testing/trees.ts";
import { isBackup } from "./backup-reader.ts";
import { inputOfBytes } from "./inputs.ts";

const fixture = (version: number) =>
  readFileSync(new URL(`fixtures/backup-v${version}.json`, import.meta.url), "utf8");
const line = (moves: string, tags = {}) => ({
  tags,
  fen: INITIAL_FEN,
  moves: moves.split(" ").map((move) => ({ move })),
});
const changes = (some = {}) => ({ added: 0, updated: 0, kept: 0, copied: 0, ...some });
const note = (text: string) => ({ version: 1, text });

const RECORDS = [
  { ...randomTree(1, 80).game.toRecord(), tags: { Red: " 甲  乙 ", Date: "last spring", Result: "*" } },
  { ...line("h2e2 h9g7"), comment: 'two\n\n  paragraphs "}]\\' },
  { tags: { Title: "卷一" }, fen: "9/9/9/9/9/9/9/9/9/9 w - - 0 1", moves: [] },
  line("c3c4"),
];

async function filled(): Promise<LibraryPage> {
  const page = await emptyLibrary();
  const ids = RECORDS.map((record) => page.saveGame(undefined, record, "analysed").id);
  await page.addToCollection(await page.createCollection("Picked"), ids.slice(0, 2), 0);
  await page.deleteGames([{ id: ids[3] }]);
  await new page.Records("note", 1).put("a", note("first"));
  return page;
}

test("a backup comes back exactly as it was written, and a second time adds nothing", async () => {
  const backup = await (await filled()).backUp();
  expect(JSON.parse(backup).games.map(({ filing: _, ...record }) => record)).toEqual(RECORDS);
  expect(readGames(backup).games.map(({ moves }) => moves)).toEqual(RECORDS.map(({ moves }) => moves));
  const other = await emptyLibrary();
  expect(await other.restore(backup)).toMatchObject({
    games: changes({ added: 4 }),
    records: changes({ added: 1 }),
  });
  expect(await other.restore(backup)).toMatchObject({
    games: changes({ kept: 4 }),
    records: changes({ kept: 1 }),
  });
  expect(JSON.parse(await other.backUp())).toEqual(JSON.parse(backup));
});

test("the newer record wins either way, though the devices' clocks disagree", async () => {
  const a = await filled();
  const old = await a.backUp();
  const b = await emptyLibrary();
  await b.restore(old);
  const clock = vi.spyOn(Date, "now").mockReturnValue(1000);
  await new b.Records("note", 1).put("a", note("second"));
  clock.mockRestore();
  expect((await b.restore(old)).records).toEqual(changes({ kept: 1 }));
  expect((await a.restore(await b.backUp())).records).toEqual(changes({ updated: 1 }));
  expect(await new a.Records("note", 1).get("a")).toEqual(note("second"));
});

test("an ancestor adds nothing after any number of edits, and brings a deleted game back", async () => {
  const page = await emptyLibrary();
  let ref = page.saveGame(undefined, line("h2e2"), "played");
  const backup = await page.backUp();
  for (let edit = 0; edit < 30; edit++)
    ref = page.saveGame(ref, line("c3c4", { Round: `${edit}` }), "played");
  expect((await page.restore(backup)).games).toEqual(changes({ kept: 1 }));
  await page.deleteGames([ref]);
  expect((await page.restore(backup)).games).toEqual(changes({ added: 1 }));
  expect((await page.loadGame(ref.id))?.record).toEqual(line("c3c4", { Round: "29" }));
});

test("a real conflict keeps both, once, with the copy marked and each review with its version", async () => {
  const a = await emptyLibrary();
  const first = a.saveGame(undefined, line("h2e2"), "played");
  const b = await emptyLibrary();
  await b.restore(await a.backUp());
  b.saveGame(first, line("h2e2 h7e7"), "played");
  await b.saveReview(first.id, note("b"));
  const second = a.saveGame(first, line("h2e2 h9g7"), "played");
  await a.saveReview(first.id, note("a"));
  await new Promise((resolve) => setTimeout(resolve, 5));
  await b.saveReview(first.id, note("b again"));
  expect((await b.restore(await a.backUp())).games).toEqual(changes({ copied: 1 }));
  a.saveGame(second, line("h2e2 h9g7 h0g2"), "played");
  expect((await b.restore(await a.backUp())).games).toEqual(changes({ updated: 1 }));
  const { games } = await b.findGames({}, { by: "moves" });
  expect(games.map(({ plies, copyOf }) => [plies, copyOf])).toEqual([
    [2, undefined],
    [3, first.id],
  ]);
  expect(await Promise.all(games.map(({ id }) => b.loadReview(id)))).toEqual([note("b again"), note("a")]);
});

test("where version 1 has forgotten the ancestry, the content tells it", async () => {
  const version = (token: string, moves: string) =>
    JSON.stringify({
      format: "qiju-library",
      version: 1,
      games: [line(moves)],
      filings: [{ id: "g", revisions: ["first", token], origin: "played", savedAt: 1 }],
    });
  const page = await emptyLibrary();
  await page.restore(version("b", "h2e2 h9g7"));
  expect((await page.restore(version("a", "h2e2"))).games).toEqual(changes({ kept: 1 }));
  expect((await page.restore(version("c", "h2e2 h9g7 h0g2"))).games).toEqual(changes({ updated: 1 }));
  expect((await page.restore(version("d", "h2e2 h7e7"))).games).toEqual(changes({ copied: 1 }));
});

const SAVED_AS = {
  "as written": (text: string) => Buffer.from(text),
  "with a byte order mark and CRLF": (text: string) => Buffer.from(`\ufeff${text.replaceAll("\n", "\r\n")}`),
  "in UTF-16": (text: string) => Buffer.from(`\ufeff${text}`, "utf16le"),
  "indented, with its keys sorted": (text: string) =>
    Buffer.from(JSON.stringify(Object.fromEntries(Object.entries(JSON.parse(text)).sort()), null, 2)),
};

test.each([1, 2].flatMap((version) => Object.keys(SAVED_AS).map((way) => [version, way] as const)))(
  "a backup of version %i opens %s",
  async (version, way) => {
    const page = await emptyLibrary();
    const bytes = SAVED_AS[way](fixture(version));
    expect(isBackup(inputOfBytes("", bytes))).toBe(true);
    expect(await page.restore(bytes)).toMatchObject({
      games: { added: 2 },
      records: { added: 3 },
      faults: [],
    });
    expect(JSON.parse(await page.backUp())).toEqual(JSON.parse(fixture(2)));
  },
);

test("a damaged game is named, and the others are restored; so are those before a cut", async () => {
  const backup = await (await filled()).backUp();
  const damaged = await (await emptyLibrary()).restore(backup.replace(/"move":"\w+"/, '"move":"a0a5"'));
  expect(damaged).toMatchObject({
    games: { added: 3 },
    faults: [{ message: expect.stringMatching(/^game 1: .*a0a5/) }],
  });
  const cut = await (await emptyLibrary()).restore(backup.slice(0, backup.indexOf("卷一")));
  expect(cut).toMatchObject({ games: { added: 2 }, faults: [{ code: "backup.damaged" }] });
});

test("a later version changes nothing, and other JSON is left to the readers", async () => {
  const page = await emptyLibrary();
  await expect(page.restore(fixture(2).replace('"version":2', '"version":3'))).rejects.toThrow(/not 3/);
  expect(await page.findIds({})).toEqual([]);
  expect(isBackup(inputOfBytes("", Buffer.from('{"games":[]}')))).toBe(false);
});
