// Times `qiju mate` on the reference puzzles, and counts the positions of Shi Qing Ya Qu that the solver and
// Fairy-Stockfish each mate within a second. Both run on one thread and stop at the first mate found.
// Usage: npx tsx bench/mates.ts [--every 1] [--no-puzzles] [--no-manual] [--no-rival]
import { spawnSync } from "node:child_process";
import { parseArgs } from "node:util";
import { EngineProcess, resolveEngine } from "../src/node/engine-process.ts";
import { packagePath } from "../src/node/package.ts";
import { Referee } from "../src/rules/referee.ts";
import { winFor } from "../src/rules/types.ts";
import { built } from "../src/testing/built.ts";
import { referenceMates } from "../src/testing/endgame-reference.ts";
import { sharedLines } from "../src/testing/shared.ts";

const LIMIT_MS = 1000;
const PATIENCE_MS = 30_000;

const { findMate } = await built<typeof import("../src/mate/find.ts")>("mate/find");
const { parseFen } = await built<typeof import("../src/notation/fen.ts")>("notation/fen");

const { values } = parseArgs({
  allowNegative: true,
  options: {
    every: { type: "string", default: "1" },
    puzzles: { type: "boolean", default: true },
    manual: { type: "boolean", default: true },
    rival: { type: "boolean", default: true },
  },
});
const sample = <T>(all: T[]): T[] => all.filter((_, index) => index % Number(values.every) === 0);

function timePuzzles(): void {
  const runs = sample(referenceMates()).map(({ fen, mateIn }) => {
    const startMs = performance.now();
    const { stdout } = spawnSync(process.execPath, [
      packagePath("dist/cli/main.js"),
      "mate",
      "--fen",
      fen,
      "--json",
    ]);
    const seconds = (performance.now() - startMs) / 1000;
    const result: ReturnType<typeof findMate> = JSON.parse(String(stdout));
    if (result.mateIn !== mateIn) console.log(`${fen}: ${result.mateIn}, not ${mateIn}`);
    return { seconds, right: result.mateIn === mateIn, proved: result.shortest === "all" };
  });
  const seconds = runs.map((run) => run.seconds).sort((a, b) => a - b);
  const [right, proved] = (["right", "proved"] as const).map((key) => runs.filter((run) => run[key]).length);
  console.log(
    `${right} of ${runs.length} puzzles solved at their length, ${proved} proved shortest over all moves`,
  );
  console.log(
    `whole process: median ${seconds[runs.length >> 1].toFixed(2)} s, slowest ${seconds.at(-1)?.toFixed(2)} s`,
  );
  if (right < runs.length) process.exitCode = 1;
}

function solverMates(fen: string): boolean {
  const startMs = performance.now();
  const { mateIn, line } = findMate(parseFen(fen), { timeMs: LIMIT_MS, effort: "first" });
  if (mateIn === null || performance.now() - startMs > LIMIT_MS) return false;
  const verdict = new Referee(parseFen(fen), line).verdict();
  if (verdict?.result !== winFor(parseFen(fen).turn) || (line.length + 1) >> 1 !== mateIn) {
    throw new Error(`${fen}: ${line.join(" ")} is not a win in ${mateIn}`);
  }
  return true;
}

async function rivalMates(rival: EngineProcess, fen: string): Promise<boolean> {
  const next = async (): Promise<string> =>
    (await rival.read(PATIENCE_MS)) ?? Promise.reject(new Error("it fell silent"));
  rival.send("ucinewgame\nisready");
  while ((await next()) !== "readyok");
  rival.send(`position fen ${fen}\ngo movetime ${LIMIT_MS}`);
  let mated = false;
  for (let line = await next(); !line.startsWith("bestmove"); line = await next()) {
    if (mated || !/score mate [1-9]\d* (?!upperbound)/.test(line)) continue;
    mated = true;
    rival.send("stop");
  }
  return mated;
}

async function compareOnManual(): Promise<void> {
  const lines = sharedLines("corpus/fen/shiqingyaqu-551-tagged.fen");
  const fens = sample(lines.flatMap((line) => /^\[FEN "(.*)"/.exec(line)?.[1] ?? []));
  const rival = values.rival ? new EngineProcess(resolveEngine("fairy-stockfish")) : undefined;
  rival?.send("uci\nsetoption name UCI_Variant value xiangqi\nsetoption name Hash value 64");
  const results: { ours: boolean; theirs: boolean }[] = [];
  try {
    // Turn about, so that any other load on the machine falls on both alike.
    for (const fen of fens)
      results.push({ ours: solverMates(fen), theirs: rival ? await rivalMates(rival, fen) : false });
  } finally {
    rival?.kill();
  }
  const count = (test: (result: (typeof results)[number]) => boolean): number => results.filter(test).length;
  console.log(`Qiju mates ${count(({ ours }) => ours)} of ${fens.length} within ${LIMIT_MS} ms`);
  if (!rival) return;
  console.log(`Fairy-Stockfish mates ${count(({ theirs }) => theirs)}`);
  console.log(
    `only Qiju: ${count(({ ours, theirs }) => ours && !theirs)}; only Fairy-Stockfish: ${count(({ ours, theirs }) => theirs && !ours)}`,
  );
}

if (values.puzzles) timePuzzles();
if (values.manual) await compareOnManual();
