import fc from "fast-check";
import { expect, test } from "vitest";
import { INITIAL_FEN } from "../notation/fen.ts";
import { LiveGame } from "./live.ts";
import { recordOf, withAnnotations } from "./live-record.ts";
import { type PlayerChoice, playersOf } from "./players.ts";

const player = fc.constantFrom<PlayerChoice>("human", 3);
const MATE_IN_ONE = "4k4/R8/9/9/9/9/9/9/1R7/3K5 w";

function start(red: PlayerChoice = "human", black: PlayerChoice = "human", fen = INITIAL_FEN) {
  const timeControl = { initialMs: 60_000, incrementMs: 2000 };
  return LiveGame.start({ fen, players: playersOf({ red, black }), timeControl });
}

function playAll(live: LiveGame, moves: string, nowMs = 0) {
  for (const move of moves.split(" ")) live.play(move, nowMs);
  return live;
}

const reloaded = (live: LiveGame) => new LiveGame(JSON.parse(JSON.stringify(live)));
const record = (live: LiveGame) => recordOf(live, ({ kind }) => kind);

function eventsOf(live: LiveGame) {
  const types: string[] = [];
  live.listen(({ type }) => type !== "change" && types.push(type));
  return types;
}

test("moves, undo and redo agree with two plain stacks, through any number of reloads", () => {
  const action = fc.oneof(fc.nat(3), fc.nat(40), fc.constantFrom("undo", "redo", "reload"));
  fc.assert(
    fc.property(player, player, fc.array(action, { maxLength: 40, size: "max" }), (red, black, actions) => {
      let live = start(red, black);
      const played: string[] = [];
      let undone: string[] = [];
      const stops = (plies: number) =>
        (red !== "human" && black !== "human") || [red, black][plies % 2] === "human";
      for (const action of actions) {
        if (action === "reload") {
          live = reloaded(live);
        } else if (action === "undo") {
          live.undo(0);
          const target = [played.length - 1, played.length - 2].find((plies) => plies >= 0 && stops(plies));
          undone.unshift(...played.splice(target ?? played.length));
        } else if (action === "redo") {
          live.redo(0);
          played.push(...undone.splice(0, stops(played.length + 1) ? 1 : 2));
        } else if (!live.result) {
          const move = live.game.position.legalMoves().at(action % live.game.position.legalMoves().length)!;
          live.play(move, 0);
          played.push(move);
          // A line that was played before comes back with its first move.
          undone = live.game
            .lineThrough()
            .slice(played.length)
            .map((node) => node.move);
        }
        expect(live.game.movesTo()).toEqual(played);
        expect(live.game.pathOf()).toEqual(played.map(() => 0));
        expect(live.canRedo).toBe(undone.length > 0);
        const redMoves = Math.ceil(played.length / 2);
        expect(live.clock!.leftMs).toEqual({
          red: 60_000 + 2000 * redMoves,
          black: 60_000 + 2000 * (played.length - redMoves),
        });
      }
    }),
    { numRuns: 200 },
  );
});

test("moves that were taken back stay as variations, also past a resignation", () => {
  const live = playAll(start(), "h2e2");
  live.undo(0);
  playAll(live, "b2e2 h9g7");
  live.undo(0);
  live.resign("black", 0);
  expect([live.canRedo, record(live).tags.Result]).toEqual([false, "1-0"]);
  expect(record(live).moves).toEqual([
    { move: "b2e2", variations: [[{ move: "h2e2" }], [{ move: "b2e2" }, { move: "h9g7" }]] },
  ]);
});

test("each line keeps its own clocks", () => {
  let live = start();
  for (const [i, move] of ["h2e2", "h9g7", "h0g2", "i9h9"].entries()) live.play(move, 1000 * i);
  const times = live.clock!.leftMs;
  for (let i = 0; i < 3; i++) live.undo(3000);
  live.play("b9c7", 30_000);
  live.play("b0c2", 60_000);
  live = reloaded(live);
  for (let i = 0; i < 2; i++) live.undo(60_000);
  live.play("h9g7", 61_000);
  for (let i = 0; i < 2; i++) live.redo(61_000);
  expect([live.game.cursor.move, live.clock!.leftMs]).toEqual(["i9h9", times]);
});

