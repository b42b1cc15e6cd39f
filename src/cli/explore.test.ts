import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { strToU8, zipSync } from "fflate";
import { expect, test } from "vitest";
import { qiju, scratchFolder } from "../testing/cli.ts";

const pgn = (red, black, result, moves) =>
  strToU8(`[Red "${red}"]\n[Black "${black}"]\n[Result "${result}"]\n\n${moves} ${result}\n`);

test("one player's games with one side, from a zip with a duplicate and a mirror image", () => {
  const path = join(scratchFolder(), "archive.zip");
  const files = {
    "a.pgn": pgn("吕钦", "许银川", "0-1", "1. h2e2 h9g7 2. h0g2"),
    "b/a.pgn": pgn("呂欽", "廣東 許銀川", "0-1", "1. h2e2 h9g7 2. h0g2"),
    "c.pgn": pgn("胡荣华", "許銀川", "1/2-1/2", "1. b2e2 b9c7"),
    "d.pgn": pgn("许银川", "吕钦", "1-0", "1. h2e2 h7e7"),
  };
  writeFileSync(path, zipSync(files));
  const run = qiju([
    "explore",
    path,
    "--player",
    "許銀川",
    "--side",
    "black",
    "--moves",
    "1. 炮二平五",
    "--json",
  ]);
  expect(JSON.parse(run.stdout)).toEqual({
    games: 2,
    opening: { code: "B00", name: "中炮局" },
    moves: [{ move: "h9g7", games: 2, redWins: 0, draws: 1, blackWins: 1 }],
  });
  expect(qiju(["explore", path, "--player", "王天一", "--json"])).toMatchObject({
    status: 0,
    stdout: '{"games":0,"opening":null,"moves":[]}\n',
    stderr: expect.stringContaining("王天一"),
  });
  expect(qiju(["explore", path, "--moves", "h2e2 h2e2"])).toMatchObject({ status: 1, stdout: "" });
  expect(qiju(["explore", path, "--side", "red"])).toMatchObject({ status: 2, stdout: "" });
});

test("convert --name-openings fills the tags", () => {
  const input = pgn("a", "b", "*", "1. b2e2 b7e7 2. b0c2 b9c7 3. a0b0 a9a8 4. c3c4");
  const { stdout } = qiju(["convert", "-", "--to", "json", "--name-openings"], { input });
  expect(JSON.parse(stdout).games[0].tags).toMatchObject({
    ECCO: "D26",
    Opening: "顺炮直车对横车",
    Variation: "红进三兵",
  });
});
