import * as v from "valibot";
import type { PuzzleTry } from "../../learn/puzzles/rating.ts";
import { isTheme } from "../../learn/puzzles/themes.ts";
import { Records } from "./records.ts";

/** By the id of the puzzle. */
const tries = new Records<PuzzleTry>("puzzle-try", 1);

const MOST_DIFFICULT = 4000;

// One damaged value from a backup would spoil every rating after it.
const trySchema = v.object({
  atMs: v.pipe(v.number(), v.minValue(0), v.maxValue(8.64e15)),
  outcome: v.picklist(["solved", "hinted", "failed"]),
  difficulty: v.pipe(v.number(), v.minValue(0), v.maxValue(MOST_DIFFICULT)),
  themes: v.array(v.string()),
});

export async function loadTries(): Promise<Map<string, PuzzleTry>> {
  const sound = [...(await tries.all())].filter(([, each]) => v.is(trySchema, each));
  return new Map(sound.map(([id, each]) => [id, { ...each, themes: each.themes.filter(isTheme) }]));
}

/** Only the first go at a puzzle is kept. */
export async function recordTry(id: string, first: Omit<PuzzleTry, "version" | "atMs">): Promise<void> {
  if (!(await tries.get(id))) await tries.put(id, { version: 1, atMs: Date.now(), ...first });
}
