// Holds a manual's solution to what the solver can prove.
import type { Position } from "../../rules/position.ts";
import { Referee } from "../../rules/referee.ts";
import { type Move, winFor } from "../../rules/types.ts";
import { findMate } from "./find.ts";
import { MAX_MATE, type MateResult } from "./types.ts";

/** A `ply` counts the solution's moves from 1, and names the attacker's move after which `defence` is played. */
export type Finding =
  /** No mate follows `defence` in the `movesLeft` that the solution takes, and no longer one was found. */
  | { kind: "unsound"; ply: number; defence: Move; movesLeft: number }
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

/** Each question to the solver is allowed this many nodes. */
type Ask = (position: Position, maxMoves?: number) => MateResult;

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
function testDefences(
  position: Position,
  ply: number,
  stated: number,
  given: Move,
  ask: Ask,
): Finding | undefined {
  const played = (ply + 1) >> 1;
  const movesLeft = Math.min(MAX_MATE, stated - played);
  let worst: Finding | undefined;
  for (const defence of position.legalMoves()) {
    if (defence === given) continue;
    const next = position.play(defence);
    const inTime = ask(next, movesLeft);
    if (inTime.status === "mate") continue;
    if (inTime.status === "unknown") return worst ?? { kind: "undecided", ply, defence };
    const { mateIn } = ask(next);
    if (mateIn === null) return { kind: "unsound", ply, defence, movesLeft };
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
  let position = start;
  for (const [index, move] of moves.slice(0, -1).entries()) {
    position = position.play(move);
    if (index % 2 === 1 || index / 2 + 1 >= stated) continue;
    const doubt = testDefences(position, index + 1, stated, moves[index + 1], ask);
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
