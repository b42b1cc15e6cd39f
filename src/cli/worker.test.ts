import {
  cpSync,
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  symlinkSync,
  writeFileSync,
} from "node:fs";
import { join } from "node:path";
import { Redis } from "ioredis";
import { describe, expect, onTestFinished, test } from "vitest";
import { crc32, HEADER_BYTES } from "../base/container.ts";
import { packagePath } from "../node/package.ts";
import { qiju, scratchFolder, scriptedEngine, startQiju } from "../testing/cli.ts";
import { REDIS_PATH, TestRedis } from "../testing/redis.ts";
import { Running, until } from "../testing/running.ts";

/** Published totals: OEIS A000170 and A002562. */
const QUEENS = { 12: "14200\n", 13: "73712\n", 17: "95815104\n" };
const UNIQUE_12 = "1787\n";

async function startRedis() {
  const redis = await TestRedis.reserve();
  await redis.start();
  const { port, password } = redis;
  const client = new Redis({
    host: "127.0.0.1",
    port,
    password,
    retryStrategy: () => 50,
    maxRetriesPerRequest: null,
  });
  client.on("error", () => {});
  onTestFinished(() => {
    client.disconnect();
    return redis.remove();
  });
  const queue = ["--queue", redis.url];
  const worker = (...flags) => startQiju(["worker", ...queue, "--threads", "1", "--verbose", ...flags]);
  return { redis, client, queue, worker };
}

const finished = (worker) => worker.stderr.match(/finished a/g)?.length ?? 0;

async function printed(command) {
  expect(await command.status, command.stderr).toBe(0);
  return command.stdout;
}

/** A copy of the built package that can see only some of its dependencies. */
function copyOfPackage(change) {
  const folder = scratchFolder();
  const manifest = JSON.parse(readFileSync(packagePath("package.json"), "utf8"));
  change(manifest);
  writeFileSync(join(folder, "package.json"), JSON.stringify(manifest));
  for (const name of ["dist", "data"]) cpSync(packagePath(name), join(folder, name), { recursive: true });
  for (const name of Object.keys({ ...manifest.dependencies, ...manifest.peerDependencies })) {
    mkdirSync(join(folder, "node_modules", name, ".."), { recursive: true });
    symlinkSync(packagePath(`node_modules/${name}`), join(folder, "node_modules", name), "junction");
  }
  return (...args) => {
    const running = new Running(process.execPath, [join(folder, "dist/cli/main.js"), ...args]);
    onTestFinished(() => running.kill());
    return running;
  };
}

