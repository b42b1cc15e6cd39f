import {
  appendFileSync,
  copyFileSync,
  mkdirSync,
  readdirSync,
  renameSync,
  rmdirSync,
  utimesSync,
} from "node:fs";
import { join } from "node:path";
import { expect, test, vi } from "vitest";
import { INITIAL_FEN } from "../../notation/fen.ts";
import { newToken, RELAY } from "../../remote/messages.ts";
import { Table } from "../../remote/table.ts";
import { scratchFolder } from "../../testing/cli.ts";
import { connectTo, serveServices } from "../../testing/sockets.ts";
import { CLOSED } from "../sockets.ts";
import { GAMES_PER_DEVICE_HOUR, Relay } from "./relay.ts";

const TERMS = { fen: INITIAL_FEN, rules: {} };
const founding = (terms = {}) => ({ terms: { ...TERMS, ...terms }, color: "red", name: "Ann" });
const move = (move) => ({ type: "move", move });

async function startRelay(folder = scratchFolder(), maxGames = undefined) {
  const server = await serveServices({ services: { [RELAY]: new Relay(folder, maxGames) } });
  async function enter(game, extra = {}) {
    const client = await connectTo(server.url, RELAY);
    const token = extra.token ?? newToken();
    async function hear() {
      const report = await client.next();
      return report.type === "people" ? hear() : report;
    }
    client.send({ type: "enter", game, token, ...extra });
    const welcome = await hear();
    const act = (step, action, round = 0) => {
      client.send({ type: "act", round, step, action });
      return hear();
    };
    return { ...client, token, welcome, hear, act };
  }
  async function seatTwo(terms = {}) {
    const game = newToken();
    const red = await enter(game, { found: founding(terms) });
    const claim = { invitation: red.welcome.invitation, name: "Bo" };
    const black = await enter(game, { claim });
    /** Both players hear of it. */
    async function does(player, ...args) {
      const report = await player.act(...args);
      expect(report.type).toBe("deed");
      expect(await (player === red ? black : red).hear()).toEqual(report);
    }
    return { game, red, black, claim, does };
  }
  return { ...server, folder, enter, seatTwo };
}

const refused = (reason) => ({ type: "refused", reason });
const liveOf = ({ terms, deeds }) => new Table(terms, deeds).live;

test("a watcher sees the moves, but neither a watcher nor a stranger can act", async () => {
  const { enter, seatTwo, url } = await startRelay();
  const { game, red, claim, does } = await seatTwo();
  const outsiders = [
    await enter(game),
    await enter(game, { claim }),
    await enter(game, { found: founding() }),
  ];
  for (const { welcome, act } of outsiders) {
    expect(welcome).toMatchObject({ seats: { red: { name: "Ann" }, black: { name: "Bo" } } });
    expect(JSON.stringify(welcome)).not.toMatch(/[0-9a-f]{32}|"color"/);
    for (const action of [move("h2e2"), { type: "resign" }, { type: "offer", what: "draw" }])
      expect(await act(0, action)).toEqual(refused("no-seat"));
  }
  const stranger = await connectTo(url, RELAY);
  stranger.send({ type: "act", round: 0, step: 0, action: move("h2e2") });
  expect(await stranger.next()).toEqual(refused("no-seat"));
  await does(red, 0, move("b2e2"));
  expect(await outsiders[0].hear()).toMatchObject({ deed: { by: "red", action: move("b2e2") } });
});

test("only the invitation gives the free seat, and the game waits for it", async () => {
  const { enter } = await startRelay();
  const game = newToken();
  expect((await enter(game)).welcome).toEqual(refused("unknown-game"));
  const host = await enter(game, { found: founding() });
  expect((await enter(game)).welcome.invitation).toBeUndefined();
  const guess = await enter(game, { claim: { invitation: newToken(), name: "" } });
  expect(guess.welcome).toEqual(refused("bad-invitation"));
  expect(await host.act(0, move("h2e2"))).toEqual(refused("not-now"));
  const claim = { invitation: host.welcome.invitation, name: "" };
  expect((await enter(game, { claim, token: host.token })).welcome.color).toBe("red");
  const { token } = await enter(game, { claim });
  expect((await enter(game, { claim, token })).welcome.color).toBe("black");
});

test("moves that are illegal, out of turn or repeated, and impossible starts, are refused", async () => {
  const { enter, seatTwo } = await startRelay();
  const { game, red, black, does } = await seatTwo();
  expect(await red.act(0, move("a0a5"))).toEqual(refused("illegal-move"));
  expect(await red.act(0, move("h9g7"))).toEqual(refused("illegal-move"));
  expect(await black.act(0, move("h2e2"))).toEqual(refused("not-now"));
  await does(red, 0, move("h2e2"));
  expect(await red.act(0, move("h2e2"))).toEqual(refused("stale"));
  expect((await enter(game)).welcome.deeds).toHaveLength(1);
  for (const fen of ["nonsense", "R3k4/R8/9/9/9/9/9/9/9/3K5 b"])
    expect((await enter(newToken(), { found: founding({ fen }) })).welcome).toEqual(refused("bad-terms"));
});

