import type { Language } from "../base/languages.ts";
import type { Notation } from "../notation/move-name.ts";
import type { PieceSet } from "./piece-art.ts";

/** The moves and the pieces that a language's readers are used to, for anyone who has not chosen. */
export const CUSTOMS: Record<Language, { notation: Notation; pieces: PieceSet }> = {
  en: { notation: "wxf", pieces: "traditional" },
  "zh-Hans": { notation: "chinese", pieces: "simplified" },
  "zh-Hant": { notation: "traditional", pieces: "traditional" },
  vi: { notation: "vietnamese", pieces: "traditional" },
};
