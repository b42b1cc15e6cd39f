import { computed, type ReadonlySignal } from "@preact/signals";
import type { PieceSet } from "../../diagram/piece-art.ts";
import { taggedRules } from "../../game/rule-tags.ts";
import { NOTATIONS } from "../../notation/move-name.ts";
import { DEFAULT_RULES, RULE_BOOKS, type RuleSet } from "../../rules/rule-set.ts";
import { BOARD_STYLES } from "../board/types.ts";
import { LOCALES } from "../locales/languages.ts";
import { choiceSetting, switchSetting } from "./store.ts";

export const THINKING_CHOICES_MS: readonly number[] = [1000, 3000, 10_000, 30_000];
export const REPETITION_CHOICES: readonly number[] = [3, 4, 5];
export const NO_CAPTURE_CHOICES: readonly number[] = [30, 40, 50, 60, 100];

/** What the settings screen offers. "auto" follows the browser, or the language. */
export const settings = {
  language: choiceSetting("language", ["auto", ...LOCALES], "auto"),
  theme: choiceSetting("theme", ["auto", "light", "dark"], "auto"),
  boardStyle: choiceSetting("boardStyle", BOARD_STYLES, "wood"),
  pieceSet: choiceSetting<PieceSet | "auto">(
    "pieceSet",
    ["auto", "traditional", "simplified", "pictures"],
    "auto",
  ),
  notation: choiceSetting("notation", ["auto", ...NOTATIONS], "auto"),
  /** The most that the computer spends on a move of a game without clocks. */
  thinkingMs: choiceSetting("thinkingMs", THINKING_CHOICES_MS, 3000),
  sound: switchSetting("sound", true),
  animation: switchSetting("animation", true),
  coordinates: switchSetting("coordinates", true),
  showDestinations: switchSetting("showDestinations", true),
  ruleBook: choiceSetting("ruleBook", RULE_BOOKS, DEFAULT_RULES.ruleBook),
  repetitions: choiceSetting("repetitions", REPETITION_CHOICES, DEFAULT_RULES.repetitions),
  noCaptureMoves: choiceSetting("noCaptureMoves", NO_CAPTURE_CHOICES, DEFAULT_RULES.noCaptureMoves),
} as const;

export const ruleSettings: ReadonlySignal<RuleSet> = computed(() => ({
  ruleBook: settings.ruleBook.value,
  repetitions: settings.repetitions.value,
  noCaptureMoves: settings.noCaptureMoves.value,
}));

/** A game that says which rules it was played by is judged by those, and any other by the settings. */
export function rulesFor(tags: Readonly<Record<string, string>>): RuleSet {
  return { ...ruleSettings.value, ...taggedRules(tags) };
}
