// Whatever a user does, in whatever order and tab, nothing is lost or misstated.
import fc from "fast-check";
import { expect, test } from "vitest";
import { playersOf } from "../game/players.ts";
import type { GameRecord } from "../game/record.ts";
import { INITIAL_FEN } from "../notation/fen.ts";
import { Profile, type Tab } from "../testing/tabs.ts";

const MATE_IN_ONE = "4k4/R8/9/9/9/9/9/9/1R7/3K5 w - - 0 1";

/** What must stay true, known only from looking at the library after each step. */
class Promises {
  /** Every line that was ever saved. */
  readonly lines = new Set<string>();
  /** The players and result of each finished game. */
  finished = new Map<string, string>();
  ids = new Set<string>();
  /** The games that the user has deleted, and not played in since. */
  readonly deleted = new Set<string>();
}

interface World {
  profile: Profile;
  tabs: Tab[];
  /** The game on each tab's analysis board, which grows stale as others change it. */
  studies: Awaited<ReturnType<Tab["study"]>>[];
  backups: string[];
}

interface Scene extends World {
  tab: Tab;
  at: number;
  promises: Promises;
  pick<T>(choices: readonly T[]): T | undefined;
}

function linesOf({ fen, moves }: Pick<GameRecord, "fen" | "moves">): string[] {
  if (moves.length === 0) return [];
  const [{ move, variations = [] }, ...rest] = moves;
  const line = `${fen} ${move}`;
  return [
    line,
    ...linesOf({ fen: line, moves: rest }),
    ...variations.flatMap((moves) => linesOf({ fen, moves })),
  ];
}

const seats = [
  playersOf({ red: "human", black: "human" }),
  playersOf({ red: "human", black: 2 }),
  playersOf({ red: 5, black: "human" }),
];

/** Few, so that lines meet again; and among them the mate. */
const movesIn = (position) => [
  ...position.legalMoves().slice(0, 2),
  ...["b1b9"].filter((move) => position.isLegal(move)),
];

function editing(edit) {
  return async ({ tab, at, studies, promises, pick }: Scene) => {
    const id = pick(await tab.library())?.summary.id;
    if (!studies[at] && id) studies[at] = await tab.study(id);
    const study = studies[at];
    if (!study) return;
    const before = study.game.toRecord();
    study.change((game) => {
      game.goTo(pick([game.root, ...game.lineThrough()]));
      edit(game, pick);
    });
    // What the user strikes out by hand, or retitles, has not gone by itself.
    const after = study.game.toRecord();
    for (const line of linesOf(before)) if (!linesOf(after).includes(line)) promises.lines.delete(line);
    await tab.settle();
    if (JSON.stringify(before.tags) !== JSON.stringify(after.tags)) {
      promises.finished.delete(tab.store.currentId(study.ref.value));
    }
  };
}

const STEPS: Record<string, [weight: number, step: (scene: Scene) => unknown]> = {
  move: [
    12,
    ({ tab, pick }) => tab.session.awaitsPerson && tab.enter(pick(movesIn(tab.session.live.game.position))),
  ],
  undo: [
    4,
    ({ tab, promises }) => {
      const { live, entry } = tab.session.sitting;
      if (live.outcome && "ply" in live.outcome) promises.finished.delete(entry.id);
      return tab.enter("undo");
    },
  ],
  redo: [1, ({ tab }) => tab.enter("redo")],
  resign: [3, ({ tab }) => tab.enter("resign")],
  draw: [1, ({ tab }) => tab.enter("draw draw")],
  runOutOfTime: [1, ({ tab }) => tab.session.act((live, nowMs) => live.checkFlag(nowMs + 1e8))],
  playOnFrom: [
    2,
    ({ tab, pick }) =>
      tab.session.jump((live, nowMs) =>
        live.resumeAt(
          pick([live.game.root, ...live.game.lineThrough().slice(0, live.game.cursor.ply)]),
          nowMs,
        ),
      ),
  ],
  changePlayers: [2, ({ tab, pick }) => tab.session.setPlayers(pick(seats))],
  newGame: [
    2,
    ({ tab, pick }) =>
      tab.session.start({
        fen: pick([INITIAL_FEN, MATE_IN_ONE]),
        players: pick(seats),
        timeControl: { initialMs: 3.6e6, incrementMs: 0 },
      }),
  ],
  takeOver: [3, ({ tab }) => tab.session.elsewhere && tab.session.takeOver()],
  reload: [
    1,
    async ({ profile, tabs, studies, tab, at }) => {
      tab.close();
      delete studies[at];
      tabs[at] = await profile.open(undefined, tab.items);
    },
  ],
  analyse: [
    2,
    async ({ tab, at, studies, pick }) => {
      const game = pick(await tab.library());
      if (game) studies[at] = await tab.study(game.summary.id);
    },
  ],
  tryMove: [
    3,
    editing((game, pick) =>
      game.playLine(movesIn(game.position).length ? [pick(movesIn(game.position))] : []),
    ),
  ],
  comment: [1, editing((game) => game.setComment(game.cursor, `Note ${game.revision}`))],
  promote: [1, editing((game) => game.sideways(1) && game.makeMainLine())],
  strikeOut: [1, editing((game) => game.remove())],
  retitle: [
    1,
    editing((game, pick) => game.setTags({ ...game.tags, Red: "Mei", Result: pick(["1-0", "*"]) })),
  ],
  undoEdit: [1, editing((game) => game.undo())],
  delete: [
    2,
    async ({ tab, promises, pick }) => {
      const game = pick(await tab.library());
      if (!game) return;
      promises.deleted.add(game.summary.id);
      await tab.store.deleteGames([game.summary]);
    },
  ],
  undelete: [
    1,
    async ({ tab, pick }) => {
      const game = pick(await tab.library({ binned: true }));
      if (game) await tab.store.restoreGames([game.summary.id]);
    },
  ],
  backUp: [2, async ({ tab, backups }) => backups.push(await tab.store.backUp())],
  restore: [
    2,
    async ({ tab, backups, pick }) => {
      if (backups.length > 0) expect((await tab.store.restore(pick(backups))).faults).toEqual([]);
      tab.store.announceChange();
    },
  ],
};

