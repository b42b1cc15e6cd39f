import type { Conduct } from "../../../rules/conduct.ts";
import type { VerdictReason } from "../../../rules/verdict.ts";

type Ending = VerdictReason | "resignation" | "time" | "agreement";

interface Messages {
  wins(side: string): string;
  draw: string;
  headline(result: string, reason: string): string;
  reasons: Record<Ending, string>;
  rules: Record<Ending, (loser: string) => string>;
  equalOffences: string;
  indirect: string;
  placed(piece: string, square: string): string;
  and: string;
  offences: Record<Exclude<Conduct["kind"], "idle">, (attackers: string, victim: string) => string>;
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
    "perpetual-chase": (loser) =>
      `${loser} chased the same piece on every move of a repetition, which is forbidden.`,
    repetition: () => "The position was repeated, and neither side broke a rule.",
    "no-capture-limit": () => "The limit of moves without a capture was reached.",
    "dead-material": () => "Neither side has a piece that can cross the river.",
    resignation: (loser) => `${loser} resigned.`,
    time: (loser) => `${loser} ran out of time, for the game or for one move.`,
    agreement: () => "Both sides agreed to a draw.",
  },
  equalOffences: "The position was repeated, and both sides offended equally.",
  indirect: "It did so by taking away the piece's protection.",
  placed: (piece, square) => `${piece} on ${square}`,
  and: " and ",
  offences: {
    check: (attackers) => `check by the ${attackers}`,
    chase: (attackers, victim) => `the ${victim} is chased by the ${attackers}`,
    "indirect-chase": (attackers, victim) => `the ${victim} is left open to the ${attackers}`,
  },
};
