import type { Color, Move } from "../rules/types.ts";
import type { Judgement, Reason } from "./types.ts";

/** So much of the better line is shown, unless a claim needs more. */
export const BETTER_LINE_PLIES = 6;

/** Whether a reason's line starts with the better move, and not with the one played. */
export function isMissed({ kind }: Reason): boolean {
  return kind === "missed-mate" || kind === "missed-piece" || kind === "better-move";
}

/** Whether a reason's sentence names the better move. */
export function namesBetterMove(reason: Reason, mover: Color): boolean {
  const { kind, facts = [] } = reason;
  if (facts.some(({ color }) => color !== mover)) return true;
  return isMissed(reason) && (kind !== "better-move" || facts.length === 0);
}

/** The lines that bear out what is said of a bad move. Both start in the position before it. */
export function linesBehind({ reason, best, color }: Judgement): { follows?: Move[]; better?: Move[] } {
  if (!reason) return {};
  const longest = (first: Move[], mine: boolean): Move[] | undefined => {
    const facts = reason.facts?.filter((fact) => (fact.color === color) === mine) ?? [];
    const line = facts.reduce((most, fact) => (fact.line.length > most.length ? fact.line : most), first);
    return line.length > 0 ? line : undefined;
  };
  const missed = isMissed(reason);
  return {
    follows: longest(missed ? [] : reason.line, true),
    better: longest(missed ? reason.line : best.slice(0, BETTER_LINE_PLIES), false),
  };
}
