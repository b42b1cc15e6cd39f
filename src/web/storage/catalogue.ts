// Answers every question about many games. It runs in a worker: pages call it through library.ts.
import { InputError } from "../../base/errors.ts";
import { type Fault, faultOf } from "../../base/particulars.ts";
import { parseFen } from "../../notation/fen.ts";
import { PositionFinder } from "../../openings/lines.ts";
import { foldText } from "../../openings/names.ts";
import { addResult, emptyScore, MoveTally, type Score } from "../../openings/tally.ts";
import { mirrorMove, NO_MOVE } from "../../rules/codes.ts";
import { type Card, Cards } from "./cards.ts";
import { database } from "./database.ts";
import {
  distinctTest,
  locate,
  positionTest,
  sharedLines,
  shelfOrder,
  shelfTest,
  sortByColumn,
  tagTests,
} from "./matching.ts";
import { byId } from "./places.ts";
import type { Exploration, GameFilter, GamePage, Shelves, Sorting } from "./query.ts";
import type { Collection, GameSummary, Head } from "./schema.ts";
import { countShelves, isPosition } from "./shelves.ts";
import type { Unsaved } from "./store.ts";

/** What the page could not store, and which counts all the same. */
export type Overlay = Pick<Unsaved, "games" | "collections">;

export interface Refused {
  refusal: Fault;
}

interface View {
  cards: readonly Card[];
  collections: ReadonlyMap<string, Collection>;
}

const COMPLETIONS = 12;

function isShelfOnly({ collection: _collection, chapter: _chapter, ...rest }: GameFilter): boolean {
  return Object.values(rest).every((value) => (Array.isArray(value) ? value.length === 0 : !value));
}

/** The most recently played few, without sorting them all. */
function keepLatest(latest: Card[], card: Card, most: number): void {
  if (latest.length === most && !(card.date > (latest.at(-1)?.date ?? "~"))) return;
  const at = latest.findIndex(({ date }) => card.date > date);
  latest.splice(at < 0 ? latest.length : at, 0, card);
  if (latest.length > most) latest.pop();
}

export class Catalogue {
  private readonly cards = new Cards();
  private readonly shared = new WeakMap<readonly Card[], Set<number>>();
  private readingHeads: Promise<readonly Head[]> = Promise.resolve([]);
  /** The latest list, since scrolling asks for it again and again. */
  private listed: { source: unknown; key: string; heads: readonly Head[] } | undefined;

  /** Reads all the games, so that the first search need not wait. */
  async warmUp(): Promise<void> {
    await this.cards.current().catch(() => undefined);
  }

  async shelves(overlay: Overlay): Promise<Shelves> {
    return countShelves(await this.heads(overlay), await this.collections(overlay));
  }

  async findGames(
    overlay: Overlay,
    filter: GameFilter,
    sorting: Sorting,
    offset: number,
    limit: number,
  ): Promise<GamePage | Refused> {
    try {
      const all = await this.list(overlay, filter, sorting);
      const heads = all.slice(offset, offset + limit);
      const whole = heads.every((head) => "tags" in head);
      const games = whole ? (heads as GameSummary[]) : await this.cards.summaries(heads);
      return { total: all.length, offset, games };
    } catch (error) {
      if (error instanceof InputError) return { refusal: faultOf(error) };
      throw error;
    }
  }

  async findIds(
    overlay: Overlay,
    filter: GameFilter,
    sorting: Sorting,
    positionsOnly: boolean,
  ): Promise<string[]> {
    const heads = await this.list(overlay, filter, sorting);
    return (positionsOnly ? heads.filter(isPosition) : heads).map(({ id }) => id);
  }

  async neighbours(
    overlay: Overlay,
    collection: string,
    id: string,
  ): Promise<[previous?: string, next?: string]> {
    const heads = await this.list(overlay, { collection }, { by: "order" });
    const at = heads.findIndex((head) => head.id === id);
    return at < 0 ? [] : [heads[at - 1]?.id, heads[at + 1]?.id];
  }

  async explore(overlay: Overlay, fen: string, filter: GameFilter, games: number): Promise<Exploration> {
    const finder = new PositionFinder(parseFen(fen).toBoard());
    const tally = new MoveTally(finder.symmetric);
    const latest: Card[] = [];
    for (const card of this.match(await this.view(overlay), { ...filter, distinct: true })) {
      const at = locate(finder, card, true);
      if (at < 0) continue;
      const move = at < card.plies ? card.lines[at] : NO_MOVE;
      tally.add(move !== NO_MOVE && finder.mirrored ? mirrorMove(move) : move, card.result, card.date);
      keepLatest(latest, card, games);
    }
    return { ...tally.total, moves: tally.moves(), latest: latest.map(({ summary }) => summary) };
  }

