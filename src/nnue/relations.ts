// The inputs that a sum over pieces cannot see: what blocks, screens, pins and attacks what, and which pieces
// are left. Each is described from its owner's end of the board, and is the same in a mirror. This file numbers
// them, in tables by which assembly/relations.ts finds those of a position. Networks depend on the order.
import { CANNON, CHARIOT, GENERAL } from "../rules/codes.ts";
import { writePointSets } from "./point-sets.ts";
import * as AT from "./relation-layout.ts";

export const RELATIONS: number = 2 * AT.SIDE_RELATIONS;

/** What makes an input, and what it has in common with the family of like inputs that it learns with. */
type Description = [input: number[], family: number[]] | undefined;

/** A piece as its code would be if the owner of the relation were Red; 7 is the wall, which keys also give as 31. */
const isSight = (code: number): boolean => code >= 7 && code <= 22 && code !== 15;

/**
 * Key: `row << 10 | first piece << 5 | second`. Rows 0 to 2 look from a chariot forwards, backwards and sideways,
 * 3 to 5 from a cannon, and 6 and 7 forwards from a general beside the middle file and on it.
 */
function ray(key: number): Description {
  const [near, far] = [(key >> 5) & 31, key & 31].map((code) => (code === 31 ? 7 : code));
  const row = key >> 10;
  if (!isSight(near) || !isSight(far) || (near === 7 && far !== 7)) return undefined;
  return [[row, near, far], row >= 6 ? [GENERAL, near] : row >= 3 ? [CANNON, far] : [CHARIOT, near]];
}

/** The open stretch that a chariot or cannon stands on. Key: `cannon << 13 | onRank << 12 | line << 8 | both ends`. */
function span(key: number): Description {
  const [kind, line, above, below] = [key >> 12, (key >> 8) & 15, (key >> 4) & 15, key & 15];
  const onRank = (kind & 1) === 1;
  if (line < 3 || line > (onRank ? 12 : 11) || below < 2 || above < below + 2 || above > (onRank ? 12 : 13))
    return undefined;
  const place = onRank ? [line, Math.min(below, 14 - above)] : [Math.min(line, 14 - line), below];
  return [
    [kind, ...place, above - below],
    [kind, above - below],
  ];
}

/** Key: a horse's `point << 4`, and a bit for each blocked leg: front, back, left and right from the lowest. */
function legs(key: number): Description {
  const [rank, file, blocked] = [key >> 8, (key >> 4) & 15, key & 15];
  if (rank < 3 || rank > 12 || file < 3 || file > 11) return undefined;
  const mirrored = (blocked & 3) | ((blocked & 4) << 1) | ((blocked & 8) >> 1);
  const folded = file < 7 ? blocked : file > 7 ? mirrored : Math.min(blocked, mirrored);
  return [[rank, Math.min(file, 14 - file), folded], [folded]];
}

/**
 * A piece under attack. Key: `kind << 10 | cheapest protector << 7 | attackers`. The bits of the attackers
 * and the number of the protector run pawn, advisor, elephant, horse, cannon, chariot, general; 7 is none.
 */
function threat(key: number): Description {
  const [kind, protector, attackers] = [key >> 10, (key >> 7) & 7, key & 127];
  if (kind === 0 || kind === 7 || attackers === 0) return undefined;
  // Advisors, elephants and the general count as one kind of attacker, and the first two as one protector.
  const merged = (attackers & 0b0111001) | (attackers & 0b1000110 ? 2 : 0);
  return [
    [kind, protector === 2 ? 1 : protector, merged],
    [kind, protector < 7 ? 1 : 0, merged & -merged],
  ];
}

/** In line with the other general. Key: `cannon << 4 | (its rank, a side file or the middle) << 2 | screens`. */
function aim(key: number): Description {
  return key > 31 || (key & 12) === 12 ? undefined : [[key], [key & 19]];
}

/** Whether a key of two-bit counts has none of 3. */
const areCounts = (key: number): boolean => (key & (key >> 1) & 0x555) === 0;

