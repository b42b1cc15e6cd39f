import { computed, type ReadonlySignal, signal } from "@preact/signals";
import type { Catalogue } from "../locales/catalogue.ts";
import { LANGUAGES, type Locale } from "../locales/languages.ts";
import { matchLocale } from "../locales/match-locale.ts";
import { settings } from "../settings/settings.ts";

const inUse = signal<{ locale: Locale; catalogue?: Catalogue }>({ locale: "en" });

/** The language on the screen, which follows the setting as soon as its catalogue has arrived. */
export const locale: ReadonlySignal<Locale> = computed(() => inUse.value.locale);

/**
 * The catalogue in use, as in `t.play.resign`. A component that reads it is redrawn when the language
 * changes, so read it while rendering and not at the top of a module.
 */
export const t: Catalogue = new Proxy({} as Catalogue, {
  get: (_, part: keyof Catalogue) => inUse.value.catalogue?.[part],
});

export const figure = (count: number | bigint): string => count.toLocaleString(locale.value);

/** Fetches the catalogue of the chosen language, now and whenever it changes. Resolves when `t` can be read. */
export function followLanguage(): Promise<void> {
  return new Promise((resolve, reject) => {
    settings.language.subscribe((chosen) => {
      const wanted = chosen === "auto" ? matchLocale(navigator.languages) : chosen;
      LANGUAGES[wanted].load().then((catalogue) => {
        if (settings.language.peek() !== chosen) return;
        inUse.value = { locale: wanted, catalogue };
        resolve();
      }, reject);
    });
  });
}
