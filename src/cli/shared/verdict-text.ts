import type { Conduct } from "../../rules/conduct.ts";
import { type Color, opposite, type PlacedPiece } from "../../rules/types.ts";
import type { Verdict, VerdictReason } from "../../rules/verdict.ts";

export const SIDE_NAMES: Record<Color, string> = { red: "Red", black: "Black" };

const CAUSES: Record<VerdictReason, (loser: string) => string> = {
  checkmate: () => "by checkmate",
  stalemate: (loser) => `by stalemate: ${loser} has no legal move`,
  "perpetual-check": (loser) => `because ${loser} gave perpetual check`,
  "perpetual-chase": (loser) => `because ${loser} made a perpetual chase`,
  repetition: () => "by repetition",
  "no-capture-limit": () => "by the limit on moves without a capture",
  "dead-material": () => "by dead material: neither side has a piece that can cross the river",
};

const named = ({ role, square }: PlacedPiece): string => `the ${role} on ${square}`;

function offenceLines(
  { kind, offences }: Conduct,
  color: Color,
  moveName: (ply: number) => string,
): string[] {
  return offences.map(({ ply, attackers, victim }) => {
    const verb = (kind === "check" ? "check" : "chase") + (attackers.length > 1 ? "" : "s");
    const deed = attackers.length > 0 ? `${attackers.map(named).join(" and ")} ${verb}` : "this exposes";
    return `  ${SIDE_NAMES[color]}, ${moveName(ply)}: ${deed} ${named(victim)}`;
  });
}

/** A verdict in a sentence, and below it each check or chase that it rests on. */
export function verdictText({ result, reason, cycle }: Verdict, moveName: (ply: number) => string): string {
  const winner: Color = result === "1-0" ? "red" : "black";
  const outcome = result === "1/2-1/2" ? "Draw" : `${SIDE_NAMES[winner]} wins`;
  const evidence = (["red", "black"] as const).flatMap((color) =>
    cycle ? offenceLines(cycle[color], color, moveName) : [],
  );
  return [`${result} ${outcome} ${CAUSES[reason](SIDE_NAMES[opposite(winner)])}.`, ...evidence].join("\n");
}
