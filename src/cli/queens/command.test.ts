import { spawn } from "node:child_process";
import { once } from "node:events";
import { copyFileSync, existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, onTestFinished, test } from "vitest";
import { isSolution } from "../../queens/board.ts";
import { CLI_PATH, qiju, scratchFolder } from "../../testing/cli.ts";
import { decodeFilm, decodeStill, queensIn, squaresOf } from "../../testing/queens-pictures.ts";

const queens = (line: string, cwd?: string) => qiju(["queens", ...line.split(" ")], { cwd });

function start(line: string, cwd?: string) {
  const child = spawn(process.execPath, [CLI_PATH, "queens", ...line.split(" ")], { cwd });
  onTestFinished(() => void child.kill("SIGKILL"));
  return child;
}

describe("count", () => {
  test("prints the count alone", () => {
    expect(queens("count 3")).toMatchObject({ status: 0, stdout: "0\n" });
    expect(queens("count 14 --unique --threads 2 --no-checkpoint").stdout).toBe("45752\n");
  });

  test("a count killed half-way resumes to the exact total", async () => {
    const folder = scratchFolder();
    const path = join(folder, "run");
    const child = start("count 17 --threads 1 --checkpoint run", folder);
    const results = () => (existsSync(path) ? readFileSync(path, "utf8").split("\n").length - 1 : 0);
    await expect.poll(results, { interval: 5, timeout: 100_000 }).toBeGreaterThan(25);
    child.kill("SIGKILL");
    expect(await once(child, "exit")).toEqual([null, "SIGKILL"]);
    const resumed = queens("count 17 --checkpoint run", folder);
    expect(resumed.stderr).toMatch(/resuming: \d+ of 61 jobs/);
    expect(resumed.stdout).toBe("95815104\n");
    expect(readdirSync(folder)).toEqual([]);
  });

  test("a checkpoint of the first split still resumes", () => {
    const folder = scratchFolder();
    copyFileSync(new URL("fixtures/split-1.checkpoint", import.meta.url), join(folder, "run"));
    const resumed = queens("count 17 --unique --checkpoint run", folder);
    expect(resumed.stderr).toContain("resuming");
    expect(resumed.stdout).toBe("11977939\n");
  });
});

describe("list and solve", () => {
  test("solutions are listed in order, in any format", () => {
    expect(queens("list 4").stdout).toBe("1 3 0 2\n2 0 3 1\n");
    expect(queens("list 4 --format jsonl --block 0,1").stdout).toBe("[2,0,3,1]\n");
    expect(queens("list 8 --unique --limit 1 --format pairs").stdout).toMatch(
      /^\(0,0\) \(1,4\) .*\(7,3\)\n$/,
    );
  });

  test("an endless list ends quietly when its reader leaves", async () => {
    const child = start("list 20");
    let complaints = "";
    child.stderr.on("data", (text) => (complaints += text));
    await once(child.stdout, "data");
    child.stdout.destroy();
    expect(await once(child, "close")).toEqual([0, null]);
    expect(complaints).toBe("");
  });

  test("a million queens are placed on one line", () => {
    const columns = queens("solve 1000000").stdout.split(" ").map(Number);
    expect(columns.length).toBe(1_000_000);
    expect(isSolution(columns)).toBe(true);
  });

  test("a board is completed, or the reason is given", () => {
    expect(queens("solve 6 --place 2,5").stdout).toBe("1 3 5 0 2 4\n");
    expect(queens("solve 2")).toMatchObject({ status: 0, stdout: "", stderr: "qiju: N=2 has no solution\n" });
    expect(queens("solve 8 --place 0,0 --place 3,3").stderr).toContain("0,0 and 3,3 attack each other");
  });
});

test("watch writes a line for each step into a pipe", () => {
  const lines = queens("watch 4 --first").stdout.trimEnd().split("\n");
  expect(lines.slice(0, 2)).toEqual(["place 0,0", "reject 1,0: attacked from 0,0"]);
  expect(lines.slice(-2)).toEqual(["solution 1: 1 3 0 2", "placements 8  backtracks 4  solutions 1"]);
});

describe("draw", () => {
  test.each([
    ["png", "8 --index 92", "7 3 0 2 5 1 6 4"],
    ["bmp", "5 --index 2", "0 3 1 4 2"],
    ["bmp", "13", "0 2 4 1 8 11 9 12 3 5 7 10 6"],
  ] as const)("a %s of N=%s shows the right squares", (format, args, line) => {
    const folder = scratchFolder();
    expect(queens(`draw ${args} -o out.${format}`, folder).status).toBe(0);
    const picture = decodeStill(readFileSync(join(folder, `out.${format}`)), format);
    expect(queensIn(picture, Number.parseInt(args, 10))).toEqual(squaresOf(line));
  });

  test("a large board shows the solution that solve prints", () => {
    const folder = scratchFolder();
    queens("draw 302 -o out.png", folder);
    const picture = decodeStill(readFileSync(join(folder, "out.png")), "png");
    expect(queensIn(picture, 302)).toEqual(squaresOf(queens("solve 302").stdout));
  });

  test("a GIF runs from the empty board to the first solution", () => {
    const folder = scratchFolder();
    queens("draw 4 -o out.gif", folder);
    const frames = decodeFilm(readFileSync(join(folder, "out.gif"))).map((frame) => queensIn(frame, 4));
    expect([frames[0], frames[1], frames[4]]).toEqual([[], ["0,0"], ["0,0", "1,2"]]);
    expect(frames.at(-1)).toEqual(squaresOf("1 3 0 2"));
  });
});

test.each([
  ["count 0", 2, "from 1 to 27"],
  ["count -4", 2, "from 1 to 27"],
  ["list 2.5", 2, "from 1 to 32"],
  ["solve 10000001", 2, "from 1 to 10000000"],
  ["solve 8 --block 8,0", 2, "square 8,0 is off the board"],
  ["draw 8 -o out.jpg", 2, "must end in"],
  ["draw 8 --index 93 -o out.png", 1, "fewer than 93 solutions"],
  ["draw 3 -o out.svg", 1, "N=3 has no solution"],
])("%s is refused, and writes nothing", (line, status, message) => {
  const folder = scratchFolder();
  expect(queens(line, folder)).toMatchObject({
    status,
    stdout: "",
    stderr: expect.stringContaining(message),
  });
  expect(readdirSync(folder)).toEqual([]);
});
