import { readFileSync } from "node:fs";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { playersOf } from "../../../game/players.ts";
import { testGameView } from "../../../testing/game-views.ts";
import { Profile, TWO_PEOPLE } from "../../../testing/tabs.ts";

const CLOCKED = { ...TWO_PEOPLE, timeControl: { initialMs: 60_000, incrementMs: 0 } };
const AGAINST_COMPUTER = { ...CLOCKED, players: playersOf({ red: "human", black: 6 }) };
const fixture = (version) =>
  readFileSync(new URL(`fixtures/sitting-v${version}.json`, import.meta.url), "utf8");

function newProfile(engine?) {
  const profile = new Profile(engine);
  onTestFinished(() => profile.close());
  return profile;
}

function fakeTime() {
  vi.useFakeTimers({
    toFake: ["setTimeout", "clearTimeout", "Date"],
    shouldAdvanceTime: true,
    advanceTimeDelta: 1,
  });
}

async function shelf(tab) {
  await tab.settle();
  return (await tab.library()).map(({ record }) =>
    [...record.moves.map(({ move }) => move), record.tags.Result].join(" "),
  );
}

testGameView(async (setup, engine) => {
  const { session, enter, settle, library } = await newProfile(engine).open(setup);
  return {
    enter,
    warns: () => session.live.warning !== undefined,
    async read() {
      await settle();
      const games = await library();
      expect(games).toHaveLength(1);
      return { moves: session.live.game.movesTo(), saved: games[0].record };
    },
  };
});

describe("the library", () => {
  test("keeps a finished game when it is played on from, or its players change", async () => {
    const tab = await newProfile().open();
    await tab.enter("h2e2 h9g7 h0g2 resign");
    const [won] = await tab.library();
    tab.session.jump((live, nowMs) => live.resumeAt(live.game.lineThrough()[1], nowMs));
    await tab.enter("resign");
    tab.session.setPlayers(playersOf({ red: "human", black: 2 }));
    expect(await shelf(tab)).toEqual(["h2e2 h9g7 h0g2 1-0", "h2e2 h9g7 0-1"]);
    await tab.enter("b0c2");
    const games = await tab.library();
    expect(games[0]).toEqual(won);
    expect(games.map(({ record }) => record.tags.Black)).toEqual(["Player", "Player", "Qiju level 2"]);
  });

  test("has one entry, with the analysis in it, for a game that was analysed while it ran", async () => {
    const tab = await newProfile().open();
    await tab.enter("h2e2");
    const study = await tab.study(tab.session.sitting.entry.id);
    study.change((game) => {
      game.toEnd();
      game.setComment(game.play("b9c7"), "Tried");
      game.setTags({ ...game.tags, Red: "Mei" });
    });
    await tab.enter("h9g7 resign");
    expect(await shelf(tab)).toEqual(["h2e2 h9g7 0-1"]);
    expect((await tab.library())[0].record).toMatchObject({
      tags: { Red: "Mei" },
      moves: [{}, { variations: [[{ move: "b9c7", comment: "Tried" }]] }],
    });
  });

  test("gets back no deleted game by a reload, but catches up on a save that a reload cut off", async () => {
    const profile = newProfile();
    let tab = await profile.open();
    await tab.enter("h2e2");
    await tab.store.deleteGames([(await tab.library())[0].summary]);
    tab.close();
    tab = await profile.open(TWO_PEOPLE, tab.items);
    expect(await shelf(tab)).toEqual([]);
    tab.session.shelver.done = new Promise(() => {});
    tab.session.act((live, nowMs) => live.play("h9g7", nowMs));
    tab.close();
    expect(await shelf(await profile.open(TWO_PEOPLE, tab.items))).toEqual(["h2e2 h9g7 *"]);
  });
});