describe.skipIf(!REDIS_PATH)("on a real Redis", () => {
  test("the total is exact when a worker is killed in mid-job", async () => {
    const { client, queue, worker } = await startRedis();
    const doomed = worker();
    const command = startQiju(["queens", "count", "17", ...queue]);
    await until(() => finished(doomed) >= 3);
    // Frozen first, to be sure that it dies holding a job.
    await until(async () => {
      doomed.child.kill("SIGSTOP");
      await client.ping();
      return (await client.keys("qiju:*:active")).length > 0 || !doomed.child.kill("SIGCONT");
    });
    await doomed.kill();
    worker();
    expect(await printed(command)).toBe(QUEENS[17]);
  });

  test("the total is exact when the command is killed and run again, and no job is done twice", async () => {
    const { client, queue, worker } = await startRedis();
    const checkpoint = join(scratchFolder(), "count.checkpoint");
    const args = ["queens", "count", "17", ...queue, "--checkpoint", checkpoint];
    const first = startQiju(args);
    await first.says(/no worker is listening/);
    const steady = worker();
    await until(() => existsSync(checkpoint) && readFileSync(checkpoint, "utf8").split("\n").length > 3);
    await first.kill();
    const second = startQiju(args);
    expect(await printed(second)).toBe(QUEENS[17]);
    const [, done, all] = /resuming: (\d+) of (\d+) jobs/.exec(second.stderr).map(Number);
    expect(done).toBeLessThan(all);
    await steady.kill("SIGTERM");
    expect(finished(steady)).toBe(all);
    expect(existsSync(checkpoint)).toBe(false);
    expect(await client.keys("qiju:*:wait")).toEqual([]);
  });

  test("the total is exact when Redis restarts, empty and then from an old snapshot", async () => {
    const { redis, client, queue, worker } = await startRedis();
    const steady = worker();
    const command = startQiju(["queens", "count", "17", ...queue]);
    const progress = (jobs) => {
      const target = finished(steady) + jobs;
      return until(() => finished(steady) >= target);
    };
    await progress(5);
    await redis.kill();
    await command.says(/cannot reach Redis at 127.0.0.1/);
    await redis.start();
    await progress(5);
    await client.save();
    await progress(5);
    await redis.kill();
    expect(command.stdout).toBe("");
    await redis.start();
    expect(await printed(command)).toBe(QUEENS[17]);
    expect(command.stderr + steady.stderr).not.toContain(redis.password);
  });

  test("runs that share a server do not mix, even identical ones, and leave no jobs behind", async () => {
    const { client, queue, worker } = await startRedis();
    const runs = [["12"], ["12"], ["13"], ["12", "--unique"]].map((args) =>
      startQiju(["queens", "count", ...args, ...queue]),
    );
    for (const run of runs) await run.says(/no worker is listening/);
    worker();
    expect(await Promise.all(runs.map(printed))).toEqual([QUEENS[12], QUEENS[12], QUEENS[13], UNIQUE_12]);
    expect((await client.keys("qiju:*")).filter((key) => /-\d+$/.test(key))).toEqual([]);
  });

  test("reviews and self-play come out the same as on the local pool", async () => {
    const { queue, worker } = await startRedis();
    const steady = worker();
    const folder = scratchFolder();
    const games = join(folder, "games.txt");
    writeFileSync(games, "1-0 h2e2 h9g7 e2e6 g7e6 h0g2\n0-1 c3c4 b7c7 b2e2 c9e7\n");
    const run = async (name, flags) => {
      const output = join(folder, name);
      await printed(startQiju(["selfplay", "-o", output, "--games", "53", "--nodes", "20", ...flags]));
      const review = await printed(startQiju(["review", games, "--json", "--nodes", "3000", ...flags]));
      const files = readdirSync(output).map((file) => [file, readFileSync(join(output, file), "base64")]);
      return { files, review: JSON.parse(review) };
    };
    const local = await run("local", ["--threads", "2"]);
    expect(await run("queued", queue)).toEqual(local);
    expect(local.review.games.map(({ judgements }) => judgements.length)).toEqual([5, 4]);
    expect(steady.stderr.match(/finished a selfplay/g)).toHaveLength(2);
    expect(steady.stderr).toMatch(/finished a review/);
  });

  test("a worker with another network or version is refused, and both ends say so", async () => {
    const { queue, worker } = await startRedis();
    const bytes = readFileSync(packagePath("data/qiju.nnue"));
    bytes[HEADER_BYTES + 2000] ^= 1;
    bytes.writeUInt32LE(crc32(bytes.subarray(HEADER_BYTES)), 12);
    const network = join(scratchFolder(), "other.nnue");
    writeFileSync(network, bytes);
    const older = copyOfPackage((manifest) => Object.assign(manifest, { version: "0.0.1" }));
    const strangers = [
      worker("--network", network),
      older("worker", ...queue, "--threads", "1", "--verbose"),
    ];
    const command = startQiju(["queens", "count", "12", ...queue]);
    await command.says(/refusing the worker on .*: it has Qiju 0\.0\.1 /);
    await command.says(/it has (Qiju \S+) with network (\w+), and this run needs \1 with network (?!\2)/);
    for (const stranger of strangers) await stranger.says(/refused by a run/);
    worker();
    expect(await printed(command)).toBe(QUEENS[12]);
    expect(strangers.map(finished)).toEqual([0, 0]);
  });

  test("a worker runs only the engines that it offers, and sets no option that could be a path", async () => {
    const { queue, worker } = await startRedis();
    const log = join(scratchFolder(), "log");
    worker("--engine", `simple=${scriptedEngine("uci")}`);
    const match = (...args) => startQiju(["match", "simple", ...args, "--games", "2", "--json", ...queue]);
    const command = match(scriptedEngine("uci", "none", log));
    expect(await command.status).toBe(1);
    expect(command.stderr).toMatch(/the worker offers only qiju, fairy-stockfish, simple/);
    expect(existsSync(log)).toBe(false);
    const path = match("simple", "--option", "Log File=123");
    expect(await path.status).toBe(1);
    expect(path.stderr).toMatch(/a job may not set Log File/);
    expect(JSON.parse(await printed(match("simple", "--option", "Hash=2")))).toMatchObject({
      games: 2,
      score: 0.5,
    });
  });

  test("a wrong password is refused without being printed", async () => {
    const { redis } = await startRedis();
    const { status, stderr } = qiju(["worker", "--queue", redis.url.replace(redis.password, "guess-9")]);
    expect([status, stderr]).toEqual([
      1,
      `qiju: Redis at 127.0.0.1:${redis.port} refused the login (WRONGPASS)\n`,
    ]);
  });

  async function startRedisWithUser(...rights) {
    const { redis, client } = await startRedis();
    const allow = (...more) => client.call("ACL", "SETUSER", "ann", ...more);
    await allow("on", ">secret", "~qiju:*", ...rights);
    const queue = ["--queue", `redis://ann:secret@127.0.0.1:${redis.port}`];
    const worker = startQiju(["worker", ...queue, "--threads", "1"]);
    await worker.says(/listening at/);
    return { redis, client, allow, worker, count: () => startQiju(["queens", "count", "12", ...queue]) };
  }

  test("a user without the dangerous commands can work, and a login without a password is refused", async () => {
    const { redis, worker, count } = await startRedisWithUser("+@all", "-@dangerous");
    const command = count();
    expect([await printed(command), command.stderr]).toEqual([QUEENS[12], ""]);
    await worker.kill("SIGINT");
    expect([await worker.status, worker.stderr]).toEqual([0, expect.stringMatching(/^qiju: listening.*\n$/)]);
    const stranger = startQiju(["worker", "--queue", `redis://127.0.0.1:${redis.port}`]);
    expect([await stranger.status, stranger.stderr]).toEqual([1, expect.stringMatching(/^.*NOAUTH.\n$/)]);
  });

  test("a lasting refusal ends a command; a worker says it once, backs off, and recovers", async () => {
    const { client, allow, worker, count } = await startRedisWithUser("+@all", "-@scripting");
    await worker.says(/NOPERM/);
    const command = count();
    expect(await command.status).toBe(1);
    expect(command.stderr).toMatch(/^qiju: Redis at \S+ says: NOPERM .*\n$/);
    const [, refusals] = /errorstat_NOPERM:count=(\d+)/.exec(await client.info("errorstats"));
    expect(Number(refusals)).toBeLessThan(100);
    await allow("+@all");
    expect(await printed(count())).toBe(QUEENS[12]);
    await worker.kill("SIGTERM");
    expect([await worker.status, worker.stderr.match(/NOPERM/g)]).toEqual([0, ["NOPERM"]]);
  });

  test("a worker whose login is withdrawn says so, and still heeds Ctrl-C", async () => {
    const { client, allow, worker } = await startRedisWithUser("+@all");
    await allow("off");
    await client.call("CLIENT", "KILL", "USER", "ann");
    await worker.says(/WRONGPASS/);
    await worker.kill("SIGINT");
    expect(await worker.status).toBe(0);
  });

  test("a command gives up on a server that is not there, and a worker waits for it", async () => {
    const { redis, queue, worker } = await startRedis();
    await redis.kill();
    const patient = worker();
    const command = startQiju(["queens", "count", "12", ...queue]);
    expect(await command.status).toBe(1);
    expect(command.stderr).toMatch(/cannot reach Redis at 127.0.0.1:\d+ \(ECONNREFUSED\)/);
    await redis.start();
    await patient.says(/listening at/);
    expect(command.stderr + patient.stderr).not.toContain(redis.password);
  });

  test("without its optional packages, only --queue fails, and says what to install", async () => {
    const { queue } = await startRedis();
    const bare = copyOfPackage((manifest) => Object.assign(manifest, { peerDependencies: {} }));
    expect(await printed(bare("queens", "count", "12", "--threads", "1"))).toBe(QUEENS[12]);
    const command = bare("queens", "count", "12", ...queue);
    expect(await command.status).toBe(1);
    expect(command.stderr).toMatch(/npm install bullmq ioredis/);
  });
});

test.each([
  ["--queue", "redis://:hunter2@"],
  ["--queue", "redis://me:12/hunter2@127.0.0.1"],
  ["--queue", "hunter2@127.0.0.1"],
  ["--qeue=redis://:hunter2@127.0.0.1"],
])("a mistyped URL is wrong usage, and is not quoted: %s %s", (...flags) => {
  const { status, stderr } = qiju(["queens", "count", "8", ...flags]);
  expect(status).toBe(2);
  expect(stderr).not.toContain("hunter2");
});
