import type { Drill, Review } from "../../review/types.ts";
import type { Entry } from "./schema.ts";
import { read, readAll, write } from "./store.ts";

/** A value of another version, or a damaged one from a backup, stays stored but is not used. */
function current<T>(entry: Entry | undefined): T | undefined {
  try {
    const value = entry && JSON.parse(entry.json);
    return value?.version === 1 ? value : undefined;
  } catch {
    return undefined;
  }
}

export async function loadReview(game: string): Promise<Review | undefined> {
  return current(await read("reviews", game));
}

export async function saveReview(game: string, review: Review): Promise<void> {
  await write({ reviews: [{ id: game, json: JSON.stringify(review) }] });
}

export async function loadDrills(): Promise<Drill[]> {
  return (await readAll("drills")).flatMap((entry) => current<Drill>(entry) ?? []);
}

export async function saveDrills(drills: readonly Drill[]): Promise<void> {
  await write({ drills: drills.map((drill) => ({ id: drill.puzzle.id, json: JSON.stringify(drill) })) });
}
