// Games by id, over the pages of one transaction.
import type { IDBPTransaction } from "idb";
import { decodePage, encodeHeads, encodePage, type PagedGame } from "./page.ts";
import type { Database } from "./schema.ts";
import { OLD_STORES, type Schema, type StoredGame } from "./schema.ts";

const STORES = ["heads", "pages", "bodies", "collections", "sources", "records", ...OLD_STORES] as const;
const GAMES_A_PAGE = 100;
/** A save rewrites its page, so large trees get few neighbours. */
const MOVES_A_PAGE = 16_000;

export type Transaction = IDBPTransaction<Schema, typeof STORES, "readwrite">;

export class Pager {
  readonly transaction: Transaction;
  private readonly loaded = new Map<number, Promise<PagedGame[]>>();
  private readonly changed = new Set<number>();
  /** Each `bodies` row that has been asked for or put; `undefined` where there is none. */
  private readonly bodies = new Map<string, Promise<Schema["bodies"]["value"] | undefined>>();
  private lastPage: number | undefined;

  constructor(transaction: Transaction) {
    this.transaction = transaction;
  }

  page(number: number): Promise<PagedGame[]> {
    const read = async (): Promise<PagedGame[]> => {
      const { transaction } = this;
      const [heads, page] = await Promise.all([
        transaction.objectStore("heads").get(number),
        transaction.objectStore("pages").get(number),
      ]);
      return heads && page ? decodePage(heads, page) : [];
    };
    const games = this.loaded.get(number) ?? read();
    this.loaded.set(number, games);
    return games;
  }

  /** Requests are slow one after another and quick together, so ask for many games at once. */
  async get(id: string): Promise<StoredGame | undefined> {
    const body = await this.body(id);
    const found = body && (await this.page(body.page)).find(({ summary }) => summary.id === id);
    return found && { summary: found.summary, lines: found.lines, ...(body?.json && { json: body.json }) };
  }

  /** The games of a page, whole. */
  async games(number: number): Promise<StoredGame[]> {
    const whole = async ({ summary, lines, annotated }: PagedGame): Promise<StoredGame> =>
      annotated ? { summary, lines, json: (await this.body(summary.id))?.json } : { summary, lines };
    return Promise.all((await this.page(number)).map(whole));
  }

  async put({ summary, lines, json }: StoredGame): Promise<void> {
    const { id } = summary;
    const body = await this.body(id);
    const page = body?.page ?? (await this.pageWithRoom(lines.length));
    const games = await this.page(page);
    const at = body ? games.findIndex((game) => game.summary.id === id) : games.length;
    games[at] = { summary, lines, annotated: json !== undefined };
    this.changed.add(page);
    if (body && body.json === json) return;
    const row = json === undefined ? { id, page } : { id, page, json };
    this.bodies.set(id, Promise.resolve(row));
    this.send(this.transaction.objectStore("bodies").put(row));
  }

  /** Replaces the games of a page by what `change` makes of them. Those that it drops are gone for good. */
  async edit(number: number, change: (game: PagedGame) => PagedGame | undefined): Promise<void> {
    const games = await this.page(number);
    for (const game of games.splice(0)) {
      const changed = change(game);
      if (changed !== game) this.changed.add(number);
      if (changed) games.push(changed);
      else this.send(this.transaction.objectStore("bodies").delete(game.summary.id));
    }
  }

  async pageOf(id: string): Promise<number | undefined> {
    return (await this.body(id))?.page;
  }

  /** Does not wait for a write: its failure aborts the transaction, which reports it. */
  send(request: Promise<unknown>): void {
    request.catch(() => undefined);
  }

  async flush(): Promise<void> {
    if (this.changed.size === 0) return;
    const heads = this.transaction.objectStore("heads");
    let stamp = (await heads.index("stamp").openKeyCursor(null, "prev"))?.key ?? 0;
    for (const page of this.changed) {
      const games = await this.page(page);
      this.send(heads.put({ page, stamp: ++stamp, heads: encodeHeads(games.map(({ summary }) => summary)) }));
      this.send(this.transaction.objectStore("pages").put(encodePage(page, games)));
    }
  }

  private body(id: string): Promise<Schema["bodies"]["value"] | undefined> {
    const body = this.bodies.get(id) ?? this.transaction.objectStore("bodies").get(id);
    this.bodies.set(id, body);
    return body;
  }

  private async pageWithRoom(moves: number): Promise<number> {
    this.lastPage ??= (await this.transaction.objectStore("heads").openKeyCursor(null, "prev"))?.key ?? 0;
    const games = await this.page(this.lastPage);
    const size = games.reduce((sum, { lines }) => sum + lines.length, moves);
    if (games.length >= GAMES_A_PAGE || (games.length > 0 && size > MOVES_A_PAGE)) {
      this.loaded.set(++this.lastPage, Promise.resolve([]));
    }
    return this.lastPage;
  }
}

/** Runs `work` in one transaction: all that it changes is stored, or nothing. It may await only the pager. */
export async function transact<T>(
  connection: Database,
  mode: "readonly" | "readwrite",
  work: (pager: Pager) => Promise<T>,
): Promise<T> {
  const transaction = connection.transaction(STORES, mode) as Transaction;
  const pager = new Pager(transaction);
  const run = async (): Promise<T> => {
    try {
      const result = await work(pager);
      await pager.flush();
      return result;
    } catch (error) {
      const cause = transaction.error ?? error;
      // A request that threw at once has not ended the transaction, which would commit the rows before it.
      if (!transaction.error) transaction.abort();
      throw cause;
    }
  };
  return (await Promise.all([run(), transaction.done]))[0];
}
