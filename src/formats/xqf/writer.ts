// Writes version 10, which is not scrambled and which every program that knows XQF reads.

import type { Said } from "../../base/particulars.ts";
import { say } from "../../base/particulars.ts";
import type { GameRecord, RecordedMove } from "../../game/record.ts";
import { depthFirst } from "../../game/walk.ts";
import { INITIAL_FEN } from "../../notation/fen.ts";
import { encodeMove, fileOf, originOf, rankOf, targetOf } from "../../rules/codes.ts";
import { encode, restrictTo } from "../characters/charset.ts";
import { joinBytes } from "../characters/encoding.ts";
import { escapeText } from "../characters/escape.ts";
import { commentOf, setupOf } from "../notate.ts";
import { gameTags } from "../pgn/writer.ts";
import { listPoints } from "../points.ts";
import { quote } from "../problems.ts";
import { parseResult, RESULTS } from "../tags.ts";
import {
  FROM_BIAS,
  HEADER_BYTES,
  KIND_AT,
  PIECES_AT,
  RESULT_AT,
  TO_BIAS,
  TURN_AT,
  XQF_FIELDS,
} from "./reader.ts";

const VERSION = 10;
const ABSENT = 255;
const HAS_NEXT = 0xf0;
const HAS_ALTERNATIVE = 0x0f;
const ENDGAME = 3;

const byteFor = (point: number): number => (point === 0 ? ABSENT : 10 * fileOf(point) + rankOf(point));
const gbk = (text: string): Uint8Array =>
  encode(restrictTo(escapeText(text), "gbk").replaceAll("\n", "\r\n"), "gbk");

/** The longest beginning of a text that fits in `size` bytes. */
function fitted(text: string, size: number): string {
  const characters = [...text.slice(0, size + 1)];
  while (gbk(characters.join("")).length > size) characters.pop();
  return characters.join("");
}

function headerOf(game: GameRecord, leftOut: Said[]): Uint8Array {
  const setup = setupOf(game);
  const points = listPoints(setup);
  const header = new Uint8Array(HEADER_BYTES);
  header.set([...encode("XQ", "utf-8"), VERSION]);
  header.set(points.map(byteFor), PIECES_AT);
  header[TURN_AT] = setup.turn === "red" ? 0 : 1;
  header[RESULT_AT] = RESULTS.indexOf(parseResult(game.tags.Result ?? "") ?? "*");
  header[KIND_AT] = game.fen === INITIAL_FEN ? 0 : ENDGAME;

  const homeless: string[] = [];
  for (const [name, value] of gameTags(game)) {
    const field = XQF_FIELDS.find(([tag]) => tag === name);
    if (!field) {
      if (value !== "" && !(name === "Result" && parseResult(value))) homeless.push(name);
      continue;
    }
    const [, offset, size] = field;
    const kept = fitted(value, size);
    header.set([gbk(kept).length, ...gbk(kept)], offset);
    if (kept !== value) leftOut.push(say("left-out/tag-end", { name, text: quote(kept), most: size }));
  }
  if (homeless.length > 0)
    leftOut.push(say(homeless.length > 1 ? "left-out/tags" : "left-out/tag", { names: homeless.join(", ") }));
  const extra = setup.pieces.length - points.filter(Boolean).length;
  if (extra > 0) leftOut.push(say("left-out/pieces", { count: extra }));
  if (setup.quietPlies || (setup.moveNumber ?? 1) > 1) leftOut.push(say("left-out/counters"));
  return header;
}

function nodeBytes(from: number, to: number, flags: number, comment: string): Uint8Array {
  const text = comment === "" ? [] : gbk(comment);
  const bytes = new Uint8Array(8 + text.length);
  bytes.set([from + FROM_BIAS, to + TO_BIAS, flags]);
  new DataView(bytes.buffer).setUint32(4, text.length, true);
  bytes.set(text, 8);
  return bytes;
}

/** Adds to `leftOut` a phrase for each thing that XQF cannot hold. */
export function formatXqf(game: GameRecord, leftOut: Said[]): Uint8Array<ArrayBuffer> {
  const chunks = [
    headerOf(game, leftOut),
    nodeBytes(0, 0, game.moves.length > 0 ? HAS_NEXT : 0, commentOf(game)),
  ];
  // Each entry is a move to write, with the later alternatives to it, last first.
  type Entry = [line: RecordedMove[], index: number, alternatives: RecordedMove[][]];
  depthFirst<Entry>(game.moves.length > 0 ? [[game.moves, 0, []]] : [], ([line, index, alternatives]) => {
    const node = line[index];
    for (const variation of node.variations?.toReversed() ?? [])
      if (variation.length > 0) alternatives.push(variation);
    const alternative = alternatives.pop();
    const hasNext = index + 1 < line.length;
    const move = encodeMove(node.move);
    const flags = (hasNext ? HAS_NEXT : 0) | (alternative ? HAS_ALTERNATIVE : 0);
    chunks.push(nodeBytes(byteFor(originOf(move)), byteFor(targetOf(move)), flags, commentOf(node)));
    const below: Entry[] = hasNext ? [[line, index + 1, []]] : [];
    return alternative ? [...below, [alternative, 0, alternatives]] : below;
  });
  return joinBytes(chunks);
}
