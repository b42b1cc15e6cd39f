// Lists, searches and the explorer, for pages. The work is done in one worker, which keeps the library in memory.
import { type Remote, wrap } from "comlink";
import type { Score } from "../../openings/tally.ts";
import { reloadIfReplaced } from "../platform/release.ts";
import { workerFault } from "../workers/with-worker.ts";
import type { Catalogue, Overlay, Refused } from "./catalogue.ts";
import type { Exploration, GameFilter, GamePage, Shelves, Sorting } from "./query.ts";
import { unsaved } from "./store.ts";

const IN_ORDER: Sorting = { by: "order" };

let started: { catalogue: Promise<Remote<Catalogue> | Catalogue>; failed: Promise<never> } | undefined;

function start(): NonNullable<typeof started> {
  // Tests run under Node, which has no such workers. The build drops this branch.
  if (import.meta.env.SSR) {
    return {
      catalogue: import("./catalogue.ts").then(({ Catalogue }) => new Catalogue()),
      failed: new Promise(() => {}),
    };
  }
  const worker = new Worker(new URL("./catalogue-worker.ts", import.meta.url), { type: "module" });
  const failed = new Promise<never>((_, reject) => {
    worker.onerror = (event) => {
      void reloadIfReplaced();
      started = undefined;
      reject(workerFault(event));
    };
  });
  return { catalogue: Promise.resolve(wrap<Catalogue>(worker)), failed };
}

/** Every answer takes account of all that was saved before it was asked for. */
async function ask<T>(
  question: (catalogue: Remote<Catalogue> | Catalogue, overlay: Overlay) => Promise<T>,
): Promise<T> {
  started ??= start();
  const { catalogue, failed } = started;
  const { games, collections } = await unsaved();
  return Promise.race([question(await catalogue, { games, collections }), failed]);
}

/** Reads the whole library in the background, so that the first search need not wait for it. */
export function warmUp(): Promise<void> {
  return ask((catalogue) => catalogue.warmUp());
}

export function loadShelves(): Promise<Shelves> {
  return ask((catalogue, overlay) => catalogue.shelves(overlay));
}

/** One page of the games that a filter lets through. An impossible `fen` is refused. */
export function findGames(
  filter: GameFilter,
  sorting = IN_ORDER,
  offset = 0,
  limit = 100,
): Promise<GamePage | Refused> {
  return ask((catalogue, overlay) => catalogue.findGames(overlay, filter, sorting, offset, limit));
}

export function findIds(filter: GameFilter, sorting = IN_ORDER): Promise<string[]> {
  return ask((catalogue, overlay) => catalogue.findIds(overlay, filter, sorting, false));
}

/** The games of a collection that start from a position of their own, and so can be set as puzzles. */
export function positionsIn(collection: string): Promise<string[]> {
  return ask((catalogue, overlay) => catalogue.findIds(overlay, { collection }, IN_ORDER, true));
}

export function neighbours(collection: string, id: string): Promise<[previous?: string, next?: string]> {
  return ask((catalogue, overlay) => catalogue.neighbours(overlay, collection, id));
}

/**
 * What was played in a position, in the main lines of the games that a filter lets through. Transpositions and
 * mirror images count together, and each game once, where it first reaches the position. The FEN must be sound.
 */
export function explore(fen: string, filter: GameFilter = {}, games = 10): Promise<Exploration> {
  return ask((catalogue, overlay) => catalogue.explore(overlay, fen, filter, games));
}

/** The results for each opening code, commonest first. Games without a code are under "". */
export function openingScores(filter: GameFilter): Promise<Map<string, Score>> {
  return ask((catalogue, overlay) => catalogue.openingScores(overlay, filter));
}

/** The commonest players or events that hold a text, each in its commonest spelling. */
export function complete(
  field: "player" | "event",
  text: string,
  filter: GameFilter = {},
): Promise<[name: string, games: number][]> {
  return ask((catalogue, overlay) => catalogue.complete(overlay, field, text, filter));
}
