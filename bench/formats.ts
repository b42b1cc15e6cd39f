// Checks the master games as one Chinese PGN beside `qiju perft 5`, then converts them once and ten times over.
// Usage: npx tsx bench/formats.ts [GAMES] [FORMAT]
import { spawnSync } from "node:child_process";
import { appendFileSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { writeGames } from "../src/formats/write.ts";
import { packagePath } from "../src/node/package.ts";
import { masterGames } from "./masters.ts";

const [count = "20000", format = "pgn"] = process.argv.slice(2);
const REPORT_USAGE =
  "data:text/javascript,process.on('exit',()=>console.error(JSON.stringify(process.resourceUsage())))";

interface Cost {
  seconds: number;
  cpuSeconds: number;
}

function measure(label: string, args: string[]): Cost {
  const startMs = performance.now();
  const command = ["--import", REPORT_USAGE, packagePath("dist/cli/main.js"), ...args];
  const { status, stdout, stderr } = spawnSync(process.execPath, command, { encoding: "utf8" });
  const seconds = (performance.now() - startMs) / 1000;
  if (status !== 0) throw new Error(`qiju ${args.join(" ")} failed:\n${stdout}${stderr}`);
  const lines = stderr.trim().split("\n");
  const usage: NodeJS.ResourceUsage = JSON.parse(lines.pop() ?? "");
  const cpuSeconds = (usage.userCPUTime + usage.systemCPUTime) / 1e6;
  const outcome = stdout.trim().split("\n").pop() || lines.pop()?.replace(/ to .*/, "");
  const peak = Math.round(usage.maxRSS / 1024);
  console.log(
    `${label}: ${seconds.toFixed(2)} s, ${cpuSeconds.toFixed(2)} s of CPU, peak ${peak} MB (${outcome})`,
  );
  return { seconds, cpuSeconds };
}

function compare(label: string, a: Cost, b: Cost): void {
  console.log(
    `${label}: ${(a.seconds / b.seconds).toFixed(2)} (CPU ${(a.cpuSeconds / b.cpuSeconds).toFixed(2)})`,
  );
}

const folder = mkdtempSync(join(tmpdir(), "qiju-bench-"));
try {
  const [once, tenfold, out] = ["once.pgn", "tenfold.pgn", "out"].map((name) => join(folder, name));
  const games = masterGames(Number(count)).map((game, i) => ({
    ...game,
    tags: { Event: "象棋大师赛", Round: String(i + 1), Red: "红方棋手", Black: "黑方棋手", ...game.tags },
  }));
  const { bytes } = writeGames(games, { format: "pgn" });
  writeFileSync(once, bytes);
  for (let i = 0; i < 10; i++) appendFileSync(tenfold, bytes);
  console.log(`${games.length} games, ${(bytes.length / 1e6).toFixed(1)} MB`);

  const perft = measure("perft 5", ["perft", "5"]);
  compare("check / perft 5", measure("check", ["check", once]), perft);
  const small = measure("convert", ["convert", once, "--to", format, "-o", out]);
  compare(
    "tenfold / once",
    measure("convert tenfold", ["convert", tenfold, "--to", format, "-o", out]),
    small,
  );
} finally {
  rmSync(folder, { recursive: true });
}
