// CCBridge's library, version 3: an index, then whole CBR records in blocks.
import { say } from "../../base/particulars.ts";
import { ByteReader, startsWith, uintAt } from "../binary/bytes.ts";
import { readCbr } from "../cbr/reader.ts";
import { caught, error, note } from "../problems.ts";
import type { Finding } from "../replay/draft.ts";

const CAPACITY_AT = 60;
const INDEX_AT = 66_624;
const ENTRY_BYTES = 276;
const BLOCK_BYTES = 4096;
const FREE = 0;
const DELETED = 5;

interface Entry {
  order: number;
  start: number;
  length: number;
}

export function isCbl(head: Uint8Array): boolean {
  return startsWith(head, "CCBridgeLibrary\0");
}

/** Throws an `InputError` if the file is too short for the index that it claims. */
export function* readCbl(bytes: Uint8Array): Generator<Finding> {
  const data = new ByteReader(bytes);
  const capacity = uintAt(data.take(INDEX_AT, say("part/library-header")), CAPACITY_AT, 4);
  const index = data.take(capacity * ENTRY_BYTES, say("part/index", { count: capacity }));
  const entries: Entry[] = [];
  let deleted = 0;
  let start = data.at;
  for (let at = 0; at < index.length; at += ENTRY_BYTES) {
    const [state, order, blocks, length] = [0, 4, 8, 12].map((field) => uintAt(index, at + field, 4));
    if (state === DELETED) deleted++;
    else if (state !== FREE) entries.push({ order, start, length: Math.min(length, blocks * BLOCK_BYTES) });
    start += blocks * BLOCK_BYTES;
  }
  if (deleted > 0) yield note(say("deleted", { count: deleted }));

  const present = entries.filter((entry) => entry.start < bytes.length).sort((a, b) => a.order - b.order);
  for (const { start, length } of present) {
    try {
      yield readCbr(bytes.subarray(start, start + length), start);
    } catch (thrown) {
      yield caught(thrown, { byte: start });
    }
  }
  if (present.length < entries.length) {
    yield error(say("truncated/index", { count: entries.length - present.length }), { byte: bytes.length });
  }
}
