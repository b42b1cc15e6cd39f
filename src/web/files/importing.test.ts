import { strToU8, zipSync } from "fflate";
import { expect, test, vi } from "vitest";
import { emptyLibrary, pgn } from "../../testing/library.ts";

const XU = { Red: "廣東 許銀川", Black: "呂欽" };
const FILES = {
  "Xu/1999/a.pgn": pgn(XU, "1. h2e2 {first} h9g7"),
  "Xu/1999/b.pgn": pgn({ Red: "胡荣华", Black: "吕钦" }, "1. h2e2 h9g7"),
  "Xu/2000/cup/c.pgn": pgn(
    { Red: "许银川", Black: "广东吕钦", Site: "广州" },
    "1. h2e2 {second} h9g7 (1... h7e7)",
  ),
  "Xu/2000/cup/d.pgn": pgn(XU, "1. c3c4"),
  "Xu/2000/broken.xqf": "XQ",
  "Xu/photo.jpg": "not a game",
};
const ZIP = zipSync(Object.fromEntries(Object.entries(FILES).map(([path, text]) => [path, strToU8(text)])));

test.each([
  ["Xu", FILES],
  ["games.zip", { "games.zip": ZIP }],
])(
  "%s becomes one collection with chapters, its twins merged and its bad files listed",
  async (name, files) => {
    const page = await emptyLibrary();
    const imported = await page.importFiles(files);
    expect(imported).toMatchObject({
      name,
      games: 3,
      duplicates: 1,
      skipped: 1,
      badFiles: [{ path: "2000/broken.xqf" }],
    });
    await page.importFiles(files);
    const { shelves } = await page.loadShelves();
    expect(shelves.filter(({ collection }) => collection)).toMatchObject([
      {
        games: 3,
        chapters: [
          ["1999", 2],
          ["2000", 1],
          ["2000/cup", 1],
        ],
      },
    ]);
    expect((await page.loadGame(imported.first!.id))?.record).toMatchObject({
      tags: { ...XU, Site: "广州" },
      moves: [{ comment: "first\n\nsecond" }, { move: "h9g7", variations: [[{ move: "h7e7" }]] }],
    });
    expect(await page.findIds({ collection: imported.collection, chapter: "2000" })).toHaveLength(1);
  },
);

test("a game that the library has is listed once, in both collections, and outlives either", async () => {
  const page = await emptyLibrary();
  const first = await page.importFiles({ "a.pgn": FILES["Xu/1999/a.pgn"] + FILES["Xu/1999/b.pgn"] });
  const second = await page.importFiles({ "c.pgn": FILES["Xu/2000/cup/c.pgn"] });
  expect(second).toMatchObject({ games: 0, duplicates: 1, first: { id: first.first!.id } });
  await page.deleteCollection(first.collection);
  await page.emptyBin(Infinity);
  expect(await page.findIds({})).toEqual([first.first!.id]);
  expect(await page.findIds({ collection: second.collection })).toEqual([first.first!.id]);
});

test("pasted texts share one collection, in order; a bare FEN is not stored", async () => {
  const page = await emptyLibrary();
  const ids = [];
  for (const text of ["1. h2e2", "1. c3c4", "1. h2e2", "1. g3g4"])
    ids.push((await page.paste(text)).first?.id);
  expect(await page.paste("4k4/9/9/9/9/9/9/9/9/R2K5 w")).toMatchObject({
    position: expect.stringMatching(/^4k4/),
  });
  expect(await page.findIds({ collection: "pasted" })).toEqual([...new Set(ids)]);
  expect((await page.loadShelves()).shelves.filter(({ collection }) => collection)).toHaveLength(1);
});

test("a cancelled import leaves the library as it was", async () => {
  const page = await emptyLibrary();
  const kept = await page.importFiles({ "a.pgn": FILES["Xu/1999/a.pgn"] });
  const many = Array.from({ length: 3000 }, (_, n) => pgn({ Red: `P${n}` }, "1. a3a4")).join("");
  // Progress is reported by the clock, which here ticks at every look.
  let now = Date.now();
  const clock = vi.spyOn(Date, "now").mockImplementation(() => (now += 1));
  const untilSomeAreStored = async () => (await page.findIds({})).length < 100;
  const { collection, cancelled } = await page.importFiles(
    { "b.pgn": FILES["Xu/1999/a.pgn"] + many },
    untilSomeAreStored,
  );
  clock.mockRestore();
  expect(cancelled).toBe(true);
  await page.dropCollection(collection);
  expect(await page.findIds({})).toEqual([kept.first!.id]);
  expect(await page.readAll("collections")).toHaveLength(1);
});

test("a paste leaves in the bin the pasted games that were deleted with their collection", async () => {
  const page = await emptyLibrary();
  const paste = async (text) => (await page.paste(text)).first?.id;
  const [again, gone] = [await paste("1. h2e2"), await paste("1. c3c4")];
  await page.deleteCollection("pasted");
  await paste("1. h2e2");
  const added = await paste("1. g3g4");
  expect(await page.findIds({ collection: "pasted" })).toEqual([again, added]);
  expect(await page.findIds({ collection: "bin" })).toEqual([gone]);
});

test("games that were removed from a collection go back to their places and chapters", async () => {
  const page = await emptyLibrary();
  const { collection } = await page.importFiles(FILES);
  const state = async () => [await page.findIds({ collection }), await page.loadShelves()];
  const before = await state();
  const putBack = await page.removeFromCollection(collection, (await page.findIds({ collection })).reverse());
  expect(await page.findIds({ collection })).toEqual([]);
  await putBack();
  expect(await state()).toEqual(before);
});
