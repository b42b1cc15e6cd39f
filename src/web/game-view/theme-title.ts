import { isMotif, type Theme } from "../../learn/puzzles/themes.ts";
import { motifTitle } from "../../motifs/names.ts";
import { locale, t } from "../i18n/locale.ts";

export function themeTitle(theme: Theme): string {
  return isMotif(theme) ? motifTitle(theme, locale.value) : t.drills.themes[theme];
}
