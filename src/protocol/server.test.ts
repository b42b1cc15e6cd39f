import { setTimeout as sleep } from "node:timers/promises";
import fc from "fast-check";
import { afterAll, describe, expect, test } from "vitest";
import { startEngine } from "../node/engine.ts";
import { parseFen } from "../notation/fen.ts";
import { Position } from "../rules/position.ts";
import { Referee } from "../rules/referee.ts";
import { until } from "../testing/running.ts";
import { MAX_LINE_LENGTH } from "./lines.ts";
import { ProtocolServer } from "./server.ts";

const engine = startEngine();
afterAll(() => engine.close());

const REPLY = /^(no)?bestmove/;
const STALEMATE = "3k5/R8/9/9/9/9/9/9/9/4K4 b";

/** A conversation with the real engine, which also notes what that is asked. */
function connect(...opening) {
  const talk = {
    lines: [],
    requests: [],
    settings: [],
    exited: false,
    send: (...lines) => {
      for (const line of lines) server.receive(line);
    },
    replies: () => talk.lines.filter((line) => REPLY.test(line)),
    errors: () => talk.lines.filter((line) => line.startsWith("info string error")),
    /** Sends the lines, and gives the move that answers them. */
    async move(...lines) {
      const count = talk.replies().length;
      talk.send(...lines);
      await until(() => talk.replies().length > count);
      return talk.replies()[count].split(" ")[1];
    },
    async finish(...lines) {
      talk.send(...lines);
      server.end();
      await until(() => talk.exited);
    },
  };
  const server = new ProtocolServer({
    version: "1.2.3",
    write: (line) => talk.lines.push(line),
    exit: () => {
      talk.exited = true;
    },
    async openEngine(evalFile) {
      if (evalFile) throw new Error(`cannot read ${evalFile}`);
      return {
        ask: (request, options) => talk.requests.push(request) && engine.ask(request, options),
        configure: (settings) => talk.settings.push(settings),
        newGame: () => engine.newGame(),
        ready: () => engine.ready(),
        close() {},
      };
    },
  });
  talk.send(...opening);
  return talk;
}

