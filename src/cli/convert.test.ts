import { spawn } from "node:child_process";
import { once } from "node:events";
import {
  copyFileSync,
  linkSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  symlinkSync,
  truncateSync,
  writeFileSync,
} from "node:fs";
import { join } from "node:path";
import iconv from "iconv-lite";
import { describe, expect, test } from "vitest";
import { LIMITS } from "../formats/limits.ts";
import { readGames } from "../formats/read.ts";
import { CLI_PATH, qiju, scratchFolder } from "../testing/cli.ts";
import { fixture, GAME_FIXTURES } from "../testing/fixtures.ts";

const MISPRINT = "1. 炮二平五 马8进7\n2. 马二进四 车9平8 3. 车一平二";

function folderWith(files) {
  const cwd = scratchFolder();
  for (const [name, source] of Object.entries(files)) {
    mkdirSync(join(cwd, name, ".."), { recursive: true });
    copyFileSync(GAME_FIXTURES + source, join(cwd, name));
  }
  return cwd;
}

describe("qiju convert", () => {
  test("prints the contract's JSON, whatever the extension says", () => {
    const { status, stdout, stderr } = qiju(["convert", "GAME.PGN", "--to", "json"], {
      cwd: folderWith({ "GAME.PGN": "v18.xqf" }),
    });
    expect([status, stderr]).toEqual([0, ""]);
    expect(JSON.parse(stdout)).toEqual(JSON.parse(fixture("game.json").toString()));
  });

  test("writes what it can of a faulty input, and repairs it on request", () => {
    const faulty = qiju(["convert", "-", "missing.pgn", "--to", "json"], { input: MISPRINT });
    expect(faulty.status).toBe(1);
    expect(JSON.parse(faulty.stdout)).toMatchObject({
      games: [{ moves: [{ move: "h2e2" }, { move: "h9g7" }] }],
      problems: [
        { game: 1, line: 2, code: "illegal-move", suggestion: "马二进三" },
        { code: "file.read", file: "missing.pgn" },
      ],
    });
    const repaired = qiju(["convert", "-", "--to", "pgn", "--notation", "wxf", "--repair"], {
      input: MISPRINT,
    });
    expect([repaired.status, repaired.stdout]).toEqual([0, expect.stringContaining("2. H2+3 R9.8")]);
    expect(repaired.stderr).toMatch(/<stdin>:2:4: warning: .* repaired as 马二进三/);
  });

  test("writes GBK for old programs, and takes the format from the output's name", () => {
    const cwd = folderWith({ "a.pgn": "big5.pgn" });
    expect(qiju(["convert", "a.pgn", "--encoding", "GBK", "-o", "b.pgn"], { cwd }).status).toBe(0);
    expect(iconv.decode(readFileSync(join(cwd, "b.pgn")), "gbk")).toContain('[Red "陳甲"]\r\n');
  });

  test("never overwrites its input, under any name, nor anything when it has read nothing", () => {
    const cwd = folderWith({ "in/a.pgn": "gbk.pgn", "kept.pgn": "gbk.pgn" });
    linkSync(join(cwd, "in/a.pgn"), join(cwd, "link.pgn"));
    const refused = qiju(["convert", "in", "-o", "link.pgn"], { cwd });
    expect([refused.status, refused.stderr]).toEqual([2, expect.stringContaining("also an input")]);
    expect(qiju(["convert", "in", "--to", "pgn", "-o", "in"], { cwd }).status).toBe(0);
    expect(qiju(["convert", "-", "-o", "kept.pgn"], { cwd, input: "nothing" }).status).toBe(1);
    expect(readdirSync(join(cwd, "in")).sort()).toEqual(["a-2.pgn", "a.pgn"]);
    for (const name of ["in/a.pgn", "kept.pgn"])
      expect(readFileSync(join(cwd, name))).toEqual(fixture("gbk.pgn"));
  });

  test("fills a folder, with a file for each game where XQF needs it", () => {
    const cwd = folderWith({
      "in/sub/a.cbr": "v2.cbr",
      "in/sub/a.PGN": "gbk.pgn",
      "in/library.bak": "v3.cbl",
    });
    writeFileSync(join(cwd, "in/notes.md"), "1. h2e2");
    writeFileSync(join(cwd, "in/odd.pgn"), '[Title "../../x"]\n*\n[Title "b"]\n*');
    symlinkSync("..", join(cwd, "in/sub/loop"), "junction");
    const { status, stderr } = qiju(["convert", "in", "--to", "xqf", "-o", "out/"], { cwd });
    expect([status, stderr]).toEqual([0, expect.stringContaining("Wrote 6 games to 6 files")]);
    const written = readdirSync(join(cwd, "out"), { recursive: true }).filter((name) =>
      name.endsWith(".xqf"),
    );
    expect(written.map((name) => name.replaceAll("\\", "/")).sort()).toEqual([
      "library/0001 第一章.xqf",
      "library/0002 示例.xqf",
      "odd/0001 .. .. x.xqf",
      "odd/0002 b.xqf",
      "sub/a-2.xqf",
      "sub/a.xqf",
    ]);
    expect(readGames(readFileSync(join(cwd, "out/sub/a.xqf"))).games).toEqual(
      readGames(fixture("v2.cbr")).games,
    );
  });

  test("says that one XQF file leaves games out", () => {
    const { status, stderr } = qiju([
      "convert",
      `${GAME_FIXTURES}old.cbl`,
      "-o",
      join(scratchFolder(), "a.xqf"),
    ]);
    expect([status, stderr]).toEqual([1, expect.stringContaining("1 game left out")]);
  });

  test.skipIf(process.platform === "win32")("leaves no file when it is interrupted", async () => {
    const cwd = scratchFolder();
    const child = spawn(process.execPath, [CLI_PATH, "convert", "-", "-o", "out.pgn"], { cwd });
    child.stdin.on("error", () => {}).write(fixture("chinese.pgn").toString().repeat(1500));
    await expect.poll(() => readdirSync(cwd), { timeout: 60_000 }).toHaveLength(1);
    child.kill("SIGINT");
    await once(child, "exit");
    expect(readdirSync(cwd)).toEqual([]);
  });

  test("needs to be told the format", () => {
    expect(qiju(["convert", "-"]).status).toBe(2);
  });
});

describe("qiju check", () => {
  test("passes the sound files of a folder", () => {
    const { status, stdout } = qiju(["check", GAME_FIXTURES]);
    expect([status, stdout]).toEqual([0, expect.stringMatching(/games in \d+ files: 2 notes\n$/)]);
  });

  test("lists each problem on a line, with no control character from the file", () => {
    const cwd = scratchFolder();
    writeFileSync(join(cwd, "a.txt"), `${MISPRINT}\n[Site "\x1b[2J`);
    writeFileSync(join(cwd, "huge.pgn"), "");
    truncateSync(join(cwd, "huge.pgn"), LIMITS.streamBytes + 1);
    const { status, stdout } = qiju(["check", "a.txt", "huge.pgn"], { cwd });
    expect(status).toBe(1);
    expect(stdout.split("\n")).toEqual([
      expect.stringMatching(
        /^a\.txt:2:4: error: game 1: 2\. 马二进四 is illegal.* 马二进三.* 马二进一 \[illegal-move\]$/,
      ),
      expect.stringMatching(/^a\.txt:3:1: warning: .*\ufffd\[2J/),
      expect.stringMatching(/^huge\.pgn: error: .* limit of 1024 MB/),
      "1 game in 2 files: 2 errors, 1 warning",
      "",
    ]);
  });
});
