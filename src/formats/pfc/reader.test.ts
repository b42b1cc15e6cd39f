import { expect, test } from "vitest";
import { outline } from "../../testing/games.ts";
import { readGames } from "../read.ts";

const FEN = "3k5/9/9/9/9/9/9/9/R8/4K4 w - - 0 1";
const TREE = `<?xml version="1.0" encoding="utf-8"?>
<n version="2" win="1-0" create-time="2021-01-02 03:04:05" m="${FEN}" c="a &lt;b&gt; c&#xA;d">
  <n m="a1a2"><n m="d9d8"/></n>
  <!-- <n m="a1a3"/> -->
  <n c='x > "y"' default="true" m="a1a8"></n>
  <n m="a1d1" c="绝杀" />
</n>`;

test("the chosen reply is the main line, and the others are its variations", () => {
  const { format, games, problems } = readGames(Buffer.from(`\ufeff${TREE}`));
  expect([format, problems]).toEqual(["pfc", []]);
  expect(games).toMatchObject([{ fen: FEN, comment: "a <b> c\nd", tags: { Result: "1-0" } }]);
  expect(outline(games[0].moves)).toBe('a1a8{x > "y"} (a1a2 d9d8) (a1d1{绝杀})');
});

test.each([
  ["cut short", TREE.slice(0, TREE.indexOf("<!--")), "truncated", 3],
  ["a broken tag", TREE.replace('m="a1d1"', "m=a1d1"), "bad-tag", 6],
  ["an illegal move", TREE.replace("d9d8", "d9d7"), "illegal-move", 3],
  ["a node without a move", TREE.replace('m="d9d8"', ""), "unreadable-move", 3],
])("%s is located, and the rest is kept", (_, text, code, line) => {
  const { games, problems } = readGames(text);
  expect(problems).toMatchObject([{ code, line }]);
  expect(outline(games[0].moves)).toContain("a1a2");
});

test("a long game needs no recursion", () => {
  const moves = '<n m="a1a2"><n m="d9d8"><n m="a2a1"><n m="d8d9">'.repeat(5000);
  expect(readGames(`<n m="${FEN}">${moves}${"</n>".repeat(20_001)}`).games[0].moves).toHaveLength(20_000);
});
