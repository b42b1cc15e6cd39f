import { expect, onTestFinished, test, vi } from "vitest";
import { INITIAL_FEN } from "../notation/fen.ts";
import { EngineClient, IllegalAnswer } from "./client.ts";

const REQUEST = { fen: INITIAL_FEN, moves: ["h2h9"] };
const CLOCKS = {
  opponentClock: { remainingMs: 9900, incrementMs: 1000 },
  clock: { remainingMs: 5900, incrementMs: 2000 },
};
const FAIRY = ["id name Fairy-Stockfish 11.1", "option UCI_Variant type combo default chess var xiangqi"];

/** A client of an engine that gives the listed replies to each command, and is otherwise silent. */
async function connect(replies, settings = {}) {
  const [sent, unread] = [[], []];
  const client = new EngineClient({
    send(line) {
      sent.push(line);
      unread.push(...({ isready: ["readyok"], go: ["bestmove a9a8"], ...replies }[line.split(" ")[0]] ?? []));
    },
    read: async () => unread.shift(),
  });
  await client.start({ options: {}, ...settings });
  return { sent, ask: (limits, options) => client.ask({ ...REQUEST, ...limits }, options) };
}

test("a UCCI engine that does not declare milliseconds gets whole seconds", async () => {
  const { sent, ask } = await connect({ ucci: ["ucciok"] });
  await ask(CLOCKS);
  await ask({ moveTimeMs: 2000 });
  expect(sent.filter((line) => line.startsWith("go"))).toEqual([
    "go time 5 increment 2 opptime 9 oppincrement 1",
    "go time 2 movestogo 1",
  ]);
  await expect(ask({ moveTimeMs: 50 })).rejects.toThrow(/whole seconds/);
});

test("Fairy-Stockfish is told the variant, and keeps milliseconds and centipawns under UCCI", async () => {
  const { sent, ask } = await connect({
    ucci: [...FAIRY, "ucciok"],
    go: ["info depth 3 score 35", "bestmove i9h9"],
  });
  expect(await ask({ moveTimeMs: 50 })).toMatchObject({
    move: "i9h9",
    lines: [{ score: { cp: 35 }, moves: ["i9h9"] }],
  });
  expect(sent).toEqual(expect.arrayContaining(["setoption UCI_Variant xiangqi", "go movetime 50"]));
});

test("ranks follow the declaration unless they are given", async () => {
  const replies = { uci: [...FAIRY, "uciok"], go: ["bestmove b7b6"] };
  const [declared, given] = [
    await connect({ ...replies, go: ["bestmove b8b7"] }),
    await connect(replies, { ranks: "0-9" }),
  ];
  expect([(await declared.ask({ depth: 1 })).move, (await given.ask({ depth: 1 })).move]).toEqual([
    "b7b6",
    "b7b6",
  ]);
  expect([declared, given].map(({ sent }) => sent.at(-2).split(" ").at(-1))).toEqual(["h3h10", "h2h9"]);
});

test("the best line's last score counts, on the scale of centipawns", async () => {
  const infos = [
    "info depth 2 score 9",
    "info depth 3 score -50 nodes 70",
    "info depth 3 multipv 2 score -99",
    "info message depth 9",
  ];
  const { ask } = await connect({ ucci: ["ucciok"], go: [...infos, "bestmove a9a8 resign"] });
  expect(await ask({ depth: 3 })).toMatchObject({
    lines: [{ score: { cp: -200 } }],
    depth: 3,
    nodes: 70,
    resigns: true,
  });
});

test("a program that answers neither handshake is refused", async () => {
  await expect(connect({ uci: ["hello"] })).rejects.toThrow("it did not answer uci or ucci");
});

test("several lines are gathered, each cut where it stops being legal, and mates are counted", async () => {
  const { sent, ask } = await connect({
    uci: ["option name MultiPV type spin default 1 min 1 max 9", "uciok"],
    go: [
      "info depth 4 multipv 1 score mate 2 pv i9h9 h0g2 h9a1 b0c2",
      "info depth 4 multipv 2 score mate -1 nodes 99 pv a9a8 <b>",
      "bestmove i9h9 ponder h0g2",
    ],
  });
  const onInfo = vi.fn();
  const result = await ask({ depth: 4, multiPv: 2, searchMoves: ["i9h9", "a9a8"] }, { onInfo });
  expect(result).toMatchObject({ move: "i9h9", ponder: "h0g2", nodes: 99 });
  expect(result.lines).toEqual([
    { score: { cp: 29_997, mate: 2 }, moves: ["i9h9", "h0g2"] },
    { score: { cp: -29_998, mate: -1 }, moves: ["a9a8"] },
  ]);
  expect(onInfo.mock.calls.map(([{ lines }]) => lines.length)).toEqual([1, 2]);
  expect(sent).toContain("setoption name MultiPV value 2");
  expect(sent.at(-1)).toMatch(/^go depth 4 searchmoves (a9a8 i9h9|i9h9 a9a8)$/);
});

test("a faulty request never reaches the engine, and an illegal answer never reaches the caller", async () => {
  const { sent, ask } = await connect({ uci: ["uciok"], go: ["bestmove a9a1"] });
  const before = [...sent];
  await expect(ask({ moves: ["h2e2\nquit"] })).rejects.toMatchObject({ code: "illegal-move" });
  await expect(ask({ depth: "1\nquit" })).rejects.toMatchObject({ code: "search.limit" });
  expect(sent).toEqual(before);
  await expect(ask({ depth: 1 })).rejects.toThrow(IllegalAnswer);
});

test("an engine that does not answer stop is given up", async () => {
  const { ask } = await connect({ uci: ["uciok"], go: [] });
  let now = 0;
  const clock = vi.spyOn(performance, "now").mockImplementation(() => (now += 100));
  onTestFinished(() => clock.mockRestore());
  await expect(ask({}, { hurry: AbortSignal.abort() })).rejects.toThrow("it did not answer stop");
});
