// CCBridge's first library layout: one zlib stream of GBK text and numbered moves. Places in its
// problems count bytes of the inflated data.

import { Unzlib } from "fflate";
import { refusal } from "../../base/errors.ts";
import { say } from "../../base/particulars.ts";
import { ByteReader, fieldText, startsWith, uintAt } from "../binary/bytes.ts";
import { pointByNibbles } from "../cbr/reader.ts";
import { joinBytes } from "../characters/encoding.ts";
import { LIMITS, tooLarge } from "../limits.ts";
import { fenOf, PIECE_ORDER } from "../points.ts";
import { caught, error } from "../problems.ts";
import { addComment, type Cursor, Draft, type Finding, pointMove } from "../replay/draft.ts";
import { fieldTags, RESULTS } from "../tags.ts";
import type { Encoding, Problem } from "../types.ts";

const STREAM_AT = 20;
const TIME_BYTES = 19;
const MOVE_BYTES = 6;
/** Small, so that a stream which inflates past its claim is stopped early. */
const STEP_BYTES = 4096;

type TextOf = (bytes: Uint8Array) => string;

export function isOldCbl(head: Uint8Array): boolean {
  return startsWith(head, "CCBridge\x15");
}

/** As much as can be inflated, and the fault that ended it early. */
function inflate(bytes: Uint8Array): { data: Uint8Array; fault?: Problem } {
  const claimed = uintAt(new ByteReader(bytes).take(STREAM_AT, say("part/library-header")), 16, 4);
  if (claimed > LIMITS.inflatedBytes) throw tooLarge(say("part/library-size"), LIMITS.inflatedBytes);
  const chunks: Uint8Array[] = [];
  let size = 0;
  const stream = new Unzlib((chunk) => {
    chunks.push(chunk);
    size += chunk.length;
  });
  let at = STREAM_AT;
  try {
    for (; at < bytes.length && size <= claimed; at += STEP_BYTES)
      stream.push(bytes.subarray(at, at + STEP_BYTES));
    if (size <= claimed) stream.push(new Uint8Array(0), true);
  } catch {
    // The size that was reached says what went wrong.
  }
  const data = joinBytes(chunks).subarray(0, claimed);
  if (size === claimed) return { data };
  const place = { byte: Math.min(at, bytes.length) };
  const said =
    size > claimed
      ? say("damaged/inflates-more", { claimed })
      : say("damaged/inflates-less", { size, claimed });
  return {
    data,
    fault: error(said, place),
  };
}

function stringReader(data: ByteReader, textOf: TextOf): () => string {
  return () => textOf(data.take(data.uint32(say("part/text-length")), say("part/text")));
}

function readMoves(draft: Draft, data: ByteReader, textOf: TextOf): void {
  const count = data.uint32(say("part/move-count"));
  const start = data.at;
  const moves = data.take(count * MOVE_BYTES, say("part/moves", { count }));
  /** The position after the latest move of each ply. */
  const latest: Cursor[] = [draft.root];
  for (let at = 0; at < moves.length; at += MOVE_BYTES) {
    const ply = uintAt(moves, at, 2);
    const parent = latest[ply - 1];
    if (!parent) throw refusal("damaged/orphan", { number: ply, previous: ply - 1 });
    const move = pointMove(pointByNibbles(moves[at + 2]), pointByNibbles(moves[at + 3]), 0, start + at);
    latest[ply] = draft.add(parent, move);
    let end = data.at;
    while (end < data.bytes.length && !(data.bytes[end] === 13 && data.bytes[end + 1] === 10)) end++;
    addComment(move, textOf(data.take(end - data.at, "part/comment")));
    data.at = Math.min(end + 2, data.bytes.length);
  }
}

function readGame(data: ByteReader, textOf: TextOf): Draft {
  const draft = new Draft({ byte: data.at });
  const text = stringReader(data, textOf);
  const points = Array.from(data.take(32, say("part/pieces")), (byte) =>
    byte ? pointByNibbles(byte - 0x11) : 0,
  );
  data.uint32(say("part/game-kind"));
  const event = text();
  const moveNumber = data.uint32(say("part/move-number"));
  const [title, , , site, date, red, black] = Array.from({ length: 7 }, text);
  const result = RESULTS[data.uint32(say("part/result"))];
  const [annotator, , author, , comment] = Array.from({ length: 5 }, text);
  const [redFirst] = data.take(1 + 2 * TIME_BYTES, say("part/turn"));
  const fields = { Title: title, Event: event, Site: site, Date: date, Red: red, Black: black };
  draft.tags = fieldTags(Object.entries({ ...fields, Annotator: annotator, Author: author }), result);
  draft.fen = fenOf(PIECE_ORDER, points, redFirst ? "red" : "black", moveNumber);
  draft.turnIsGuess = true;
  addComment(draft, comment);
  try {
    readMoves(draft, data, textOf);
  } catch (thrown) {
    draft.report(caught(thrown, { byte: data.at }));
  }
  return draft;
}

/** Throws an `InputError` where no later game can be found. Text is GBK unless `encoding` is Big5. */
export function* readOldCbl(bytes: Uint8Array, encoding?: Encoding): Generator<Finding> {
  const { data: inflated, fault } = inflate(bytes);
  if (fault) yield fault;
  const textOf: TextOf = (field) =>
    fieldText(field, encoding === "big5" ? "big5" : "gbk").replaceAll("||", "\n");
  const data = new ByteReader(inflated);
  const skipText = stringReader(data, textOf);
  for (let i = 0; i < 5; i++) skipText();
  data.take(2 * TIME_BYTES, say("part/library-times"));
  const count = data.uint32(say("part/game-count"));
  skipText();
  for (let n = 1; n <= count; n++) {
    const size = data.uint32(say("part/game-of", { number: n, count }));
    if (size < 4 + 32) throw refusal("damaged/size", { number: n, count, size });
    const end = data.at - 4 + size;
    try {
      yield readGame(new ByteReader(inflated.subarray(0, end), data.at), textOf);
    } catch (thrown) {
      yield caught(thrown, { byte: data.at });
    }
    data.at = end;
  }
}
