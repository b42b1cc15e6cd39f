// Times `qiju review` on master games of 80 moves (160 plies), on one thread and on every core.
// Usage: npx tsx bench/review.ts [GAMES]

import { spawnSync } from "node:child_process";
import { availableParallelism } from "node:os";
import { packagePath } from "../src/node/package.ts";
import type { Review } from "../src/review/types.ts";
import { sharedLines } from "../src/testing/shared.ts";

const PLIES = 160;

const games: string[] = sharedLines("games/masters.txt")
  .map((line) => line.split(" ").slice(1))
  .filter((moves) => moves.length >= PLIES)
  .slice(0, Number(process.argv[2] ?? 3))
  .map((moves) => moves.slice(0, PLIES).join(" "));

for (const [index, input] of games.entries()) {
  for (const threads of new Set([1, availableParallelism()])) {
    const args = ["review", "-", "--json", "--no-checkpoint", "--threads", String(threads)];
    const startMs = performance.now();
    const run = spawnSync(process.execPath, [packagePath("dist/cli/main.js"), ...args], {
      input,
      encoding: "utf8",
    });
    const seconds = (performance.now() - startMs) / 1000;
    if (run.status !== 0) throw new Error(run.stderr);
    const [{ judgements }]: Review[] = JSON.parse(run.stdout).games;
    const bad = judgements.filter(({ reason }) => reason).length;
    console.log(`game ${index + 1}, threads ${threads}: ${seconds.toFixed(1)} s; ${bad} bad moves`);
  }
}
