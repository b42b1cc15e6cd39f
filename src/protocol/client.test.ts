import { expect, test } from "vitest";
import { INITIAL_FEN } from "../notation/fen.ts";
import { EngineClient } from "./client.ts";

const QUESTION = { fen: INITIAL_FEN, moves: ["h2h9"], turn: "black" };
const CLOCKS = {
  red: { remainingMs: 9900, incrementMs: 1000 },
  black: { remainingMs: 5900, incrementMs: 2000 },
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
  return { sent, ask: (limits) => client.ask({ ...QUESTION, ...limits }, 1000) };
}

test("a UCCI engine that does not declare milliseconds gets whole seconds", async () => {
  const { sent, ask } = await connect({ ucci: ["ucciok"] });
  await ask({ clocks: CLOCKS });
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
  expect(await ask({ moveTimeMs: 50 })).toMatchObject({ move: "i9h9", cp: 35 });
  expect(sent).toEqual(expect.arrayContaining(["setoption UCI_Variant xiangqi", "go movetime 50"]));
});

test("ranks follow the declaration unless they are given", async () => {
  const replies = { uci: [...FAIRY, "uciok"], go: ["bestmove a9a8"] };
  const [declared, given] = [await connect(replies), await connect(replies, { ranks: "0-9" })];
  expect([(await declared.ask({ depth: 1 })).move, (await given.ask({ depth: 1 })).move]).toEqual([
    "a8a7",
    "a9a8",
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
  expect(await ask({ depth: 3 })).toMatchObject({ cp: -200, depth: 3, nodes: 70, resigns: true });
});

test("a program that answers neither handshake is refused", async () => {
  await expect(connect({ uci: ["hello"] })).rejects.toThrow("it did not answer uci or ucci");
});
