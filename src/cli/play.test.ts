import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { readGames } from "../formats/read.ts";
import { qiju, scratchFolder } from "../testing/cli.ts";

function play(args: string[], lines: string[], cwd?: string) {
  const outcome = qiju(["play", ...args], { input: `${lines.join("\n")}\n`, cwd });
  return { ...outcome, fens: outcome.stdout.match(/^\S+ [wb] - - \d+ \d+$/gm) ?? [] };
}

test("undo takes back a move with the computer's reply, and redo plays both again", () => {
  const { status, stdout, fens } = play(
    ["--black", "2"],
    ["fen", "炮二平五", "fen", "undo", "fen", "redo", "fen", "u", "b2 e2", "redo", "hint"],
  );
  expect([status, fens[2], fens[3]]).toEqual([0, fens[0], fens[1]]);
  expect(fens[1]).toMatch(/ w - - \d 2$/);
  expect(stdout.match(/Black played 1\.\.\./g)).toHaveLength(2);
  expect(stdout).toMatch(/There is nothing to redo\.\nHint: \S{4} \([a-i]\d[a-i]\d\)/);
});

test("two people play to a mate, past bad input, and save the game once", () => {
  const folder = scratchFolder();
  const fen = "4k4/R8/9/9/9/9/9/9/1R7/3K5 w";
  const { stdout, stderr } = play(
    ["--black", "human", "--fen", fen],
    ["b1c2", "constructor", "R8+8", "e9e8", "save a b.pgn", "save a b.pgn"],
    folder,
  );
  expect(stdout).toContain("Red played 1. 车八进八 (b1b9). 1-0 Red wins by checkmate.");
  expect(stderr.trim().split("\n")).toEqual([
    expect.stringContaining("b1c2 is illegal"),
    expect.stringContaining("is not a move"),
    expect.stringContaining("the game is over"),
    expect.stringContaining("exists already"),
  ]);
  expect(readGames(readFileSync(join(folder, "a b.pgn"))).games).toMatchObject([
    { tags: { Result: "1-0" }, moves: [{ move: "b1b9" }] },
  ]);
});

test("the computer plays both sides to a verdict", () => {
  const { status, stdout } = play(["--red", "6", "--black", "1", "--seed", "1"], []);
  expect([status, stdout.includes("\x1b")]).toEqual([0, false]);
  expect(stdout).toMatch(/(Red wins|Black wins|Draw) (by|because) /);
});

test("playing Black turns the board, and the computer's first move stays", () => {
  const { stdout } = play(["--red", "1", "--handicap", "chariot"], ["undo", "resign"]);
  expect(stdout).toContain("i   h   g   f   e   d   c   b   a");
  expect(stdout).toMatch(/nothing to undo\.\n1-0 Red wins: Black resigned\.\n$/);
});

test("the clocks and the limit for a move are shown", () => {
  const { stdout } = play(["--black", "1", "--clock", "600+5", "--move-clock", "90"], ["h2e2"]);
  expect(stdout).toContain("Red to move. Red 10:00, Black 10:00, at most 90 s a move.");
  expect(stdout).toContain("Black to move. Red 10:05, Black ");
  expect(play(["--move-clock", "0"], []).status).toBe(2);
});

test("a bad level is wrong usage, and an impossible position is a fault of the input", () => {
  expect(play(["--red", "13"], []).status).toBe(2);
  expect(play(["--fen", "4k4/9/9/9/9/9/9/9/9/4K4 w"], [])).toMatchObject({
    status: 1,
    stderr: expect.stringContaining("face"),
  });
});
