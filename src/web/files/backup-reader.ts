// Takes a backup of any size apart, one item at a time.
import * as v from "valibot";
import { refusal } from "../../base/errors.ts";
import { createDecoder, type Decoder } from "../../formats/characters/charset.ts";
import { encodingOfBom } from "../../formats/characters/encoding.ts";
import type { ByteSource } from "../../formats/zip.ts";
import type { GameRecord, RecordedMove } from "../../game/record.ts";
import { walk } from "../../game/walk.ts";
import { parseFen } from "../../notation/fen.ts";
import { encodeMove } from "../../rules/codes.ts";
import { isPlayable } from "../../rules/moves.ts";
import { BACKUP_FORMAT } from "./backup.ts";
import { checkRecord } from "./foreign.ts";
import { chunksOf } from "./inputs.ts";

const id = v.pipe(v.string(), v.nonEmpty());
const time = v.pipe(v.number(), v.minValue(0), v.maxValue(8.64e15));
const place = { collection: id, index: v.number(), chapter: v.optional(v.string()) };

export const FILING = v.object({
  id,
  revisions: v.pipe(v.array(id), v.nonEmpty()),
  origin: v.picklist(["played", "analysed", "imported"]),
  savedAt: time,
  ...v.partial(v.object(place)).entries,
  links: v.optional(v.array(v.object(place))),
  copyOf: v.optional(id),
  binnedAt: v.optional(time),
});
export const COLLECTION = v.object({ id, name: v.string(), savedAt: time, binnedAt: v.optional(time) });
export const ENTRY = v.object({ id, json: v.string() });
export const RECORD = v.object({ ...ENTRY.entries, modifiedAt: time, binnedAt: v.optional(time) });
const GAME = v.looseObject({
  tags: v.record(v.string(), v.string()),
  fen: v.string(),
  comment: v.optional(v.string()),
  moves: v.array(v.unknown()),
});

const SNIFFED_BYTES = 65_536;

const decoderFor = (source: ByteSource): Decoder =>
  createDecoder(encodingOfBom(source.read(0, 3)) ?? "utf-8");

export function textAt(source: ByteSource, offset: number, length: number): string {
  return decoderFor(source).write(source.read(offset, length));
}

export function isBackup(source: ByteSource): boolean {
  const ends = [0, Math.max(0, source.size - SNIFFED_BYTES) & ~1];
  const [head, tail] = ends.map((at) => textAt(source, at, SNIFFED_BYTES));
  const marks = new RegExp(`"format"\\s*:\\s*"${BACKUP_FORMAT}"|"revisions"\\s*:\\s*\\[`);
  return head.trimStart().startsWith("{") && marks.test(head + tail);
}

/**
 * The JSON of each object in each of the backup's lists, under the list's name; and last, under "", of the backup
 * with its lists emptied. Throws an `InputError` at the end of a file that is cut short.
 */
export function* backupItems(
  source: ByteSource,
  onBytes?: (count: number) => void,
): Generator<[list: string, json: string]> {
  const decoder = decoderFor(source);
  let [depth, inString, escaped] = [0, false, false];
  let [frame, list, item] = ["", "", ""];
  for (const chunk of chunksOf(source, onBytes)) {
    const text = decoder.write(chunk);
    let start = 0;
    for (let i = 0; i < text.length; i++) {
      const code = text.charCodeAt(i);
      const outside = depth < 2;
      if (inString) {
        inString = escaped || code !== 0x22;
        escaped = !escaped && code === 0x5c;
      } else if (code === 0x22) inString = true;
      else if (code === 0x7b || code === 0x5b) {
        if (++depth === 2) list = /"(\w+)"\s*:\s*$/.exec(frame.slice(-100))?.[1] ?? "?";
        if (depth === 3) start = i;
      } else if ((code === 0x7d || code === 0x5d) && --depth === 2) {
        yield [list, item + text.slice(start, i + 1)];
        item = "";
      }
      if (outside || depth < 2) frame += text[i];
    }
    if (depth > 2) item += text.slice(start);
  }
  if (depth !== 0 || inString) throw refusal("backup.damaged", { report: "its brackets are not closed" });
  yield ["", frame.replace(/^\ufeff/, "")];
}

/** Throws an `InputError` that names the faulty field. */
export function check<Schema extends v.GenericSchema>(schema: Schema, value: unknown): v.InferOutput<Schema> {
  const parsed = v.safeParse(schema, value, { abortEarly: true });
  if (parsed.success) return parsed.output;
  const [issue] = parsed.issues;
  throw refusal("backup.damaged/field", { field: String(v.getDotPath(issue)), report: issue.message });
}

export function parseItem(json: string): Record<string, unknown> {
  try {
    return JSON.parse(json);
  } catch (error) {
    throw refusal("backup.damaged", { report: (error as Error).message });
  }
}

function isSound(value: unknown): value is GameRecord {
  if (!v.is(GAME, value)) return false;
  let sound = true;
  try {
    const board = parseFen(value.fen).toBoard();
    walk(value.moves as RecordedMove[], {
      move({ move, comment = "" }): void {
        sound &&= typeof comment === "string" && isPlayable(board, encodeMove(move));
      },
      close(length): void {
        for (let n = 0; sound && n < length; n++) board.unmake();
      },
      played({ move }): void {
        if (sound) board.make(encodeMove(move));
      },
    });
  } catch {
    return false;
  }
  return sound;
}

/** A game exactly as it was written, if it is sound. Anything else is left to the readers, which name its fault. */
export function checkGame(value: unknown): GameRecord {
  return isSound(value) ? value : checkRecord(value);
}
