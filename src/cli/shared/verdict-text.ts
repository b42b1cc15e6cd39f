import type { MoveLabel } from "../../rules/conduct.ts";
import type { LabelledMove } from "../../rules/cycle.ts";
import { type Color, type GameResult, opposite, type PlacedPiece } from "../../rules/types.ts";
import type { Verdict, VerdictReason } from "../../rules/verdict.ts";

export const SIDE_NAMES: Record<Color, string> = { red: "Red", black: "Black" };

const CAUSES: Record<VerdictReason, (loser: string) => string> = {
  checkmate: () => "by checkmate",
  stalemate: (loser) => `by stalemate: ${loser} has no legal move`,
  "perpetual-check": (loser) => `because ${loser} gave perpetual check`,
  "perpetual-chase": (loser) => `because ${loser} made a perpetual chase`,
  "perpetual-attack": (loser) => `because ${loser} checked, threatened mate or chased on every move`,
  "early-repetition": () => "because Red must vary from a repetition in the first 25 moves",
  repetition: () => "by repetition",
  "no-capture-limit": () => "by the limit on moves without a capture",
  "dead-material": () => "by dead material: neither side has a piece that can cross the river",
};

const OTHER_RESULTS: Record<GameResult, string> = {
  "1-0": "Red would win",
  "0-1": "Black would win",
  "1/2-1/2": "this would be a draw",
  "*": "the game would go on",
};

const MARKS: Record<MoveLabel, string> = {
  check: "将",
  "mate-threat": "杀",
  chase: "捉",
  "indirect-chase": "捉",
  "joint-chase": "捉",
  idle: "闲",
};

const named = ({ role, square }: PlacedPiece): string => `the ${role} on ${square}`;

function deedText({ label, attackers, victim, threat }: LabelledMove): string {
  if (!victim) return "idle";
  const actors = attackers.map(named).join(" and ");
  if (label === "mate-threat") return `${actors} threatens mate, beginning with ${threat[0]}`;
  const verb = (label === "check" ? "check" : "chase") + (attackers.length > 1 ? "" : "s");
  const manner =
    (label === "joint-chase" ? ", in a joint chase" : "") +
    (threat.length > 1 ? `, by ${threat.join(" ")}` : "");
  return `${actors} ${verb} ${named(victim)}${manner}`;
}

/** A verdict in a sentence, below it what each move of a repetition did, and last any other rule book's view. */
export function verdictText(
  { result, reason, cycle, otherwise }: Verdict,
  moveName: (ply: number) => string,
): string {
  const winner: Color = result === "1-0" ? "red" : "black";
  const outcome = result === "1/2-1/2" ? "Draw" : `${SIDE_NAMES[winner]} wins`;
  const moves = cycle?.moves?.some(({ victim }) => victim) ? cycle.moves : [];
  const book =
    otherwise?.ruleBook === "asian" ? "the Asian rules" : "the mainland rules, as Qiju approximates them,";
  return [
    `${result} ${outcome} ${CAUSES[reason](SIDE_NAMES[opposite(winner)])}.`,
    ...moves.map(
      (move) => `  ${MARKS[move.label]} ${SIDE_NAMES[move.color]}, ${moveName(move.ply)}: ${deedText(move)}`,
    ),
    ...(otherwise ? [`Under ${book} ${OTHER_RESULTS[otherwise.result]}.`] : []),
  ].join("\n");
}
