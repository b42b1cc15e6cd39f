import fc from "fast-check";
import { expect, test } from "vitest";
import { Position } from "../../rules/position.ts";
import { randomTree } from "../../testing/trees.ts";
import { packGame, positionKey } from "./pack.ts";

const filing = { id: "a", revisions: ["1"], origin: "imported" as const, savedAt: 0 };

test("the index holds the position at every node, as set up afresh", () => {
  const property = fc.property(fc.integer(), (seed) => {
    const { game, nodes } = randomTree(seed, 150);
    const plain = Float64Array.from(nodes, (node) => positionKey(game.positionAt(node).toBoard()));
    expect(packGame(game.toRecord(), filing).content.positions.sort()).toEqual(plain.sort());
  });
  fc.assert(property, { numRuns: 10 });
});

test("keys stay what stored libraries were indexed with", () => {
  expect(positionKey(Position.initial().toBoard())).toMatchInlineSnapshot(`2193665712185047`);
});

test("a chapter heading is stored without positions", () => {
  const { content } = packGame(
    { tags: {}, fen: "9/9/9/9/9/9/9/9/9/9 w", comment: "卷一", moves: [] },
    filing,
  );
  expect(content.positions.length).toBe(0);
  expect(JSON.parse(content.json).comment).toBe("卷一");
});
