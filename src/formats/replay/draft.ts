// Every reader makes drafts: games as a file states them. `replay.ts` then finds what is legal in them.

import { refusal } from "../../base/errors.ts";
import type { Dialect, MoveName, RankBase } from "../../notation/move-name.ts";
import { scanMove } from "../../notation/scan.ts";
import { decodeSquare } from "../../rules/codes.ts";
import type { Color } from "../../rules/types.ts";
import { LIMITS } from "../limits.ts";
import type { Tags } from "../tags.ts";
import type { Place, Problem } from "../types.ts";

export interface DraftMove {
  /** Empty for a move that the numbering shows to be missing. */
  readonly text: string;
  /** Undefined if the text is not a move, in the dialect of its game. */
  name: MoveName | undefined;
  /** 0 in a binary file. */
  readonly line: number;
  /** The column, or in a binary file the byte. */
  readonly at: number;
  comment: string | undefined;
  variations: DraftMove[][] | undefined;
}

/** A position in a draft: the one after the first `played` moves of `line`. */
export interface Cursor {
  readonly line: DraftMove[];
  readonly played: number;
  /** For a variation, the position that it starts from. */
  readonly fork: Cursor | undefined;
  readonly depth: number;
}

export function draftMove(text: string, name: MoveName | undefined, line: number, at: number): DraftMove {
  return { text, name, line, at, comment: undefined, variations: undefined };
}

/** A move between two points, either of which is 0 if the file puts it off the board. */
export function pointMove(from: number, to: number, line: number, at: number): DraftMove {
  const text = (decodeSquare(from) || "??") + (decodeSquare(to) || "??");
  return draftMove(text, from && to ? scanMove(text) : undefined, line, at);
}

export function placeOf({ line, at }: DraftMove): Place {
  return line > 0 ? { line, column: at } : { byte: at };
}

/** Adds a paragraph to a comment. Comments are kept without outer space and with plain line ends. */
export function addComment(holder: { comment?: string }, text: string): void {
  const clean = text.replace(/\r\n?/g, "\n").trim();
  if (clean !== "") holder.comment = holder.comment ? `${holder.comment}\n${clean}` : clean;
}

export class Draft {
  readonly place: Place;
  tags: Tags = {};
  /** The start as the file has it; undefined for the standard one. */
  fen: string | undefined;
  fenPlace: Place | undefined;
  /** Set where the side to move in `fen` is only a guess, which the first move may overrule. */
  turnIsGuess = false;
  /** The side that the numbering gives the first move to. */
  firstMover: Color | undefined;
  /** Undefined where the moves must show it. */
  rankBase: RankBase | undefined = 0;
  /** The dialect that the text declares. */
  dialect: Dialect | undefined;
  comment: string | undefined;
  readonly moves: DraftMove[] = [];
  /** The moves of all lines whose meaning depends on the dialect. */
  readonly lettered: DraftMove[] = [];
  readonly problems: Problem[] = [];
  readonly root: Cursor = { line: this.moves, played: 0, fork: undefined, depth: 0 };
  private size = 0;

  constructor(place: Place) {
    this.place = place;
  }

  /**
   * Adds a move at a position and returns the position after it. The first move added continues the line,
   * and later ones are its variations. Throws an `InputError` past the limits of size and nesting.
   */
  add(at: Cursor, move: DraftMove): Cursor {
    if (++this.size > LIMITS.moves) throw refusal("limit/moves", { most: LIMITS.moves });
    if (move.name?.meanings) this.lettered.push(move);
    const { line, played, fork, depth } = at;
    if (played === line.length) {
      line.push(move);
      return { line, played: played + 1, fork, depth };
    }
    if (depth >= LIMITS.nesting) {
      throw refusal("limit/nesting", { most: LIMITS.nesting });
    }
    const variation = [move];
    const replaced = line[played];
    replaced.variations ??= [];
    replaced.variations.push(variation);
    return { line: variation, played: 1, fork: at, depth: depth + 1 };
  }

  /** The position one move earlier. The start is its own. */
  before(at: Cursor): Cursor {
    if (at.played === 1 && at.fork) return at.fork;
    return { ...at, played: Math.max(0, at.played - 1) };
  }

  /** Comments on the move that led to a position, or at the start on the game. */
  remark(at: Cursor, text: string): void {
    addComment(at.played > 0 ? at.line[at.played - 1] : this, text);
  }

  report(problem: Problem): void {
    if (this.problems.length <= LIMITS.problems) this.problems.push(problem);
  }
}

/** What a reader finds: a game, or a problem outside any game. */
export type Finding = Draft | Problem;

/** A reader of a text format. It gets the text in pieces, with plain line ends. */
export interface TextReader {
  write(text: string): void;
  end(): void;
  /** Gives the games that it still holds, when the rest of the text is refused. */
  abort?(): void;
}
