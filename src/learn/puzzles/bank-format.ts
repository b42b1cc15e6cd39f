import type { Move } from "../../rules/types.ts";
import type { Theme } from "./themes.ts";

export interface BankEntry {
  /** The pieces and the side to move. It is the puzzle's id too. */
  fen: string;
  /** Each of the solver's moves is the only good one. */
  solution: Move[];
  /** How the piece then falls, where there is more than one way to take it. */
  sequel: Move[];
  /** The task comes first, and then the most telling idea. */
  themes: Theme[];
  /** An estimate, on the scale of the solver's rating. */
  difficulty: number;
  /** The opponent's move that led here, if it is known. */
  lastMove?: Move;
}

const LETTERS = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";

/** The first line names the themes. Each further line is a puzzle, with its themes as places in that list. */
export function formatBank(entries: readonly BankEntry[]): string {
  const names = [...new Set(entries.flatMap(({ themes }) => themes))].sort();
  const lines = entries.map(({ fen, solution, sequel, themes, difficulty, lastMove = "" }) => {
    const letters = themes.map((theme) => LETTERS[names.indexOf(theme)]).join("");
    return [fen, solution.join(""), letters, difficulty, lastMove, sequel.join("")].join(";");
  });
  return [names.join(" "), ...lines].join("\n");
}

const movesOf = (text: string): Move[] => text.match(/.{4}/g) ?? [];

export function parseBank(text: string): BankEntry[] {
  const [head, ...lines] = text.split("\n");
  const names = head.split(" ") as Theme[];
  return lines.map((line) => {
    const [fen, moves, letters, difficulty, lastMove, sequel = ""] = line.split(";");
    return {
      fen,
      solution: movesOf(moves),
      sequel: movesOf(sequel),
      themes: [...letters].map((letter) => names[LETTERS.indexOf(letter)]),
      difficulty: Number(difficulty),
      ...(lastMove && { lastMove }),
    };
  });
}
