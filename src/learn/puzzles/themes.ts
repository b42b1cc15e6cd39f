import { MATE_PATTERNS, type MatePattern, TACTICS, type TacticName } from "../../motifs/types.ts";

/** What a puzzle asks for. Each has exactly one of these. */
export const TASKS = ["mate", "material", "defence"] as const;
export const MATE_LENGTHS = ["mate-in-1", "mate-in-2", "mate-in-3", "long-mate"] as const;

export type PuzzleTask = (typeof TASKS)[number];
export type GeneralTheme = PuzzleTask | "ending" | (typeof MATE_LENGTHS)[number];
export type Theme = GeneralTheme | TacticName | MatePattern;

export const GENERAL_THEMES: readonly GeneralTheme[] = [...TASKS, "ending", ...MATE_LENGTHS];
export const THEMES: readonly Theme[] = [...GENERAL_THEMES, ...TACTICS, ...MATE_PATTERNS];

export const isTheme = (name: unknown): name is Theme => THEMES.includes(name as Theme);

/** Whether a theme is a tactic or a named mate, which have a lesson of the same name. */
export const isMotif = (theme: Theme): theme is TacticName | MatePattern =>
  !GENERAL_THEMES.includes(theme as GeneralTheme);
