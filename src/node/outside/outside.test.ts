import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, onTestFinished, test } from "vitest";
import { INITIAL_FEN } from "../../notation/fen.ts";
import { ENGINES, type EngineMessage } from "../../protocol/outside.ts";
import { qiju, scratchFolder, scriptedEngine, startQiju } from "../../testing/cli.ts";
import { findFairyStockfish } from "../../testing/programs.ts";
import { until } from "../../testing/running.ts";
import { connectTo, serveServices } from "../../testing/sockets.ts";
import { reviewJob } from "../jobs/review.ts";
import { CLOSED, Sockets } from "../sockets.ts";
import { OutsideEngine } from "./engine.ts";
import { EngineService } from "./service.ts";

const fairy = findFairyStockfish();

function scripted(dialect: string, fault = "none") {
  const path = join(scratchFolder(), "log");
  const log = () => readFileSync(path, "utf8").trim().split("\n");
  const pids = () => log().flatMap((line) => (line.startsWith("pid ") ? Number(line.slice(4)) : []));
  return { command: scriptedEngine(dialect, fault, path), log, pids };
}

function open(command: string) {
  const engine = new OutsideEngine(command);
  onTestFinished(() => engine.close());
  return engine;
}

function isRunning(pid: number) {
  try {
    process.kill(pid, 0);
    return !(process.platform === "linux" && /\) Z /.test(readFileSync(`/proc/${pid}/stat`, "utf8")));
  } catch {
    return false;
  }
}

const search = (request: object, engine = "Engine", id = 1) => ({ type: "search", id, engine, request });

describe("an outside engine", () => {
  test.each([
    ["uci", "crash", "crash"],
    ["ucci", "illegal", "move"],
    ["fairy", "hang", "hang"],
  ])("speaking %s is replaced after a fault: %s", async (dialect, misdeed, fault) => {
    const { command, pids } = scripted(dialect, misdeed);
    const engine = open(command);
    const faults: string[] = [];
    const ask = () => engine.ask({ moveTimeMs: 50 }, { onRestart: (failure) => faults.push(failure.fault) });
    const { move } = await ask();
    expect(move).toMatch(/^([a-i]\d){2}$/);
    expect(await ask()).toMatchObject({ move });
    expect(faults).toEqual([fault]);
    await until(() => !isRunning(pids()[0]));
    expect(pids().map(isRunning)).toEqual([false, true]);
  });

  test("is told a clock without a time for the move, and under one is not asked again unbidden", async () => {
    const { command, log } = scripted("uci", "crash");
    const engine = open(command);
    const ask = () => engine.ask({ moveTimeMs: 40_000, clock: { remainingMs: 60_000, overheadMs: 80 } });
    await ask();
    expect(log().at(-1)).toBe("go wtime 59920 btime 59920 winc 0 binc 0");
    await expect(ask()).rejects.toMatchObject({ fault: "crash" });
    expect((await ask()).move).toBeDefined();
  });

  test("that dies between searches is reported and replaced, even under a clock", async () => {
    const { command, pids } = scripted("uci");
    const engine = open(command);
    await engine.ask({});
    process.kill(pids()[0], "SIGKILL");
    await until(() => !Reflect.get(engine, "instance").process.alive);
    const faults: string[] = [];
    const request = { clock: { remainingMs: 60_000 } };
    const { move } = await engine.ask(request, { onRestart: ({ fault }) => faults.push(fault) });
    expect({ move, faults }).toEqual({ move: expect.any(String), faults: ["crash"] });
  });

  test("that falls silent in a search without limits is found out", async () => {
    const { command, log, pids } = scripted("uci", "hang");
    const engine = open(command);
    await engine.ask({});
    const faults: string[] = [];
    const result = engine.ask({}, { onRestart: ({ fault }) => faults.push(fault) });
    await until(() => log().filter((line) => line.startsWith("go ")).length === 2);
    process.kill(pids()[0], "SIGSTOP");
    expect((await result).move).toBeDefined();
    expect(faults).toEqual(["hang"]);
  });
});

