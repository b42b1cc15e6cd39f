import type { Locale } from "./languages.ts";

/** The first of a browser's language tags that the app speaks; English if there is none. */
export function matchLocale(tags: readonly string[]): Locale {
  for (const tag of tags) {
    if (/^en\b/i.test(tag)) return "en";
    if (/^vi\b/i.test(tag)) return "vi";
    if (!/^(zh|yue|cmn)\b/i.test(tag)) continue;
    return !/-hans\b/i.test(tag) && /^yue\b|-(hant|tw|hk|mo)\b/i.test(tag) ? "zh-Hant" : "zh-Hans";
  }
  return "en";
}
