import type { SearchResult } from "../../engine/types.ts";
import type { Move } from "../../rules/types.ts";
import type { Arrow, Mark } from "../board/types.ts";

/** The idea, the piece and the move. */
export const HINT_STEPS = 3;

/** A line of best play, and how many steps of the hint at it have been given. */
export interface GivenHint {
  line: readonly Move[];
  steps: number;
}

/** The first step of the hint that a search gives, if it found a move. */
export function hintFrom({ move, lines }: SearchResult): GivenHint | undefined {
  return move ? { line: lines.find(({ moves }) => moves[0] === move)?.moves ?? [move], steps: 1 } : undefined;
}

export function furtherHint({ line, steps }: GivenHint): GivenHint {
  return { line, steps: Math.min(steps + 1, HINT_STEPS) };
}

/** What the board shows: nothing for the idea, then a ring on the piece, then the move. */
export function hintDrawing({ line: [move], steps }: GivenHint): { marks: Mark[]; arrows: Arrow[] } {
  return {
    marks: steps === 2 ? [{ square: move.slice(0, 2), tone: "good" }] : [],
    arrows: steps === HINT_STEPS ? [{ move, tone: "good" }] : [],
  };
}
