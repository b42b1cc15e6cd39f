import { PAWN } from "../rules/codes.ts";
import {
  type AbsoluteName,
  ADVANCE,
  DIALECTS,
  FRONT,
  MIDDLE,
  type MoveName,
  REAR,
  RETREAT,
  type RelativeName,
  SIDEWAYS,
  UNSAID,
} from "./move-name.ts";
import { scanVietnamese } from "./vietnamese.ts";
import { scanWxf } from "./wxf.ts";

/** Every way of writing each kind, in the order of `ROLES`. The colour comes from whose turn it is. */
const PIECES = ["帅帥将將K", "仕士A", "相象EB", "马馬傌㐷HN", "车車俥伡R", "炮砲包礮C", "兵卒P"];
const NUMBERS = ["一壹1", "二贰貳2", "三叁參叄3", "四肆4", "五伍5", "六陆陸6", "七柒7", "八捌8", "九玖9"];

const hanzi = (table: string[]): string => table.join("").replace(/[ -~]/g, "");
const PIECE = `[${hanzi(PIECES)}]`;
const NUMBER = `[${hanzi(NUMBERS)}1-9１-９]`;
const PLACE = "[前中后後一二三四五1-5１-５]";
const ACTION = "[进進上退下平]";

/** The source of a pattern for one Chinese move, for finding moves in running text. It has no groups. */
export const CHINESE_MOVE: string = `(?:[前中后後]${PIECE}${NUMBER}|${PIECE}${NUMBER}|${PLACE}${PIECE}|[前中后後二三四]${NUMBER})${ACTION}${NUMBER}`;

const CHINESE = new RegExp(`^(${PLACE})?(${PIECE})?(${NUMBER})?(${ACTION})(${NUMBER})$`);
const COORDINATES = /^([a-i])(10|\d)(?:[-x,:>→]|->|to)?([a-i])(10|\d)$/i;
const ALGEBRAIC = /^([KAEBHNRCP])?([a-i])?(10|\d)?[-x]?([a-i])(10|\d)$/;

/** No move is longer than this, even with spaces and marks. */
const MAX_LENGTH = 36;

const kindOfCharacter = (character: string): number => PIECES.findIndex((all) => all.includes(character));
const numberOf = (character: string): number => NUMBERS.findIndex((all) => all.includes(character)) + 1;

function placeOf(character: string): number {
  return numberOf(character) || (character === "前" ? FRONT : character === "中" ? MIDDLE : REAR);
}

type Part = string | undefined;

function chinese([, place, piece, file, action, amount]: string[]): RelativeName | undefined {
  if ([place, piece, file].filter(Boolean).length < 2) return undefined;
  return {
    style: "chinese",
    // Only pawns are ever named by place and file alone.
    kind: piece ? kindOfCharacter(piece) : PAWN,
    file: file ? numberOf(file) : UNSAID,
    place: place ? placeOf(place) : UNSAID,
    action: "进進上".includes(action) ? ADVANCE : "退下".includes(action) ? RETREAT : SIDEWAYS,
    amount: numberOf(amount),
  };
}

/** The first of a text's meanings in the dialects, each of which lists them all. Equal ones are one object. */
function lettered(text: string): RelativeName | undefined {
  const meanings: (RelativeName | undefined)[] = [];
  const byContent = new Map<string, RelativeName>();
  for (const dialect of DIALECTS) {
    const name = dialect === "vietnamese" ? scanVietnamese(text) : scanWxf(text, dialect);
    const content = JSON.stringify(name);
    if (name && !byContent.has(content)) byContent.set(content, Object.assign(name, { meanings }));
    meanings.push(byContent.get(content));
  }
  return meanings.find(Boolean);
}

function absolute(
  style: AbsoluteName["style"],
  kind: number,
  [fromFile, fromRank, toFile, toRank]: Part[],
): AbsoluteName {
  const fileIndex = (letter: Part): number => (letter ? letter.toLowerCase().charCodeAt(0) - 97 : UNSAID);
  const ranks = [fromRank, toRank];
  return {
    style,
    kind,
    fromFile: fileIndex(fromFile),
    fromRank: Number(fromRank ?? UNSAID),
    toFile: fileIndex(toFile),
    toRank: Number(toRank),
    rankBase: ranks.includes("10") ? 1 : ranks.includes("0") ? 0 : undefined,
  };
}

function scanUncached(token: string): MoveName | undefined {
  const text = token
    .normalize("NFKC")
    .replace(/\s/g, "")
    .replace(/[‐-―−]/g, "-")
    .replace(/[!?+#]+$/, "");
  const parts = CHINESE.exec(text);
  if (parts) return chinese(parts);
  const name = /[1-9]$/.test(text) ? lettered(text) : undefined;
  if (name) return name;
  // "E0a2" is an elephant from rank 0; "e0a2" and "E0A2" are two points.
  const match = ALGEBRAIC.exec(text);
  if (match?.[1]) return absolute("algebraic", kindOfCharacter(match[1]), match.slice(2));
  const points = COORDINATES.exec(text);
  if (points) return absolute("coordinates", UNSAID, points.slice(1));
  return match && !match[3] && !/^[-x]/.test(text) ? absolute("algebraic", PAWN, match.slice(2)) : undefined;
}

/** Real games use a few thousand different names; the limit is for text that is not a game. */
const MAX_REMEMBERED = 20_000;
const remembered = new Map<string, MoveName>();

/**
 * What a token says if it is a move in any notation, or else `undefined`. Full-width characters, spaces
 * and closing marks (`!?+#`) make no difference. A move in Latin letters is given in its first dialect.
 */
export function scanMove(token: string): MoveName | undefined {
  if (token.length > MAX_LENGTH) return undefined;
  let name = remembered.get(token);
  if (name === undefined) {
    name = scanUncached(token);
    if (remembered.size >= MAX_REMEMBERED) remembered.clear();
    if (name) remembered.set(token, name);
  }
  return name;
}

export interface Word {
  readonly text: string;
  readonly name: MoveName | undefined;
}

const recent = new Array<Word>(1 << 14).fill({ text: "", name: undefined });

/** `scanMove` for a few characters of a line. Most moves of a file have been seen, and cost no new string. */
export function scanWord(line: string, from: number, to: number): Word {
  let hash = 0;
  for (let at = from; at < to; at++) hash = Math.imul(hash ^ line.charCodeAt(at), 0x9e3779b1);
  const word = recent[hash >>> 18];
  if (word.text.length === to - from && line.startsWith(word.text, from)) return word;
  const text = line.slice(from, to);
  recent[hash >>> 18] = { text, name: scanMove(text) };
  return recent[hash >>> 18];
}
