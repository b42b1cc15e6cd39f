import type { VNode } from "preact";
import { puzzlesOf } from "../../../learn/puzzles/bank.ts";
import { GENERAL_THEMES, type Theme } from "../../../learn/puzzles/themes.ts";
import { MATE_PATTERNS, TACTICS } from "../../../motifs/types.ts";
import { themeTitle } from "../../game-view/theme-title.ts";
import { figure, t } from "../../i18n/locale.ts";
import { puzzlesLink } from "../../routes/links.ts";
import { keyOf, type Standing } from "./standing.ts";

const GROUPS = [
  ["general", GENERAL_THEMES],
  ["tactics", TACTICS],
  ["mates", MATE_PATTERNS],
] as const;

function ThemeLink({ theme, solved }: { theme: Theme; solved: Standing["solved"] }): VNode | null {
  const puzzles = puzzlesOf(theme);
  const count = puzzles.filter((puzzle) => solved.has(keyOf(puzzle))).length;
  if (puzzles.length === 0) return null;
  return (
    <a class="drill-theme" href={puzzlesLink(theme)}>
      <span class="grow">{themeTitle(theme)}</span>
      <span class="muted small numeric">
        {count > 0 && `${figure(count)} / `}
        {figure(puzzles.length)}
      </span>
    </a>
  );
}

/** Every theme that has puzzles, with how many of them are solved. */
export function Themes({ solved }: Pick<Standing, "solved">): VNode {
  return (
    <section class="card stack" aria-label={t.drills.byTheme}>
      <h2>{t.drills.byTheme}</h2>
      {GROUPS.map(([group, themes]) => (
        <div key={group}>
          <h3 class="field-label">{t.drills.groups[group]}</h3>
          <div class="drill-themes">
            {themes.map((theme) => (
              <ThemeLink key={theme} theme={theme} solved={solved} />
            ))}
          </div>
        </div>
      ))}
    </section>
  );
}
