// Perft and search speed beside Fairy-Stockfish's, one thread each.
// Usage: npx tsx bench/speed.ts
import { execFileSync } from "node:child_process";
import { BENCH_GAMES } from "../src/engine/bench.ts";
import { EngineProcess, resolveEngine } from "../src/node/engine-process.ts";
import { packagePath } from "../src/node/package.ts";
import { formatFen, INITIAL_FEN, parseFen } from "../src/notation/fen.ts";
import { Referee } from "../src/rules/referee.ts";

const SEARCH_MS = 1000;
const PATIENCE_MS = 300_000;

/** Sends a command, and returns the lines up to the one that starts with `last`. */
async function ask(engine: EngineProcess, command: string, last: string): Promise<string[]> {
  const lines: string[] = [];
  engine.send(command);
  while (!lines.at(-1)?.startsWith(last)) {
    const line = await engine.read(PATIENCE_MS);
    if (line === undefined) throw new Error(`no answer to ${command}`);
    lines.push(line);
  }
  return lines;
}

async function start(name: string): Promise<EngineProcess> {
  const engine = new EngineProcess(resolveEngine(name));
  await ask(engine, "uci", "uciok");
  if (name !== "qiju") engine.send("setoption name UCI_Variant value xiangqi");
  await ask(engine, "isready", "readyok");
  return engine;
}

async function nodesPerSecond(engine: EngineProcess): Promise<number> {
  const total = { nodes: 0, time: 0 };
  for (const { fen = INITIAL_FEN, moves } of BENCH_GAMES) {
    engine.send(`position fen ${formatFen(new Referee(parseFen(fen), moves?.split(" ")).position)}`);
    const lines = await ask(engine, `go movetime ${SEARCH_MS}`, "bestmove");
    const words = lines.findLast((line) => line.includes(" nps "))?.split(" ") ?? [];
    for (const field of ["nodes", "time"] as const) total[field] += Number(words[words.indexOf(field) + 1]);
  }
  return Math.round((1000 * total.nodes) / total.time);
}

async function seconds(work: () => unknown): Promise<number> {
  const startMs = performance.now();
  await work();
  return (performance.now() - startMs) / 1000;
}

const [qiju, fairy] = [await start("qiju"), await start("fairy-stockfish")];
const ours = await seconds(() =>
  execFileSync(process.execPath, [packagePath("dist/cli/main.js"), "perft", "5"]),
);
const theirs = await seconds(() => ask(fairy, "position startpos\ngo perft 5", "Nodes searched"));
console.log(`perft 5: ${ours.toFixed(2)} s against ${theirs.toFixed(2)} s, ${(theirs / ours).toFixed(1)}×`);
const [fast, slow] = [await nodesPerSecond(qiju), await nodesPerSecond(fairy)];
console.log(`search: ${fast} against ${slow} nodes a second, ${(fast / slow).toFixed(1)}×`);
for (const engine of [qiju, fairy]) engine.kill();
