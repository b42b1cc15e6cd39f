import { checkChoice } from "../base/errors.ts";
import { LANGUAGES, type Language } from "../base/languages.ts";
import { motifTitle } from "../motifs/names.ts";
import type { MotifName } from "../motifs/types.ts";
import { NUMERALS } from "../notation/characters.ts";
import { fileNumber, type Notation } from "../notation/move-name.ts";
import { formatMoves } from "../notation/moves.ts";
import { COLORS, encodeSquare } from "../rules/codes.ts";
import type { Position } from "../rules/position.ts";
import type { Move, Square } from "../rules/types.ts";
import { en } from "./phrases/en.ts";
import type { Located, Phrases } from "./phrases/types.ts";
import { vi } from "./phrases/vi.ts";
import { zhHans } from "./phrases/zh-hans.ts";
import { zhHant } from "./phrases/zh-hant.ts";

const TONGUES: Record<Language, { phrases: Phrases; notation: Notation }> = {
  en: { phrases: en, notation: "chinese" },
  "zh-Hans": { phrases: zhHans, notation: "chinese" },
  "zh-Hant": { phrases: zhHant, notation: "traditional" },
  vi: { phrases: vi, notation: "vietnamese" },
};

export interface WordingOptions {
  /** "en" if absent. */
  language?: Language;
  /**
   * How moves are written, and with them points: "on g2" for ICCS, and "on file 3" for the others. If absent,
   * English has Chinese moves and ICCS points, and the other languages their own notation.
   */
  notation?: Notation;
}

function locate(position: Position, square: Square, notation: Notation): Located | undefined {
  const piece = position.pieceAt(square);
  if (!piece) return undefined;
  const { color, role } = piece;
  const fellows = position.pieces.filter(
    (other) => other.color === color && other.role === role && other.square[0] === square[0],
  );
  if (color === "red") fellows.reverse();
  const order = fellows.findIndex((other) => other.square === square);
  const place = order === 0 ? "front" : order === fellows.length - 1 ? "rear" : "middle";
  const file = fileNumber(COLORS.indexOf(color), encodeSquare(square));
  const inNumerals = color === "red" && (notation === "chinese" || notation === "traditional");
  return {
    ...piece,
    square,
    file,
    fileName: inNumerals ? NUMERALS[0][file - 1] : String(file),
    place: fellows.length > 1 ? place : undefined,
    onBackRank: square[1] === (color === "red" ? "0" : "9"),
  };
}

/** A language and a notation. Throws an `InputError` for an unknown language. */
export class Voice {
  readonly phrases: Phrases;
  readonly notation: Notation;
  private readonly language: Language;
  private readonly byPoint: boolean;

  constructor({ language = "en", notation }: WordingOptions = {}) {
    checkChoice("language", language, LANGUAGES);
    this.language = language;
    this.phrases = TONGUES[language].phrases;
    this.notation = notation ?? TONGUES[language].notation;
    this.byPoint = notation ? notation === "iccs" : language === "en";
  }

  moves(start: Position, line: readonly Move[]): string[] {
    return formatMoves(start, line, this.notation);
  }

  /** The piece on a point, or nothing if there is none. */
  piece(position: Position, square: Square): string {
    const located = locate(position, square, this.notation);
    return located ? this.phrases.piece(located, this.byPoint) : "";
  }

  title(name: MotifName): string {
    return motifTitle(name, this.language);
  }
}
