import { expect, test } from "vitest";
import { matchLocale } from "./match-locale.ts";

test.each([
  ["zh", "zh-Hans"],
  ["zh-CN", "zh-Hans"],
  ["zh-SG", "zh-Hans"],
  ["zh-Hans-HK", "zh-Hans"],
  ["zh-tw", "zh-Hant"],
  ["zh-HK", "zh-Hant"],
  ["zh-Hant-CN", "zh-Hant"],
  ["yue", "zh-Hant"],
  ["th-TH zh-MO en", "zh-Hant"],
  ["vi-VN zh-MO en", "vi"],
  ["en-GB zh-CN", "en"],
  ["de zha", "en"],
])("%s is served in %s", (tags, locale) => {
  expect(matchLocale(tags.split(" "))).toBe(locale);
});
