// Merges a backup into the library. Nothing that is there is replaced, except by a later version of itself.
import { InputError, refusal } from "../../base/errors.ts";
import { type Fault, faultOf, say } from "../../base/particulars.ts";
import type { ByteSource } from "../../formats/zip.ts";
import type { GameRecord } from "../../game/record.ts";
import { mergeGames } from "../../openings/identity.ts";
import { commit, fetchGames, type Outcome } from "../storage/commit.ts";
import { database } from "../storage/database.ts";
import { OLD_KINDS, recordFromEntry } from "../storage/migration.ts";
import { packGame, unpackGame } from "../storage/pack.ts";
import { transact } from "../storage/pager.ts";
import { outOfBin, placesOf } from "../storage/places.ts";
import { compareRevisions } from "../storage/revisions.ts";
import type { Collection, Entry, StoredGame, UserRecord } from "../storage/schema.ts";
import { BACKUP_VERSION } from "./backup.ts";
import {
  backupItems,
  COLLECTION,
  check,
  checkGame,
  ENTRY,
  FILING,
  parseItem,
  RECORD,
  textAt,
} from "./backup-reader.ts";
import type { Report } from "./inputs.ts";

export type Changes = Record<Outcome["change"], number>;

export interface Restored {
  games: Changes;
  /** Reviews, drills, progress and the like. */
  records: Changes;
  /** What could not be read: the first `MAX_FAULTS`, and how many there were. */
  faults: Fault[];
  faultCount: number;
  cancelled: boolean;
}

const STEP = 500;
const MAX_FAULTS = 20;

/** Whether `later` has all that `earlier` has. Version 1 forgot old revisions, so only the content can tell. */
function includes(later: GameRecord, earlier: GameRecord): boolean {
  return (
    later.fen === earlier.fen &&
    Object.entries(earlier.tags).every(([name, value]) => later.tags[name] === value || value === "*") &&
    earlier.moves.every(({ move }, ply) => later.moves[ply]?.move === move) &&
    (earlier.moves.length === later.moves.length || (earlier.tags.Result ?? "*") === "*") &&
    JSON.stringify(mergeGames(later, earlier)) === JSON.stringify(later)
  );
}

/** Gives a version that seems to conflict the ancestry that its content shows. */
function reconcile(game: StoredGame, stored: StoredGame | undefined): StoredGame {
  if (!stored || compareRevisions(game.summary, stored.summary) !== "diverged") return game;
  const [theirs, ours] = [game, stored].map(unpackGame);
  const withRevisions = (revisions: readonly string[]): StoredGame => ({
    ...game,
    summary: { ...game.summary, revisions },
  });
  if (includes(ours, theirs)) return withRevisions(stored.summary.revisions);
  const known = stored.summary.revisions;
  return includes(theirs, ours)
    ? withRevisions([...known, ...game.summary.revisions.filter((token) => !known.includes(token))])
    : game;
}

/** The newer of two versions; out of the bin, unless both are in it. */
function newer<Row extends { binnedAt?: number }>(stored: Row, row: Row, time: (row: Row) => number): Row {
  const winner = time(row) > time(stored) ? row : stored;
  const live = stored.binnedAt === undefined || row.binnedAt === undefined;
  return live && winner.binnedAt !== undefined ? outOfBin(winner) : winner;
}

class Restoration {
  readonly result: Restored = {
    games: { added: 0, updated: 0, kept: 0, copied: 0 },
    records: { added: 0, updated: 0, kept: 0, copied: 0 },
    faults: [],
    faultCount: 0,
    cancelled: false,
  };
  readonly games: StoredGame[] = [];
  readonly collections: Collection[] = [];
  readonly sources: Entry[] = [];
  readonly records: UserRecord[] = [];
  /** The reviews of games that became copies go with the copies. */
  private readonly moved = new Map<string, string>();

  /** Runs `read`, and lists its fault, with the number of the game if it is reading one. */
  attempt(read: () => void, game?: number): void {
    try {
      read();
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      const fault = game ? say("with/game", { number: game, cause: error }) : faultOf(error);
      if (this.result.faultCount++ < MAX_FAULTS) this.result.faults.push(fault);
    }
  }

