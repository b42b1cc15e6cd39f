import type { Drill, Review } from "../../review/types.ts";
import { Records } from "./records.ts";

/** By the id of the game, with which a review is copied and deleted. */
const reviews = new Records<Review>("review", 1);
const drills = new Records<Drill>("drill", 1);

export function loadReview(game: string): Promise<Review | undefined> {
  return reviews.get(game);
}

export async function saveReview(game: string, review: Review): Promise<void> {
  await reviews.put(game, review);
}

export async function loadDrills(): Promise<Drill[]> {
  return [...(await drills.all()).values()];
}

export async function saveDrills(saved: readonly Drill[]): Promise<void> {
  await drills.putAll(saved.map((drill) => [drill.puzzle.id, drill]));
}

/** Moves a drill to the bin. Resolves to a function that brings it back. */
export function discardDrill({ puzzle }: Drill): Promise<() => Promise<void>> {
  return drills.discard([puzzle.id]);
}
