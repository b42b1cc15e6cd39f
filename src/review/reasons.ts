import type { SearchLine } from "../engine/types.ts";
import { type Color, type Move, opposite, winFor } from "../rules/types.ts";
import { type Appraiser, negated, winsIn } from "./appraisal.ts";
import { EVIDENCE_PLIES, findGain, type Gain, LEAST_GAIN } from "./material.ts";
import type { MateReason, MaterialReason, Reason, RulingReason } from "./types.ts";

/** A longer mate is not something that a player can check. */
const LONGEST_MATE = 12;
const BETTER_LINE_PLIES = 6;

/** A bad move, and what the engine made of it. Both scores are for the mover. */
export interface Evidence {
  /** The game before the move. */
  history: readonly Move[];
  best: SearchLine;
  /** Starts with the move. */
  played: SearchLine;
}

/** How a line that the engine scores as won for `winner` really ends, if the referee agrees. */
async function proveWin(
  appraiser: Appraiser,
  history: readonly Move[],
  { score, moves }: SearchLine,
  winner: Color,
  nodes: number,
): Promise<{ mateIn: number; line: Move[] } | RulingReason | undefined> {
  const referee = appraiser.referee(history);
  const first = referee.position.turn === winner;
  const length = winsIn(first ? score : negated(score));
  if (length === undefined || length > LONGEST_MATE) return undefined;
  const plies = first ? 2 * length - 1 : 2 * length;
  // A ruling can come on the loser's own move, one ply later than a mate would.
  const extended = await appraiser.extend(history, moves, plies + 1, nodes);
  const line: Move[] = [];
  for (const move of extended.slice(0, plies + 1)) {
    referee.play(move);
    line.push(move);
    const verdict = referee.verdict();
    if (!verdict) continue;
    const { result, reason } = verdict;
    if (result !== winFor(winner)) return undefined;
    if (reason === "perpetual-check" || reason === "perpetual-chase") return { kind: reason, line };
    // A line that mates sooner than the score says has a weak defence in it.
    return line.length === plies ? { mateIn: length, line } : undefined;
  }
  return undefined;
}

function materialReason(kind: MaterialReason["kind"], { piece, captureIndex, inReturn, line }: Gain): Reason {
  return { kind, piece, captureIndex, inReturn, line };
}

/** The plainest true statement of what was wrong with a move. Each is checked by replaying its line. */
export async function findReason(
  appraiser: Appraiser,
  { history, best, played }: Evidence,
  nodes: number,
): Promise<Reason> {
  const start = appraiser.referee(history).position;
  const mover = start.turn;
  const opponent = opposite(mover);
  const mate = (kind: MateReason["kind"], proof: Omit<MateReason, "kind">): Reason => ({ kind, ...proof });

  const loss = await proveWin(appraiser, history, played, opponent, nodes);
  if (loss) return "kind" in loss ? loss : mate("allows-mate", loss);
  const win = await proveWin(appraiser, history, best, mover, nodes);
  if (win && "mateIn" in win) return mate("missed-mate", win);

  const bestLine = await appraiser.extend(history, best.moves, EVIDENCE_PLIES, nodes);
  const playedLine = await appraiser.extend(history, played.moves, EVIDENCE_PLIES, nodes);
  // Only what the other move would have changed is this move's doing.
  const excess = (gain: Gain | undefined, otherLine: Move[], winner: Color): number =>
    gain ? gain.value - (findGain(start, otherLine, winner)?.value ?? 0) : 0;
  const lost = findGain(start, playedLine, opponent);
  const missed = findGain(start, bestLine, mover);
  const lostExcess = excess(lost, bestLine, opponent);
  const missedExcess = excess(missed, playedLine, mover);
  if (lost && lostExcess >= Math.max(LEAST_GAIN, missedExcess)) return materialReason("loses-piece", lost);
  if (missed && missedExcess >= LEAST_GAIN) return materialReason("missed-piece", missed);
  return { kind: "better-move", line: best.moves.slice(0, BETTER_LINE_PLIES) };
}
