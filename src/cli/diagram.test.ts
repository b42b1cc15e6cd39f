import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { GifReader } from "omggif";
import { expect, test } from "vitest";
import { drawText } from "../diagram/index.ts";
import { Position } from "../rules/index.ts";
import { qiju, scratchFolder } from "../testing/cli.ts";

const GAMES = '[Red "a"]\n1. 炮二平五 马8进7 *\n\n[Red "b"]\n1. 相三进五 卒7进1 2. 马二进三 *\n';

test("draws a chosen ply of a chosen game as text", () => {
  const { stdout } = qiju(["diagram", "-", "--game", "2", "--ply", "1", "--flip"], { input: GAMES });
  expect(stdout).toBe(drawText(Position.initial().play("g0e2"), { lastMove: "g0e2", flipped: true }));
});

test("takes the format from the output's name, and animates a game", () => {
  const cwd = scratchFolder();
  for (const name of ["a.svg", "a.PNG", "a.bmp", "a.gif"])
    qiju(["diagram", "-", "--width", "92", "-o", name], { cwd, input: GAMES });
  const starts = ["a.svg", "a.PNG", "a.bmp"].map((name) =>
    readFileSync(join(cwd, name), "latin1").slice(0, 2),
  );
  expect(starts).toEqual(["<s", "\x89P", "BM"]);
  expect(new GifReader(readFileSync(join(cwd, "a.gif"))).numFrames()).toBe(3);
});

test.each([
  [["g.txt", "-o", "./g.txt"], 2, "never overwritten"],
  [["-o", "a.jpg"], 2, "must end in"],
  [["g.txt", "--game", "3", "-o", "a.svg"], 1, "has 2 games"],
  [["--fen", "9/9 w", "-o", "a.svg"], 1, "2 ranks"],
])("refuses %j and writes nothing", (args, status, message) => {
  const cwd = scratchFolder();
  writeFileSync(join(cwd, "g.txt"), GAMES);
  expect(qiju(["diagram", ...args], { cwd })).toMatchObject({
    status,
    stderr: expect.stringContaining(message),
  });
  expect([readdirSync(cwd), readFileSync(join(cwd, "g.txt"), "utf8")]).toEqual([["g.txt"], GAMES]);
});
