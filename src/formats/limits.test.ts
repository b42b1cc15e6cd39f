import { zlibSync } from "fflate";
import { expect, test } from "vitest";
import { fixture } from "../testing/fixtures.ts";
import { countMoves, expectRoundTrip, mainLine } from "../testing/games.ts";
import { LIMITS } from "./limits.ts";
import { readGames, streamGames } from "./read.ts";

const SHUFFLE = ["h0g2", "h9g7", "g2h0", "g7h9"];

/** Each variation has two moves, and the second has a variation of its own. */
function nested(depth) {
  const levels = Array.from({ length: depth }, (_, i) => `(${SHUFFLE[i % 4]} ${SHUFFLE[(i + 1) % 4]} `);
  return `h0g2 ${levels.join("")}${")".repeat(depth)} h9g7 *`;
}

test("nesting up to the limit is read and written", () => {
  const { games, problems } = readGames(nested(LIMITS.nesting));
  expect([countMoves(games[0]), problems]).toEqual([2 * LIMITS.nesting + 2, []]);
  for (const format of ["pgn", "xqf", "dhtmlxq", "text", "json"]) expectRoundTrip(games, { format });
  expect(countMoves(structuredClone(games[0]))).toBe(2 * LIMITS.nesting + 2);
});

test("deeper nesting is refused, and costs only the rest of its game", () => {
  const { games, problems } = readGames(`${nested(20_000)}\n[Event "next"]\n1. c3c4 *`);
  expect(problems).toMatchObject([{ code: "limit", game: 1, line: 1 }]);
  expect(mainLine(games[1])).toBe("c3c4");
  expect(readGames(`{"games":[{"moves":${"[".repeat(100_000)}`).problems).toMatchObject([{ code: "limit" }]);
});

test("a game with too many tags is refused", () => {
  const tags = Array.from({ length: LIMITS.tags + 1 }, (_, i) => `[T${i} "x"]\n`).join("");
  expect(readGames(tags).problems).toMatchObject([{ code: "limit", line: LIMITS.tags + 1 }]);
});

test("only so many problems are listed for a game", () => {
  const { problems } = readGames(`1. h2e2 ${"(1. a0a9) ".repeat(2 * LIMITS.problems)}`);
  expect([problems.length, problems.at(-1).code]).toEqual([LIMITS.problems + 1, "too-many-problems"]);
});

test("a file past the size limit is refused unread", () => {
  expect(readGames(new Uint8Array(LIMITS.fileBytes + 1)).problems).toMatchObject([{ code: "limit" }]);
});

test("an endless line ends the stream, and the games before it are kept", async () => {
  function* chunks() {
    yield fixture("chinese.pgn");
    for (;;) yield Buffer.alloc(2 ** 20, "x");
  }
  const items = [];
  for await (const item of streamGames(chunks(), { encoding: "utf-8" })) items.push(item);
  expect(items).toMatchObject([{ game: { tags: { Red: "甲" } } }, { problems: [{ code: "limit" }] }]);
});

function patched(name, offset, value) {
  const bytes = fixture(name);
  bytes.writeUInt32LE(value, offset);
  return bytes;
}

test.each([
  ["v10.xqf", 1028, "truncated"],
  ["v2.cbr", 2218, "truncated"],
  ["v3.cbl", 60, "truncated"],
  ["old.cbl", 16, "limit"],
])("a length that %s claims at %i is not believed", (name, offset, code) => {
  expect(readGames(patched(name, offset, 0xfffffff0)).problems).toMatchObject([{ severity: "error", code }]);
});

test("a stream that inflates past its claim is stopped", () => {
  const bomb = Buffer.concat([
    patched("old.cbl", 16, 100).subarray(0, 20),
    zlibSync(new Uint8Array(2 ** 23), { level: 1 }),
  ]);
  expect(readGames(bomb).problems[0]).toMatchObject({ code: "damaged", byte: 20 + 4096 });
});
