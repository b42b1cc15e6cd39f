// The questions that the library answers. All of this is plain data, which passes between threads.
import type { PlayedMove, Score } from "../../openings/tally.ts";
import type { Color } from "../../rules/types.ts";
import type { Collection, GameSummary } from "./schema.ts";

export const RESULT_FILTERS = ["1-0", "0-1", "1/2-1/2", "*", "won", "lost"] as const;

/** Every field that is given must hold. Text matches in either script, and with or without accents. */
export interface GameFilter {
  /** A collection's id; "played" or "analysed" for the user's own games; or "bin". */
  collection?: string;
  /** A chapter of the collection, with those below it. */
  chapter?: string;
  /** A player whom the library knows, behind any team; failing that, any part of a name. */
  player?: string;
  /** The side that `player` had; without one, among the games played here, a side that was not the computer's. */
  side?: Color;
  red?: string;
  black?: string;
  /** Part of the event, the title or the site. */
  event?: string;
  /** "won" and "lost" are those of `player`, or else of `red` or `black`. */
  result?: (typeof RESULT_FILTERS)[number];
  /** Years, both included. */
  from?: number;
  to?: number;
  /** An ECCO code or its beginning, a range such as "C20-C49", several of these with commas, or part of a name. */
  opening?: string;
  /** A position in any line, or its mirror image. Without a side to move, either side is found. */
  fen?: string;
  /** Counts as the explorer does: the position must be in the main line, and a game that is there twice is one. */
  distinct?: boolean;
  /** Each must stand in some tag. */
  words?: readonly string[];
}

export const SORT_KEYS = ["order", "red", "black", "event", "date", "result", "moves", "opening"] as const;

/** "order" is that of the collection, and elsewhere the latest saved first. */
export interface Sorting {
  by: (typeof SORT_KEYS)[number];
  descending?: boolean;
  /** The language whose alphabet, or pinyin, orders names. */
  locale?: string;
}

export interface GamePage {
  total: number;
  /** The place of the first of `games` among them all. */
  offset: number;
  games: GameSummary[];
}

export interface Exploration extends Score {
  /** Commonest first. */
  moves: PlayedMove[];
  /** The latest of the games; `findGames` with the same filter and `distinct` has them all. */
  latest: GameSummary[];
}

/** A part of the library: everything, the games played or analysed here, a collection, or the bin. */
export interface Shelf {
  /** What `GameFilter.collection` takes; "" for everything. */
  id: string;
  collection?: Collection;
  games: number;
  /** How many of them start from a position of their own, and so can be set as puzzles. */
  positions: number;
  /** In order, with the number of games in and below each. */
  chapters: [path: string, games: number][];
  /** The place for a game that is added at the end. */
  next: number;
}

export interface Shelves {
  shelves: Shelf[];
  /** Collections in the bin, each with the games that went there with it. */
  binned: Shelf[];
  /** When the oldest game or collection in the bin went there. */
  oldestBinned?: number;
}
