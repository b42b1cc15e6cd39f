// Stores the games of an import a batch at a time. One that the library has already is merged into it.
import type { GameRecord } from "../../game/record.ts";
import { gameIdentity, lineKey, mergeGames, SeenGames } from "../../openings/identity.ts";
import { type Player, parsePlayer } from "../../openings/names.ts";
import { type Batch, commit, fetchGames } from "../storage/commit.ts";
import { database } from "../storage/database.ts";
import { filingOf, packGame, unpackGame } from "../storage/pack.ts";
import { transact } from "../storage/pager.ts";
import { binnedAt, byId, outOfBin, placeIn } from "../storage/places.ts";
import { compareRevisions, nextRevision } from "../storage/revisions.ts";
import {
  type Collection,
  type Entry,
  PASTED,
  type Place,
  type StoredGame,
  type UserRecord,
} from "../storage/schema.ts";

const BATCH = 500;
/** If storage is full or refused, this many games may wait in the page's memory. */
const MOST_UNSAVED = 2000;

export class Filer {
  collection: Collection;
  /** Whether the collection was there before, so that cancelling must not remove it. */
  existed = false;
  /** Storing has failed, after which all stays in memory. The page meets the cause when it tries in turn. */
  failed = false;
  /** The place of the collection's next game. */
  next = 0;
  readonly sources: Entry[] = [];
  readonly records: UserRecord[] = [];
  private readonly savedAt = Date.now();
  /** Games with a misprint are kept apart, since a repair needs its own game. */
  private readonly seen = { sound: new SeenGames<string>(), misprinted: new SeenGames<string>() };
  private readonly players = new Map<string | undefined, Player>();
  private readonly games = new Map<string, StoredGame>();
  private twins: { id: string; record: GameRecord }[] = [];
  private places: { id: string; places: Place[] }[] = [];
  private sinceFlush = 0;
  /** When earlier pastes went to the bin with their collection. A new paste brings back the collection alone. */
  private readonly discarded = new Map<string, number>();

  constructor(id: string, name: string) {
    this.collection = { id, name, savedAt: this.savedAt };
  }

  /** Learns which games have been imported before. */
  async begin(): Promise<void> {
    await this.guarded(async () => {
      const connection = await database();
      const collections = byId(await connection.getAll("collections"));
      const known = collections.get(this.collection.id);
      this.existed = known !== undefined;
      if (known) this.collection = { id: known.id, name: known.name, savedAt: this.savedAt };
      const pages = await connection.getAllKeys("heads");
      for (let at = 0; at < pages.length; at += 20) {
        const read = await transact(connection, "readonly", (pager) =>
          Promise.all(pages.slice(at, at + 20).map((page) => pager.page(page))),
        );
        for (const { summary, lines } of read.flat()) {
          const { id, fen, plies, tags, origin } = summary;
          this.next = Math.max(this.next, (placeIn(summary, this.collection.id)?.index ?? -1) + 1);
          const binned = binnedAt(summary, collections);
          if (binned !== summary.binnedAt && binned && known?.id === PASTED && placeIn(summary, PASTED))
            this.discarded.set(id, binned);
          if (origin !== "imported" || binned !== undefined) continue;
          const line = lineKey(fen, lines.subarray(0, plies));
          this.seen.sound.meet(
            { line, plies, red: this.player(tags.Red), black: this.player(tags.Black) },
            id,
          );
        }
      }
    });
  }

  /** Returns the id under which the game will be found: its own, or that of its twin. */
  add(id: string, record: GameRecord, place: Omit<Place, "collection">, misprinted: boolean): string {
    const identity = gameIdentity(record, (tag) => this.player(tag));
    const home = this.seen[misprinted ? "misprinted" : "sound"].meet(identity, id) ?? id;
    const filed = { collection: this.collection.id, ...place };
    this.sinceFlush++;
    if (home !== id) this.twins.push({ id: home, record });
    else
      this.games.set(
        id,
        packGame(record, { id, revisions: [id], origin: "imported", savedAt: this.savedAt, ...filed }),
      );
    this.places.push({ id: home, places: [filed] });
    return home;
  }

  get isFull(): boolean {
    return this.sinceFlush >= BATCH;
  }

  /** Storage has failed, and no more can be kept in memory. */
  get isOverflowing(): boolean {
    return this.games.size > MOST_UNSAVED;
  }

  /** What has not been stored. */
  get batch(): Batch {
    const { places, sources, records } = this;
    return { games: [...this.games.values()], places, sources, records, collections: [this.collection] };
  }

  async flush(): Promise<void> {
    if (this.discarded.size > 0) await this.guarded(() => this.leaveInBin());
    const homes = [...new Set(this.twins.map(({ id }) => id))];
    const fetched = (await this.guarded(() => fetchGames(homes))) ?? [];
    // Where a file is opened again, the stored game is a later version of the one that was just read.
    for (const stored of fetched) {
      const read = stored && this.games.get(stored.summary.id);
      if (stored && (!read || compareRevisions(read.summary, stored.summary) === "known")) {
        this.games.set(stored.summary.id, { ...stored, summary: outOfBin(stored.summary) });
      }
    }
    for (const { id, record } of this.twins.splice(0)) {
      const game = this.games.get(id);
      if (!game) continue;
      const before = unpackGame(game);
      const merged = mergeGames(before, record);
      if (JSON.stringify(merged) === JSON.stringify(before)) continue;
      this.games.set(id, packGame(merged, { ...filingOf(game.summary), ...nextRevision(game.summary) }));
    }
    this.sinceFlush = 0;
    if (!this.failed && (await this.guarded(() => commit(this.batch)))) {
      this.games.clear();
      this.places = [];
      this.sources.length = 0;
    }
  }

  private async leaveInBin(): Promise<void> {
    await transact(await database(), "readwrite", async (pager) => {
      for (const [id, time] of this.discarded) {
        const game = await pager.get(id);
        if (game) await pager.put({ ...game, summary: { ...game.summary, binnedAt: time } });
      }
    });
    this.discarded.clear();
  }

  private player(tag: string | undefined): Player {
    const player = this.players.get(tag) ?? parsePlayer(tag);
    this.players.set(tag, player);
    return player;
  }

  private async guarded<T>(work: () => Promise<T>): Promise<T | undefined> {
    try {
      return await work();
    } catch {
      this.failed = true;
      return undefined;
    }
  }
}
