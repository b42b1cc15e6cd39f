// @ts-check
// Builds dist/. Plain JavaScript, because it runs before anything is installed.
// Usage: node scripts/build.mjs [--if-stale] [kernels|library|app]...
import { spawnSync } from "node:child_process";
import { createHash } from "node:crypto";
import { chmodSync, existsSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { fileURLToPath } from "node:url";

process.chdir(fileURLToPath(new URL("..", import.meta.url)));

/**
 * Modules that are rebuilt as one file with all that they import. V8 treats a table as a constant only
 * inside the module that declares it, so searches run markedly faster this way.
 */
const HOT_MODULES = [
  "node/engine-thread",
  "node/job-thread",
  "engine/bench",
  "mate/solver",
  "rules/perft",
  "training/trainer",
  "learn/puzzles/prover",
];

const STAMP = "dist/.sources";

/** @param {string} script @param {string[]} args @returns {void} */
function run(script, ...args) {
  const { status } = spawnSync(process.execPath, [script, ...args], { stdio: ["ignore", 2, 2] });
  if (status !== 0) process.exit(status ?? 1);
}

/** @returns {void} */
function install() {
  const tools = Object.keys(JSON.parse(readFileSync("package.json", "utf8")).devDependencies);
  if (tools.every((name) => existsSync(`node_modules/${name}`))) return;
  const npm = process.env.npm_execpath;
  if (!npm) {
    console.error("The build tools are missing: run `npm run build`, which installs them.");
    process.exit(1);
  }
  // The flags undo what a global or production install passes down to its scripts.
  run(npm, "ci", "--global=false", "--prefix", ".", "--include=dev", "--ignore-scripts", "--no-dry-run");
}

/** @returns {string} A digest of everything that the build reads. */
function sourceDigest() {
  const hash = createHash("sha256");
  const files = ["src", "assembly", "data", "scripts"]
    .filter((folder) => existsSync(folder))
    .flatMap((folder) => readdirSync(folder, { recursive: true }).map((name) => `${folder}/${name}`))
    .concat(readdirSync(".").filter((name) => /\.(json|config\.ts)$/.test(name)))
    .filter((path) => !/\.(generated|test)\.tsx?$/.test(path) && statSync(path).isFile());
  for (const path of files.sort()) hash.update(path).update(readFileSync(path));
  return hash.digest("hex");
}

/** @returns {Promise<void>} */
async function kernels() {
  run("node_modules/tsx/dist/cli.mjs", "scripts/kernels.ts");
}

/** @returns {Promise<void>} */
async function library() {
  run("node_modules/typescript/bin/tsc", "-p", ".");
  const { build } = await import("rolldown");
  for (const name of HOT_MODULES) {
    if (!existsSync(`src/${name}.ts`)) continue;
    await build({
      input: `src/${name}.ts`,
      platform: "node",
      external: /^[^./]((?!:[\\/]).)*$/,
      // What a module imports on demand becomes a second file beside it.
      output: { dir: dirname(`dist/${name}`), chunkFileNames: "[name].bundle.js" },
    });
  }
  run("node_modules/tsx/dist/cli.mjs", "scripts/build-element.ts");
  for (const binary of Object.values(JSON.parse(readFileSync("package.json", "utf8")).bin)) {
    if (existsSync(binary)) chmodSync(binary, 0o755);
  }
}

/** @returns {Promise<void>} */
async function app() {
  if (existsSync("vite.config.ts")) run("node_modules/vite/bin/vite.js", "build", "--logLevel", "warn");
}

const steps = Object.entries({ kernels, library, app });
const chosen = steps.filter(([name]) => process.argv.includes(name));
install();
if (chosen.length > 0) {
  rmSync(STAMP, { force: true });
  for (const [, step] of chosen) await step();
} else {
  const digest = sourceDigest();
  const fresh = existsSync(STAMP) && readFileSync(STAMP, "utf8") === digest;
  if (!(fresh && process.argv.includes("--if-stale"))) {
    console.error("Building Qiju…");
    rmSync("dist", { recursive: true, force: true });
    for (const [, step] of steps) await step();
    writeFileSync(STAMP, digest);
  }
}