describe("what breaks other engines", () => {
  test("Cyclone's bare positions are read, with ranks from 0, and a bad one is not searched", async () => {
    const talk = connect("ucicyclone", "setoption name UCI_Variant value xiangqi");
    expect(await talk.move("startpos moves h2e2", "go depth 1 searchmoves h9g7")).toBe("h9g7");
    expect(await talk.move("fen 3k5/9/9/9/9/9/9/9/R8/4K4 w moves a1a2 d9d8", "go depth 1")).toBe("a2d2");
    expect([talk.lines.includes("uciok"), talk.errors()]).toEqual([true, []]);
    expect(await talk.move("fen 9/9 w", "go depth 1")).toBe("(none)");
  });

  test("more hash than there can be gives the most that there can", async () => {
    const talk = connect("uci");
    await talk.finish(...["2048", "8", "4096", "0"].map((size) => `setoption name Hash value ${size}`));
    expect(talk.settings.map(({ hashMb }) => hashMb)).toEqual([16, 1024, 8, 1024, 16]);
    expect(talk.errors()).toEqual([]);
  });

  test("ranks count from 0 unless the interface shows that it counts from 1", async () => {
    const talk = connect("uci");
    expect(await talk.move("position startpos moves h2e2", "go depth 1 searchmoves h9g7")).toBe("h9g7");
    talk.send("setoption name UCI_Variant value xiangqi", "position startpos moves h3e3");
    expect(await talk.move("go depth 1 searchmoves h10g8")).toBe("h10g8");
    expect(talk.requests[1].moves).toEqual(["h2e2"]);
    expect(talk.lines.at(-2)).toMatch(/ pv h10g8/);
    talk.send("ucci", "setoption UCI_Variant xiangqi", "position startpos moves h2e2");
    expect(await talk.move("go depth 1 searchmoves h9g7")).toBe("h9g7");
    expect(talk.errors()).toEqual([]);
  });

  test("an illegal move after searchmoves is reported and left out", async () => {
    const talk = connect("uci");
    expect(await talk.move("go depth 1 searchmoves a0a9 a0a1")).toBe("a0a1");
    expect(Position.initial().legalMoves()).toContain(await talk.move("go depth 1 searchmoves a0a9"));
    expect(talk.errors()).toEqual(Array(2).fill("info string error: go: a0a9 is not a legal move"));
  });

  test("UCCI times are milliseconds unless the interface says otherwise", async () => {
    const talk = connect("ucci");
    const go = "go time 300 increment 2 depth 1";
    await talk.finish(
      go,
      "setoption usemillisec false",
      go,
      "go movetime 5",
      "setoption usemillisec true",
      go,
    );
    const times = talk.requests.map(
      ({ clock, moveTimeMs }) => moveTimeMs ?? [clock.remainingMs, clock.incrementMs],
    );
    expect(times).toEqual([[300, 2], [300_000, 2000], 5, [300, 2]]);
  });

  test("the mover's clock is used, and as a clock", async () => {
    const talk = connect("ucci", "position startpos moves h2e2");
    await talk.finish(
      "go time 7000 movestogo 9 opptime 1000 oppmovestogo 3 depth 1",
      "uci",
      "go wtime 1000 btime 8000 winc 1 binc 2 depth 1",
    );
    expect(talk.requests).toMatchObject([
      { clock: { remainingMs: 7000, movesToGo: 9 }, moveTimeMs: undefined },
      { clock: { remainingMs: 8000, incrementMs: 2 } },
    ]);
  });

  test.each(["uci", "ucci"])("an idle stop is not answered under %s", async (protocol) => {
    const talk = connect(protocol, "stop", "ponderhit");
    await talk.move("go depth 3");
    await talk.finish("stop");
    expect(talk.replies()).toHaveLength(1);
    expect(talk.lines.at(-2)).toMatch(/^info depth 3 /);
  });

  test("stop, position and go in one burst each get their turn", async () => {
    const talk = connect("uci", "position startpos", "go infinite");
    await until(() => talk.lines.some((line) => line.startsWith("info depth")));
    talk.send(
      "stop",
      "position startpos moves h2e2",
      "go infinite",
      "stop",
      "position startpos moves h2e2 h9g7",
    );
    await talk.finish("go depth 4");
    const referee = new Referee();
    for (const [index, next] of ["h2e2", "h9g7", "h0g2"].entries()) {
      expect(referee.position.legalMoves()).toContain(talk.replies()[index].split(" ")[1]);
      referee.play(next);
    }
    expect(talk.replies()).toHaveLength(3);
    expect(talk.lines.at(-2)).toMatch(/^info depth 4 /);
  });

  test("isready and stop are heard during a search", async () => {
    const talk = connect("uci", "go depth 99");
    await until(() => talk.lines.some((line) => line.startsWith("info depth")));
    talk.send("isready");
    await until(() => talk.lines.includes("readyok"));
    expect(talk.replies()).toEqual([]);
    expect(Position.initial().legalMoves()).toContain(await talk.move("stop"));
  });

  test.each(["uci", "ucci"])("%sok does not wait for the engine to load", (protocol) => {
    const lines = [];
    const host = {
      version: "",
      write: (line) => lines.push(line),
      openEngine: () => new Promise(() => {}),
      exit() {},
    };
    new ProtocolServer(host).receive(protocol);
    expect(lines.at(-1)).toBe(`${protocol}ok`);
  });

  test("the history is kept, so the engine does not complete a perpetual check", async () => {
    const fen = "4k4/9/R8/9/9/9/9/9/1rr6/3K5 w";
    const moves = "a7a9 e9e8 a9a8 e8e9 a8a9 e9e8 a9a8 e8e9".split(" ");
    const referee = new Referee(parseFen(fen), moves);
    expect(referee.verdictAfter("a8a9")?.reason).toBe("perpetual-check");
    const talk = connect("uci", `position fen ${fen} moves ${moves.join(" ")}`);
    await talk.move("go depth 4 searchmoves a8a9");
    expect(talk.lines.at(-2)).toMatch(/score mate (-1|0) /);
    expect(await talk.move("go depth 4")).not.toBe("a8a9");
  });

  test("play goes on past a repetition and the move limit", async () => {
    const talk = connect("uci", `position startpos moves ${"b0c2 b9c7 c2b0 c7b9 ".repeat(40)}`);
    expect(Position.initial().legalMoves()).toContain(await talk.move("go depth 3"));
    expect(talk.errors()).toEqual([]);
  });

  test("banned moves bind the book too, until the next position", async () => {
    const [spared, ...others] = [
      "a0a1",
      ...Position.initial()
        .legalMoves()
        .filter((move) => move !== "a0a1"),
    ];
    const talk = connect(
      "ucci",
      "setoption usebook true",
      "position startpos",
      `banmoves ${others.join(" ")}`,
    );
    expect(await talk.move("go depth 2")).toBe(spared);
    await talk.move(`banmoves ${spared}`, "go depth 2");
    expect(talk.lines.at(-1)).toBe("nobestmove");
    expect(others).toContain(await talk.move("position startpos", "go depth 2"));
    expect(talk.requests.map(({ useBook }) => useBook)).toEqual([true, true, true]);
  });

  test("option names may have any case, and spaces", async () => {
    const talk = connect(
      "uci",
      "setoption name move OVERHEAD value 77",
      "setoption  name  No Capture Moves  value  50",
    );
    talk.send("setoption name TABLEPATH value C:\\My  Tables", "setoption name repetitions value 4");
    talk.send(
      "ucci",
      "setoption Threads 2",
      "setoption Hash 8",
      "setoption Multi_PV 2",
      "setoption promotion false",
    );
    await talk.finish("setoption level 5", "go time 9000 depth 1");
    expect(talk.errors()).toEqual([]);
    expect(talk.settings.at(-1)).toEqual({ hashMb: 8, threads: 2, tables: "C:\\My  Tables" });
    const rules = { ruleBook: "asian", repetitions: 4, noCaptureMoves: 50 };
    expect(talk.requests).toMatchObject([{ clock: { overheadMs: 77 }, rules, multiPv: 2, level: 5 }]);
  });

  test("stalemate is a loss", async () => {
    expect(parseFen(STALEMATE).inCheck).toBe(false);
    const talk = connect("uci", `position fen ${STALEMATE}`);
    await talk.move("go depth 3");
    expect(talk.lines.slice(-2)).toEqual(["info depth 0 score mate 0", "bestmove (none)"]);
    await talk.move("position fen 3k5/9/R8/9/9/9/9/9/9/4K4 w", "go depth 3 searchmoves a7a8");
    expect(talk.lines.at(-2)).toMatch(/score mate 1 /);
    await talk.move("ucci", "go depth 3 searchmoves a7a8");
    expect(talk.lines.at(-2)).toMatch(/score 9999 /);
    await talk.move(`position fen ${STALEMATE}`, "go depth 3");
    expect(talk.lines.slice(-2)).toEqual(["info depth 0 score -10000", "nobestmove"]);
  });
});

