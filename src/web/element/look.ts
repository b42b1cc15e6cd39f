import { CUSTOMS } from "../../diagram/customs.ts";
import { PIECE_SETS } from "../../diagram/piece-art.ts";
import { NOTATIONS, type Notation } from "../../notation/move-name.ts";
import { BOARD_STYLES, type BoardLook } from "../board/types.ts";
import { common as en } from "../locales/en/common.ts";
import { element as enOwn } from "../locales/en/element.ts";
import type { Locale } from "../locales/languages.ts";
import { matchLocale } from "../locales/match-locale.ts";
import { common as vi } from "../locales/vi/common.ts";
import { element as viOwn } from "../locales/vi/element.ts";
import { common as hans } from "../locales/zh-Hans/common.ts";
import { element as hansOwn } from "../locales/zh-Hans/element.ts";
import { common as hant } from "../locales/zh-Hant/common.ts";
import { element as hantOwn } from "../locales/zh-Hant/element.ts";

export interface Look {
  words: typeof en & typeof enOwn;
  notation: Notation;
  board: BoardLook;
}

const SPOKEN: Record<Locale, Look["words"]> = {
  en: { ...en, ...enOwn },
  "zh-Hans": { ...hans, ...hansOwn },
  "zh-Hant": { ...hant, ...hantOwn },
  vi: { ...vi, ...viOwn },
};

/** What an element's attributes choose. The rest follows the language of its page, or else of the browser. */
export function lookOf(host: Element): Look {
  const chosen = <T extends string>(name: string, choices: readonly T[]): T | undefined =>
    choices.find((choice) => choice === host.getAttribute(name));
  const lang = host.closest("[lang]")?.getAttribute("lang");
  const locale = matchLocale(lang ? [lang] : navigator.languages);
  const usual = CUSTOMS[locale];
  const notation = chosen("notation", NOTATIONS) ?? usual.notation;
  const inChinese = notation === "chinese" || notation === "traditional";
  const board: BoardLook = {
    style: chosen("board", BOARD_STYLES) ?? "wood",
    pieceSet: chosen("pieces", PIECE_SETS) ?? usual.pieces,
    files: notation === "iccs" ? "letters" : inChinese ? "numerals" : "digits",
    coordinates: notation === "iccs",
    showDestinations: true,
  };
  return { words: SPOKEN[locale], notation, board };
}
