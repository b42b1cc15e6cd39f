import { readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { qiju, scratchFolder } from "../testing/cli.ts";

test("prints a part of a theme, under the theme's name", () => {
  const args = "worksheet --theme iron-bolt --from 2 --count 3 --language zh-Hant".split(" ");
  const { stdout } = qiju(args);
  expect(stdout).toContain("<title>鐵門栓</title>");
  expect([stdout.match(/<figure>/g).length, stdout.match(/步殺/g).length]).toEqual([3, 3]);
});

test("prints what it can of a damaged file, and writes nothing when there is nothing to print", () => {
  const cwd = scratchFolder();
  writeFileSync(join(cwd, "in.pgn"), "1. h2e2 h9g7 2. a0a5 *\n");
  expect(qiju(["worksheet", "in.pgn"], { cwd })).toMatchObject({
    status: 1,
    stdout: expect.stringContaining("After 1... H8+7"),
  });
  expect(qiju(["worksheet", "in.pgn", "--from", "2", "-o", "out.html"], { cwd })).toMatchObject({
    status: 1,
    stderr: expect.stringContaining("the input has 1 record"),
  });
  for (const args of [[], ["in.pgn", "-o", "in.pgn"], ["in.pgn", "-o", "out.pdf"]])
    expect(qiju(["worksheet", ...args], { cwd }).status).toBe(2);
  expect(readdirSync(cwd)).toEqual(["in.pgn"]);
});
