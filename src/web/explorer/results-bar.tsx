import "./explorer.css";
import type { VNode } from "preact";
import type { Score } from "../../openings/tally.ts";
import { t } from "../i18n/locale.ts";

/** A narrower part of the bar has no room for its figure. */
const LABELLED_PERCENT = 18;

export function ResultsBar({ redWins, draws, blackWins }: Score): VNode {
  const counts = [redWins, draws, blackWins];
  const [red, draw, black] = counts.map((count) =>
    Math.round((100 * count) / Math.max(1, redWins + draws + blackWins)),
  );
  return (
    <span
      class="results-bar numeric"
      role="img"
      aria-label={t.analysis.results(red, draw, black)}
      title={t.analysis.results(red, draw, black)}
    >
      {[red, draw, black].map((percent, index) => (
        <span key={index} style={{ flexGrow: counts[index] }}>
          {percent >= LABELLED_PERCENT && `${percent}%`}
        </span>
      ))}
    </span>
  );
}