describe("the server's engines", () => {
  async function serve() {
    const engine = scripted("uci");
    const service = await EngineService.of([engine.command], () => {});
    const { url } = await serveServices({ services: { [ENGINES]: service } });
    return { ...engine, service, url };
  }

  test("answer a search, and end with the connection", async () => {
    const { url, log, pids } = await serve();
    const page = await connectTo<EngineMessage>(url, ENGINES);
    page.send(search({ moves: ["h2e2"], depth: 3 }));
    expect(await page.next()).toMatchObject({ type: "result", id: 1, result: { move: expect.any(String) } });
    expect(log().slice(-2)).toEqual([`position fen ${INITIAL_FEN} moves h2e2`, "go depth 3"]);
    page.socket.close();
    await until(() => !pids().some(isRunning));
  });

  test("take no line, option, program or text from a page", async () => {
    const { url, log, command } = await serve();
    const before = log();
    const line = "\nsetoption name Log File value x";
    for (const message of [
      { type: "line", line },
      { ...search({}), options: { "Log File": "x" } },
      search({ options: { "Log File": "x" } }),
      search({ moves: [`h2e2${line}`] }),
      search({ bannedMoves: [`h2e2${line}`] }),
      search({ depth: `1${line}` }),
      search({ multiPv: 1e9 }),
      search({ clock: { remainingMs: line } }),
      search({ rules: { ruleBook: line } }),
    ]) {
      const page = await connectTo(url, ENGINES);
      page.send(message);
      expect(await page.closed).toBe(CLOSED.invalid);
    }
    const page = await connectTo<EngineMessage>(url, ENGINES);
    for (const [message, fault] of [
      [search({}, command), "unknown"],
      [search({}, "__proto__"), "unknown"],
      [search({ fen: line }), "request"],
      [search({ moves: ["a0i9"] }), "request"],
    ] as const) {
      page.send(message);
      expect(await page.next()).toEqual({ type: "failed", id: 1, fault });
    }
    expect(log()).toEqual(before);
    page.send(search({ fen: INITIAL_FEN + line }));
    await page.next();
    expect(log().join("\n")).not.toContain("Log File");
    page.send(search({ fen: "x".repeat(70_000) }));
    expect(await page.closed).toBe(CLOSED.tooLarge);
  });

  test("end a connection that piles up searches", async () => {
    const page = await connectTo((await serve()).url, ENGINES);
    for (let id = 0; id < 40; id++) page.send(search({}, "Engine", id));
    expect(await page.closed).toBe(1000);
  });

  test("are for pages on this machine alone", async () => {
    const { url, service } = await serve();
    await expect(connectTo(url, ENGINES, { Origin: "http://example.test" })).rejects.toThrow("403");
    await expect(connectTo(url, ENGINES, {})).rejects.toThrow("403");
    // The server is on loopback, and is only told that it has an address on a network.
    const lan = "192.168.1.5";
    const sockets = new Sockets({ [ENGINES]: service }, [lan]);
    const offered = (host: string, remoteAddress: string) =>
      sockets.offersTo({ headers: { host }, socket: { remoteAddress } });
    expect(offered("127.0.0.1:9010", "127.0.0.1")).toEqual({ engines: { names: ["Engine"] } });
    expect(offered(`${lan}:9010`, "192.168.1.6")).toEqual({});
    expect(offered("127.0.0.1:9010", "192.168.1.6")).toEqual({});
    const named = { Host: `${lan}:9010`, Origin: `http://${lan}:9010` };
    await expect(connectTo(url, ENGINES, named)).rejects.toThrow("403");
  });
});

describe("the commands", () => {
  function gameFile() {
    const path = join(scratchFolder(), "game.pgn");
    writeFileSync(path, "1. h2e2 h9g7 2. e2e6 g7e6 *");
    return path;
  }
  const review = (...args: string[]) => qiju(["review", gameFile(), "--no-checkpoint", ...args]);

  test("serve offers each engine, and takes even a deaf one with it", async () => {
    const deaf = scripted("uci", "deaf");
    const engines = ["--engine", deaf.command, "--engine", scriptedEngine("ucci")];
    const server = startQiju(["serve", "--port", "0", "--no-open", ...engines]);
    await server.says(/is running/);
    const url = server.stdout.trim();
    const { services } = await (await fetch(`${url}server.json`)).json();
    expect(services.engines).toEqual({ names: ["Engine", "Engine (2)"] });
    const page = await connectTo(url, ENGINES);
    page.send(search({}));
    await page.next();
    await server.kill("SIGTERM");
    await until(() => !deaf.pids().some(isRunning));
  });

  test("serve refuses a program that is not there", () => {
    expect(qiju(["serve", "--port", "0", "--no-open", "--engine", "no-such-engine"])).toMatchObject({
      status: 1,
      stdout: "",
      stderr: expect.stringContaining('cannot find the engine "no-such-engine"'),
    });
  });

  test.skipIf(!fairy)("review finds a blunder with Fairy-Stockfish", () => {
    const { status, stdout } = review("--engine", fairy!, "--json", "--nodes", "5000");
    expect(status).toBe(0);
    expect(JSON.parse(stdout).games[0].judgements[2]).toMatchObject({
      move: "e2e6",
      reason: { kind: "loses-piece", piece: { role: "cannon" } },
    });
  });

  test("review gives no grades by an engine that gives no scores, and takes one engine", () => {
    const { status, stdout, stderr } = review("--engine", scriptedEngine("uci"));
    expect({ status, stdout }).toEqual({ status: 1, stdout: "" });
    expect(stderr).toMatch(/failed: it gave a move but no score\n/);
    expect(review("--engine", "a", "--engine", "b").status).toBe(2);
  });

  test("a review from a queue cannot name a program", () => {
    const input = { fen: INITIAL_FEN, moves: ["h2e2"], first: 0, end: 1, nodes: 1000 };
    const context = { network: new Uint8Array(), offeredEngines: { qiju: "qiju" } };
    expect(() => reviewJob.run({ ...input, engine: scriptedEngine("uci") }, context)).toThrow(
      "offers only qiju",
    );
  });
});