describe("when the move is due", () => {
  test.each([
    ["go infinite", "stop"],
    ["go depth infinite", "stop"],
    ["go ponder depth 1", "ponderhit"],
    ["go ponder wtime 900 btime 900", "stop"],
  ])("%s holds even a finished search until %s", async (go, release) => {
    const talk = connect("uci", "setoption name Level value 1", go);
    await until(() => talk.lines.some((line) => line.startsWith("info depth")));
    await engine.ready();
    await sleep(20);
    expect(talk.replies()).toEqual([]);
    expect(Position.initial().legalMoves()).toContain(await talk.move(release));
  });

  test("ponderhit starts the clock", async () => {
    const talk = connect("uci", "go ponder movetime 20");
    await sleep(100);
    expect(talk.replies()).toEqual([]);
    expect(Position.initial().legalMoves()).toContain(await talk.move("ponderhit"));
  });

  test("the end of the input stops only the searches that have no limit", async () => {
    const talk = connect("uci");
    await talk.finish("go infinite", "go depth 5", "go");
    expect(talk.replies()).toHaveLength(3);
    expect(talk.lines[talk.lines.indexOf(talk.replies()[0]) + 1]).toMatch(/^info depth/);
    expect(talk.lines.some((line) => line.startsWith("info depth 5 "))).toBe(true);
  });

  test("quit cuts a search short, except in batch mode", async () => {
    const hasty = connect("ucci");
    await hasty.finish("go depth 99", "quit", "go depth 1");
    expect(hasty.lines.slice(-2)).toEqual([expect.stringMatching(/^bestmove/), "bye"]);
    expect(hasty.replies()).toHaveLength(1);
    const patient = connect("ucci", "setoption batch true");
    await patient.finish("go depth 8", "quit");
    expect(patient.lines.at(-3)).toMatch(/^info depth 8 /);
  });
});

