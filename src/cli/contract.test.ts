// What docs/commands.md promises of every command.
import { spawnSync } from "node:child_process";
import { readdirSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { CLI_PATH, qiju, scratchFolder, startQiju } from "../testing/cli.ts";
import { until } from "../testing/running.ts";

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

test.skipIf(process.platform !== "linux").each([
  ["perft 1 > /dev/full", "the disk is full"],
  ["queens list 8 > /dev/full", "the disk is full"],
  ["diagram --to svg > /dev/full", "the disk is full"],
  // The one write fits only in part.
  ["diagram --to svg > board.svg", "the file is too large for this disk or account"],
])("%s fails in the same words as with -o", (line, cause) => {
  const script = `ulimit -f 1; "$0" "$1" ${line}`;
  const options = { cwd: scratchFolder(), encoding: "utf8" };
  expect(spawnSync("sh", ["-c", script, process.execPath, CLI_PATH], options)).toMatchObject({
    status: 1,
    stderr: `qiju: cannot write standard output: ${cause}\n`,
  });
});

test("a rerun removes the temporary file of a killed run, but not that of a live one or the user's", async () => {
  const folder = scratchFolder();
  writeFileSync(join(folder, "out.pgn.12345678.tmp"), "mine");
  const args = ["convert", "-", "--to", "pgn", "-o", join(folder, "out.pgn")];
  const first = startQiju(args);
  const games = '[Game "Chinese Chess"]\n\n1. h2e2 h9g7 *\n\n'.repeat(20_000);
  await new Promise((resolve) => first.child.stdin.write(games, resolve));
  await until(() => readdirSync(folder).length === 2);
  expect(qiju(args, { input: "1. h2e2" }).status).toBe(0);
  await first.kill();
  expect(readdirSync(folder)).toHaveLength(3);
  expect(qiju(args, { input: "1. h2e2" }).status).toBe(0);
  expect(readdirSync(folder).sort()).toEqual(["out.pgn", "out.pgn.12345678.tmp"]);
});
