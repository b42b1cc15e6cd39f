import { drillsFromReview } from "../../../review/drills.ts";

import type { Review } from "../../../review/types.ts";
import type { Color } from "../../../rules/types.ts";
import { findOutsideEngines } from "../../engine/outside.ts";
import { reviewOnThreads } from "../../engine/review-threads.ts";
import { t } from "../../i18n/locale.ts";
import { navigate } from "../../routes/router.ts";
import { rulesFor } from "../../settings/settings.ts";
import { loadDrills, saveDrills, saveReview } from "../../storage/reviews.ts";
import { currentId } from "../../storage/store.ts";
import { announce, toast } from "../../ui/toast.tsx";
import { analyst, chosenAnalyst } from "./analyst.ts";
import type { Study } from "./study.ts";

/** Whether every move of the stored review is still in the main line, which may have grown since. */
export function reviewsMainLine({ game, review }: Study): boolean {
  const line = game.lineThrough(game.root);
  return review.value?.judgements.every(({ move }, i) => move === line[i]?.move) ?? false;
}

/** Whether the stored review is of the main line as it stands now. */
export function isReviewed(study: Study): boolean {
  const { game, review } = study;
  return reviewsMainLine(study) && review.value?.judgements.length === game.lineThrough(game.root).length;
}

/** Reviews a study's main line, unless that is under way, and stores the review with the game. */
export async function startReview(study: Study): Promise<void> {
  const { game, fen, reviewing } = study;
  const moves = game.lineThrough(game.root).map(({ move }) => move);
  if (reviewing.running.value || moves.length === 0) return;
  await reviewing.run(async (signal, onProgress) => {
    onProgress(0);
    // A link can start a review before the page knows which engines there are.
    if (chosenAnalyst.peek() !== analyst.peek()) await findOutsideEngines();
    const options = { rules: rulesFor(game.tags), outside: analyst.peek(), signal, onProgress };
    const review = await reviewOnThreads({ fen, moves }, options);
    signal.throwIfAborted();
    study.review.value = review;
    void saveReview(currentId(study.ref.value ?? study.save()), review);
    announce(t.analysis.reviewDone);
  });
  if (reviewing.failure.value) toast(reviewing.failure.value);
}

/** Adds one side's mistakes to the drills, due now, and goes there. A known one keeps its history. */
export async function retryMistakes(review: Review, color: Color): Promise<void> {
  const now = Date.now();
  const known = new Map((await loadDrills()).map((drill) => [drill.puzzle.id, drill.schedule]));
  const drills = drillsFromReview(review, now, color).map((drill, index, all) => ({
    ...drill,
    // A millisecond apart, they come up in the order of the game.
    schedule: { ...(known.get(drill.puzzle.id) ?? drill.schedule), dueMs: now - all.length + index },
  }));
  await saveDrills(drills);
  navigate("drills", { set: "mistakes" });
}
