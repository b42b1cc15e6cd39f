// What docs/commands.md promises of every command.
import { readdirSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { qiju, scratchFolder, startQiju } from "../testing/cli.ts";

const FEN = "3k5/9/9/9/9/9/9/9/R8/4K4 w";

test("a closed pipe ends work that never yields, before its next step", async () => {
  const folder = scratchFolder();
  const run = startQiju(["endgame", "build", "KPKAA", "--dir", folder]);
  run.child.stdout.destroy();
  expect(await run.status).toBe(0);
  expect(run.stderr).toContain("3 tables to build");
  expect(run.stderr).not.toContain("EPIPE");
  expect(readdirSync(folder)).toEqual(["KPK.qjt"]);
});

test.each(["perft 2", "judge a1a2", "diagram", "mate", "endgame probe"])(
  "%s reads --fen - from standard input",
  (command) => {
    const fen = command === "endgame probe" ? FEN.replace("R8", "9") : FEN;
    const args = [...command.split(" "), "--fen"];
    const { stdout } = qiju([...args, fen]);
    expect(qiju([...args, "-"], { input: `\ufeff${fen}\r\n` })).toMatchObject({ status: 0, stdout });
  },
);

test.each([
  "judge --fen - -",
  "play --fen -",
  "book - -o -",
  "train - -o -",
  "selfplay -o -",
  "match qiju qiju -o -",
  "queens count 8 --checkpoint -",
  "endgame build KRK --dir -",
])("%s is wrong usage, and makes no file called -", (command) => {
  const cwd = scratchFolder();
  expect(qiju(command.split(" "), { cwd, input: FEN })).toMatchObject({ status: 2, stdout: "" });
  expect(readdirSync(cwd)).toEqual([]);
});

test.skipIf(process.platform === "win32")("a private file stays private when it is replaced", () => {
  const path = join(scratchFolder(), "game.pgn");
  writeFileSync(path, "", { mode: 0o600 });
  expect(qiju(["convert", "-", "-o", path], { input: "1. h2e2" }).status).toBe(0);
  expect(statSync(path).mode & 0o777).toBe(0o600);
});
