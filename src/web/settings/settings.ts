import { computed, type ReadonlySignal } from "@preact/signals";
import { DEFAULT_RULES, type RuleSettings } from "../../rules/verdict.ts";
import { choiceSetting, switchSetting } from "./store.ts";

export const REPETITION_CHOICES: readonly number[] = [3, 4, 5];
export const NO_CAPTURE_CHOICES: readonly number[] = [30, 40, 50, 60, 100];

/** What the settings screen offers. "auto" follows the browser, or the language. */
export const settings = {
  language: choiceSetting("language", ["auto", "en", "zh-Hans", "zh-Hant"], "auto"),
  theme: choiceSetting("theme", ["auto", "light", "dark"], "auto"),
  sound: switchSetting("sound", true),
  animation: switchSetting("animation", true),
  showDestinations: switchSetting("showDestinations", true),
  repetitions: choiceSetting("repetitions", REPETITION_CHOICES, DEFAULT_RULES.repetitions),
  noCaptureMoves: choiceSetting("noCaptureMoves", NO_CAPTURE_CHOICES, DEFAULT_RULES.noCaptureMoves),
} as const;

export const ruleSettings: ReadonlySignal<RuleSettings> = computed(() => ({
  repetitions: settings.repetitions.value,
  noCaptureMoves: settings.noCaptureMoves.value,
}));
