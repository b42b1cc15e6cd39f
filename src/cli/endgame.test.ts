import { existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { planTables } from "../endgame/build.ts";
import { checkRoom, openTableFolder } from "../node/tables.ts";
import { qiju, scratchFolder, startQiju } from "../testing/cli.ts";

const HORSE_AGAINST_ADVISOR = "9/9/3ak4/9/9/9/9/9/9/N2K5 w";

describe("qiju endgame", () => {
  test("builds, verifies and probes; a flipped byte is caught, and mended by building again", () => {
    const dir = join(scratchFolder(), "new", "tables");
    const endgame = (...args) => qiju(["endgame", ...args, "--dir", dir]);
    expect(endgame("probe", "--fen", HORSE_AGAINST_ADVISOR)).toMatchObject({
      status: 1,
      stderr: expect.stringMatching(/KNKA has not been built/),
    });
    expect(endgame("build", "KNKA")).toMatchObject({
      status: 0,
      stderr: expect.stringMatching(/2 tables to build, 44,100 entries/),
    });
    expect(endgame("verify", "KNKA")).toMatchObject({
      status: 0,
      stdout: expect.stringMatching(/21,426 positions, 21,366 won/),
    });
    const probed = JSON.parse(endgame("probe", "--fen", HORSE_AGAINST_ADVISOR, "--json").stdout);
    expect(probed).toMatchObject({ result: "win", mateIn: 19, moves: ["a0b2", "a0c1", "d0d1"] });
    expect(probed.line).toHaveLength(37);

    const file = join(dir, "KNK.qjt");
    const bytes = readFileSync(file);
    bytes[500] ^= 1;
    writeFileSync(file, bytes);
    expect(endgame("verify", "KNKA")).toMatchObject({
      status: 1,
      stderr: expect.stringContaining(`${file}: the endgame table is damaged`),
    });
    expect(() => openTableFolder(dir)).toThrow(file);
    expect(endgame("build", "KNKA").stdout).toContain(file);
    expect(() => openTableFolder(dir)).not.toThrow();
  });

  test("refuses attackers on both sides, and writes nothing", () => {
    const dir = join(scratchFolder(), "tables");
    expect(qiju(["endgame", "build", "KRKN", "--dir", dir])).toMatchObject({
      status: 1,
      stderr: expect.stringMatching(/repetition rules/),
    });
    expect(existsSync(dir)).toBe(false);
  });

  test("refuses a build that would not fit", () => {
    const plan = planTables("KNPKAABB");
    expect(() => checkRoom(plan, { memoryBytes: 1e8, diskBytes: 1e12 })).toThrow(
      /of memory, and there is only 100 MB/,
    );
    expect(() => checkRoom(plan, { memoryBytes: 1e12, diskBytes: 1e6 })).toThrow(/of disk space/);
    expect(() => checkRoom(plan, { memoryBytes: 2e9, diskBytes: 2e9 })).not.toThrow();
  });

  test("leaves only whole tables when it is killed", async () => {
    const dir = scratchFolder();
    const building = startQiju(["endgame", "build", "KNPKAABB", "--dir", dir]);
    await building.says(/(\.qjt.*){3}/s);
    await building.kill();
    expect(readdirSync(dir).filter((name) => name.endsWith(".qjt")).length).toBeGreaterThanOrEqual(3);
    expect(readdirSync(dir)).not.toContain("KNPKAABB.qjt");
    expect(() => openTableFolder(dir)).not.toThrow();
  });

  test("gives its tables to the engine through TablePath", async () => {
    const dir = join(scratchFolder(), "my tables");
    qiju(["endgame", "build", "KNKA", "--dir", dir]);
    const engine = startQiju(["engine"]);
    const say = (text) => engine.child.stdin.write(`${text}\n`);
    say(`uci\nsetoption name TablePath value ${dir}\nposition fen ${HORSE_AGAINST_ADVISOR}\ngo depth 2`);
    await engine.says(/bestmove/);
    expect(engine.stdout).toMatch(/score mate 19 /);
    say(`setoption name TablePath value ${dir}-absent\ngo depth 2`);
    await engine.says(/cannot read .*-absent: no such file or folder/);
  });
});

describe("qiju mate", () => {
  test("prints the mate, its proof and the other keys", () => {
    const fen = "3k4C/4N4/b2a5/9/R8/9/9/9/3K5/9 w";
    expect(JSON.parse(qiju(["mate", "--fen", fen, "--json"]).stdout)).toMatchObject({
      mateIn: 2,
      line: ["e8g9", "d9d8", "a5a7"],
    });
    expect(qiju(["mate", "--fen", fen, "--time", "100"]).stdout).toMatch(
      /Red mates in 2.*Proved shortest: .*as fast: 车九进二 \(a5a7\)\./s,
    );
    expect(qiju(["mate", "--fen", fen, "--max", "1"])).toMatchObject({
      status: 0,
      stdout: "No mate within 1 move.\n",
    });
  });

  test("tells running out of time from there being no mate", () => {
    const fen = "rnbakabnr/9/1c5c1/p1p1p1p1p/9/9/P1P1P1P1P/1C5C1/9/RNBAKABNR w";
    expect(qiju(["mate", "--fen", fen, "--time", "0.05"]).stdout).toMatch(/^Ran out of time/);
    expect(qiju(["mate", "--fen", fen, "--max", "0"]).status).toBe(2);
  });
});

test("qiju check --solve reports a manual's faulty solutions", () => {
  const problem = (fen, moves) => `[FEN "${fen}"]\n\n${moves} *\n\n`;
  const input =
    problem("3k5/9/4P4/9/9/9/9/9/9/4K4 w", "1. e7e8") +
    problem("3k5/9/4P4/9/9/9/9/9/9/4K4 w", "1. e0e1 d9d8 2. e1e0 d8d9 3. e7e8") +
    problem("3k5/9/9/9/9/9/r8/9/8R/4K4 w", "1. i1h1 a3a9 2. h1d1") +
    '[Event "An opening"]\n\n1. h2e2 h9g7 *\n';
  const { status, stdout } = qiju(["check", "-", "--solve", "--solve-nodes", "30000", "--json"], { input });
  const found = JSON.parse(stdout).problems.map(({ game, code }) => `${game} ${code}`);
  expect(found).toEqual(["1 solution-other-keys", "2 solution-not-shortest", "3 solution-unsound"]);
  expect(status).toBe(1);
});