describe("two tabs", () => {
  test("the second only watches, and runs no clock", async () => {
    const profile = newProfile();
    const first = await profile.open(CLOCKED);
    await first.enter("h2e2");
    const second = await profile.open();
    fakeTime();
    await second.enter("b9c7");
    expect([first.session.elsewhere, second.session.elsewhere]).toEqual([false, true]);
    await first.enter("h9g7 resign");
    vi.advanceTimersByTime(100_000);
    expect(await shelf(second)).toEqual(["h2e2 h9g7 0-1"]);
    expect(second.session.live.outcome.reason).toBe("resignation");
  });

  test("the second takes over with the clock as it stands, and a new game leaves the other's alone", async () => {
    const profile = newProfile();
    const [first, second] = [await profile.open(CLOCKED), await profile.open()];
    fakeTime();
    await first.enter("h2e2");
    vi.advanceTimersByTime(20_000);
    second.session.takeOver();
    // The first has not heard of it yet.
    await first.enter("b9c7");
    await second.enter("h9g7");
    expect(second.session.live.clock.leftMs.black).toBeLessThanOrEqual(40_000);
    expect([first.session.elsewhere, await shelf(first)]).toEqual([true, ["h2e2 h9g7 *"]]);
    first.session.start(TWO_PEOPLE);
    await first.enter("c3c4");
    await second.enter("h0g2");
    expect(await shelf(first)).toEqual(["c3c4 *", "h2e2 h9g7 h0g2 *"]);
  });

  test("a game whose tab has crashed is taken up, and no time has passed", async () => {
    const profile = newProfile();
    const first = await profile.open(CLOCKED);
    await first.enter("h2e2");
    first.kill();
    fakeTime();
    vi.setSystemTime(Date.now() + 3.6e6);
    const { session } = await profile.open();
    await vi.advanceTimersByTimeAsync(2000);
    expect([session.elsewhere, session.live.outcome, session.live.clock.running.color]).toEqual([
      false,
      undefined,
      "black",
    ]);
  });
});

test("a game follows the rules in Settings until its first move", async () => {
  const { session, settings, enter } = await newProfile().open();
  settings.repetitions.value = 4;
  await enter("h2e2");
  settings.repetitions.value = 5;
  expect(session.live.rules.repetitions).toBe(4);
});

test("the clock stands while the engine loads, and while it has failed", async () => {
  const profile = newProfile();
  const tab = await profile.open(AGAINST_COMPUTER);
  fakeTime();
  profile.loadEngine = () => new Promise((_, reject) => setTimeout(reject, 90_000, new Error("no network")));
  tab.session.act((live, nowMs) => live.play("h2e2", nowMs));
  await vi.advanceTimersByTimeAsync(200_000);
  expect([tab.session.computer.failure.value, await shelf(tab)]).toEqual(["no network", ["h2e2 *"]]);
  profile.loadEngine = async () => {};
  tab.session.retry();
  await tab.settle();
  expect(tab.session.live.clock.running.color).toBe("red");
});

test("an offer of a draw is answered, whatever is asked for meanwhile", async () => {
  const profile = newProfile();
  const { session, settle } = await profile.open(AGAINST_COMPUTER);
  const events = [];
  session.live.listen(({ type }) => type !== "change" && events.push(type));
  session.act((live, nowMs) => live.offerDraw("red", nowMs));
  session.askForHint();
  await settle();
  expect([events, session.hint.value]).toEqual([["draw-declined"], expect.objectContaining({ steps: 1 })]);
});

describe("a stored game", () => {
  test.each([
    [1, "qiju.play"],
    [2, "qiju.play.first"],
  ])("of version %i opens whole, and again after a reload", async (version, key) => {
    const profile = newProfile();
    profile.local.set(key, fixture(version));
    const first = await profile.open();
    first.close();
    const { session } = await profile.open(TWO_PEOPLE, first.items);
    const { record, rules, clock, paused } = JSON.parse(fixture(1));
    expect(session.live.toJSON()).toMatchObject({
      record,
      rules,
      clock,
      paused,
      ply: 2,
      players: { black: { level: 7 } },
    });
    expect(session.sitting).toMatchObject({ orientation: "black", entry: { id: "a1" } });
    session.jump((live, nowMs) => live.redo(nowMs));
    expect([session.live.game.cursor.move, session.live.clock.leftMs.black]).toEqual(["i9h9", 281_000]);
  });

  test.each([
    ["an illegal move", fixture(2).replace("h9g7", "h9h7")],
    ["a level that does not exist", fixture(2).replace('"level":7', '"level":70')],
    ["a later version", fixture(2).replace('"version":2', '"version":3')],
    ["half of its text", fixture(2).slice(0, 300)],
  ])("with %s is neither opened nor overwritten", async (_, text) => {
    const profile = newProfile();
    profile.local.set("qiju.play.first", text);
    const { session } = await profile.open();
    expect([session.live.game.cursor.ply, profile.local.get("qiju.play.first")]).toEqual([0, text]);
  });
});
