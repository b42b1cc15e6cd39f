// Times `qiju endgame build`, and holds the tables and the engine to the reference endings.
// Usage: npx tsx bench/endgames.ts [--no-large] [--verify-large] [--no-reference]
import { spawnSync } from "node:child_process";
import { mkdtempSync, readdirSync, rmSync, statSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { packagePath } from "../src/node/package.ts";
import { built } from "../src/testing/built.ts";
import { playAgainstTables } from "../src/testing/endgame-play.ts";
import { countsOf, referenceEndings } from "../src/testing/endgame-reference.ts";

const { buildTables, verifyTables, Tablebase } =
  await built<typeof import("../src/endgame/index.ts")>("endgame/index");
const { loadEngine } = await built<typeof import("../src/node/engine.ts")>("node/engine");
const { parseFen } = await built<typeof import("../src/notation/fen.ts")>("notation/fen");

const { values } = parseArgs({
  allowNegative: true,
  options: {
    large: { type: "boolean", default: true },
    "verify-large": { type: "boolean", default: false },
    reference: { type: "boolean", default: true },
  },
});

const REPORT_MEMORY = 'process.on("exit", () => console.error("peak", process.resourceUsage().maxRSS))';

/** The wall time and peak memory of a whole `qiju endgame` process. */
function measure(...args: string[]): string {
  const flags = [
    "--import",
    `data:text/javascript,${REPORT_MEMORY}`,
    packagePath("dist/cli/main.js"),
    "endgame",
  ];
  const startMs = performance.now();
  const { status, stderr } = spawnSync(process.execPath, [...flags, ...args], { encoding: "utf8" });
  const seconds = (performance.now() - startMs) / 1000;
  if (status !== 0) throw new Error(stderr);
  return `${seconds.toFixed(1)} s, ${Math.round((Number(/peak (\d+)/.exec(stderr)?.[1]) * 1024) / 1e6)} MB at the peak`;
}

function timeEnding(ending: string, verify: boolean): void {
  const folder = mkdtempSync(join(tmpdir(), "qiju-bench-"));
  try {
    const cost = measure("build", ending, "--dir", folder);
    const sizes = readdirSync(folder).map((name) => statSync(join(folder, name)).size);
    const megabytes = sizes.reduce((sum, size) => sum + size) / 1e6;
    console.log(`build ${ending}: ${cost}; ${sizes.length} files, ${megabytes.toFixed(1)} MB`);
    if (verify) console.log(`verify ${ending}: ${measure("verify", ending, "--dir", folder)}`);
  } finally {
    rmSync(folder, { recursive: true });
  }
}

function checkReference(): void {
  const endings = referenceEndings();
  const files = new Map<string, Uint8Array>();
  for (const { ending } of endings) buildTables(ending, files);
  const tables = new Tablebase(files);
  const engine = loadEngine({ tables });
  const summaries = new Map<string, ReturnType<typeof verifyTables>[number]>();
  let agreeing = 0;
  let exactMates = 0;
  // The largest first, since verifying one covers its smaller ones.
  for (const { ending, counts, longest } of endings.toReversed()) {
    for (const each of summaries.has(ending) ? [] : verifyTables(ending, files))
      summaries.set(each.ending, each);
    const summary = summaries.get(ending);
    if (summary && countsOf(summary).join() === counts.join() && summary.longest?.mateIn === longest?.mateIn)
      agreeing++;
    else console.log(`${ending} differs: ${JSON.stringify(summary)}`);
    for (const start of longest ? [parseFen(longest.fen), parseFen(longest.fen).colorsSwapped()] : []) {
      engine.newGame();
      const game = playAgainstTables((request) => engine.search(request), tables, start);
      const mated = /mate$/.test(game.verdict()?.reason ?? "");
      if (mated && (game.moves.length + 1) / 2 === longest?.mateIn) exactMates++;
      else
        console.log(
          `${ending}: ${game.verdict()?.reason} after ${game.moves.length} plies, for ${start.turn}`,
        );
    }
  }
  const games = 2 * endings.filter(({ longest }) => longest).length;
  console.log(`${agreeing} of ${endings.length} reference endings verify and agree in every count`);
  console.log(
    `${exactMates} of ${games} longest wins, with either colour, are mated in exactly their length`,
  );
  if (agreeing < endings.length || exactMates < games) process.exitCode = 1;
}

timeEnding("KRKAABB", true);
if (values.large) timeEnding("KNPKAABB", values["verify-large"]);
if (values.reference) checkReference();
