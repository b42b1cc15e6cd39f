import { copyFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { packagePath } from "../node/package.ts";
import { Position } from "../rules/position.ts";
import { qiju, scratchFolder } from "../testing/cli.ts";
import { Running } from "../testing/running.ts";

test("qiju-engine plays from any folder, through CR LF, a byte-order mark and a flood", async () => {
  const engine = new Running(process.execPath, [packagePath("dist/cli/engine-main.js")], scratchFolder());
  onTestFinished(() => engine.kill());
  engine.child.stdin.write(`\ufeffucci\r\n${"x".repeat(3_000_000)}\r\n`);
  engine.child.stdin.write(Uint8Array.of(0xff, 0, 0xfe, 10));
  engine.child.stdin.write("setoption threads 2\r\nposition  startpos  moves h2e2\r\ngo infinite\r\n");
  await engine.says(/^info depth 5 /m);
  engine.child.stdin.write("stop\r\nquit\r\n");
  expect(await engine.status).toBe(0);
  const [, move] = /^bestmove (\w+).*\nbye\n$/m.exec(engine.stdout);
  expect(Position.initial().play("h2e2").legalMoves()).toContain(move);
  expect(engine.stdout).toMatch(/^ucciok\ninfo string error: x+: a line has at most/m);
  expect(engine.stderr).toBe("");
});

test("qiju engine loads a network and tables by path, and names those that it cannot", () => {
  const cwd = scratchFolder();
  copyFileSync(packagePath("data/qiju.nnue"), join(cwd, "my net.nnue"));
  writeFileSync(join(cwd, "bad.nnue"), "not a network");
  const files = ["EvalFile value my net.nnue", "EvalFile value bad.nnue", "TablePath value nowhere"];
  const input = ["uci", ...files.map((text) => `setoption name ${text}`), "isready", "go depth 2"].join("\n");
  const { status, stdout } = qiju(["engine"], { input, cwd });
  expect(stdout.match(/^info string.*/gm)).toEqual([
    "info string error: setoption: bad.nnue: this is not a Qiju network",
    expect.stringContaining("nowhere"),
  ]);
  expect(stdout).toMatch(/^bestmove [a-i]\d/m);
  expect(status).toBe(0);
});

test.each([
  ["liground", true, "h3e3", "h10g8"],
  ["engine", false, "h2e2", "h9g7"],
])("qiju-%s declares the variant: %s, and answers %s with %s", async (name, declares, move, reply) => {
  const engine = new Running(process.execPath, [packagePath(`dist/cli/${name}-main.js`)]);
  onTestFinished(() => engine.kill());
  engine.child.stdin.end(`uci\nposition startpos moves ${move}\ngo depth 1 searchmoves ${reply}\n`);
  expect(await engine.status).toBe(0);
  expect(engine.stdout.includes("name UCI_Variant type combo default xiangqi var xiangqi\n")).toBe(declares);
  expect(engine.stdout.includes("name Ranks")).toBe(!declares);
  expect(engine.stdout).toContain(`bestmove ${reply}`);
});
