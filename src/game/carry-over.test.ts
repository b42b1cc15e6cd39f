import fc from "fast-check";
import { expect, test } from "vitest";
import { carryOver } from "./carry-over.ts";
import { Game } from "./game.ts";
import { mirrorGame } from "./mirror.ts";

/** Steps back, comments, or plays one of the first few moves, so that two such games have lines in common. */
const games = fc.array(fc.integer({ min: -2, max: 2 }), { maxLength: 25 }).map((steps) => {
  const game = new Game();
  for (const [n, step] of steps.entries()) {
    if (step === -2) game.setComment(game.cursor, `note ${n}`);
    else if (step === -1) game.back();
    else if (game.position.legalMoves()[step]) game.play(game.position.legalMoves()[step]);
  }
  return game;
});

const lines = (node = new Game().root, path = ""): string[] =>
  [`${path} ${node.comment}`, ...node.children.flatMap((child) => lines(child, path + child.move))].sort();
const mainLine = (game: Game) => game.lineThrough(game.root).map(({ move }) => move);

function played(moves: string): Game {
  const game = new Game();
  game.playLine(moves.split(" "));
  return game;
}

test("an untouched game becomes the new reading, in one step that undoes and redoes", () => {
  fc.assert(
    fc.property(games, games, (before, after) => {
      const game = Game.fromRecord(before.toRecord());
      game.asOneEdit(() => carryOver(game, before.toRecord(), after.toRecord()));
      const changed = game.toRecord();
      expect([lines(game.root), mainLine(game)]).toEqual([lines(after.root), mainLine(after)]);
      game.undo();
      expect([game.toRecord(), game.canUndo]).toEqual([before.toRecord(), false]);
      game.redo();
      expect(game.toRecord()).toEqual(changed);
    }),
  );
});

test("a dropped line stays as a variation if it holds the user's comment, and the reader's own remark goes", () => {
  const before = played("h2e2 h9g7 h0i2");
  before.setComment(before.nodeAt([0]), "Unread: x");
  const game = Game.fromRecord(before.toRecord());
  game.setComment(game.nodeAt([0]), "Unread: x\nmine");
  game.setComment(game.nodeAt([0, 0, 0]), "also mine");
  carryOver(game, before.toRecord(), played("h2e2 h9g7 h0g2 i9h9").toRecord());
  expect(game.toRecord().moves).toEqual([
    { move: "h2e2", comment: "mine" },
    { move: "h9g7" },
    { move: "h0g2", variations: [[{ move: "h0i2", comment: "also mine" }]] },
    { move: "i9h9" },
  ]);
});

test("a game mirrored twice is itself, variations and all", () => {
  expect(mainLine(mirrorGame(played("h2e2 h9g7")))).toEqual(["b2e2", "b9c7"]);
  fc.assert(
    fc.property(
      games,
      (game) => void expect(mirrorGame(mirrorGame(game)).toRecord()).toEqual(game.toRecord()),
    ),
  );
});
