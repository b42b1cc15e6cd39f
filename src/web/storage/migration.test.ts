import { readFileSync } from "node:fs";
import { openDB } from "idb";
import { expect, test, vi } from "vitest";
import { newDevice, openPage } from "../../testing/library.ts";

const dump = JSON.parse(
  readFileSync(new URL("../../../e2e/fixtures/database-v1.json", import.meta.url), "utf8"),
);
const GAMES = 700;

async function libraryOfVersion1() {
  newDevice();
  const many = (rows) => Array.from({ length: GAMES }, (_, n) => ({ ...rows[n % 2], id: `g${n}` }));
  const stores = { ...dump, games: many(dump.games), contents: many(dump.contents) };
  const connection = await openDB("qiju", 1, {
    upgrade(database) {
      for (const [name, rows] of Object.entries(stores)) {
        const store = database.createObjectStore(name, { keyPath: "id" });
        for (const row of rows) store.put(row);
      }
    },
  });
  connection.close();
  return stores;
}

// In the records, in the first step of games, and in the last.
test.each([2, 200, 650])(
  "a migration that fails at write %i loses nothing, and the next page ends it",
  async (failing) => {
    const stores = await libraryOfVersion1();
    const { put } = IDBObjectStore.prototype;
    let writes = 0;
    const broken = vi.spyOn(IDBObjectStore.prototype, "put").mockImplementation(function (...args) {
      if (++writes === failing) throw new DOMException("full", "QuotaExceededError");
      return put.apply(this, args);
    });
    await expect(openPage()).rejects.toThrow("full");
    broken.mockRestore();

    const page = await openPage();
    const { games, records, collections, sources } = JSON.parse(await page.backUp());
    const expected = stores.games.map(({ tags: _t, fen: _f, plies: _p, ...filing }, n) => ({
      ...JSON.parse(stores.contents[n].json),
      filing,
    }));
    const byId = (list) => Object.fromEntries(list.map((game) => [game.filing.id, game]));
    expect([games.length, byId(games)]).toEqual([GAMES, byId(expected)]);
    expect(records.map(({ json }) => json)).toEqual(
      [...dump.drills, ...dump.reviews, ...dump.solved].map(({ json }) => json),
    );
    expect([collections, sources]).toEqual([dump.collections, dump.sources]);
    expect(await (await page.database()).count("contents")).toBe(0);
  },
);
