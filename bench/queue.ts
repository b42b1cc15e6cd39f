// `qiju queens count` on a local pool of two threads, against two one-thread workers behind a Redis.
// Usage: npx tsx bench/queue.ts [N] [RUNS]
import { packagePath } from "../src/node/package.ts";
import { TestRedis } from "../src/testing/redis.ts";
import { Running } from "../src/testing/running.ts";

const [size = "18", runs = "3"] = process.argv.slice(2);

const start = (...args: string[]): Running =>
  new Running(process.execPath, [packagePath("dist/cli/main.js"), ...args]);

const totals = new Set<string>();

/** The command's whole life, from its start to its exit, in seconds. */
async function timeCount(...flags: string[]): Promise<number> {
  const startMs = performance.now();
  const command = start("queens", "count", size, ...flags);
  if ((await command.status) !== 0) throw new Error(command.stderr);
  totals.add(command.stdout.trim());
  return (performance.now() - startMs) / 1000;
}

const redis = await TestRedis.reserve();
await redis.start();
const workers = [1, 2].map(() => start("worker", "--queue", redis.url, "--threads", "1"));
try {
  for (const worker of workers) await worker.says(/listening/);
  const times: number[][] = [[], []];
  for (let run = 0; run < Number(runs); run++) {
    times[0].push(await timeCount("--threads", "2"));
    times[1].push(await timeCount("--queue", redis.url));
  }
  if (totals.size > 1) throw new Error(`the totals differ: ${[...totals].join(", ")}`);
  const [local, queued] = times.map((list) => list.sort((a, b) => a - b)[list.length >> 1]);
  console.log(`N=${size}: ${[...totals]} solutions; medians of ${runs} alternating runs`);
  console.log(`local pool, two threads:  ${local.toFixed(2)} s`);
  console.log(
    `two one-thread workers:   ${queued.toFixed(2)} s (${((100 * queued) / local).toFixed(0)}% of that)`,
  );
} finally {
  for (const worker of workers) await worker.kill();
  await redis.remove();
}
