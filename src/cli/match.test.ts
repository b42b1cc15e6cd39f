import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { readGames } from "../formats/read.ts";
import { Referee } from "../rules/referee.ts";
import { qiju, scratchFolder, scriptedEngine, startQiju } from "../testing/cli.ts";
import { until } from "../testing/running.ts";

function match(...args) {
  const { status, stdout, stderr } = qiju(["match", ...args, "--threads", "1", "--json"]);
  expect(status, stderr).toBe(0);
  return JSON.parse(stdout);
}

const logged = (log, pattern) => readFileSync(log, "utf8").match(pattern) ?? [];

function isRunning(pid) {
  try {
    return process.kill(pid, 0) && !/\) Z /.test(readFileSync(`/proc/${pid}/stat`, "utf8"));
  } catch {
    return false;
  }
}

test("each engine gets its own dialect, options and limits, in one process that ends with the match", async () => {
  const [fairy, ucci] = ["fairy.log", "ucci.log"].map((name) => join(scratchFolder(), name));
  const engines = [scriptedEngine("fairy", "deaf", fairy), scriptedEngine("ucci", "none", ucci)];
  const summary = match(
    ...engines,
    "--games",
    "4",
    "--clock",
    "60+0.5",
    "--odds",
    "10",
    "--option2",
    "Hash=4",
  );
  // Both choose alike, so each opening gives the same game twice.
  expect(summary).toMatchObject({ games: 4, pairs: [0, 0, 2, 0, 0], incidents: [] });
  expect(logged(fairy, /^go .*/m)[0]).toBe("go wtime 60000 btime 600000 winc 500 binc 5000");
  expect(logged(ucci, /^go .*/m)[0]).toMatch(
    /^go time 600000 increment 5000 opptime \d{5} oppincrement 500$/,
  );
  expect(logged(ucci, /^setoption (?!newgame).*/gm)).toEqual([
    "setoption usemillisec true",
    "setoption hashsize 4",
  ]);
  expect(logged(fairy, /^ucinewgame/gm)).toHaveLength(4);
  const pids = logged(fairy, /(?<=^pid )\d+/gm);
  expect(pids).toHaveLength(1);
  await until(() => !isRunning(Number(pids[0])));
});

test("openings come from a game file, and the games written read back with both colours", () => {
  const [openings, output] = ["openings.pgn", "games.pgn"].map((name) => join(scratchFolder(), name));
  writeFileSync(openings, '[Event "a"]\n\n1. 炮二平五 马8进7 *\n\n[Event "b"]\n\n1. 兵七进一 *\n');
  const engine = scriptedEngine("uci");
  const summary = match(
    engine,
    engine,
    "--games",
    "4",
    "--openings",
    openings,
    "--seed",
    "0",
    "--names",
    'A"],B',
    "-o",
    output,
  );
  const { games, problems } = readGames(readFileSync(output));
  expect(problems).toEqual([]);
  expect(games.map(({ tags, moves }) => [tags.Red, tags.Black, moves[0].move])).toEqual([
    ['A"]', "B", "h2e2"],
    ["B", 'A"]', "h2e2"],
    ['A"]', "B", "c3c4"],
    ["B", 'A"]', "c3c4"],
  ]);
  for (const { tags, moves } of games) {
    const verdict = new Referee(
      undefined,
      moves.map(({ move }) => move),
    ).verdict();
    expect([tags.Result, tags.Reason]).toEqual([verdict.result, verdict.reason]);
  }
  expect(games.filter(({ tags }) => tags.Result === "1/2-1/2")).toHaveLength(summary.draws);
});

