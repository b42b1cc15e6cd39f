// How far a misprint is from a move: about 1 for each wrong character, with fractions to order near ones.

import {
  FRONT,
  fileNumber,
  INNER_FRONT,
  INNER_REAR,
  isRelative,
  type MoveName,
  type RankBase,
  REAR,
  UNSAID,
} from "../../notation/move-name.ts";
import { scanMove } from "../../notation/scan.ts";
import { nameMove } from "../../notation/write.ts";
import type { Board } from "../../rules/board.ts";
import { fileOf, kindOf, originOf, rankOf, targetOf } from "../../rules/codes.ts";
import { narrow } from "../tags.ts";
import type { DraftMove } from "./draft.ts";
import type { Lookahead } from "./lookahead.ts";

/** No misprint of one character is further than this. */
export const NEAR = 1.5;

/** Neighbouring numbers are confused most: 二 and 三 differ by a stroke, 7 and 8 by a key. */
const numberCost = (a: number, b: number): number => (a === b ? 0 : 1 + Math.min(Math.abs(a - b), 9) / 50);
const OTHER_ACTION = 1.01;
const OTHER_PIECE = 1.2;
const EXCHANGED_NUMBERS = 1.19;

type Spelling = Pick<Lookahead, "base" | "dialect">;

/** A legal move, spelled as the file spells `model`. */
export function spellLike(board: Board, move: number, model: string, { base, dialect }: Spelling): string {
  const style = scanMove(model)?.style;
  if (/\p{Script=Han}/u.test(model)) {
    const name = nameMove(board, move, /[進車馬後帥將俥傌]/.test(model) ? "traditional" : "chinese");
    return /[１-９]/.test(model) ? name : narrow(name);
  }
  if (dialect === "vietnamese" && style !== "coordinates") return nameMove(board, move, dialect);
  if (style === "wxf" || (!style && /[+.=]|\d-\d/.test(narrow(model)))) {
    const name = nameMove(board, move, "wxf");
    return narrow(model).includes("=") ? name.replace(/\.(?=\d$)/, "=") : name;
  }
  return nameMove(board, move, "iccs").replace(/\d/g, (rank) => String(Number(rank) + base));
}

const outer = (place: number): number =>
  place === INNER_FRONT ? FRONT : place === INNER_REAR ? REAR : place;

function nameDistance(board: Board, move: number, name: MoveName, base: RankBase): number {
  const from = originOf(move);
  const to = targetOf(move);
  const piece = name.kind === UNSAID || name.kind === kindOf(board.squares[from]) ? 0 : OTHER_PIECE;
  if (!isRelative(name)) {
    const origin =
      (name.fromFile === UNSAID ? 0 : numberCost(name.fromFile, fileOf(from))) +
      (name.fromRank === UNSAID ? 0 : numberCost(name.fromRank - base, rankOf(from)));
    return piece + origin + numberCost(name.toFile, fileOf(to)) + numberCost(name.toRank - base, rankOf(to));
  }
  const own = scanMove(nameMove(board, move, "wxf"));
  if (!own || !isRelative(own)) return Number.POSITIVE_INFINITY;
  const file = fileNumber(board.side, from);
  const subject =
    name.file === UNSAID ? Number(outer(name.place) !== outer(own.place)) : numberCost(name.file, file);
  const numbers = subject + numberCost(name.amount, own.amount);
  const exchanged = name.file === own.amount && name.amount === file;
  const action = name.action === own.action ? 0 : OTHER_ACTION;
  return piece + action + (exchanged ? Math.min(numbers, EXCHANGED_NUMBERS) : numbers);
}

function editDistance(a: string, b: string): number {
  let row = Array.from({ length: b.length + 1 }, (_, j) => j);
  for (let i = 0; i < a.length; i++) {
    const above = row;
    row = [i + 1];
    for (let j = 0; j < b.length; j++) {
      row.push(Math.min(above[j] + Number(a[i] !== b[j]), above[j + 1] + 1, row[j] + 1));
    }
  }
  return row[b.length];
}

/** How far what is written is from a legal move. */
export function distance(board: Board, move: number, { name, text }: DraftMove, spelling: Spelling): number {
  if (name) return nameDistance(board, move, name, spelling.base);
  const plain = (written: string): string => narrow(written.slice(0, 8)).toLowerCase();
  return editDistance(plain(text), plain(spellLike(board, move, text, spelling)));
}
