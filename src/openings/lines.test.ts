import fc from "fast-check";
import { expect, test } from "vitest";
import { encodeMove } from "../rules/codes.ts";
import { Position } from "../rules/position.ts";
import { randomTree } from "../testing/trees.ts";
import { positionKey } from "./key.ts";
import { encodeLines, lineStart, PositionFinder } from "./lines.ts";
import { MoveTally, sortableDate } from "./tally.ts";

const keyOf = (position: Position) => positionKey(position.toBoard()).key;

test("the finder agrees with the keys of positions that are set up afresh", () => {
  const start = lineStart(Position.initial().toBoard());
  const property = fc.property(fc.integer(), (seed) => {
    const { game, nodes } = randomTree(seed, 150);
    const { moves } = game.toRecord();
    const codes = encodeLines(moves);
    const everywhere = new Set(nodes.map((node) => keyOf(game.positionAt(node))));
    const mainLine = [game.root, ...game.lineThrough(game.root)].map((node) => keyOf(game.positionAt(node)));
    const larger = randomTree(seed, 200);
    for (const node of larger.nodes) {
      const own = larger.game.positionAt(node);
      const position = node.id % 2 ? own : own.mirrored();
      const finder = new PositionFinder(position.toBoard());
      expect(finder.find(start, codes, 0, moves.length)).toBe(mainLine.indexOf(keyOf(position)));
      expect(finder.find(start, codes, 0, moves.length, codes.length) >= 0).toBe(
        everywhere.has(keyOf(position)),
      );
    }
  });
  fc.assert(property, { numRuns: 10 });
});

test("in a symmetric position mirrored moves count together, under the commoner", () => {
  const tally = new MoveTally(true);
  tally.add(encodeMove("c3c4"), "1-0", "2001");
  tally.add(encodeMove("c3c4"), "*", "");
  tally.add(encodeMove("g3g4"), "0-1", "2003-05");
  tally.add(0, "1/2-1/2", "2009");
  expect(tally.moves()).toEqual([
    { move: "c3c4", games: 3, redWins: 1, draws: 0, blackWins: 1, lastPlayed: "2003-05" },
  ]);
  expect(tally.total).toEqual({ games: 4, redWins: 1, draws: 1, blackWins: 1 });
});

test.each([
  ["2008.06.??", "2008-06"],
  ["20080614", "2008-06-14"],
  ["1995年10月7日晚", "1995-10-07"],
  ["14/6/2008", "2008-06-14"],
  ["1990-00-00", "1990"],
  ["????.??.??", ""],
])("the date %s sorts as %s", (text, date) => expect(sortableDate(text)).toBe(date));
