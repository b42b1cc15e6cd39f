import type { Move } from "../../rules/types.ts";

export interface GameView {
  /** How many moves of the main line to show as played; all of them if beyond the end. */
  ply?: number;
  /** Starts the review at once. */
  review?: boolean;
  /** Puts Black at the bottom. */
  flip?: boolean;
}

/** An address inside the app. Absent and empty values are left out, and a FEN stays readable. */
export function linkTo(
  screen: string,
  values: Record<string, string | number | boolean | undefined>,
): string {
  const query = new URLSearchParams();
  for (const [name, value] of Object.entries(values)) {
    if (value === undefined || value === false || value === "") continue;
    query.set(name, value === true ? "1" : String(value));
  }
  const text = query.toString().replaceAll("%2F", "/").replaceAll("%2C", ",");
  return text ? `#/${screen}?${text}` : `#/${screen}`;
}

/** Opens a game of the library on the analysis board. */
export function gameLink(id: string, view: GameView = {}): string {
  return linkTo("analysis", { game: id, ...view });
}

/** Opens a position on the analysis board, after the given moves. */
export function positionLink(fen: string, moves: readonly Move[] = [], view: GameView = {}): string {
  return linkTo("analysis", { fen, moves: moves.join(","), ...view });
}
