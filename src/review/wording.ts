import { checkChoice } from "../base/errors.ts";
import { PIECE_CHARACTERS } from "../notation/characters.ts";
import type { Notation } from "../notation/move-name.ts";
import { formatMoves } from "../notation/moves.ts";
import { COLORS, ROLES } from "../rules/codes.ts";
import type { Position } from "../rules/position.ts";
import { opposite, type Piece } from "../rules/types.ts";
import type { Grade, Reason } from "./types.ts";

export type Language = "en" | "zh-Hans" | "zh-Hant";

export const LANGUAGES: readonly Language[] = ["en", "zh-Hans", "zh-Hant"];

export interface WordingOptions {
  /** "en" if absent. */
  language?: Language;
  /** If absent, Chinese in the characters of the language. */
  notation?: Notation;
}

export const GRADE_MARKS: Record<Grade, string> = {
  best: "",
  good: "",
  inaccuracy: "?!",
  mistake: "?",
  blunder: "??",
};

/** What a sentence is made from. `move` is the one that the reason turns on. */
interface Parts {
  move: string;
  mateIn: number;
  piece: string;
  square: string;
  inReturn: string[];
}

interface Phrases {
  piece(piece: Piece): string;
  reasons: Record<Reason["kind"], (parts: Parts) => string>;
  /** Goes before the sentence in a comment. */
  grades: Partial<Record<Grade, string>>;
  better(move: string): string;
  stop: string;
  accuracy(red: string, black: string): string;
}

const withArticle = (noun: string): string => `${/^[ae]/.test(noun) ? "an" : "a"} ${noun}`;
const PLURAL_COUNTS = ["two", "three", "four", "five"];

function inExchange(nouns: string[]): string {
  const kinds = [...new Set(nouns)].map((noun) => {
    const count = nouns.filter((other) => other === noun).length;
    return count === 1 ? withArticle(noun) : `${PLURAL_COUNTS[count - 2]} ${noun}s`;
  });
  return kinds.length > 0 ? ` for ${kinds.join(" and ")}` : "";
}

function chinese(script: "simplified" | "traditional"): Phrases {
  const pick = (simplified: string, traditional: string): string =>
    script === "simplified" ? simplified : traditional;
  const kill = pick("杀", "殺");
  const miss = pick("错过", "錯過");
  return {
    piece: ({ color, role }) => PIECE_CHARACTERS[script][COLORS.indexOf(color)][ROLES.indexOf(role)],
    reasons: {
      "allows-mate": ({ mateIn, move }) => `${pick("对", "對")}方可走${move}，${mateIn}步成${kill}`,
      "missed-mate": ({ mateIn, move }) => `${miss}${move}起的${mateIn}步${kill}`,
      "loses-piece": ({ piece, square, move, inReturn }) =>
        `${square}位的${piece}被${move}吃掉${inReturn.length > 0 ? `，只${pick("换", "換")}回${inReturn.join("、")}` : ""}`,
      "missed-piece": ({ piece, move, inReturn }) =>
        `${miss}${move}${inReturn.length > 0 ? `以${inReturn.join("、")}${pick("换", "換")}` : "得"}${piece}的${pick("机会", "機會")}`,
      "perpetual-check": () => pick("长将判负", "長將判負"),
      "perpetual-chase": () => pick("长捉判负", "長捉判負"),
      "better-move": ({ move }) => `${pick("应", "應")}走${move}`,
    },
    grades: {
      inaccuracy: pick("缓着：", "緩著："),
      mistake: pick("错着：", "錯著："),
      blunder: pick("败着：", "敗著："),
    },
    better: (move) => `${pick("应", "應")}走${move}。`,
    stop: "。",
    accuracy: (red, black) => `${pick("准确率：红方", "準確率：紅方")} ${red}，黑方 ${black}。`,
  };
}

export const PHRASES: Record<Language, Phrases> = {
  en: {
    piece: ({ role }) => role,
    reasons: {
      "allows-mate": ({ mateIn, move }) => `allows mate in ${mateIn} with ${move}`,
      "missed-mate": ({ mateIn, move }) => `missed a mate in ${mateIn} with ${move}`,
      "loses-piece": ({ piece, square, move, inReturn }) =>
        `loses the ${piece} on ${square} to ${move}${inExchange(inReturn)}`,
      "missed-piece": ({ piece, move, inReturn }) =>
        `missed winning ${withArticle(piece)}${inExchange(inReturn)} with ${move}`,
      "perpetual-check": () => "loses by perpetual check",
      "perpetual-chase": () => "loses by perpetual chase",
      "better-move": ({ move }) => `${move} was better`,
    },
    grades: { inaccuracy: "Inaccuracy: ", mistake: "Mistake: ", blunder: "Blunder: " },
    better: (move) => ` ${move} was better.`,
    stop: ".",
    accuracy: (red, black) => `Accuracy: Red ${red}, Black ${black}.`,
  },
  "zh-Hans": chinese("simplified"),
  "zh-Hant": chinese("traditional"),
};

export function completeWording({ language = "en", notation }: WordingOptions): Required<WordingOptions> {
  checkChoice("language", language, LANGUAGES);
  return { language, notation: notation ?? (language === "zh-Hant" ? "traditional" : "chinese") };
}

/**
 * A reason as a phrase with no full stop, such as "loses the horse on c7 to 车八进六". `position` is the one
 * before the move.
 */
export function describeReason(reason: Reason, position: Position, options: WordingOptions = {}): string {
  const { language, notation } = completeWording(options);
  const phrases = PHRASES[language];
  const names = formatMoves(position, reason.line, notation);
  const parts: Parts = { move: names[0], mateIn: 0, piece: "", square: "", inReturn: [] };
  if ("mateIn" in reason) parts.mateIn = reason.mateIn;
  if ("piece" in reason) {
    parts.piece = phrases.piece(reason.piece);
    parts.square = reason.piece.square;
    parts.inReturn = reason.inReturn.map((role) =>
      phrases.piece({ color: opposite(reason.piece.color), role }),
    );
  }
  if (reason.kind === "allows-mate") parts.move = names[1];
  if (reason.kind === "loses-piece") parts.move = names[reason.captureIndex];
  return phrases.reasons[reason.kind](parts);
}
