// One contract, kept by our threads and by a client of a real engine process in both protocols.
import { getEventListeners } from "node:events";
import { afterAll, beforeAll, describe, expect, test, vi } from "vitest";
import type { Searcher } from "../engine/ask.ts";
import { INITIAL_FEN } from "../notation/fen.ts";
import { EngineClient } from "../protocol/client.ts";
import { reviewGame } from "../review/review.ts";
import { Position } from "../rules/position.ts";
import { startEngine } from "./engine.ts";
import { EngineProcess, resolveEngine } from "./engine-process.ts";

const MATE_IN_ONE = "3k5/9/9/9/9/9/9/9/R8/4K4 w";

describe.each(["threads", "uci", "ucci"])("asking through %s", (way) => {
  let engine: Searcher;
  let close = () => {};
  beforeAll(async () => {
    if (way === "threads") {
      const threaded = startEngine({ hashMb: 1 });
      engine = threaded;
      close = () => threaded.close();
      return;
    }
    const process = new EngineProcess(resolveEngine("qiju"));
    close = () => process.kill();
    const client = new EngineClient(process);
    engine = client;
    await client.start({ protocol: way, options: {} });
  });
  afterAll(() => close());

  test("reports its lines, heeds the moves allowed, and leaves no listener on a signal", async () => {
    const { signal } = new AbortController();
    const onInfo = vi.fn();
    const request = { depth: 3, multiPv: 2, searchMoves: ["a0a1", "i0i1", "h2e2"], bannedMoves: ["h2e2"] };
    const { lines, depth } = await engine.ask(request, { signal, onInfo });
    expect([depth, ...lines.map(({ moves }) => moves[0]).sort()]).toEqual([3, "a0a1", "i0i1"]);
    expect(onInfo).toHaveBeenCalled();
    expect(getEventListeners(signal, "abort")).toEqual([]);
    expect((await engine.ask({ fen: MATE_IN_ONE, depth: 3 })).lines[0].score).toEqual({
      cp: 29_999,
      mate: 1,
    });
    expect((await engine.ask({ fen: MATE_IN_ONE, moves: ["a1d1"], depth: 3 })).move).toBeUndefined();
  });

  test("a hurried or displaced search gives a move for its own position", async () => {
    const searches = [engine.ask({}), engine.ask({ moves: ["h2e2"] }, { hurry: AbortSignal.abort() })];
    const [first, second] = await Promise.all(searches);
    expect(Position.initial().legalMoves()).toContain(first.move);
    expect(Position.initial().play("h2e2").legalMoves()).toContain(second.move);
  });

  test("an abandoned search rejects, falls silent, and leaves no answer for the next", async () => {
    const abandon = new AbortController();
    const onInfo = vi.fn(() => abandon.abort("gone"));
    await expect(engine.ask({}, { signal: abandon.signal, onInfo })).rejects.toBe("gone");
    const next = engine.ask({ moves: ["b2b9"], depth: 5 });
    await expect(engine.ask({}, { signal: abandon.signal })).rejects.toBe("gone");
    expect(await next).toMatchObject({ move: "a9b9", depth: 5 });
    expect(onInfo).toHaveBeenCalledOnce();
  });

  test("pondering outlasts its time limit until the hit", async () => {
    const hit = new AbortController();
    const options = { ponderHit: hit.signal, onInfo: ({ depth }) => depth >= 7 && hit.abort() };
    expect((await engine.ask({ ponder: true, moveTimeMs: 1 }, options)).depth).toBeGreaterThanOrEqual(7);
  });

  test("refuses a faulty request, and reviews a game", async () => {
    await expect(engine.ask({ fen: "9/9 w" })).rejects.toMatchObject({ code: "fen.rank-count" });
    const review = await reviewGame({ fen: INITIAL_FEN, moves: ["b2b9", "a9a8"] }, engine, { nodes: 2000 });
    expect(review.judgements[1]).toMatchObject({ grade: "blunder", best: { 0: "a9b9" } });
  });
});
