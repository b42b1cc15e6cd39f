import fc from "fast-check";
import { expect, test } from "vitest";
import { parseFen } from "../notation/fen.ts";
import { randomTree } from "../testing/trees.ts";
import { Game } from "./game.ts";
import { outline, type Row } from "./outline.ts";
import { nodesTo } from "./tree.ts";

const shown = (rows: Row[]) =>
  rows.flatMap((row) =>
    row.kind === "line" ? row.nodes : row.kind === "pair" ? [row.red ?? [], row.black ?? []].flat() : [],
  );

const sketch = (row: Row) => {
  if (row.kind === "comment") return `{${row.node.comment}}`;
  if (row.kind === "pair") return `${row.red?.move ?? "…"} ${row.black?.move ?? "…"}`;
  return `${">".repeat(row.depth)} ${row.nodes.map(({ move }) => move).join(" ")}`;
};

test("a variation or a comment splits a row of the main line, and a variation's own follow its move", () => {
  const inner = { move: "b9c7", variations: [[{ move: "h7e7" }]] };
  const game = Game.fromRecord({
    tags: {},
    fen: "rnbakabnr/9/1c5c1/p1p1p1p1p/9/9/P1P1P1P1P/1C5C1/9/RNBAKABNR w",
    moves: [
      { move: "h2e2", variations: [[{ move: "b2e2" }, inner, { move: "b0c2" }]] },
      { move: "h9g7" },
      { move: "h0g2", comment: "solid" },
      { move: "i9h9" },
    ],
  });
  expect(outline(game.root, game.root, true).map(sketch)).toEqual([
    "h2e2 …",
    "> b2e2 b9c7",
    ">> h7e7",
    "> b0c2",
    "… h9g7",
    "h0g2 …",
    "{solid}",
    "… i9h9",
  ]);
});

test("Black's move stands in Black's column when Black starts", () => {
  const game = new Game(parseFen("3k5/9/9/9/9/9/9/9/9/R3K4 b"));
  game.playLine(["d9d8", "a0a1", "d8d9"]);
  expect(outline(game.root, game.root, false).map(sketch)).toEqual(["… d9d8", "a0a1 d8d9"]);
});

test("a small tree shows every move once", () => {
  const property = fc.property(fc.integer(), (seed) => {
    const { game, nodes } = randomTree(seed, 120);
    const ids = shown(outline(game.root, game.root, true)).map(({ id }) => id);
    expect(ids.sort((a, b) => a - b)).toEqual(nodes.slice(1).map(({ id }) => id));
  });
  fc.assert(property, { numRuns: 10 });
});

test("a large tree shows a small part of itself, which holds the way to the cursor and every way on", () => {
  const { game, nodes } = randomTree(7, 6000);
  for (const cursor of nodes.filter((_, index) => index % 37 === 0)) {
    const visible = new Set(shown(outline(game.root, cursor, true)));
    expect([...nodesTo(cursor), ...cursor.children].filter((node) => !visible.has(node)).length).toBe(0);
    expect(visible.size).toBeLessThan(600);
  }
});