async function checkPromises(promises: Promises, { tabs }: World): Promise<void> {
  for (const tab of [...tabs, ...tabs]) await tab.settle();
  const games = await tabs[0].library();
  const binned = await tabs[0].library({ binned: true });
  const all = [...games, ...binned];

  const kept = new Set(all.flatMap(({ record }) => linesOf(record)));
  expect(
    [...promises.lines].filter((line) => !kept.has(line)),
    "lines that were lost",
  ).toEqual([]);
  for (const line of kept) promises.lines.add(line);

  const heading = ({ record: { tags } }) => `${tags.Red} ${tags.Result} ${tags.Black}`;
  for (const [id, promised] of promises.finished) {
    // A game in the bin yields its id to a rival version, and stays there under another.
    const heirs = binned.filter(({ summary }) => !promises.ids.has(summary.id));
    const versions = [...all.filter(({ summary }) => summary.id === id), ...heirs];
    expect(versions.map(heading), "a finished game").toContain(promised);
  }
  promises.ids = new Set(all.map(({ summary }) => summary.id));
  const finished = all.filter(({ record }) => record.tags.Result !== "*");
  promises.finished = new Map(finished.map((game) => [game.summary.id, heading(game)]));

  for (const { session } of tabs) {
    const { live, entry } = session.sitting;
    const stored = games.find(({ summary }) => summary.id === entry.id);
    if (stored) promises.deleted.delete(entry.id);
    if (live.revision === 0 || promises.deleted.has(entry.id)) continue;
    expect(stored?.record.tags.Result, "the stored result").toBe(
      (live.outcome ?? live.result)?.result ?? "*",
    );
  }
}

const commands = fc.oneof(
  ...Object.entries(STEPS).map(([name, [weight, step]]) => ({
    weight,
    arbitrary: fc.tuple(fc.constantFrom(0, 0, 0, 1), fc.nat(11)).map(([at, choice]) => ({
      check: () => true,
      async run(promises: Promises, world: World) {
        const pick = (choices) => choices.at(-1 - (choice % choices.length));
        await step({ ...world, tab: world.tabs[at], at, promises, pick });
        await checkPromises(promises, world);
      },
      toString: () => `${name}(tab ${at}, ${choice})`,
    })),
  })),
);

test("no saved move is lost, no finished game changes by itself, and the stored result is the one shown", {
  timeout: 900_000,
}, async () => {
  await fc.assert(
    fc.asyncProperty(fc.commands([commands], { maxCommands: 80, size: "max" }), async (steps) => {
      const profile = new Profile();
      try {
        const tabs = [await profile.open(), await profile.open()];
        await fc.asyncModelRun(
          () => ({ model: new Promises(), real: { profile, tabs, studies: [], backups: [] } }),
          steps,
        );
      } finally {
        profile.close();
      }
    }),
    { numRuns: process.env.QIJU_FULL ? 200 : 10 },
  );
});
