import { afterEach, describe, expect, onTestFinished, test, vi } from "vitest";
import { loadEngine, shippedNetwork, startEngine } from "../node/engine.ts";
import { Position } from "../rules/position.ts";
import { serveEngine } from "./thread-server.ts";
import { ThreadedEngine } from "./threaded.ts";

afterEach(() => vi.unstubAllGlobals());

describe.each([
  ["one thread", 1, true],
  ["two threads", 2, true],
  ["no shared memory", 2, false],
])("with %s", (_, threads, shared) => {
  function start() {
    if (!shared) vi.stubGlobal("SharedArrayBuffer", undefined);
    const engine = startEngine({ threads, hashMb: 2 });
    onTestFinished(() => engine.close());
    return engine;
  }

  test("an endless search stops with a move, even before it has begun", async () => {
    const engine = start();
    const early = engine.search({});
    early.stop();
    expect(Position.initial().legalMoves()).toContain((await early.result).move);
    const late = engine.search({}, ({ depth }) => depth >= 6 && late.stop());
    expect((await late.result).depth).toBeGreaterThanOrEqual(6);
  });

  test("a new search ends those before it, and each answers its own position", async () => {
    const engine = start();
    const searches = [
      engine.search({}),
      engine.search({ moves: ["h2e2"] }),
      engine.search({ moves: ["b2b9"], depth: 5 }),
    ];
    const [first, second, third] = await Promise.all(searches.map(({ result }) => result));
    expect(Position.initial().legalMoves()).toContain(first.move);
    expect(Position.initial().play("h2e2").legalMoves()).toContain(second.move);
    expect(third).toMatchObject({ move: "a9b9", depth: 5 });
  });

  test("pondering outlasts its time limit until the hit", async () => {
    const engine = start();
    const search = engine.search(
      { ponder: true, moveTimeMs: 0 },
      ({ depth }) => depth >= 7 && search.ponderHit(),
    );
    expect((await search.result).depth).toBeGreaterThanOrEqual(7);
  });

  test("a faulty request is rejected, and the engine goes on", async () => {
    const engine = start();
    await expect(engine.search({ fen: "9/9 w" }).result).rejects.toMatchObject({ code: "fen.rank-count" });
    engine.configure({ hashMb: 1, threads: 1 });
    await engine.ready();
    engine.newGame();
    const { lines } = await engine.search({ nodes: 5000 }).result;
    expect(lines).toEqual(loadEngine({ hashMb: 1 }).search({ nodes: 5000 }).lines);
  });
});

/** A thread that runs in this one. */
function spawn() {
  let toThread = (_: unknown) => {};
  let toOwner = (_: unknown) => {};
  serveEngine({ post: (message) => toOwner(message), listen: (listener) => (toThread = listener) });
  return { post: toThread, listen: (listener: typeof toOwner) => (toOwner = listener), terminate() {} };
}

test("a fault in a thread keeps its particulars, from which the app words it", async () => {
  const engine = new ThreadedEngine({
    spawn,
    network: shippedNetwork(),
    book: new Uint8Array(20),
    hashMb: 1,
  });
  onTestFinished(() => engine.close());
  await expect(engine.search({ useBook: true, depth: 1 }).result).rejects.toMatchObject({
    particulars: { phrase: "file.kind", values: { kind: "opening book" } },
  });
});

test("a thread that cannot start fails its searches instead of hanging them", async () => {
  vi.stubGlobal("WebAssembly", undefined);
  const engine = new ThreadedEngine({ spawn, network: shippedNetwork(), hashMb: 1 });
  await engine.ready();
  await expect(engine.search({}).result).rejects.toThrow(/Memory/);
  engine.close();
  await expect(engine.search({}).result).rejects.toThrow(/closed/);
});
