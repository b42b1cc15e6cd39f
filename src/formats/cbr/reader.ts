// CCBridge's record of one game: fixed fields of UTF-16, the board, then the tree.

import { refusal } from "../../base/errors.ts";
import { say } from "../../base/particulars.ts";
import { ADVISOR, CANNON, CHARIOT, ELEPHANT, GENERAL, HORSE, PAWN, pieceOf } from "../../rules/codes.ts";
import { ByteReader, fieldText, startsWith, uintAt } from "../binary/bytes.ts";
import { readBinaryNodes } from "../binary/node-tree.ts";
import { fenOf, pointAt } from "../points.ts";
import { Draft, pointMove } from "../replay/draft.ts";
import { fieldTags, RESULTS } from "../tags.ts";

/** Each text field's tag, its size, and its offsets in versions 1 and 2. */
const FIELDS: readonly [tag: string, size: number, ...offsets: number[]][] = [
  ["Title", 128, 52, 180],
  ["Category", 256, 180, 308],
  ["Source", 64, 436, 564],
  ["EventType", 64, 500, 628],
  ["Event", 64, 564, 692],
  ["Round", 64, 628, 756],
  ["Group", 32, 692, 820],
  ["Table", 32, 724, 852],
  ["Date", 64, 756, 884],
  ["Site", 64, 820, 948],
  ["TimeControl", 64, 884, 1012],
  ["Red", 64, 948, 1076],
  ["RedTeam", 64, 1012, 1140],
  ["RedTime", 64, 1076, 1204],
  ["RedElo", 32, 1140, 1268],
  ["Black", 64, 1172, 1300],
  ["BlackTeam", 64, 1236, 1364],
  ["BlackTime", 64, 1300, 1428],
  ["BlackElo", 32, 1364, 1492],
  ["Annotator", 64, 1396, 1652],
  ["Author", 64, 1524, 1780],
];

/** Where the rest of the header begins in versions 1 and 2. The offsets below count from there. */
const TAIL_AT = [1820, 2076];
const TURN = 36;
const MOVE_NUMBER = 40;
const BOARD = 44;
const NODES = 138;

const KINDS = [CHARIOT, HORSE, ELEPHANT, ADVISOR, GENERAL, CANNON, PAWN];

const pointByIndex = (index: number): number => pointAt(index % 9, 9 - Math.floor(index / 9));
/** The numbering of version 1, which the old libraries share. */
export const pointByNibbles = (byte: number): number => pointAt(byte >> 4, 9 - (byte & 15));

function pieceFor(byte: number): number {
  const side = (byte >> 4) - 1;
  const kind = KINDS[(byte & 15) - 1];
  return (side === 0 || side === 1) && kind !== undefined ? pieceOf(side, kind) : 0;
}

export function isCbr(head: Uint8Array): boolean {
  return startsWith(head, "CCBridge Record\0");
}

/** Reads a record that begins `base` bytes into its file. Throws an `InputError` if its header is bad. */
export function readCbr(bytes: Uint8Array, base = 0): Draft {
  if (!isCbr(bytes)) throw refusal("damaged/no-record");
  const version = bytes[19] ?? 2;
  const tailAt = TAIL_AT[version - 1];
  if (!tailAt) throw refusal("version", { version });
  const data = new ByteReader(bytes);
  const tail = data.take(tailAt + NODES, say("part/header", { format: "CBR" })).subarray(tailAt);

  const draft = new Draft({ byte: base });
  const fields = FIELDS.map(([tag, size, ...offsets]): [string, string] => {
    return [tag, fieldText(bytes.subarray(offsets[version - 1], offsets[version - 1] + size), "utf-16le")];
  });
  draft.tags = fieldTags(fields, RESULTS[tail[0]]);
  const pieces = Array.from(tail.subarray(BOARD, BOARD + 90), pieceFor);
  const points = pieces.map((_, index) => pointByIndex(index));
  draft.fen = fenOf(pieces, points, tail[TURN] === 2 ? "black" : "red", uintAt(tail, MOVE_NUMBER, 2));
  draft.turnIsGuess = true;

  const pointFor = version === 1 ? pointByNibbles : pointByIndex;
  readBinaryNodes(draft, data, base, () => {
    const byte = base + data.at;
    const [flags, , from, to] = data.take(4, "part/move");
    return {
      move: pointMove(pointFor(from), pointFor(to), 0, byte),
      comment:
        flags & 4 ? fieldText(data.take(data.uint32("part/comment-length"), "part/comment"), "utf-16le") : "",
      hasNext: (flags & 1) === 0,
      hasAlternative: (flags & 2) !== 0,
    };
  });
  return draft;
}
