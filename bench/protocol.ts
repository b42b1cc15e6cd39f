// How soon `qiju-engine` says uciok, how soon it answers stop, and how much memory it takes.
// Usage: npx tsx bench/protocol.ts [RUNS]
import { readFileSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { packagePath } from "../src/node/package.ts";
import { Running } from "../src/testing/running.ts";

const RUNS = Number(process.argv[2] ?? 10);
/** How long each search runs before it is stopped. The last one fills the hash table. */
const THINKING_MS = [5, 30, 100, 300, 3000];

/** Sends a line, and settles at the moment that a word comes back. */
function exchange(engine: Running, line: string, word: string): Promise<number> {
  const from = engine.stdout.length;
  return new Promise((resolve) => {
    const listen = (): void => {
      if (!engine.stdout.includes(word, from)) return;
      engine.child.stdout.off("data", listen);
      resolve(performance.now());
    };
    engine.child.stdout.on("data", listen);
    engine.child.stdin.write(`${line}\n`);
  });
}

function show(name: string, unit: string, values: number[]): void {
  const sorted = values.toSorted((a, b) => a - b);
  const [median, worst] = [sorted[sorted.length >> 1], sorted[sorted.length - 1]].map((value) =>
    value.toFixed(1),
  );
  console.log(`${name}: median ${median} ${unit}, worst ${worst} ${unit} of ${sorted.length}`);
}

const [greetings, starts, stops, peaks]: number[][] = [[], [], [], []];
for (let run = 0; run < RUNS; run++) {
  const startMs = performance.now();
  const engine = new Running(process.execPath, [packagePath("dist/cli/engine-main.js")]);
  greetings.push((await exchange(engine, "uci", "uciok")) - startMs);
  starts.push((await exchange(engine, "setoption name Hash value 16\nisready", "readyok")) - startMs);
  for (const ms of THINKING_MS) {
    engine.child.stdin.write("position startpos moves h2e2 h9g7\ngo infinite\n");
    await sleep(ms);
    const stopMs = performance.now();
    stops.push((await exchange(engine, "stop", "bestmove")) - stopMs);
  }
  if (process.platform === "linux") {
    peaks.push(
      Number(/VmHWM:\s*(\d+)/.exec(readFileSync(`/proc/${engine.child.pid}/status`, "utf8"))?.[1]) / 1024,
    );
  }
  await engine.kill();
}
show("start to uciok", "ms", greetings);
show("start to readyok", "ms", starts);
show("stop to bestmove", "ms", stops);
if (peaks.length > 0) show("peak resident memory with a 16 MB hash", "MB", peaks);
