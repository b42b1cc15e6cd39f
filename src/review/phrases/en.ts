import type { Piece } from "../../rules/types.ts";
import type { GainParts, Phrases } from "./types.ts";

const PLURAL_COUNTS = ["two", "three", "four", "five"];

const anyPiece = ({ role }: Piece): string => `${/^[ae]/.test(role) ? "an" : "a"} ${role}`;
const named = (title?: string): string => (title ? ` (${title.toLowerCase()})` : "");
const inTurn = (moves: string[]): string =>
  moves.length > 1 ? `${moves.slice(0, -1).join(", ")} and then ${moves.at(-1)}` : moves[0];

function counted(pieces: Piece[]): string {
  const roles = [...new Set(pieces.map(({ role }) => role))];
  return roles
    .map((role) => pieces.filter((piece) => piece.role === role))
    .map((some) =>
      some.length === 1 ? anyPiece(some[0]) : `${PLURAL_COUNTS[some.length - 2]} ${some[0].role}s`,
    )
    .join(" and ");
}

function terms({ besides, inReturn }: GainParts): string {
  const more = besides.length > 0 ? `, and ${counted(besides)} as well` : "";
  return more + (inReturn.length > 0 ? `${more && ","} for ${counted(inReturn)}` : "");
}

const gets = (kept: boolean): string => (kept ? "keeps" : "gets");
const ends = (kept: boolean): string => (kept ? "stays" : "ends up");
const owned = (side: string, piece: string): string => piece.replace(/^the/, `${side}'s`);

