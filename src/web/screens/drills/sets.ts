import { proseOf } from "../../../game/drawings.ts";
import { puzzleFromRecord } from "../../../review/puzzles.ts";
import { STARTER_PUZZLES } from "../../../review/starter-puzzles.ts";
import type { Puzzle } from "../../../review/types.ts";
import { t } from "../../i18n/locale.ts";
import { loadGame } from "../../storage/games.ts";
import { loadShelves, positionsIn } from "../../storage/library.ts";

export interface Exercise {
  /** Absent if the position is already decided. */
  puzzle?: Puzzle;
  title?: string;
  comment?: string;
}

export interface PuzzleSet {
  id: string;
  /** Absent for the starter puzzles. */
  name?: string;
  /** `key` marks an exercise as solved. */
  items: { key: string; load(): Promise<Exercise> }[];
}

async function fromGame(id: string): Promise<Exercise> {
  const record = (await loadGame(id))?.record;
  if (!record) return {};
  return {
    puzzle: puzzleFromRecord(record),
    title: record.tags.Title ?? record.tags.Event,
    comment: proseOf(record.comment),
  };
}

/** The starter puzzles, and then every opened file that holds positions. */
export async function loadSets(): Promise<PuzzleSet[]> {
  const starters = STARTER_PUZZLES.map((puzzle) => ({
    key: `puzzle:${puzzle.id}`,
    load: async () => ({ puzzle }),
  }));
  const opened = (await loadShelves()).shelves
    .filter(({ positions }) => positions > 0)
    .map(async (shelf) => ({
      id: shelf.id,
      name: shelf.collection?.name || t.library.pastedText,
      items: (await positionsIn(shelf.id)).map((id) => ({ key: `game:${id}`, load: () => fromGame(id) })),
    }));
  return [{ id: "starter", items: starters }, ...(await Promise.all(opened))];
}
