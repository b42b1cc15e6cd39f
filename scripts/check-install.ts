// Installs the package into an empty folder, as a user would, and uses each of its faces there.
// Usage: npm run check-install -- [tarball|git|git-global]
// The git sources take the last commit, not the working tree.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import {
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  writeFileSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { chromium } from "playwright-core";
import { boardPieces, findChromium, playMove } from "../e2e/browser.ts";
import { COMMANDS } from "../src/cli/program.ts";
import { packagePath } from "../src/node/package.ts";
import { Position } from "../src/rules/position.ts";
import { Running, until } from "../src/testing/running.ts";

interface Manifest {
  bin: Record<string, string>;
  exports: Record<string, string>;
}

const [source = "tarball"] = process.argv.slice(2);
const npm = process.env.npm_execpath ?? "";
assert(
  npm && ["tarball", "git", "git-global"].includes(source),
  "usage: npm run check-install -- [tarball|git|git-global]",
);

const scratch = mkdtempSync(join(tmpdir(), "qiju-install-"));
/** Spaces and Chinese, as in many a user's home folder. */
const prefix = join(scratch, "象棋 project");
const global = source === "git-global";
/** A folder from which "qiju" can be imported. */
const project = global && process.platform !== "win32" ? join(prefix, "lib") : prefix;
const installed = join(project, "node_modules", "qiju");
const afterCannon = Position.initial().play("h2e2");

function node(args: string[], cwd: string, input = ""): string {
  return execFileSync(process.execPath, args, {
    cwd,
    input,
    encoding: "utf8",
    stdio: ["pipe", "pipe", "inherit"],
  });
}

const manifest = (): Manifest => JSON.parse(readFileSync(join(installed, "package.json"), "utf8"));

/** The program and first arguments that start a binary. Windows has only shims, which need a shell. */
function binary(name: string): string[] {
  if (process.platform === "win32") return [process.execPath, join(installed, manifest().bin[name])];
  return [join(prefix, global ? "bin" : "node_modules/.bin", name)];
}

function runBinary(name: string, args: string[], input = ""): string {
  const [program, ...first] = binary(name);
  return execFileSync(program, [...first, ...args], { cwd: scratch, input, encoding: "utf8" });
}

function install(): void {
  mkdirSync(project, { recursive: true });
  writeFileSync(join(project, "package.json"), JSON.stringify({ private: true, type: "module" }));
  let spec = `git+${pathToFileURL(packagePath("")).href.replace(/\/$/, "")}`;
  if (source === "tarball") {
    node([npm, "pack", "--silent", "--pack-destination", scratch], packagePath(""));
    spec = join(scratch, readdirSync(scratch).filter((name) => name.endsWith(".tgz"))[0]);
  }
  const where = global ? ["--global", "--install-links"] : [];
  node(
    [npm, "install", "--no-audit", "--no-fund", "--prefer-offline", "--prefix", prefix, ...where, spec],
    prefix,
  );
}

function checkContents(): void {
  const files = readdirSync(installed, { recursive: true, encoding: "utf8" }).filter(
    (path) => !path.startsWith("node_modules"),
  );
  assert.deepEqual(
    files.filter((path) => /\.test\.|fixtures|testing/.test(path)),
    [],
  );
  for (const path of ["LICENSE", "NOTICE", "data/openings.txt"])
    assert(existsSync(join(installed, path)), `${path} is missing`);
  for (const folder of [project, installed])
    assert(!existsSync(join(folder, "node_modules/bullmq")), "bullmq was installed unasked");
}

function checkCommands(): void {
  // Each command is loaded only when used, so a missing dependency would otherwise hide until then.
  for (const name of Object.keys(COMMANDS)) runBinary("qiju", [name, "--help"]);
  const replies = runBinary("qiju-engine", [], "uci\nposition startpos moves h2e2\ngo depth 6\n");
  assert(afterCannon.isLegal(/^bestmove (\w+)/m.exec(replies)?.[1] ?? ""), replies);
  assert.equal(runBinary("qiju", ["queens", "count", "14"]).trim(), "365596");
  const match = runBinary("qiju", ["match", "qiju", "qiju", "--games", "1", "--nodes", "200", "--json"]);
  assert.equal(JSON.parse(match).games, 1);
}

function checkLibrary(): void {
  const modules = Object.entries(manifest().exports).filter(([, target]) => target.endsWith(".js"));
  const program = [
    ...modules.map(([subpath], i) => `import * as module${i} from "qiju${subpath.slice(1)}";`),
    'import { Position } from "qiju";',
    'import { startEngine } from "qiju/node";',
    `for (const names of [${modules.map((_, i) => `module${i}`)}]) if (!Object.keys(names).length) throw new Error("no exports");`,
    "// @ts-expect-error This is an error only if the types have been found.",
    "const wrong: number = Position.initial().turn;",
    "const engine = startEngine();",
    'const { move } = await engine.search({ moves: ["h2e2"], depth: 4 }).result;',
    "engine.close();",
    "console.log(move);",
  ];
  writeFileSync(join(project, "main.ts"), program.join("\n"));
  const compilerOptions = {
    strict: true,
    skipLibCheck: false,
    module: "nodenext",
    target: "es2022",
    types: [],
  };
  writeFileSync(join(project, "tsconfig.json"), JSON.stringify({ compilerOptions, files: ["main.ts"] }));
  execFileSync(process.execPath, [packagePath("node_modules/typescript/bin/tsc")], {
    cwd: project,
    stdio: "inherit",
  });
  assert(afterCannon.isLegal(node([join(project, "main.js")], scratch).trim()));
}

async function checkApp(): Promise<void> {
  const executablePath = findChromium();
  assert(executablePath, "the app cannot be checked without Chromium");
  const browser = await chromium.launch({ executablePath });
  const [program, ...first] = binary("qiju");
  const server = new Running(program, [...first, "--port", "0", "--no-open"], scratch);
  try {
    await server.says(/^http:\S+\n/);
    const page = await browser.newPage();
    await page.goto(server.stdout.trim());
    await playMove(page, "h2e2");
    const picture = (entries: string[][]): string => entries.map(String).sort().join();
    const replies = afterCannon.legalMoves().map((move) => {
      return picture(
        afterCannon.play(move).pieces.map(({ square, color, role }) => [square, `${color} ${role}`]),
      );
    });
    await until(
      async () => replies.includes(picture(Object.entries(await boardPieces(page)))),
      () => "the computer's reply in the app",
    );
  } finally {
    await server.kill();
    await browser.close();
  }
}

try {
  for (const step of [install, checkContents, checkCommands, checkLibrary, checkApp]) {
    await step();
    console.log(`${source}: ${step.name} passed`);
  }
} finally {
  rmSync(scratch, { recursive: true, force: true });
}
