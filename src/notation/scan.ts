import { PAWN } from "../rules/codes.ts";
import {
  type AbsoluteName,
  ADVANCE,
  FRONT,
  MIDDLE,
  type MoveName,
  REAR,
  RETREAT,
  type RelativeName,
  SIDEWAYS,
  UNSAID,
} from "./move-name.ts";

/** Every way of writing each kind, in the order of `ROLES`. The colour comes from whose turn it is. */
const PIECES = ["帅帥将將Kk", "仕士Aa", "相象EeBb", "马馬傌㐷HhNn", "车車俥伡Rr", "炮砲包礮Cc", "兵卒Pp"];
const NUMBERS = ["一壹1", "二贰貳2", "三叁參叄3", "四肆4", "五伍5", "六陆陸6", "七柒7", "八捌8", "九玖9"];

const hanzi = (table: string[]): string => table.join("").replace(/[ -~]/g, "");
const PIECE = `[${hanzi(PIECES)}]`;
const NUMBER = `[${hanzi(NUMBERS)}1-9１-９]`;
const PLACE = "[前中后後一二三四五1-5１-５]";
const ACTION = "[进進上退下平]";

/** The source of a pattern for one Chinese move, for finding moves in running text. It has no groups. */
export const CHINESE_MOVE: string = `(?:[前中后後]${PIECE}${NUMBER}|${PIECE}${NUMBER}|${PLACE}${PIECE}|[前中后後二三四]${NUMBER})${ACTION}${NUMBER}`;

const CHINESE = new RegExp(`^(${PLACE})?(${PIECE})?(${NUMBER})?(${ACTION})(${NUMBER})$`);
const WXF_PIECE_FIRST = /^([kaebhnrcp])(?:([1-9])|([-+.=a-e]))([-+.=])([1-9])$/i;
const WXF_PLACE_FIRST = /^([-+.=1-5])(?:([kaebhnrcp])|([1-9]))([-+.=])([1-9])$/i;
const COORDINATES = /^([a-i])(10|\d)(?:[-x,:>→]|->|to)?([a-i])(10|\d)$/i;
const ALGEBRAIC = /^([KAEBHNRCP])?([a-i])?(10|\d)?[-x]?([a-i])(10|\d)$/;

/** No move is longer than this, even with spaces and marks. */
const MAX_LENGTH = 24;

const kindOfCharacter = (character: string): number => PIECES.findIndex((all) => all.includes(character));
const numberOf = (character: string): number => NUMBERS.findIndex((all) => all.includes(character)) + 1;

function placeOf(character: string): number {
  if ("前+".includes(character)) return FRONT;
  if ("中.=".includes(character)) return MIDDLE;
  if ("后後-".includes(character)) return REAR;
  return numberOf(character) || "abcde".indexOf(character.toLowerCase()) + 1;
}

type Part = string | undefined;

function relative(
  style: RelativeName["style"],
  [place, piece, file, action, amount]: [Part, Part, Part, string, string],
): RelativeName {
  return {
    style,
    // Only pawns are ever named by place and file alone.
    kind: piece ? kindOfCharacter(piece) : PAWN,
    file: file ? numberOf(file) : UNSAID,
    place: place ? placeOf(place) : UNSAID,
    action: "进進上+".includes(action) ? ADVANCE : "退下-".includes(action) ? RETREAT : SIDEWAYS,
    amount: numberOf(amount),
  };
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
  let match = CHINESE.exec(text);
  if (match) {
    const [, place, piece, file, action, amount] = match;
    const complete = [place, piece, file].filter(Boolean).length >= 2;
    return complete ? relative("chinese", [place, piece, file, action, amount]) : undefined;
  }
  match = WXF_PIECE_FIRST.exec(text);
  if (match) return relative("wxf", [match[3], match[1], match[2], match[4], match[5]]);
  match = WXF_PLACE_FIRST.exec(text);
  if (match) return relative("wxf", [match[1], match[2], match[3], match[4], match[5]]);
  // "E0a2" is an elephant from rank 0; "e0a2" and "E0A2" are two points.
  match = ALGEBRAIC.exec(text);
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
 * and closing marks (`!?+#`) make no difference.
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