  async storeGames(): Promise<void> {
    const given = this.games.splice(0);
    const stored = await fetchGames(given.map(({ summary }) => summary.id));
    const games = given.map((game, n) => reconcile(game, stored[n]));
    const places = given.flatMap(({ summary }, n) =>
      stored[n] ? { id: summary.id, places: placesOf(summary) } : [],
    );
    for (const [n, { id, change }] of (await commit({ games, places })).entries()) {
      this.result.games[change]++;
      if (id !== games[n].summary.id) this.moved.set(`review/${games[n].summary.id}`, `review/${id}`);
    }
  }

  async storeRows(): Promise<void> {
    const records = this.records.splice(0).map((row) => ({ ...row, id: this.moved.get(row.id) ?? row.id }));
    await transact(await database(), "readwrite", async ({ transaction, send }) => {
      const [collections, sources, store] = [
        transaction.objectStore("collections"),
        transaction.objectStore("sources"),
        transaction.objectStore("records"),
      ];
      for (const row of this.collections.splice(0)) {
        send(collections.put(newer((await collections.get(row.id)) ?? row, row, ({ savedAt }) => savedAt)));
      }
      for (const row of this.sources.splice(0)) if (!(await sources.getKey(row.id))) send(sources.put(row));
      const earlier = await Promise.all(records.map(({ id }) => store.get(id)));
      for (const [n, row] of records.entries()) {
        const stored = earlier[n];
        const winner = stored ? newer(stored, row, ({ modifiedAt }) => modifiedAt) : row;
        if (winner !== stored) send(store.put(winner));
        const added = !stored || stored.binnedAt !== winner.binnedAt;
        if (!row.id.startsWith("report/"))
          this.result.records[added ? "added" : winner.json === stored.json ? "kept" : "updated"]++;
      }
    });
  }
}

/** Throws an `InputError`, before anything is changed, for a later version or for a file that is beyond use. */
export async function restoreBackup(source: ByteSource, report: Report): Promise<Restored> {
  const job = new Restoration();
  // The collections, and the filings of version 1, come after all the games. Nor is anything stored before the version is known.
  const filings: string[] = [];
  let [games, version]: [number, unknown] = [0, undefined];
  job.attempt(() => {
    for (const [list, json] of backupItems(source)) {
      if (list === "games") games++;
      if (list === "filings") filings.push(json);
      if (list === "collections") job.attempt(() => job.collections.push(check(COLLECTION, parseItem(json))));
      if (list === "") version = parseItem(json).version ?? null;
    }
  });
  // A backup that is cut short still gives the games that carry their own filings.
  const head = textAt(source, 0, 100);
  if (version === undefined) version = Number(/"version"\s*:\s*(\d+)/.exec(head)?.[1] ?? 1);
  if (version !== 1 && version !== BACKUP_VERSION) {
    throw refusal("backup.version", { version: JSON.stringify(version) });
  }
  if (version === 1 && games !== filings.length) {
    throw refusal("backup.damaged/count", { listed: filings.length, count: games });
  }

  let done = 0;
  const counts = new Map<string, number>();
  const read = (list: string, value: Record<string, unknown>, n: number): void => {
    if (list === "games") {
      const { filing = parseItem(filings[n] ?? "{}"), ...record } = value;
      job.games.push(packGame(checkGame(record), check(FILING, filing)));
    } else if (list === "sources") job.sources.push(check(ENTRY, value));
    else if (list === "records") job.records.push(check(RECORD, value));
    else if (Object.hasOwn(OLD_KINDS, list))
      job.records.push(recordFromEntry(list as keyof typeof OLD_KINDS, check(ENTRY, value)));
  };
  const items = backupItems(source, (count) => (done += count));
  let pending = 0;
  try {
    for (const [list, json] of items) {
      if (["", "filings", "collections"].includes(list)) continue;
      const n = counts.get(list) ?? 0;
      counts.set(list, n + 1);
      job.attempt(() => read(list, parseItem(json), n), list === "games" ? n + 1 : undefined);
      if (++pending < STEP) continue;
      pending = 0;
      await job.storeGames();
      await job.storeRows();
      job.result.cancelled = !(await report(done / source.size));
      if (job.result.cancelled) break;
    }
  } catch (error) {
    // The cut was listed in the first pass.
    if (!(error instanceof InputError)) throw error;
  }
  await job.storeGames();
  await job.storeRows();
  return job.result;
}
