/** Each table of words is keyed by these tags, so the compiler finds any that lacks a language. */
export type Language = "en" | "zh-Hans" | "zh-Hant" | "vi";

export const LANGUAGES: readonly Language[] = ["en", "zh-Hans", "zh-Hant", "vi"];
