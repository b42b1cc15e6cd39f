import * as v from "valibot";
import { InputError, refusal } from "../../base/errors.ts";
import type { Fault } from "../../base/particulars.ts";
import { say } from "../../base/particulars.ts";
import { decodeText } from "../../formats/characters/encoding.ts";
import { BACKUP_FORMAT, BACKUP_VERSION } from "../storage/backup-format.ts";
import { packGame } from "../storage/pack.ts";
import type { StoredGame } from "../storage/schema.ts";
import type { Batch } from "../storage/store.ts";
import { checkRecord } from "./foreign.ts";

const id = v.pipe(v.string(), v.nonEmpty(), v.maxLength(300));
const time = v.pipe(v.number(), v.minValue(0), v.maxValue(8.64e15));
const entries = v.array(v.object({ id, json: v.string() }));
const BACKUP = v.object({
  games: v.array(v.unknown()),
  filings: v.array(
    v.object({
      id,
      revisions: v.pipe(v.array(id), v.nonEmpty()),
      origin: v.picklist(["played", "analysed", "imported"]),
      savedAt: time,
      collection: v.optional(id),
      index: v.optional(v.number()),
    }),
  ),
  collections: v.array(v.object({ id, name: v.string(), savedAt: time })),
  sources: entries,
  reviews: entries,
  drills: entries,
  solved: entries,
});

export interface Restored {
  batch: Batch;
  /** One for each game that could not be read. */
  faults: Fault[];
}

/** `undefined` if the data is not a backup. Throws an `InputError` if it is one and cannot be read. */
export function readBackup(data: Uint8Array | string): Restored | undefined {
  const text = (typeof data === "string" ? data : decodeText(data)).trimStart();
  if (!text.startsWith("{") || !new RegExp(`"format"\\s*:\\s*"${BACKUP_FORMAT}"`).test(text))
    return undefined;
  let value: { version?: unknown };
  try {
    value = JSON.parse(text);
  } catch (error) {
    throw refusal("backup.damaged", { report: (error as Error).message });
  }
  if (value.version !== BACKUP_VERSION) {
    throw refusal("backup.version", { version: String(JSON.stringify(value.version)) });
  }
  const parsed = v.safeParse(BACKUP, value, { abortEarly: true });
  if (!parsed.success) {
    const [issue] = parsed.issues;
    throw refusal("backup.damaged/field", { field: String(v.getDotPath(issue)), report: issue.message });
  }
  const { games: records, filings, ...rest } = parsed.output;
  if (records.length !== filings.length) {
    throw refusal("backup.damaged/count", { listed: filings.length, count: records.length });
  }
  const games: StoredGame[] = [];
  const faults: Fault[] = [];
  for (const [index, filing] of filings.entries()) {
    try {
      games.push(packGame(checkRecord(records[index]), filing));
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      faults.push(say("with/game", { number: index + 1, cause: error }));
    }
  }
  return { batch: { ...rest, games }, faults };
}
