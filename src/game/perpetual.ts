import type { Referee } from "../rules/referee.ts";
import { type Move, opposite, winFor } from "../rules/types.ts";
import { type Forfeit, isForfeit, type Verdict } from "../rules/verdict.ts";

export interface PerpetualRisk {
  move: Move;
  verdict: Forfeit;
  /** The opponent's answer that completes the repetition, if the move itself does not. */
  reply?: Move;
}

/** Whether a legal move loses by a ruling on repetition, at once or if the opponent repeats once more. */
export function findPerpetualRisk(referee: Referee, move: Move): PerpetualRisk | undefined {
  const loss = winFor(opposite(referee.position.turn));
  const loses = (verdict?: Verdict): verdict is Forfeit => isForfeit(verdict) && verdict.result === loss;
  referee.play(move);
  try {
    const now = referee.verdict();
    if (now) return loses(now) ? { move, verdict: now } : undefined;
    for (const reply of referee.position.legalMoves()) {
      const verdict = referee.verdictAfter(reply);
      if (loses(verdict)) return { move, verdict, reply };
    }
    return undefined;
  } finally {
    referee.undo();
  }
}
