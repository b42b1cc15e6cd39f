import type { MoveLabel } from "../../../rules/conduct.ts";
import type { RuleBookName } from "../../../rules/rule-set.ts";
import type { VerdictReason } from "../../../rules/verdict.ts";

type Ending = VerdictReason | "resignation" | "time" | "agreement";

interface Messages {
  wins(side: string): string;
  draw: string;
  headline(result: string, reason: string): string;
  reasons: Record<Ending, string>;
  rules: Record<Ending, (loser: string) => string>;
  overMoveLimit(loser: string): string;
  equalOffences: string;
  indirect: string;
  placed(piece: string, square: string): string;
  and: string;
  offences: Record<Exclude<MoveLabel, "mate-threat" | "idle">, (attackers: string, victim: string) => string>;
  mateThreat(firstMove: string): string;
  idle: string;
  byLine(deed: string, moves: string): string;
  /** One character each. */
  marks: Record<"check" | "mate-threat" | "chase" | "idle", string>;
  ruleBook: string;
  ruleBooks: Record<RuleBookName, string>;
  mainlandForbids: string;
  approximation(agreed: number, diagrams: number): string;
  otherwise: Record<RuleBookName, (result: string) => string>;
  would: { wins(side: string): string; draw: string; goesOn: string };
}

export const verdict: Messages = {
  wins: (side) => `${side} wins`,
  draw: "Draw",
  headline: (result, reason) => `${result}: ${reason}`,
  reasons: {
    checkmate: "checkmate",
    stalemate: "stalemate",
    "perpetual-check": "perpetual check",
    "perpetual-chase": "perpetual chase",
    "perpetual-attack": "perpetual attack",
    "early-repetition": "early repetition",
    repetition: "repetition",
    "no-capture-limit": "move limit",
    "dead-material": "no attacking pieces",
    resignation: "resignation",
    time: "time ran out",
    agreement: "agreed",
  },
  rules: {
    checkmate: (loser) => `${loser}'s general is in check and cannot be saved.`,
    stalemate: (loser) => `${loser} has no legal move, which loses in Xiangqi.`,
    "perpetual-check": (loser) => `${loser} gave check on every move of a repetition, which is forbidden.`,
    "perpetual-chase": (loser) => `${loser} chased on every move of a repetition, which is forbidden.`,
    "perpetual-attack": (loser) =>
      `${loser} checked, threatened mate or chased on every move of a repetition, which is forbidden.`,
    "early-repetition": () => "In the first 25 moves, Red must vary from a repetition that would be a draw.",
    repetition: () => "The position was repeated, and neither side broke a rule.",
    "no-capture-limit": () => "The limit of moves without a capture was reached.",
    "dead-material": () => "Neither side has a piece that can cross the river.",
    resignation: (loser) => `${loser} resigned.`,
    time: (loser) => `${loser} ran out of time.`,
    agreement: () => "Both sides agreed to a draw.",
  },
  overMoveLimit: (loser) => `${loser} went over the limit for one move.`,
  equalOffences: "The position was repeated, and both sides offended equally.",
  indirect: "It did so by taking away the piece's protection.",
  placed: (piece, square) => `${piece} on ${square}`,
  and: " and ",
  offences: {
    check: (attackers) => `check by the ${attackers}`,
    chase: (attackers, victim) => `the ${victim} is chased by the ${attackers}`,
    "indirect-chase": (attackers, victim) => `the ${victim} is left open to the ${attackers}`,
    "joint-chase": (attackers, victim) => `the ${victim} is chased by the ${attackers}, in a joint chase`,
  },
  mateThreat: (firstMove) => `threatens mate, beginning with ${firstMove}`,
  idle: "idle: no new threat",
  byLine: (deed, moves) => `${deed}: ${moves}`,
  marks: { check: "将", "mate-threat": "杀", chase: "捉", idle: "闲" },
  ruleBook: "Rules on repetition",
  ruleBooks: { asian: "Asian", mainland: "Mainland (2020)" },
  mainlandForbids: "These forbid any unbroken run of checks, mate threats and chases.",
  approximation: (agreed, diagrams) =>
    `Qiju approximates the mainland rules: it gets ${agreed} of ${diagrams} published diagrams right.`,
  otherwise: {
    asian: (result) => `Under the Asian rules ${result}.`,
    mainland: (result) => `Under the mainland rules ${result}.`,
  },
  would: {
    wins: (side) => `${side} would win`,
    draw: "this would be a draw",
    goesOn: "the game would go on",
  },
};
