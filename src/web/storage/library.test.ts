import fc from "fast-check";
import { beforeAll, expect, test, vi } from "vitest";
import { seededRandom } from "../../base/random.ts";
import { formatFen, INITIAL_FEN } from "../../notation/fen.ts";
import { Position } from "../../rules/position.ts";
import { emptyLibrary, type LibraryPage, openPage, pgn } from "../../testing/library.ts";
import { parseQuery } from "./search.ts";

const line = (moves: string, tags = {}) => ({
  tags,
  fen: INITIAL_FEN,
  moves: moves.split(" ").map((move) => ({ move })),
});
const after = (moves: readonly string[]) =>
  moves.reduce((position, move) => position.play(move), Position.initial());
const board = (position: Position) => formatFen(position).split(" ", 2).join(" ");
const mirror = (move: string) => move.replace(/[a-i]/g, (file) => "ihgfedcba"[file.charCodeAt(0) - 97]);

test("the explorer's counts equal a plain recount", async () => {
  const random = seededRandom(7);
  const pick = <T>(items: readonly T[]): T => items[Math.floor(random() * items.length)];
  // Few moves, so that games transpose, repeat and mirror each other.
  const FEW = ["h2e2", "h0g2", "g2h0", "g3g4", "e2e6", "h9g7", "g7h9", "g6g5"].flatMap((move) => [
    move,
    mirror(move),
  ]);
  const games = Array.from({ length: 250 }, (_, n) => {
    const moves: string[] = [];
    const positions = [Position.initial()];
    for (let ply = pick([1, 3, 6, 9]); ply > 0; ply--) {
      const move = pick(
        positions
          .at(-1)!
          .legalMoves()
          .filter((each) => FEW.includes(each)),
      );
      if (move) positions.push(positions.at(-1)!.play(move));
      if (move) moves.push(move);
    }
    const tags = {
      Red: `R${n}`,
      Black: pick(["許銀川", "广东许银川", "吕钦"]),
      Result: pick(["1-0", "0-1", "1/2-1/2", "*"]),
      Date: `${1990 + (n % 30)}`,
    };
    return { moves, boards: positions.map(board), tags };
  });
  const page = await emptyLibrary();
  // Stored twice, as version 1 did with an archive's duplicates.
  await page.write({
    games: await Promise.all(
      [...games, ...games.slice(0, 50)].map(async ({ moves, tags }, n) =>
        (await import("./pack.ts")).packGame(line(moves.join(" "), tags), {
          id: `${n}`,
          revisions: [`${n}`],
          origin: "imported",
          savedAt: 0,
        }),
      ),
    ),
  });
  const property = fc.asyncProperty(
    fc.constantFrom(...games),
    fc.nat(9),
    fc.boolean(),
    async (game, ply, onlyXu) => {
      const position = after(game.moves.slice(0, ply));
      const [own, other] = [board(position), board(position.mirrored())];
      const reached = games.flatMap(({ moves, boards, tags }) => {
        const at = boards.findIndex((each) => each === own || each === other);
        if (at < 0 || (onlyXu && tags.Black === "吕钦")) return [];
        return { tags, next: moves[at] && (boards[at] === own ? moves[at] : mirror(moves[at])) };
      });
      const found = await page.explore(
        formatFen(position),
        onlyXu ? { player: "许银川", side: "black" } : {},
      );
      expect(found.games).toBe(reached.length);
      expect(found.moves.reduce((sum, { games }) => sum + games, 0)).toBe(
        reached.filter(({ next }) => next).length,
      );
      for (const counted of found.moves) {
        const played = reached.filter(
          ({ next }) => next === counted.move || (own === other && next === mirror(counted.move)),
        );
        const ended = (result: string) => played.filter(({ tags }) => tags.Result === result).length;
        const lastPlayed = played
          .map(({ tags }) => tags.Date)
          .sort()
          .at(-1);
        expect(counted).toEqual({
          move: counted.move,
          games: played.length,
          redWins: ended("1-0"),
          draws: ended("1/2-1/2"),
          blackWins: ended("0-1"),
          lastPlayed,
        });
      }
    },
  );
  await fc.assert(property, { numRuns: 60 });
});

let archive: LibraryPage;
beforeAll(async () => {
  archive = await emptyLibrary();
  await archive.importFiles({
    "games.pgn": [
      pgn(
        {
          Round: "a",
          Red: "廣東許銀川",
          Black: "王斌",
          Event: "五羊盃",
          Date: "1999.01.02",
          Result: "1-0",
        },
        "1. h2e2 h9g7",
      ),
      pgn(
        {
          Round: "b",
          Red: "王斌斌",
          Black: "许银川",
          Event: "个人赛",
          Date: "2008年5月",
          Result: "0-1",
        },
        "1. c3c4 g6g5 (1... b7c7)",
      ),
      pgn({ Round: "c", Red: "Lại Lý Huynh", Black: "广东 许银川", Date: "2010", Result: "1-0" }, "1. b2e2"),
    ].join(""),
  });
});

const rounds = async (...args: Parameters<LibraryPage["findGames"]>) =>
  (await archive.findGames(...args)).games.map(({ tags }) => tags.Round).join("");

test.each([
  ["player:许银川", "abc"],
  ["player:許銀川 side:black", "bc"],
  ["player:許銀川 result:won", "ab"],
  ["black: 许银川 result:lost", "c"],
  ["player:王斌", "a"],
  ["player:王", "ab"],
  ["lai huynh", "c"],
  ["event:五羊杯 year:-1999", "a"],
  ["year:2008-2010", "bc"],
  ["opening:E4", "b"],
  ["opening:B01-C10", "a"],
  ["opening:進左馬", "a"],
  ['opening:"phao dau"', "ac"],
  [`black:许银川 ${board(after(["h2e2"]))}`, "c"],
  [board(after(["h2e2"])).split(" ")[0], "ac"],
  [board(after(["g3g4", "h7g7"])), "b"],
])("%s finds %s", async (query, found) => expect(await rounds(parseQuery(query))).toBe(found));

