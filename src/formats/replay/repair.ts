// Finds what a misprint should have been, by trying the moves near it against the rest of its line.
import { decodeMove } from "../../rules/codes.ts";
import { legalMoves } from "../../rules/moves.ts";
import type { Repair } from "../types.ts";
import type { DraftMove } from "./draft.ts";
import { distance, NEAR, spellLike } from "./likeness.ts";
import { HORIZON, type Lookahead } from "./lookahead.ts";

const MOST_REPAIRS = 5;
/** A misprint can be a legal move. It is looked for up to this many plies before the first illegal one. */
const REACH = 120;
/** So many legal moves after a change are taken as evidence for it, where they are not all that remain. */
const CONVINCING_RUN = 8;

interface Candidate {
  index: number;
  repair: Repair;
  distance: number;
}

export interface Diagnosis {
  /** The move to replace: the illegal one, or an earlier one that is legal but wrong. */
  index: number;
  /** Likeliest first. */
  repairs: Repair[];
}

/** The index of the first move that is still illegal after a change. */
const reached = ({ index, repair }: Candidate): number => index + 1 + repair.legalAfter;
const likelierFirst = (a: Candidate, b: Candidate): number =>
  reached(b) - reached(a) || a.distance - b.distance;

function candidates(
  ahead: Lookahead,
  line: readonly DraftMove[],
  index: number,
  within: number,
): Candidate[] {
  const { board, effort } = ahead;
  const model = line[index].text || line[index + 1]?.text || "";
  const moves = legalMoves(board);
  effort.left -= moves.length;
  return moves.flatMap((move) => {
    const far = distance(board, move, line[index], ahead);
    if (far > within || effort.left <= 0) return [];
    const text = spellLike(board, move, model, ahead);
    return {
      index,
      distance: far,
      repair: { move: decodeMove(move), text, legalAfter: ahead.legalAfter(move, line, index) },
    };
  });
}

/** Near changes to the moves from `first` up to `index`. The board returns to where it was. */
function earlierCandidates(
  ahead: Lookahead,
  line: readonly DraftMove[],
  index: number,
  first: number,
): Candidate[] {
  const { board } = ahead;
  const undone: number[] = [];
  const found: Candidate[] = [];
  for (let at = index - 1; at >= Math.max(first, index - REACH) && ahead.effort.left > 0; at--) {
    undone.push(board.moveAt(board.ply));
    board.unmake();
    found.push(...candidates(ahead, line, at, NEAR).filter((candidate) => reached(candidate) > index));
  }
  for (const move of undone.reverse()) board.make(move);
  return found;
}

/** The repairs for a line whose move at `index` cannot be played. Moves from `first` on are suspected. */
export function diagnose(
  ahead: Lookahead,
  line: readonly DraftMove[],
  index: number,
  first: number,
): Diagnosis {
  if (ahead.effort.left <= 0) return { index, repairs: [] };
  const end = Math.min(line.length, index + HORIZON - REACH);
  const completes = (candidate: Candidate): boolean => reached(candidate) >= end;
  const convinces = (candidate: Candidate): boolean => reached(candidate) > index + CONVINCING_RUN;
  const remaining = line.length - index - 1;
  const missing = line[index].text === "";

  const here = candidates(ahead, line, index, Number.POSITIVE_INFINITY).sort(likelierFirst);
  const near = here.filter((candidate) => candidate.distance <= NEAR);
  const earlier = near.some(completes)
    ? []
    : earlierCandidates(ahead, line, index, first).sort(likelierFirst);
  const nearReach = near.length > 0 ? reached(near[0]) : index;

  // The explanations in order of trust. Those that stop short suppose a second misprint further on.
  const explanations = [
    near.filter(completes),
    earlier.filter(completes),
    here.filter(
      (one) => completes(one) && (missing || one.distance <= 2 * NEAR || remaining >= CONVINCING_RUN),
    ),
    earlier.filter((one) => convinces(one) && reached(one) >= nearReach + CONVINCING_RUN),
    near.filter((one) => reached(one) === nearReach && (one.repair.legalAfter > 0 || near.length === 1)),
    here.filter((one) => convinces(one) && reached(one) === reached(here[0])),
  ];
  const chosen = explanations.find((list) => list.length > 0) ?? [];
  const at = chosen[0]?.index ?? index;
  const repairs = chosen.filter((one) => one.index === at).map(({ repair }) => repair);
  return { index: at, repairs: repairs.slice(0, MOST_REPAIRS) };
}
