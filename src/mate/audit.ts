// Holds a manual's solution to what the solver can prove.
import type { Position } from "../rules/position.ts";
import { Referee } from "../rules/referee.ts";
import { type Move, winFor } from "../rules/types.ts";
import { findMate } from "./find.ts";
import { MAX_MATE, type MateResult } from "./types.ts";

/** A `ply` counts the solution's moves from 1, and names the attacker's move after which `defence` is played. */
export type Finding =
  /** No mate follows `defence` in the `movesLeft` that the solution takes, and no longer one was found.
   * For a solution that is all checks, it is enough to prove that of checks: `checksOnly` then says so. */
  | { kind: "unsound"; ply: number; defence: Move; movesLeft: number; checksOnly: boolean }
  /** `defence` still loses, but the whole mate then takes `mateIn` moves. */
  | { kind: "slower"; ply: number; defence: Move; mateIn: number; stated: number }
  /** The solution does not lead to a mate, though there is one. */
  | { kind: "misses-mate" }
  | { kind: "not-shortest"; stated: number }
  /** The limits ran out before `defence` was either beaten in time or proved to hold. */
  | { kind: "undecided"; ply: number; defence: Move };

export interface Audit {
  /** What the solver makes of the start. */
  solved: MateResult;
  /** The solution's length, counting any moves that it leaves to the reader; absent if it ends in no mate. */
  stated?: number;
  findings: Finding[];
}

/** One question to the solver, within the nodes allowed for each. */
type Ask = (position: Position, maxMoves?: number) => MateResult;

interface Claim {
  moves: readonly Move[];
  stated: number;
  allChecks: boolean;
}

function statedLength(start: Position, moves: readonly Move[], ask: Ask): number | undefined {
  const referee = new Referee(start, moves);
  const played = (moves.length + 1) >> 1;
  const verdict = referee.verdict();
  if (verdict) return verdict.result === winFor(start.turn) ? played : undefined;
  // Manuals often stop once the rest is plain.
  const end = referee.position;
  let rest = 0;
  for (const next of end.turn === start.turn ? [end] : end.legalMoves().map((move) => end.play(move))) {
    const { mateIn } = ask(next);
    if (mateIn === null) return undefined;
    rest = Math.max(rest, mateIn);
  }
  return played + rest;
}

/** The worst that any reply does to the solution, which has just played its move number `ply`. */
function testDefences(position: Position, ply: number, claim: Claim, ask: Ask): Finding | undefined {
  const { stated } = claim;
  const played = (ply + 1) >> 1;
  const movesLeft = Math.min(MAX_MATE, stated - played);
  let worst: Finding | undefined;
  for (const defence of position.legalMoves()) {
    if (defence === claim.moves[ply]) continue;
    const next = position.play(defence);
    const inTime = ask(next, movesLeft);
    if (inTime.status === "mate") continue;
    const checksOnly = inTime.status === "unknown";
    if (checksOnly && !(claim.allChecks && inTime.noneByChecksWithin >= movesLeft))
      return worst ?? { kind: "undecided", ply, defence };
    const { mateIn } = ask(next);
    if (mateIn === null) return { kind: "unsound", ply, defence, movesLeft, checksOnly };
    if (mateIn <= movesLeft) continue;
    if (worst?.kind !== "slower" || played + mateIn > worst.mateIn) {
      worst = { kind: "slower", ply, defence, mateIn: played + mateIn, stated };
    }
  }
  return worst;
}

/** Checks legal `moves` that claim a mate for the side to move at `start`. */
export function auditSolution(start: Position, moves: readonly Move[], nodes: number): Audit {
  const ask: Ask = (position, maxMoves) => findMate(position, { maxMoves, nodes, effort: "first" });
  const solved = findMate(start, { nodes });
  if (moves.length === 0) return { solved, findings: [] };
  const stated = statedLength(start, moves, ask);
  if (stated === undefined)
    return { solved, findings: solved.mateIn === null ? [] : [{ kind: "misses-mate" }] };

  const doubts: Finding[] = [];
  const positions = moves.map((_, index) => new Referee(start, moves.slice(0, index + 1)).position);
  const allChecks = positions.every((position, index) => index % 2 === 1 || position.inCheck);
  for (let ply = 1; ply < Math.min(moves.length, 2 * stated - 1); ply += 2) {
    const doubt = testDefences(positions[ply - 1], ply, { moves, stated, allChecks }, ask);
    if (doubt) doubts.push(doubt);
    if (doubt?.kind === "unsound") break;
  }
  const gravest = ["unsound", "slower", "undecided"].flatMap((kind) =>
    doubts.filter((doubt) => doubt.kind === kind),
  );
  const findings = gravest.slice(0, 1);
  if (solved.mateIn !== null && solved.mateIn < stated) findings.push({ kind: "not-shortest", stated });
  return { solved, stated, findings };
}
