import { computed, type ReadonlySignal } from "@preact/signals";
import { settings } from "../settings/settings.ts";
import { type Locale, matchLocale } from "./match-locale.ts";

export type { Locale };

export const locale: ReadonlySignal<Locale> = computed(() => {
  const chosen = settings.language.value;
  return chosen === "auto" ? matchLocale(navigator.languages) : chosen;
});

/**
 * Messages in the current language: strings, functions that make them, or records of either. The
 * compiler holds both translations to the shape of the English. A component that reads one is redrawn
 * when the language changes, so read them while rendering and not at the top of a module.
 */
export function defineMessages<T extends object>(
  english: T,
  simplified: NoInfer<T>,
  traditional: NoInfer<T>,
): Readonly<T> {
  const tables: Record<Locale, T> = { en: english, "zh-Hans": simplified, "zh-Hant": traditional };
  return new Proxy(english, { get: (_, key) => tables[locale.value][key as keyof T] });
}
