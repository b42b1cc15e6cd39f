import { drillsFromReview } from "../../../review/drills.ts";

import type { Review } from "../../../review/types.ts";
import type { Color } from "../../../rules/types.ts";
import { navigate } from "../../routes/router.ts";
import { ruleSettings } from "../../settings/settings.ts";
import { loadDrills, saveDrills, saveReview } from "../../storage/reviews.ts";
import { currentId } from "../../storage/store.ts";
import { announce, toast } from "../../ui/toast.tsx";
import { t } from "./messages.ts";
import { reviewOnThreads } from "./review-threads.ts";
import type { Study } from "./study.ts";

/** Runs one review of a study's main line at a time, and stores it with the game. */
export class Reviewer {
  private readonly study: Study;
  private abort: AbortController | undefined;

  constructor(study: Study) {
    this.study = study;
  }

  /** Whether the stored review is of the main line as it stands now. */
  isCurrent(): boolean {
    const { game, review } = this.study;
    const line = game.lineThrough(game.root);
    const judgements = review.value?.judgements;
    return judgements?.length === line.length && line.every(({ move }, i) => move === judgements[i].move);
  }

  async start(): Promise<void> {
    const { study } = this;
    const moves = study.game.lineThrough(study.game.root).map(({ move }) => move);
    if (this.abort || moves.length === 0) return;
    this.abort = new AbortController();
    const { signal } = this.abort;
    study.reviewProgress.value = 0;
    try {
      const review = await reviewOnThreads(
        { fen: study.fen, moves },
        {
          rules: ruleSettings.value,
          signal,
          onProgress: (share) => {
            if (!signal.aborted) study.reviewProgress.value = share;
          },
        },
      );
      signal.throwIfAborted();
      study.review.value = review;
      void saveReview(currentId(study.ref.value ?? study.save()), review);
      announce(t.reviewDone);
    } catch (error) {
      if (!signal.aborted) toast(error instanceof Error ? error.message : String(error));
    }
    if (!signal.aborted) this.cancel();
  }

  cancel(): void {
    this.abort?.abort();
    this.abort = undefined;
    this.study.reviewProgress.value = undefined;
  }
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
