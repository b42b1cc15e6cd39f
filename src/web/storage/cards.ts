// The library in the memory of a worker. Only the pages that have changed are read again.
import { lineKey } from "../../openings/identity.ts";
import { foldText, type Player, parsePlayer, playerName } from "../../openings/names.ts";
import { sortableDate } from "../../openings/tally.ts";
import { database } from "./database.ts";
import { decodeHeads, decodePage } from "./page.ts";
import { transact } from "./pager.ts";
import { byId } from "./places.ts";
import type { GameSummary, Head, StoredGame } from "./schema.ts";

/** One spelling of a player, shared by all the games that have it. */
export interface Name extends Player {
  /** The whole tag, folded. */
  text: string;
  shown: string;
}

/** A game with what searches compare, worked out once. */
export interface Card {
  summary: GameSummary;
  lines: Uint16Array;
  /** With `plies`, `red` and `black`, this makes a card a `GameIdentity`. */
  line: number;
  plies: number;
  red: Name;
  black: Name;
  date: string;
  result: string | undefined;
  /** The event, title and site, folded. */
  event: string;
  /** The other tags but the players, folded. */
  rest: string;
}

/** Pages that are read at once. Questions that need no cards are answered in between. */
const STEP = 50;

export class Cards {
  /** Set once every page has been read. */
  ready = false;
  private readonly pages: Card[][] = [];
  private readonly spellings = new Map<string, Name>();
  private all: Card[] = [];
  private stamp = 0;
  private reading: Promise<unknown> = Promise.resolve();
  private early = { stamp: 0, pages: [] as Head[][] };

  /** Every spelling of a player that has been met. */
  get names(): Iterable<Name> {
    return this.spellings.values();
  }

  /** The stored games. It is the same array for as long as nothing changes. */
  current(): Promise<readonly Card[]> {
    const done = this.reading.then(() => this.catchUp());
    this.reading = done.catch(() => undefined);
    return done;
  }

  /** The heads alone, which are read several times sooner: enough for the first list after a reload. */
  async heads(): Promise<readonly Head[]> {
    const { early } = this;
    const rows = await (await database()).getAllFromIndex(
      "heads",
      "stamp",
      IDBKeyRange.lowerBound(early.stamp, true),
    );
    for (const row of rows.filter(({ stamp }) => stamp > early.stamp)) {
      early.pages[row.page] = decodeHeads(row);
      early.stamp = row.stamp;
    }
    return ([] as Head[]).concat(...early.pages.filter(Boolean));
  }

  /** Adds the tags to a few of the heads that `heads` gave. */
  async summaries(heads: readonly Head[]): Promise<GameSummary[]> {
    const ids = new Set(heads.map(({ id }) => id));
    const pages = this.ready
      ? this.pages.map((cards) => cards.map(({ summary }) => summary))
      : this.early.pages;
    const wanted = pages.flatMap((page, number) => (page.some(({ id }) => ids.has(id)) ? number : []));
    const read = await transact(await database(), "readonly", (pager) =>
      Promise.all(wanted.map((page) => pager.page(page))),
    );
    const found = byId(read.flat().map(({ summary }) => summary));
    return heads.flatMap(({ id }) => found.get(id) ?? []);
  }

  cardOf({ summary, lines }: Pick<StoredGame, "summary" | "lines">): Card {
    const { Red, Black, Event = "", Title = "", Site = "", FEN: _, ...rest } = summary.tags;
    const { fen, plies } = summary;
    return {
      summary,
      lines,
      line: lineKey(fen, lines.length === plies ? lines : lines.subarray(0, plies)),
      plies,
      red: this.nameOf(Red),
      black: this.nameOf(Black),
      date: sortableDate(rest.Date),
      result: rest.Result,
      event: foldText(`${Event}\0${Title}\0${Site}`),
      rest: foldText(Object.values(rest).join("\0")),
    };
  }

  private nameOf(tag = ""): Name {
    const name = this.spellings.get(tag) ?? {
      ...parsePlayer(tag),
      text: foldText(tag),
      shown: playerName(tag),
    };
    this.spellings.set(tag, name);
    return name;
  }

  private async catchUp(): Promise<Card[]> {
    const before = this.stamp;
    for (let more = true; more; ) {
      const transaction = (await database()).transaction(["heads", "pages"]);
      const later = IDBKeyRange.lowerBound(this.stamp, true);
      const heads = await transaction.objectStore("heads").index("stamp").getAll(later, STEP);
      const rows = await Promise.all(heads.map(({ page }) => transaction.objectStore("pages").get(page)));
      for (const [n, row] of rows.entries()) {
        if (row) this.pages[row.page] = decodePage(heads[n], row).map((game) => this.cardOf(game));
        this.stamp = heads[n].stamp;
      }
      more = heads.length === STEP;
    }
    if (this.stamp !== before || !this.ready) this.all = ([] as Card[]).concat(...this.pages.filter(Boolean));
    this.ready = true;
    this.early = { stamp: 0, pages: [] };
    return this.all;
  }
}
