// The name of each ECCO code. Only the Chinese names are published; the others are put together from their terms.

import type { Language } from "../../base/languages.ts";
import type { GameRecord } from "../../game/record.ts";
import { CHINESE_FAMILIES, CHINESE_NAMES } from "./chinese.ts";
import { eccoOf } from "./classify.ts";
import { JOINERS, TERMS, TRADITIONAL } from "./glossary.ts";

export interface EccoName {
  opening: string;
  variation?: string;
  /** Both together. */
  name: string;
}

function tableOf(text: string, separator: string): Map<string, string[]> {
  const rows = text.split("\n").filter(Boolean);
  return new Map(rows.map((row) => row.split(separator)).map(([key, ...cells]) => [key, cells]));
}

const chinese = tableOf(CHINESE_NAMES, " ");
const families = [...tableOf(CHINESE_FAMILIES, " ")];
const joiners = tableOf(JOINERS, "|");
const glossary = new Map([...tableOf(TERMS, "|"), ...joiners]);
const longestFirst = [...glossary.keys()].sort((a, b) => b.length - a.length);
const TERM = new RegExp(longestFirst.join("|").replaceAll("^", "\\^"), "g");
const traditional = new Map((TRADITIONAL.match(/../g) ?? []).map((pair) => [pair[0], pair[1]]));

export const ECCO_CODES: readonly string[] = [...chinese.keys()];

/** The terms of an opening's Chinese name, or of a variation's. */
export function termsOf(text: string, isOpening: boolean): string[] {
  return (isOpening ? `^${text}` : text).match(TERM) ?? [];
}

function translate(text: string, isOpening: boolean, language: Language): string {
  if (language === "zh-Hans") return text;
  if (language === "zh-Hant") return text.replace(/./g, (each) => traditional.get(each) ?? each);
  const terms = termsOf(text, isOpening);
  const words = terms.map((term, n) => {
    const word = glossary.get(term)?.[language === "en" ? 0 : 1];
    const listed = language === "en" && !joiners.has(term) && !joiners.has(terms[n - 1]);
    if (n === 0 || !word) return word;
    return listed ? `, ${word}` : ` ${word}`;
  });
  return words.join("").replace(/^./, (first) => first.toUpperCase());
}

/** Nothing for a code that is not in use. */
export function eccoName(code: string, language: Language): EccoName | undefined {
  const parts = chinese.get(code)?.map((part, n) => translate(part, n === 0, language));
  if (!parts) return undefined;
  const [opening, variation] = parts;
  return { opening, variation, name: parts.join(language.startsWith("zh") ? " " : ": ") };
}

/** The name of the family that a code belongs to, such as the central cannon against the screen horses. */
export function eccoFamily(code: string, language: Language): string {
  const [, [name]] = families.findLast(([first]) => first <= code) ?? families[0];
  return translate(name, true, language);
}

const isBlank = (value: string = ""): boolean => /^[\s?*-]*$/.test(value);

/** The game with `ECCO`, `Opening` and `Variation` wherever they were missing. A code that it had decides the names. */
export function withOpeningTags(game: GameRecord, language: Language): GameRecord {
  const given = game.tags.ECCO?.trim().toUpperCase();
  const code = chinese.has(given) ? given : eccoOf(game);
  const named = code === undefined ? undefined : eccoName(code, language);
  if (!named) return game;
  const tags = { ...game.tags };
  const { opening, variation } = named;
  // Some programs write the whole name as the opening.
  const said = variation !== undefined && tags.Opening?.includes(variation);
  for (const [name, value] of Object.entries({
    ECCO: code,
    Opening: opening,
    Variation: !said && variation,
  })) {
    if (value && isBlank(tags[name])) tags[name] = value;
  }
  return { ...game, tags };
}
