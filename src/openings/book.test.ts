import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { seededRandom } from "../base/random.ts";
import { shippedBook } from "../node/engine.ts";
import { Position } from "../rules/position.ts";
import { qiju, scratchFolder } from "../testing/cli.ts";
import { Book, chooseBookMove } from "./book.ts";

const GAMES = ["1-0 h2e2 h9g7", "1/2-1/2 b2e2 b9c7", "0-1 h2e2 h7e7"];

function expectTheThreeGames(book: Book) {
  const start = Position.initial();
  expect(book.moves(start)).toEqual([
    { move: "h2e2", games: 2, redWins: 1, draws: 0, blackWins: 1 },
    { move: "b2e2", games: 1, redWins: 0, draws: 1, blackWins: 0 },
  ]);
  expect(book.moves(start.play("h2e2"))[0]).toEqual({
    move: "h9g7",
    games: 2,
    redWins: 1,
    draws: 1,
    blackWins: 0,
  });
  expect(book.moves(start.play("b2e2")).map(({ move }) => move)).toEqual(["b9c7", "b7e7"]);
  expect(book.moves(start.play("a0a1"))).toEqual([]);
}

test("qiju book counts moves and results, and merges mirror images", () => {
  const cwd = scratchFolder();
  const pgn = GAMES.map((game) => game.split(" ")).map(
    ([result, ...moves]) => `[Result "${result}"]\n${moves.join(" ")} ${result}\n`,
  );
  writeFileSync(join(cwd, "games.pgn"), pgn.join("\n"));
  expect(qiju(["book", "games.pgn", "-o", "out.book", "--min-games", "1"], { cwd }).status).toBe(0);
  expectTheThreeGames(new Book(readFileSync(join(cwd, "out.book"))));
  expect(qiju(["book", "games.pgn", "-o", "none.book"], { cwd })).toMatchObject({
    status: 1,
    stderr: expect.stringMatching(/min-games/),
  });
  expect(qiju(["book", "games.pgn", "-o", "games.pgn", "--min-games", "1"], { cwd }).stderr).toMatch(/input/);
});

test("a book of format version 1 still opens", () => {
  expectTheThreeGames(new Book(readFileSync(new URL("fixtures/v1.book", import.meta.url))));
});

test("the shipped book is small, and gives varied openings", () => {
  expect(shippedBook().length).toBeLessThan(400_000);
  const book = new Book(shippedBook());
  const random = seededRandom(1);
  const openings = Array.from({ length: 50 }, () => {
    let position = Position.initial();
    return Array.from({ length: 8 }, () => {
      const move = chooseBookMove(book.moves(position), position.turn, random);
      if (move) position = position.play(move);
      return move;
    }).join();
  });
  expect(new Set(openings).size).toBeGreaterThan(35);
});

test("with less theory, the commonest reply is chosen far less often", () => {
  const replies = new Book(shippedBook()).moves(Position.initial().play("h2e2"));
  const random = seededRandom(1);
  const [strict, loose] = [1, 0.4].map(
    (theory) =>
      Array.from({ length: 1000 }, () => chooseBookMove(replies, "black", random, theory)).filter(
        (move) => move === replies[0].move,
      ).length,
  );
  expect(loose).toBeLessThan(strict / 2);
});