export const en: Phrases = {
  colors: { red: "Red", black: "Black" },
  piece({ role, square, fileName, place }, byPoint) {
    if (role === "general") return "the general";
    return byPoint
      ? `the ${role} on ${square}`
      : `the ${place ? `${place} ` : ""}${role} on file ${fileName}`;
  },
  anyPiece,
  samePiece: () => "it",

  allowsMate: ({ mateIn, move, title }) => `allows mate in ${mateIn} with ${move}${named(title)}`,
  missedMate: ({ mateIn, move, title }) => `missed a mate in ${mateIn} with ${move}${named(title)}`,
  losesPiece: (parts) =>
    `loses ${parts.piece}${parts.moves.length > 1 ? " later," : ""} to ${inTurn(parts.moves)}${terms(parts)}`,
  missedPiece: (parts) => `missed winning ${parts.piece} with ${inTurn(parts.moves)}${terms(parts)}`,
  rulings: {
    "perpetual-check": "loses by perpetual check",
    "perpetual-chase": "loses by perpetual chase",
    "perpetual-attack": "loses by perpetual attack",
    "early-repetition": "loses, since Red must vary in the first 25 moves",
  },
  betterMove: (move) => `${move} was better`,

  tactics: {
    "winning-check": ({ move, pieces: [, prize] }) => `${move} gives check and attacks ${prize} at once`,
    fork: ({ move, pieces: [prize, other] }) => `${move} forks ${prize} and ${other}`,
    skewer: ({ move, pieces: [front, behind] }) => `${move} skewers ${front} and ${behind}`,
    "discovered-attack": ({ move, pieces: [, target], onGeneral }) =>
      `${move} uncovers ${onGeneral ? "a check" : `an attack on ${target}`}`,
    pin: ({ move, pieces: [front, behind] }) => `after ${move}, a pin ties ${front} to ${behind}`,
    "trapped-piece": ({ move, pieces: [prize] }) => `${move} leaves ${prize} no safe point`,
    "removed-defender": ({ move, pieces: [guard, prize] }) =>
      `after ${move}, ${guard} no longer protects ${prize}`,
    "mate-threat": ({ move }) => `${move} threatens mate`,
    "ignored-threat": ({ pieces: [target], onGeneral }) =>
      onGeneral ? "mate was already threatened" : `${target} was already under attack`,
    "unprotected-piece": ({ pieces: [prize], missed }) => `${prize} ${missed ? "was" : "is"} unprotected`,
    "underprotected-piece": ({ missed }) => `taking back ${missed ? "would" : "does"} not make up for it`,
  },
  facts: {
    "forced-draw": ({ side }) => `${side} has to settle for a draw`,
    "drawn-ending": ({ side }) => `${side} is left with a book draw`,
    "hollow-cannon": ({ enemy, kept }) =>
      `${enemy} ${gets(kept)} a hollow cannon, face to face with the general`,
    "massed-attack": ({ side, enemy, kept }) =>
      `${enemy} ${gets(kept)} three or more attackers deep in ${side}'s half`,
    "exposed-general": ({ side, kept }) => `${side}'s general ${ends(kept)} exposed, off the back rank`,
    "uneven-trade": ({ side, piece }) => `${side} has to give up ${piece}`,
    "broken-guards": ({ side, piece }) => `${side}'s guards are broken by the loss of ${piece}`,
    "palace-horse": ({ side, piece, kept }) =>
      `${owned(side, piece)} ${ends(kept)} stuck in the palace centre`,
    "shut-in-chariot": ({ side, piece, kept }) => `${owned(side, piece)} ${ends(kept)} shut in`,
    "pinned-piece": ({ side, piece, kept }) => `${owned(side, piece)} ${ends(kept)} pinned`,
    "central-cannon": ({ side, enemy, kept }) =>
      `${enemy} ${gets(kept)} a central cannon that pins ${side}'s centre`,
    "back-rank-cannon": ({ side, enemy, kept }) => `${enemy} ${gets(kept)} a cannon on ${side}'s back rank`,
    "crossed-pawn": ({ enemy, piece, kept }) => `${enemy} ${gets(kept)} ${piece} across the river`,
    "invading-horse": ({ side, enemy, piece, kept }) =>
      `${enemy} ${gets(kept)} ${piece} deep in ${side}'s half`,
    "invading-chariot": ({ side, enemy, piece, kept }) =>
      `${enemy} ${gets(kept)} ${piece} behind ${side}'s lines`,
    "hobbled-horse": ({ side, piece, kept }) => `${owned(side, piece)} ${ends(kept)} without a safe move`,
    "lost-pawn": ({ side, piece }) => `${side} loses ${piece}`,
    "lost-development": ({ side, piece, kept }) => `${owned(side, piece)} ${ends(kept)} undeveloped`,
  },
  follows: (fact, move, later) => `${later ? "later, " : ""}after ${move}, ${fact}`,
  instead: (fact, move, later) => `with ${move} instead, ${later ? "later on " : ""}${fact}`,
  because: ": ",
  and: "; ",
  stop: ".",

  grades: { inaccuracy: "Inaccuracy: ", mistake: "Mistake: ", blunder: "Blunder: " },
  better: (move) => ` ${move} was better.`,
  merits: {
    "only-move": () => "the only move; any other is a mistake",
    sacrifice: (piece) => `a sound sacrifice of ${piece}`,
  },
  goodMove: "Good move: ",
  mates: (title) => `Named mate: ${title.toLowerCase()}`,
  standings: {
    "red-winning": "Red winning",
    "red-better": "Red better",
    "red-edge": "Red slightly better",
    level: "level",
    "black-edge": "Black slightly better",
    "black-better": "Black better",
    "black-winning": "Black winning",
  },
  swing: (before, after) => `from ${before} to ${after}`,
  turningPoints: (points) => `Turning points: ${points.join("; ")}.`,
  accuracy: (red, black) => `Accuracy: Red ${red}, Black ${black}.`,

  hintIdeas: {
    mate: (title) => `You can force mate${named(title)}.`,
    material: (title) => `You can win material${named(title)}.`,
    "escape-check": () => "Find the best way out of check.",
    "stop-mate": () => "Mate is threatened. Stop it.",
    "save-piece": () => "One of your pieces is under attack.",
    check: () => "Look for a useful check.",
    capture: () => "Look for a good capture.",
    attack: () => "Gain time by attacking a piece.",
    develop: () => "Bring a new piece into play.",
    "advance-pawn": () => "Put a pawn to work.",
    guard: () => "See to your palace.",
    improve: () => "Find a better post for a piece.",
  },
  hintPiece: (piece) => `Move ${piece}.`,
  hintMove: (move) => `Play ${move}.`,

  players: {
    red: "(Red)",
    black: "(Black)",
    heads: ["Player", "Games", "Moves", "Accuracy"],
    motifs: "Missed motifs",
  },
};
