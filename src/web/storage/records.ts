// Small things that a user makes or earns: drills, progress, ratings, repertoires. Whatever is kept here is in
// every backup, where the newer of two versions wins, and is deleted through the bin.
import { outOfBin } from "./places.ts";
import { noteWork } from "./reminder.ts";
import type { UserRecord } from "./schema.ts";
import { read, readAll, write } from "./store.ts";

/**
 * The records of one kind, each under a key. Two devices merge record by record, so keep apart what changes
 * apart: one record for each lesson or position, not one for all. The bin shows a value's `name`, if it has one.
 */
export class Records<Value extends { version: number }> {
  private readonly prefix: string;
  private readonly version: Value["version"];

  /** `kind` is stored, so it never changes, and has no slash. Values of another version are kept but not given. */
  constructor(kind: string, version: Value["version"]) {
    this.prefix = `${kind}/`;
    this.version = version;
  }

  async get(key: string): Promise<Value | undefined> {
    return this.parse(await read("records", this.prefix + key));
  }

  /** Those whose keys begin with `start`, by key. */
  async all(start = ""): Promise<Map<string, Value>> {
    const values = new Map<string, Value>();
    for (const row of await readAll("records", this.prefix + start)) {
      const value = this.parse(row);
      if (value) values.set(row.id.slice(this.prefix.length), value);
    }
    return values;
  }

  /** Resolves to whether it reached the disk. It can be read at once either way. */
  put(key: string, value: Value): Promise<boolean> {
    return this.putAll([[key, value]]);
  }

  putAll(entries: Iterable<readonly [key: string, value: Value]>): Promise<boolean> {
    const modifiedAt = Date.now();
    const records = Array.from(entries, ([key, value]) => ({
      id: this.prefix + key,
      json: JSON.stringify(value),
      modifiedAt,
    }));
    noteWork("record", records.length);
    return write({ records });
  }

  /** Moves records to the bin. Resolves to a function that brings them back. */
  async discard(keys: readonly string[]): Promise<() => Promise<void>> {
    const ids = keys.map((key) => this.prefix + key);
    await changeRecords(ids, (row) => ({ ...row, binnedAt: Date.now() }));
    return () => restoreRecords(ids);
  }

  private parse(row: UserRecord | undefined): Value | undefined {
    try {
      const value = row && row.binnedAt === undefined ? JSON.parse(row.json) : undefined;
      return value?.version === this.version ? value : undefined;
    } catch {
      // A damaged value from a backup stays stored, but is not used.
      return undefined;
    }
  }
}

async function changeRecords(ids: readonly string[], change: (row: UserRecord) => UserRecord): Promise<void> {
  const rows = await Promise.all(ids.map((id) => read("records", id)));
  await write({ records: rows.flatMap((row) => (row ? change(row) : [])) });
}

/** Takes records of any kind out of the bin. */
export function restoreRecords(ids: readonly string[]): Promise<void> {
  return changeRecords(ids, outOfBin);
}
