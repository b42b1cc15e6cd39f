// What the library holds, and how it lies in IndexedDB; docs/storage.md gives the reasons.
import type { DBSchema, IDBPDatabase } from "idb";

/** How a game came into the library. */
export type GameOrigin = "played" | "analysed" | "imported";

/** Names a game as one writer knows it. Plain JSON, to be kept between saves and across reloads. */
export interface GameRef {
  id: string;
  /** A token for each run of edits, the current one last: see revisions.ts. */
  revisions: readonly string[];
}

/** Where a game stands in a collection. */
export interface Place {
  collection: string;
  /** Gives the order, from 0. */
  index: number;
  /** The folders that its file was in, with `/` between them. */
  chapter?: string;
}

/** What the library knows of a game beyond its record. Its own place is the first that it was given. */
export interface Filing extends GameRef, Partial<Place> {
  origin: GameOrigin;
  /** Milliseconds since 1970, as all times are. */
  savedAt: number;
  /** Its places in further collections. */
  links?: Place[];
  /** The game whose other version this is, after a conflict. */
  copyOf?: string;
  binnedAt?: number;
}

/** What can be listed and counted without the tags and the moves. */
export interface Head extends Filing {
  fen: string;
  /** The length of the main line. */
  plies: number;
  /** The ECCO code. */
  opening?: string;
}

export interface GameSummary extends Head {
  tags: Record<string, string>;
}

export interface StoredGame {
  summary: GameSummary;
  /** From `encodeLines`. */
  lines: Uint16Array;
  /** The whole `GameRecord`, if it holds more than tags and a main line. */
  json?: string;
}

/** A file, a folder or a zip that was opened, or games that were picked. */
export interface Collection {
  id: string;
  name: string;
  /** When it was made, or last renamed. */
  savedAt: number;
  binnedAt?: number;
}

/** The collection of all pasted texts, which has no name of its own until it is given one. */
export const PASTED = "pasted";

/** The id of a game that was read from a file: its `sources` entry, and its place in the file from 0. */
export function filedId(source: string, index: number): string {
  return `${source}-${index}`;
}

/** The inverse of `filedId`. */
export function sourceOf(id: string): { source: string; index: number } | undefined {
  const [, source, index] = /^(f.+)-(\d+)$/.exec(id) ?? [];
  return source ? { source, index: Number(index) } : undefined;
}

/** A value that its owner turns into JSON, with a format version of its own inside. */
export interface Entry {
  id: string;
  json: string;
}

/** Its id is its kind, a slash, and a key that is the owner's business: see records.ts. */
export interface UserRecord extends Entry {
  modifiedAt: number;
  binnedAt?: number;
}

/** The heads of one page's games, as JSON in UTF-8. */
export interface HeadsRow {
  page: number;
  /** Higher than any before it, at each change of the page: a reader fetches only what is new. */
  stamp: number;
  heads: Uint8Array;
}

/** The tags and moves of one page's games, in the order of their heads. */
export interface PageRow {
  page: number;
  tags: Uint8Array;
  lines: Uint16Array;
  /** Where each game's lines end. */
  ends: Uint32Array;
  /** Whether each game's `bodies` row has JSON. */
  annotated: Uint8Array;
}

export interface Schema extends DBSchema {
  heads: { key: number; value: HeadsRow; indexes: { stamp: number } };
  pages: { key: number; value: PageRow };
  bodies: { key: string; value: { id: string; page: number; json?: string } };
  collections: { key: string; value: Collection };
  /** What a file was read from, while it has problems to repair. */
  sources: { key: string; value: Entry };
  records: { key: string; value: UserRecord; indexes: { binnedAt: number } };
  tables: { key: string; value: { id: string; bytes: Uint8Array } };
  // The stores of version 1, which migration.ts empties.
  games: { key: string; value: GameSummary };
  contents: { key: string; value: Entry };
  reviews: { key: string; value: Entry };
  drills: { key: string; value: Entry };
  solved: { key: string; value: Entry };
}

export type Database = IDBPDatabase<Schema>;

export const DATABASE_NAME = "qiju";

export const OLD_STORES = ["games", "contents", "reviews", "drills", "solved"] as const;

/** Step `n` takes the database from version `n` to `n + 1`. Steps are only ever added. */
export const MIGRATIONS: readonly ((database: Database) => void)[] = [
  (database): void => {
    for (const name of [...OLD_STORES, "collections", "sources", "tables"] as const) {
      database.createObjectStore(name, { keyPath: "id" });
    }
  },
  (database): void => {
    database.createObjectStore("heads", { keyPath: "page" }).createIndex("stamp", "stamp");
    database.createObjectStore("pages", { keyPath: "page" });
    database.createObjectStore("bodies", { keyPath: "id" });
    database.createObjectStore("records", { keyPath: "id" }).createIndex("binnedAt", "binnedAt");
  },
];
