import type { LessonId } from "../../learn/lessons/catalogue.ts";
import type { Theme } from "../../learn/puzzles/themes.ts";
import type { Move } from "../../rules/types.ts";
import { href } from "./router.ts";

export interface GameView {
  /** How many moves of the main line to show as played; all of them if beyond the end. */
  ply?: number;
  /** Goes to the first place where this FEN, or its mirror image, stands. */
  at?: string;
  /** Starts the review at once. */
  review?: boolean;
  /** Puts Black at the bottom. */
  flip?: boolean;
  /** Shows the Book tab. */
  book?: boolean;
}

function viewParams({ ply, at, review, flip, book }: GameView): Record<string, string | number | undefined> {
  return { ply, at, review: review ? 1 : undefined, flip: flip ? 1 : undefined, book: book ? 1 : undefined };
}

/** Opens a game of the library on the analysis board. */
export function gameLink(id: string, view: GameView = {}): string {
  return href("analysis", { game: id, ...viewParams(view) });
}

/** Opens a position on the analysis board, after the given moves. */
export function positionLink(fen: string, moves: readonly Move[] = [], view: GameView = {}): string {
  return href("analysis", { fen, moves: moves.join(",") || undefined, ...viewParams(view) });
}

/** Opens puzzles at the user's rating: those of a theme, such as a tactic or a named mate, or of all. */
export function puzzlesLink(theme?: Theme): string {
  return href("drills", theme ? { theme } : { set: "rated" });
}

export function lessonLink(lesson: LessonId): string {
  return href("learn", { lesson });
}

export const COACH_TOOLS = ["worksheet", "review", "homework"] as const;
export type CoachTool = (typeof COACH_TOOLS)[number];

/** Opens one of the coach's tools, on a shelf of the library or on the games with these ids. */
export function coachLink(tool: CoachTool, source?: string | readonly string[]): string {
  return href(
    "coach",
    typeof source === "string" ? { tool, collection: source } : { tool, games: source?.join(".") },
  );
}