test.each([
  ["crash", "crash", "crashes", /exited with status 3/],
  ["illegal", "illegal-move", "illegalMoves", /a0i9 is illegal/],
  ["hang", "time", "timeLosses", /no move in the \d+ ms allowed/],
])("an engine that fails by %s loses, is named, and is started again", (fault, ending, counter, detail) => {
  const clock = fault === "hang" ? ["--clock", "60,0.5"] : [];
  const summary = match(scriptedEngine("uci"), scriptedEngine("uci", fault), "--games", "2", ...clock);
  expect(summary).toMatchObject({ wins: 2, elo: null, engines: [{ [counter]: 0 }, { [counter]: 2 }] });
  expect(summary.incidents).toEqual(
    [1, 2].map((game) => ({ game, engine: 1, ending, detail: expect.stringMatching(detail) })),
  );
});

test("an SPRT ends the match once it has decided, and the real engine wins it", () => {
  const args = ["qiju", scriptedEngine("uci"), "--nodes", "600", "--sprt", "0,300", "--names", "Q,First"];
  const { status, stdout } = qiju(["match", ...args, "--threads", "1"]);
  expect(stdout).toMatch(/^Q against First: \+\d+ -0 =\d, [\d.]+% of \d\d? games$/m);
  expect(stdout).toMatch(/^SPRT \[0, 300\]: LLR [23]\.\d\d \(-2.94, 2.94\), H1 accepted$/m);
  expect(status).toBe(0);
});

test("Ctrl-C prints the standing, and the same command plays the rest", async () => {
  const checkpoint = join(scratchFolder(), "match.checkpoint");
  const engines = [scriptedEngine("uci"), scriptedEngine("uci", "hang")];
  const args = [...engines, "--games", "4", "--clock", "60,0.4", "--checkpoint", checkpoint];
  const first = startQiju(["match", ...args, "--threads", "1", "--json"]);
  await until(() => existsSync(checkpoint));
  await first.kill("SIGINT");
  expect(await first.status).toBe(130);
  const early = JSON.parse(first.stdout);
  expect(early.games).toBeLessThan(4);
  const whole = match(...args);
  expect(whole.incidents.map(({ game }) => game)).toEqual([1, 2, 3, 4]);
  expect(whole.incidents.slice(0, early.games)).toEqual(early.incidents);
});

test.each([
  [["qiju", "no-such-engine"], 1, /cannot find the engine "no-such-engine"/],
  [["qiju", "qiju", "--option1", "Hsah=1"], 1, /qiju cannot play: it has no option "Hsah" \(it has: Hash,/],
  [["qiju", "qiju", "--option1", "EvalFile=gone.nnue"], 1, /cannot read gone.nnue/],
  [["qiju", "qiju", "--openings", "bad.txt"], 1, /bad.txt: line 2: /],
  [["qiju", "qiju", "--openings", "good.txt", "-o", "./good.txt"], 2, /is also an input/],
  [["qiju", "qiju", "--movetime", "5", "--clock", "1"], 2, /not both/],
  [["qiju", "qiju", "--sprt", "5,0"], 2, /a lower and a higher Elo/],
])("%j is refused", (args, status, message) => {
  const cwd = scratchFolder();
  writeFileSync(join(cwd, "good.txt"), "\ufeff炮二平五\r\n", "utf16le");
  writeFileSync(join(cwd, "bad.txt"), "h2e2\nh2e3\n");
  const outcome = qiju(["match", ...args, "--threads", "1"], { cwd });
  expect(outcome).toMatchObject({ status, stdout: "", stderr: expect.stringMatching(message) });
});

test("--rules reaches the referee, the engines that know it and the games written", () => {
  const [openings, output] = ["shuffle.txt", "mainland.pgn"].map((name) => join(scratchFolder(), name));
  // Black can repeat a third time, which only an engine that knows the rule would want.
  writeFileSync(openings, "h0g2 h9g7 g2h0 g7h9 h0g2 h9g7 g2h0\n");
  const flags = ["--games", "1", "--nodes", "200", "--openings", openings, "-o", output];
  expect(match("qiju", "qiju", "--rules", "mainland", ...flags).endings).toEqual({ "early-repetition": 1 });
  expect(readGames(readFileSync(output)).games[0].tags).toMatchObject({ Rules: "mainland", Result: "0-1" });
});