test("the clock stands before the first move, while suspended, while paused and after the end", () => {
  const live = start("human", 3);
  const runners = [
    () => live.setSuspended(false, 0),
    () => live.play("h2e2", 0),
    () => live.setSuspended(true, 0),
    () => live.setSuspended(false, 0),
    () => live.setPaused(true, 0),
    () => live.setPaused(false, 0),
    () => live.resign("red", 0),
  ].map((act) => act() ?? live.clock!.running?.color ?? "-");
  expect(runners.join(" ")).toBe("- black - black - black -");
});

test.each<[string, (live: LiveGame) => void]>([
  ["a move", (live) => live.play("h9g7", 60_000)],
  ["Red's resignation", (live) => live.resign("red", 60_000)],
  ["an accepted draw", (live) => live.answerDraw(true, 60_000)],
])("%s after Black's flag has fallen comes too late", (_, act) => {
  const live = playAll(start(), "h2e2");
  live.offerDraw("red", 0);
  act(live);
  expect(live.outcome).toEqual({ result: "1-0", reason: "time", ply: 1 });
});

test("an offer stands through the offerer's move, and falls with the other side's", () => {
  const live = start();
  live.offerDraw("red", 0);
  expect(playAll(live, "h2e2").drawOffer).toBe("red");
  playAll(live, "h9g7").answerDraw(true, 0);
  expect(live.outcome).toBeUndefined();
});

test("going back through a finished game leaves its record alone, and any change then begins another", () => {
  const changes: ((live: LiveGame) => void)[] = [
    (live) => live.play("h9g7", 0),
    (live) => live.resign("black", 0),
    (live) => live.checkFlag(1e6),
    (live) => live.setPlayers(playersOf({ red: 1, black: "human" }), 0),
  ];
  for (const change of changes) {
    const live = playAll(start(), "h2e2 h9g7 h0g2");
    live.resign("black", 0);
    const [finished, { revision }, events] = [record(live), live, eventsOf(live)];
    live.resumeAt(live.game.lineThrough()[0], 0);
    expect([record(live), live.revision, live.outcome]).toEqual([finished, revision, undefined]);
    change(live);
    expect(events[0]).toBe("fork");
    expect(JSON.stringify(record(live))).not.toContain("h0g2");
  }
});

test("new players after a mate begin again, and an illegal move begins nothing", () => {
  const live = playAll(start("human", "human", MATE_IN_ONE), "b1b9");
  const events = eventsOf(live);
  live.undo(0);
  expect(() => live.play("b1c2", 0)).toThrow("illegal");
  live.redo(0);
  expect([events, live.outcome?.reason]).toEqual([[], "checkmate"]);
  live.setPlayers(playersOf({ red: 1, black: "human" }), 0);
  expect([events, live.revision, record(live).moves]).toEqual([["fork"], 0, []]);
});

test("a game is dated by its first move", () => {
  const live = playAll(start(), "h2e2", new Date(2030, 0, 2, 23, 59, 59).getTime());
  live.play("h9g7", live.begunMs! + 2000);
  expect(record(live).tags.Date).toBe("2030.01.02");
});

test("annotations are merged under the played line, the same however often", () => {
  const live = playAll(start(), "h2e2 b9c7");
  live.resign("red", 0);
  const moves = [
    { move: "h2e2", comment: "Central" },
    { move: "h9g7", variations: [[{ move: "b9c7" }, { move: "b0c2" }]] },
  ];
  const merged = withAnnotations(record(live), { tags: {}, fen: INITIAL_FEN, moves });
  expect(merged.moves).toEqual([
    moves[0],
    { move: "b9c7", variations: [[{ move: "h9g7" }], [{ move: "b9c7" }, { move: "b0c2" }]] },
  ]);
  expect(withAnnotations(record(live), merged)).toEqual(merged);
});