/** Key, in two bits each: pawns up to three, chariots, horses, cannons, and the other side's advisors and elephants. */
function siege(key: number): Description {
  return areCounts(key & 1023) ? [[key], [key >> 4]] : undefined;
}

/** Key, in two bits each: chariots, horses and cannons, and then the other side's. */
function balance(key: number): Description {
  return areCounts(key) ? [[key], [key >> 6]] : undefined;
}

/** Key, in two bits each: cannons, and the advisors and elephants that may screen them. */
function screens(key: number): Description {
  return key < 64 && areCounts(key) ? [[key], [key >> 4]] : undefined;
}

/** Key: a horse's `point << 4 | 3 × its safe moves, up to four + those over its front leg`. */
function room(key: number): Description {
  const [rank, file, safe, forward] = [key >> 8, (key >> 4) & 15, Math.floor((key & 15) / 3), (key & 15) % 3];
  if (rank < 3 || rank > 12 || file < 3 || file > 11 || safe > 4 || forward > safe) return undefined;
  return [
    [rank, Math.min(file, 14 - file), safe, forward],
    [safe, forward],
  ];
}

/**
 * A check that could be given. Key: `(horse, chariot or cannon) << 12 | the point is attacked << 11 | place << 8 |
 * point`, where the other general's place is twice its steps forward, plus 1 on the middle file.
 */
function check(key: number): Description {
  const [way, place, rank, file] = [key >> 11, (key >> 8) & 7, (key >> 4) & 15, key & 15];
  if (place > 5 || rank < 3 || rank > 12 || file < 3 || file > 11) return undefined;
  const ranks = Math.abs(12 - (place >> 1) - rank);
  const reaches = (generalFile: number): boolean =>
    ranks * Math.abs(generalFile - file) === (way < 2 ? 2 : 0);
  if (!(place & 1 ? [7] : [6, 8]).some(reaches)) return undefined;
  return [[way, place, rank, Math.min(file, 14 - file)], [way]];
}

export interface RelationTables {
  /** What the kernel needs at the start of its memory. */
  readonly bytes: Uint8Array;
  /** The family of each relation. A rare input learns most of what it knows from its family. */
  readonly families: readonly number[];
}

/** Numbers what a table describes in order of first mention. All parts but the first are below 128. */
function numberOf(numbers: Map<number, number>, table: number, parts: number[]): number {
  const name = 16 * parts.reduce((sum, part) => 128 * sum + part) + table;
  return numbers.get(name) ?? numbers.set(name, numbers.size).size - 1;
}

function numberRelations(): RelationTables {
  const words = new Uint16Array(AT.TABLE_BYTES / 2);
  const inputs = new Map<number, number>();
  const familyNumbers = new Map<number, number>();
  const families: number[] = [];
  const tables = [
    [AT.RAYS_AT, ray],
    [AT.SPANS_AT, span],
    [AT.LEGS_AT, legs],
    [AT.THREATS_AT, threat],
    [AT.AIMS_AT, aim],
    [AT.SIEGES_AT, siege],
    [AT.BALANCES_AT, balance],
    [AT.SCREENS_AT, screens],
    [AT.ROOMS_AT, room],
    [AT.CHECKS_AT, check],
  ] as const;
  for (const [i, [start, describe]] of tables.entries()) {
    for (let key = 0; start + 2 * key < (tables[i + 1]?.[0] ?? AT.INPUTS_END); key++) {
      const description = describe(key);
      if (!description) continue;
      const input = numberOf(inputs, i, description[0]);
      words[start / 2 + key] = input;
      families[input] ??= numberOf(familyNumbers, i, description[1]);
    }
  }
  const bytes = new Uint8Array(words.buffer);
  writePointSets(bytes);
  return {
    bytes,
    families: [...families, ...families.map((family) => family + familyNumbers.size)],
  };
}

let numbered: RelationTables | undefined;

export function relationTables(): RelationTables {
  numbered ??= numberRelations();
  return numbered;
}
