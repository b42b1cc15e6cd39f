import { crc32 } from "../../base/container.ts";
import type { GameRecord } from "../../game/record.ts";
import { formatFen, parseFen } from "../../notation/fen.ts";
import type { Puzzle } from "../../review/types.ts";
import { type BankEntry, parseBank } from "./bank-format.ts";
import { BANK_TEXT } from "./bank-text.ts";
import type { Theme } from "./themes.ts";

export interface BankPuzzle extends Puzzle, BankEntry {
  /** A short name for addresses. Like the id, it depends only on the position. */
  code: string;
}

function puzzleOf(entry: BankEntry): BankPuzzle {
  const [task] = entry.themes;
  return {
    ...entry,
    id: entry.fen,
    code: crc32(new TextEncoder().encode(entry.fen)).toString(36),
    moves: [],
    goal: task === "mate" || task === "material" ? task : "best",
  };
}

/** Every puzzle that ships, the easiest first. */
export const PUZZLES: readonly BankPuzzle[] = parseBank(BANK_TEXT).map(puzzleOf);

const byName = new Map(PUZZLES.flatMap((puzzle) => [puzzle.id, puzzle.code].map((name) => [name, puzzle])));

export function findPuzzle(idOrCode: string): BankPuzzle | undefined {
  return byName.get(idOrCode);
}

/** The puzzles of a theme, or all of them; the easiest first. */
export function puzzlesOf(theme?: Theme): readonly BankPuzzle[] {
  return theme ? PUZZLES.filter(({ themes }) => themes.includes(theme)) : PUZZLES;
}

/** A puzzle as a game from its position, with the solution and its sequel as the main line. */
export function puzzleRecord({ code, fen, solution, sequel, themes, difficulty }: BankPuzzle): GameRecord {
  return {
    tags: { Puzzle: code, Themes: themes.join(" "), EstimatedDifficulty: String(difficulty) },
    fen: formatFen(parseFen(fen)),
    moves: [...solution, ...sequel].map((move) => ({ move })),
  };
}

/** The puzzles of a theme, or all of them, as games; the easiest first. */
export function puzzleRecords(theme?: Theme): GameRecord[] {
  return puzzlesOf(theme).map(puzzleRecord);
}