test("results are sorted by any column, paged, and completed from either script", async () => {
  expect(await rounds({}, { by: "date", descending: true })).toBe("cba");
  expect(await rounds({}, { by: "opening" })).toBe("cab");
  expect(await rounds({}, { by: "moves" }, 0, 2)).toBe("ca");
  expect(await archive.complete("player", "銀")).toEqual([["许银川", 3]]);
  expect(await archive.findGames({ fen: "9/9/9/9/9/9/9/9/9/9" })).toMatchObject({
    refusal: { code: "setup.missing-general" },
  });
});

test("the bin keeps games, collections and records until their time is up", async () => {
  const page = await emptyLibrary();
  const notes = new page.Records("note", 1);
  const { collection } = await page.importFiles({ "a.pgn": pgn({}, "1. h2e2") + pgn({}, "1. c3c4") });
  const mine = page.saveGame(undefined, line("a3a4"), "played");
  const other = page.saveGame(undefined, line("i3i4"), "played");
  await page.addToCollection(collection, [mine.id], 2);
  await notes.put("a", { version: 1 });
  const everything = await page.findIds({});
  const discard = () =>
    Promise.all([page.deleteCollection(collection), page.deleteGames([other]), notes.discard(["a"])]);

  const before = Date.now() - 1;
  const waysBack = await discard();
  expect([await page.findIds({}), await notes.get("a"), await page.loadGame(other.id)]).toEqual([
    [mine.id],
    undefined,
    undefined,
  ]);
  await page.emptyBin(before);
  for (const bringBack of waysBack) await bringBack();
  expect([await page.findIds({}), await notes.get("a")]).toEqual([everything, { version: 1 }]);

  await discard();
  await page.emptyBin(Date.now());
  const left = JSON.parse(await page.backUp());
  expect(left).toMatchObject({ games: [{ filing: { id: mine.id } }], collections: [], records: [] });
  expect(await (await page.database()).count("bodies")).toBe(1);
});

test("a collection that is merged into another becomes its last chapter", async () => {
  const page = await emptyLibrary();
  const a = await page.importFiles({ "a.pgn": pgn({}, "1. h2e2") + pgn({}, "1. c3c4") });
  const b = await page.importFiles({ "b.pgn": pgn({}, "1. a3a4") + pgn({}, "1. c3c4") });
  await page.mergeCollection(b.collection, a.collection, "b", 2);
  expect(await page.loadShelves()).toMatchObject({
    binned: [],
    shelves: [{ games: 3 }, {}, {}, { games: 3, chapters: [["b", 1]] }, { games: 0 }],
  });
  expect((await page.findIds({ collection: a.collection })).at(-1)).toBe(b.first!.id);
});

test("of two tabs' versions the second becomes a marked copy with the review, and goes on there", async () => {
  const first = await emptyLibrary();
  const opened = first.saveGame(undefined, line("h2e2"), "analysed");
  await first.saveReview(opened.id, { version: 1 });
  const second = await openPage();
  first.saveGame(opened, line("h2e2 h9g7"), "analysed");
  await first.unsaved();
  const ref = second.saveGame(
    second.saveGame(opened, line("h2e2 h7e7"), "analysed"),
    line("h2e2 h7e7 h0g2"),
    "analysed",
  );
  const { games } = await second.findGames({}, { by: "moves" });
  expect(games).toMatchObject([
    { id: opened.id, plies: 2 },
    { id: second.currentId(ref), plies: 3, copyOf: opened.id },
  ]);
  expect(await second.loadReview(games[1].id)).toEqual({ version: 1 });
});

test("the first save asks for persistent storage, and much work brings a reminder", async () => {
  const persist = vi.fn(async () => true);
  const kept = new Map<string, string>();
  vi.stubGlobal("navigator", { storage: { persist } });
  vi.stubGlobal("localStorage", {
    getItem: (key) => kept.get(key) ?? null,
    setItem: (key, value) => kept.set(key, value),
  });
  const page = await emptyLibrary();
  const isDueAfterReload = () => openPage().then(async () => (await import("./reminder.ts")).backupDue.value);
  expect(persist).not.toHaveBeenCalled();
  for (let n = 0; n < 19; n++) page.saveGame(undefined, line("h2e2"), "played");
  expect([persist.mock.calls.length, await isDueAfterReload()]).toEqual([1, false]);
  page.saveGame(undefined, line("h2e2"), "played");
  expect(await isDueAfterReload()).toBe(true);
  (await import("./reminder.ts")).noteBackup();
  expect(await isDueAfterReload()).toBe(false);
  vi.unstubAllGlobals();
});

test.each(["en", "zh-Hans", "zh-Hant", "vi"])(
  "my games with one side leave out the computer's moves (%s)",
  async (language) => {
    const { play } = await import(`../locales/${language}/play.ts`);
    const page = await emptyLibrary();
    page.saveGame(undefined, line("h2e2 h9g7", { Red: play.player, Black: play.engineName(3) }), "played");
    page.saveGame(undefined, line("c3c4 b7c7", { Red: play.engineName(10), Black: "Mei" }), "played");
    for (const [side, move] of [
      ["red", "h2e2"],
      ["black", "c3c4"],
    ] as const) {
      const { moves } = await page.explore(INITIAL_FEN, { collection: "played", side }, 0);
      expect(moves).toMatchObject([{ move, games: 1 }]);
    }
  },
);