  async openingScores(overlay: Overlay, filter: GameFilter): Promise<Map<string, Score>> {
    const scores = new Map<string, Score>();
    for (const { summary, result } of this.match(await this.view(overlay), { ...filter, distinct: true })) {
      const score = scores.get(summary.opening ?? "") ?? emptyScore();
      scores.set(summary.opening ?? "", score);
      addResult(score, result);
    }
    return new Map([...scores].sort(([, a], [, b]) => b.games - a.games));
  }

  async complete(
    overlay: Overlay,
    field: "player" | "event",
    text: string,
    filter: GameFilter,
  ): Promise<[name: string, games: number][]> {
    const part = foldText(text);
    // The spellings of each name, with their counts. The commonest is offered.
    const found = new Map<string, Map<string, number>>();
    const meet = (key: string, shown: string): void => {
      const spellings = found.get(key) ?? new Map<string, number>();
      if (key) found.set(key, spellings.set(shown, (spellings.get(shown) ?? 0) + 1));
    };
    for (const { red, black, event, summary } of this.match(await this.view(overlay), filter)) {
      if (field === "event") {
        const key = event.slice(0, event.indexOf("\0"));
        if (key.includes(part)) meet(key, summary.tags.Event);
      } else for (const name of [red, black]) if (name.key.includes(part)) meet(name.key, name.shown);
    }
    const byCount = (a: [string, number], b: [string, number]): number => b[1] - a[1];
    return Array.from(found.values(), (spellings): [string, number] => [
      [...spellings].sort(byCount)[0][0],
      [...spellings.values()].reduce((sum, count) => sum + count),
    ])
      .sort(byCount)
      .slice(0, COMPLETIONS);
  }

  /** Storage that is refused reads as empty. The page reports it, when it meets the same refusal. */
  private async collections({ collections }: Overlay): Promise<Map<string, Collection>> {
    const stored = await database().then(
      (connection) => connection.getAll("collections"),
      () => [],
    );
    return byId([...stored, ...collections]);
  }

  private async view(overlay: Overlay): Promise<View> {
    const stored = await database().then(
      () => this.cards.current(),
      () => [],
    );
    const waiting = new Set(overlay.games.map(({ summary }) => summary.id));
    const cards =
      waiting.size === 0
        ? stored
        : [
            ...stored.filter(({ summary }) => !waiting.has(summary.id)),
            ...overlay.games.map((game) => this.cards.cardOf(game)),
          ];
    return { cards, collections: await this.collections(overlay) };
  }

  private isCold(overlay: Overlay): boolean {
    return !this.cards.ready && overlay.games.length === 0;
  }

  private async heads(overlay: Overlay): Promise<readonly Head[]> {
    if (this.isCold(overlay)) {
      // In turn, so that two questions that come together do not both read every head.
      this.readingHeads = this.readingHeads
        .then(database)
        .then(() => this.cards.heads())
        .catch(() => []);
      return this.readingHeads;
    }
    return (await this.view(overlay)).cards.map(({ summary }) => summary);
  }

  private match({ cards, collections }: View, filter: GameFilter): Card[] {
    const onShelf = shelfTest(filter, collections);
    const tests = tagTests(filter, () => this.cards.names);
    if (filter.fen) tests.push(positionTest(filter.fen, filter.distinct === true));
    if (filter.distinct) {
      const shared = this.shared.get(cards) ?? sharedLines(cards);
      this.shared.set(cards, shared);
      tests.push(distinctTest(shared));
    }
    return tests.reduce(
      (left, test) => left.filter(test),
      cards.filter(({ summary }) => onShelf(summary)),
    );
  }

  private async list(overlay: Overlay, filter: GameFilter, sorting: Sorting): Promise<readonly Head[]> {
    const order = shelfOrder(filter);
    if (this.isCold(overlay) && isShelfOnly(filter) && sorting.by === "order" && !sorting.descending) {
      return (await this.heads(overlay))
        .filter(shelfTest(filter, await this.collections(overlay)))
        .sort(order);
    }
    const view = await this.view(overlay);
    const key = JSON.stringify([filter, sorting, [...view.collections.values()]]);
    if (this.listed?.source !== view.cards || this.listed.key !== key) {
      const found = this.match(view, filter).sort((a, b) => order(a.summary, b.summary));
      this.listed = {
        source: view.cards,
        key,
        heads: sortByColumn(found, sorting).map(({ summary }) => summary),
      };
    }
    return this.listed.heads;
  }
}
