import { kindOf, sideOf } from "../rules/codes.ts";
import { VALUES } from "./attacks.ts";
import type { Replay } from "./replay.ts";

export interface Capture {
  /** The move's index in the line. */
  index: number;
  piece: number;
  point: number;
}

export const worth = ({ piece }: Capture): number => VALUES[kindOf(piece)];

export function capturesIn(replay: Replay, plies: number = replay.length): Capture[] {
  return Array.from({ length: plies }, (_, index) => ({
    index,
    piece: replay.taken(index),
    point: replay.to(index),
  })).filter(({ piece }) => piece !== 0);
}

/** What `side` is up after these captures. */
export function balance(captures: readonly Capture[], side: number): number {
  return captures.reduce((sum, each) => sum + (sideOf(each.piece) === side ? -1 : 1) * worth(each), 0);
}

function withoutPairs(captures: readonly Capture[], alike: (a: Capture, b: Capture) => boolean): Capture[] {
  const pairs = captures
    .flatMap((first, i) => captures.slice(i + 1).map((second) => [first, second]))
    .filter(([a, b]) => sideOf(a.piece) !== sideOf(b.piece) && alike(a, b))
    .sort(([a, b], [c, d]) => b.index - a.index - (d.index - c.index));
  const left = new Set(captures);
  for (const pair of pairs) {
    if (pair.every((each) => left.has(each))) for (const each of pair) left.delete(each);
  }
  return [...left];
}

/**
 * The captures that remain when even trades are set aside: first a capture and its recapture, then horse for
 * horse, and last horse for cannon. The dearest piece comes first.
 */
export function withoutTrades(captures: readonly Capture[]): Capture[] {
  const even = (a: Capture, b: Capture): boolean => worth(a) === worth(b);
  const apart = withoutPairs(
    captures,
    (a, b) => even(a, b) && a.point === b.point && b.index === a.index + 1,
  );
  const unlike = withoutPairs(apart, (a, b) => kindOf(a.piece) === kindOf(b.piece));
  return withoutPairs(unlike, even).sort((a, b) => worth(b) - worth(a));
}
