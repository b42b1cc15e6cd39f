// Many clocked games at once through a real `qiju serve`, each with a move a second. A move's time runs from
// its sender to the opponent's socket, and so includes the judging and the journal.
// Usage: npx tsx bench/relay.ts [GAMES] [SECONDS]
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { WebSocket } from "ws";
import { socketPath } from "../src/base/offers.ts";
import { seededRandom } from "../src/base/random.ts";
import { packagePath } from "../src/node/package.ts";
import { INITIAL_FEN } from "../src/notation/fen.ts";
import { type Enter, newToken, RELAY, type Report, type Welcome } from "../src/remote/messages.ts";
import { Position } from "../src/rules/position.ts";
import { Referee } from "../src/rules/referee.ts";
import { completeRules, RULE_BOOKS, type RuleSet } from "../src/rules/rule-set.ts";
import type { Move } from "../src/rules/types.ts";
import { Running } from "../src/testing/running.ts";

const [games = 200, seconds = 120] = process.argv.slice(2).map(Number);
const random = seededRandom(1);

/** A game of random moves that does not end within the run. */
function script(rules: RuleSet): Move[] {
  const referee = new Referee(Position.initial(), [], rules);
  const moves: Move[] = [];
  while (moves.length < seconds) {
    const legal = referee.position.legalMoves();
    moves.push(legal[Math.floor(random() * legal.length)]);
    referee.play(moves[moves.length - 1]);
    if (referee.verdict()) return script(rules);
  }
  return moves;
}

async function enter(url: string, request: Omit<Enter, "type" | "token">): Promise<[WebSocket, Welcome]> {
  const socket = new WebSocket(url + socketPath(RELAY), { origin: new URL(url).origin });
  await once(socket, "open");
  socket.send(JSON.stringify({ type: "enter", token: newToken(), ...request }));
  const report: Report = JSON.parse(String(await once(socket, "message").then(([data]) => data)));
  if (report.type !== "game") throw new Error(JSON.stringify(report));
  return [socket, report];
}

async function seat(url: string, rules: RuleSet): Promise<WebSocket[]> {
  const game = newToken();
  const terms = { fen: INITIAL_FEN, rules, timeControl: { initialMs: 3_600_000, incrementMs: 5000 } };
  const [red, { invitation = "" }] = await enter(url, { game, found: { terms, color: "red", name: "" } });
  const [black] = await enter(url, { game, claim: { invitation, name: "" } });
  return [red, black];
}

/** Resolves to the time of each move. */
async function play(sockets: WebSocket[], moves: Move[], startMs: number): Promise<number[]> {
  const times: number[] = [];
  for (const [step, move] of moves.entries()) {
    await sleep(Math.max(0, startMs + 1000 * step - performance.now()));
    const sentMs = performance.now();
    sockets[step & 1].send(JSON.stringify({ type: "act", round: 0, step, action: { type: "move", move } }));
    const arrivals = sockets.map(
      (socket) =>
        new Promise<number>((resolve, reject) => {
          socket.removeAllListeners("message").on("message", (data) => {
            const { type }: Report = JSON.parse(String(data));
            if (type === "deed") resolve(performance.now());
            else if (type !== "people") reject(new Error(String(data)));
          });
        }),
    );
    times.push((await Promise.all(arrivals))[1 - (step & 1)] - sentMs);
  }
  return times;
}

const folder = mkdtempSync(join(tmpdir(), "qiju-relay-"));
process.env.QIJU_RELAY = folder;
// The server reports its own peak as it leaves, so that nothing need be sampled.
const REPORT = `process.on("SIGTERM", () => { console.log(JSON.stringify(process.resourceUsage())); process.exit(); })`;
const server = new Running(process.execPath, [
  ...["--import", `data:text/javascript,${REPORT}`],
  ...[packagePath("dist/cli/main.js"), "serve", "--no-open", "--port", "0"],
]);
try {
  await server.says(/running/);
  const tables: [WebSocket[], Move[]][] = [];
  for (let i = 0; i < games; i++) {
    const rules = completeRules({ ruleBook: RULE_BOOKS[i & 1] });
    tables.push([await seat(server.stdout.trim(), rules), script(rules)]);
  }
  const startMs = performance.now();
  const played = tables.map(([sockets, moves]) => play(sockets, moves, startMs + 1000 * random()));
  const times = (await Promise.all(played)).flat().sort((a, b) => a - b);
  await server.kill("SIGTERM");
  const usage: NodeJS.ResourceUsage = JSON.parse(server.stdout.split("\n")[1]);
  const at = (share: number): string => `${times[Math.ceil(share * times.length) - 1].toFixed(1)} ms`;
  console.log(`${games} games for ${seconds} s, half under each rule book: ${times.length} moves`);
  console.log(`median ${at(0.5)}, 99% within ${at(0.99)}, worst ${at(1)}`);
  const cpuSeconds = (usage.userCPUTime + usage.systemCPUTime) / 1e6;
  console.log(
    `server: ${(usage.maxRSS / 1024).toFixed(0)} MB at its peak, ${cpuSeconds.toFixed(1)} s of CPU in all`,
  );
} finally {
  await server.kill();
  rmSync(folder, { recursive: true });
}