describe("bad input", () => {
  test.each([
    ["position fen 9/9/9 w", /invalid FEN: the board has 3 ranks/],
    ["position startpos moves h2e2 b9b8", /move 2, b9b8, is illegal: the horse/],
    ["position startpos moves h3h10", /move 1, h3h10, .* ranks 0-9/],
    ["position", /expected "startpos"/],
    [`position startpos moves ${"b0c2 ".repeat(MAX_LINE_LENGTH)}`, /at most 100000 characters/],
  ])("position %#: the fault is named, and the old position is not searched", async (line, fault) => {
    const talk = connect("uci", "position startpos");
    expect(await talk.move(line, "go depth 1")).toBe("(none)");
    expect(talk.errors()[0]).toMatch(fault);
    expect(Position.initial().legalMoves()).toContain(await talk.move("position startpos", "go depth 1"));
  });

  test.each([
    "go depth x",
    "go movetime",
    "go btime 500",
    "go nodes -5",
    "go wtime -20 btime 5",
    "go depth 0",
    "go mate 1",
  ])("%s still gets a move", async (go) =>
    expect(Position.initial().legalMoves()).toContain(await connect("uci").move(go)),
  );

  test("a refused option keeps its value", async () => {
    const talk = connect("uci", "setoption name Level value 3", "setoption name Level value 13");
    await talk.finish("setoption name EvalFile value gone.nnue", "setoption name Hsah value 1", "go depth 1");
    expect(talk.errors()).toEqual([
      'info string error: setoption: Level must be from 1 to 12, not "13"',
      "info string error: setoption: cannot read gone.nnue",
      'info string error: setoption: there is no option called "Hsah"',
    ]);
    expect(talk.requests).toMatchObject([{ level: 3 }]);
  });

  test("whatever comes, each go gets one reply, and no message looks like one", async () => {
    const words =
      "go go position startpos fen moves h2e2 setoption name value Hash MultiPV ucci uci banmoves stop ponder ponderhit infinite depth nodes searchmoves 2 -1 1e9 bestmove readyok __proto__ constructor d probe isready";
    const word = fc.oneof(
      { weight: 9, arbitrary: fc.constantFrom(...words.split(" ")) },
      fc.string({ unit: "binary", maxLength: 4 }),
    );
    const line = fc.array(word, { minLength: 1, maxLength: 5 }).map((parts) => parts.join(" "));
    const property = fc.asyncProperty(fc.array(line, { maxLength: 25 }), async (lines) => {
      const talk = connect();
      await talk.finish(...lines, "stop");
      const count = (name) => lines.filter((text) => text.trim().split(/\s/)[0] === name).length;
      expect(talk.lines.filter((text) => text.includes("bestmove"))).toHaveLength(count("go"));
      expect(talk.lines.filter((text) => text.includes("readyok"))).toHaveLength(count("isready"));
      expect(talk.lines.join("")).not.toMatch(/\p{Cc}/u);
    });
    await fc.assert(property, { numRuns: 60 });
  });
});

test("lines have the shapes that TCHESS reads", async () => {
  const talk = connect("\ufeffuci\r", "setoption name MultiPV value 3");
  await talk.finish("go depth 3");
  for (const line of talk.lines.filter((text) => text.startsWith("option") && !text.endsWith("button"))) {
    expect(line.split(/name|type|default/).map((part) => part.trim() !== "")).toEqual([
      true,
      true,
      true,
      true,
    ]);
  }
  const variations = talk.lines
    .slice(-4, -1)
    .map((line) => / multipv (\d) .* nps \d+ .* pv( [a-i]\d[a-i]\d)+$/.exec(line)?.[1]);
  expect(variations).toEqual(["1", "2", "3"]);
  expect(talk.lines.at(-1)).toMatch(/^bestmove [a-i]\d[a-i]\d( ponder [a-i]\d[a-i]\d)?$/);
});
