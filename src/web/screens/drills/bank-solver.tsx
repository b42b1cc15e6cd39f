import type { ComponentChildren, VNode } from "preact";
import { useState } from "preact/hooks";
import type { BankPuzzle } from "../../../learn/puzzles/bank.ts";
import { currentRating, formatRating, ratingAfter } from "../../../learn/puzzles/rating.ts";
import { t } from "../../i18n/locale.ts";
import { markSolved } from "../../storage/progress.ts";
import { recordTry } from "../../storage/tries.ts";
import type { Ending } from "./attempt.ts";
import { Solver } from "./solver.tsx";
import { isFresh, keyOf, loadStanding } from "./standing.ts";

interface BankSolverProps {
  puzzle: BankPuzzle;
  heading: ComponentChildren;
  onNext(): void;
}

/** One of the shipped puzzles. In whichever set it is met, the first go at it is rated. Give it a new key for the next. */
export function BankSolver({ puzzle, heading, onNext }: BankSolverProps): VNode {
  const [change, setChange] = useState<{ rating: string; points: number } | "unrated">();
  const { id, difficulty, themes } = puzzle;
  const record = async ({ outcome, finished }: Ending): Promise<void> => {
    const standing = await loadStanding();
    const fresh = isFresh(puzzle, standing);
    await Promise.all([
      fresh && recordTry(id, { outcome, difficulty, themes }),
      finished && markSolved(keyOf(puzzle)),
    ]);
    const before = currentRating(standing.tries.values());
    const after = ratingAfter(before, { outcome, difficulty });
    const points = Math.round(after.rating) - Math.round(before.rating);
    setChange(fresh ? { rating: formatRating(after), points } : "unrated");
  };
  const after = change && (
    <p class="muted small drill-rating">
      {change === "unrated"
        ? t.drills.unrated
        : t.drills.ratingNow(
            change.rating,
            `${change.points < 0 ? "−" : "+"}${Math.abs(change.points)}`,
          )}{" "}
      {t.drills.difficulty(difficulty)}
    </p>
  );
  return <Solver puzzle={puzzle} heading={heading} after={after} onEnd={record} onNext={onNext} />;
}
