import type { DBSchema, IDBPDatabase } from "idb";

/** How a game came into the library. */
export type GameOrigin = "played" | "analysed" | "imported";

/** Names a game as one writer knows it. Plain JSON, to be kept between saves and across reloads. */
export interface GameRef {
  id: string;
  /** A token for the first version and for each of the latest few, the current one last. */
  revisions: readonly string[];
}

/** What lists and searches need, kept apart from the moves so that thousands load at once. */
export interface GameSummary extends GameRef {
  origin: GameOrigin;
  /** Milliseconds since 1970. */
  savedAt: number;
  /** The file that it came from, and its place there from 0. */
  collection?: string;
  index?: number;
  tags: Record<string, string>;
  fen: string;
  /** The length of the main line. */
  plies: number;
}

export interface GameContent {
  id: string;
  /** A `GameRecord`. Text is stored and passed between threads far faster than a large tree of objects. */
  json: string;
  /** The `positionKey` of every position in the game and its variations. */
  positions: Float64Array;
}

export interface StoredGame {
  summary: GameSummary;
  content: GameContent;
}

/** A file or a pasted text that was opened. */
export interface Collection {
  id: string;
  name: string;
  savedAt: number;
}

/** The id of the game at a place in a collection. */
export function filedId(collection: string, index: number): string {
  return `${collection}-${index}`;
}

/** A value that its owner turns into JSON, with a format version of its own inside. */
export interface Entry {
  id: string;
  json: string;
}

export interface Schema extends DBSchema {
  games: { key: string; value: GameSummary };
  contents: { key: string; value: GameContent };
  collections: { key: string; value: Collection };
  /** What a collection was read from, by its id, while it has problems to repair. */
  sources: { key: string; value: Entry };
  /** By the id of the game. */
  reviews: { key: string; value: Entry };
  drills: { key: string; value: Entry };
  solved: { key: string; value: Entry };
  tables: { key: string; value: { id: string; bytes: Uint8Array } };
}

export const DATABASE_NAME = "qiju";

/** Step `n` takes the database from version `n` to `n + 1`. Steps are only ever added. */
export const MIGRATIONS: readonly ((database: IDBPDatabase<Schema>) => void)[] = [
  (database): void => {
    const names = [
      "games",
      "contents",
      "collections",
      "sources",
      "reviews",
      "drills",
      "solved",
      "tables",
    ] as const;
    for (const name of names) database.createObjectStore(name, { keyPath: "id" });
  },
];