test("oversized, ill-formed and too frequent messages, and foreign origins, do not reach a game", async () => {
  const { url, enter, seatTwo } = await startRelay();
  const { game, red, black } = await seatTwo();
  red.send({ type: "act", round: 0, step: 0, action: move("h2e2"), padding: "x".repeat(1024) });
  expect(await red.closed).toBe(CLOSED.tooLarge);
  for (let i = 0; i < 500; i++) black.send({ type: "ping" });
  black.send({ type: "act", round: 0, step: 0, action: { type: "resign" } });
  expect(await black.closed).toBe(CLOSED.tooFrequent);
  const lost = await connectTo(url, RELAY);
  lost.send({ type: "enter", game: `../${game}`, token: red.token });
  expect(await lost.closed).toBe(CLOSED.invalid);
  await expect(connectTo(url, RELAY, { Origin: "https://qiju.example" })).rejects.toThrow("403");
  expect((await enter(game)).welcome.deeds).toEqual([]);
});

test("the relay drops the flag at the limit for a move, with nobody connected", async () => {
  const { folder, enter, seatTwo } = await startRelay();
  const timeControl = { initialMs: 600_000, incrementMs: 0, moveLimitMs: 300 };
  const { game, red, black, does } = await seatTwo({ timeControl });
  await does(red, 0, move("h2e2"));
  for (const player of [red, black]) player.socket.close();
  await expect.poll(() => new Relay(folder).journals.read(game).deeds, { timeout: 60_000 }).toHaveLength(2);
  expect(liveOf((await enter(game)).welcome).outcome).toMatchObject({ result: "1-0", reason: "time" });
});

test("a rematch changes the colours, and what was meant for the last game is stale", async () => {
  const { seatTwo } = await startRelay();
  const { red, black, does } = await seatTwo();
  await does(red, 0, { type: "resign" });
  await does(red, 0, { type: "offer", what: "rematch" });
  await does(black, 0, { type: "accept", what: "rematch" });
  expect(await red.hear()).toMatchObject({ round: 1, color: "black", deeds: [] });
  expect(await black.hear()).toMatchObject({ color: "red", seats: { red: { name: "Bo" } } });
  expect(await red.act(0, { type: "resign" })).toEqual(refused("stale"));
  expect(await black.act(0, move("h2e2"), 1)).toMatchObject({ deed: { by: "red" } });
});

test("a journal of version 1 opens after a crash in mid-line, and the time between costs nothing", async () => {
  const { folder, enter } = await startRelay();
  const game = newToken();
  const path = join(folder, `${game}.jsonl`);
  copyFileSync(new URL("fixtures/journal-v1.jsonl", import.meta.url), path);
  appendFileSync(path, '{"by":"red","act');
  expect(liveOf((await enter(game)).welcome).clock.running).toBeUndefined();
  const red = await enter(game, { token: "a".repeat(32) });
  expect(liveOf(red.welcome)).toMatchObject({
    rules: { ruleBook: "mainland" },
    drawOffer: "black",
    clock: { leftMs: { red: 59_000, black: 56_000 }, running: { color: "red" } },
  });
  await red.act(2, move("h0g2"), 1);
  const { welcome } = await (await startRelay(folder)).enter(game);
  expect(liveOf(welcome).game.movesTo()).toEqual(["h2e2", "h9g7", "h0g2"]);
});

test("a move that cannot be written is not confirmed, and can be made again", async () => {
  const complaint = vi.spyOn(console, "error").mockImplementationOnce(() => undefined);
  const { folder, enter, seatTwo } = await startRelay();
  const { game, red, black } = await seatTwo();
  const path = join(folder, `${game}.jsonl`);
  renameSync(path, `${path}.away`);
  mkdirSync(path);
  expect([await red.act(0, move("h2e2")), await black.hear()]).toEqual([
    refused("unsaved"),
    refused("unsaved"),
  ]);
  expect(complaint).toHaveBeenCalledWith(expect.stringContaining(`cannot write ${path}`));
  rmdirSync(path);
  renameSync(`${path}.away`, path);
  const again = await enter(game, { token: red.token });
  expect(await again.act(0, move("h2e2"))).toMatchObject({ type: "deed" });
});

test("a full relay gives up only a game that has lain for a day", async () => {
  const { folder, enter, close } = await startRelay(scratchFolder(), 2);
  const games = [newToken(), newToken(), newToken()];
  const answers = [];
  for (const game of games) answers.push((await enter(game, { found: founding() })).welcome);
  expect(answers).toMatchObject([{ type: "game" }, { type: "game" }, refused("full")]);
  await close();
  const old = new Date(Date.now() - 25 * 3_600_000);
  utimesSync(join(folder, `${games[1]}.jsonl`), old, old);
  await (await startRelay(folder, 2)).enter(games[2], { found: founding() });
  expect(readdirSync(folder)).toEqual([games[0], games[2]].map((game) => `${game}.jsonl`).sort());
});

test("one device cannot make games without end", () => {
  const relay = new Relay(scratchFolder());
  const found = (address) => {
    const send = vi.fn();
    const request = { type: "enter", game: newToken(), token: newToken(), found: founding() };
    relay.connect({ address, send, close: send }).receive(request);
    return send.mock.lastCall[0];
  };
  for (let i = 0; i < GAMES_PER_DEVICE_HOUR; i++) expect(found("192.168.1.9").type).toBe("game");
  expect([found("192.168.1.9"), found("192.168.1.8")]).toMatchObject([refused("full"), { type: "game" }]);
});
