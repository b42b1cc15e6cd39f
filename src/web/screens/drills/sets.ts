import { proseOf } from "../../../game/drawings.ts";
import { type BankPuzzle, findPuzzle } from "../../../learn/puzzles/bank.ts";
import { puzzleFromRecord } from "../../../review/puzzles.ts";
import { STARTER_PUZZLES } from "../../../review/starter-puzzles.ts";
import type { Puzzle } from "../../../review/types.ts";
import { t } from "../../i18n/locale.ts";
import { loadGame } from "../../storage/games.ts";
import { loadShelves, positionsIn } from "../../storage/library.ts";
import { keyOf } from "./standing.ts";

export interface Exercise {
  /** Absent if the position is already decided, or a list names a puzzle that there is not. */
  puzzle?: Puzzle | BankPuzzle;
  unknownCode?: string;
  title?: string;
  comment?: string;
}

export interface PuzzleSet {
  /** The parameters of its address. */
  address: { set: string } | { puzzles: string };
  /** Is asked for when it is shown, since the language may change. */
  name(): string;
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

function fromBank(name: string): PuzzleSet["items"][number] {
  const puzzle = findPuzzle(name);
  return {
    key: keyOf(puzzle ?? { id: name }),
    load: async () => (puzzle ? { puzzle } : { unknownCode: name }),
  };
}

export const STARTER_SET: PuzzleSet = {
  address: { set: "starter" },
  name: () => t.drills.starter,
  items: STARTER_PUZZLES.map(({ id }) => fromBank(id)),
};

/** The puzzles that an address lists by their codes. Anything but a letter or a digit stands between two. */
export function listedSet(puzzles: string): PuzzleSet {
  const codes = new Set(puzzles.toLowerCase().match(/[a-z0-9]+/g));
  return { address: { puzzles }, name: () => t.drills.listed, items: [...codes].map(fromBank) };
}

/** Every opened file that holds positions, by the id of its collection. */
export async function loadOpenedSets(): Promise<Map<string, PuzzleSet>> {
  const opened = (await loadShelves()).shelves
    .filter(({ positions }) => positions > 0)
    .map(async (shelf): Promise<[string, PuzzleSet]> => {
      const ids = await positionsIn(shelf.id);
      const items = ids.map((id) => ({ key: `game:${id}`, load: () => fromGame(id) }));
      const name = (): string => shelf.collection?.name || t.library.pastedText;
      return [shelf.id, { address: { set: shelf.id }, name, items }];
    });
  return new Map(await Promise.all(opened));
}

export async function loadSet(id: string): Promise<PuzzleSet | undefined> {
  return id === "starter" ? STARTER_SET : (await loadOpenedSets()).get(id);
}
