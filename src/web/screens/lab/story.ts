// The sentence that explains a step of the search.
import type { Level, SearchView } from "../../../lab/view.ts";
import { opposite } from "../../../rules/types.ts";
import { t } from "../../i18n/locale.ts";
import { moveName } from "../../i18n/moves.ts";
import type { CaptionText } from "../../playback/caption.tsx";
import { formatValuation, formatValue } from "./values.ts";

const moverOf = ({ position }: Level): string => t.common.colors[position.turn];
const bestOf = ({ position, best }: Level): string => (best ? moveName(position, best.move) : "");

function explainEntry({ pass, passes }: SearchView, parent: Level | undefined, depth: number): string {
  if (!parent?.current) return passes > 1 ? t.lab.passStarts(pass, passes) : t.lab.starts(depth);
  const { move, reason = "generated" } = parent.current;
  return t.lab.tries(moverOf(parent), moveName(parent.position, move)) + t.lab.reasons[reason];
}

/** What a value that has come back up means to the side that chooses. */
function effectOn(parent: Level): string {
  return parent.best === parent.current
    ? t.lab.newBest(moverOf(parent))
    : t.lab.noBetter(moverOf(parent), bestOf(parent));
}

export function explainStep(view: SearchView, depth: number): CaptionText {
  const { levels, result, pass, passes } = view;
  const level = levels[levels.length - 1];
  const parent = levels.at(-2);
  if (!result) return { text: explainEntry(view, parent, depth) };
  const value = formatValuation(result.valuation);
  if (result.outcome === "game-over") {
    const ending = result.valuation.value === 0 ? t.lab.drawn : t.lab.lost(moverOf(level), value);
    return { text: ending + (parent ? effectOn(parent) : "") };
  }
  if (!parent)
    return { text: (pass < passes ? t.lab.passEnds : t.lab.ends)(bestOf(level), value), tone: "good" };
  const skipped = level.branches.filter(({ state }) => state === "cut").length;
  if (result.outcome === "table") return { text: t.lab.fromTable(value, skipped), tone: "warn" };
  if (result.outcome === "cutoff") {
    const { turn } = level.position;
    const limit =
      turn === "red"
        ? `β\u00a0=\u00a0${formatValue(level.beta)}`
        : `α\u00a0=\u00a0${formatValue(level.alpha)}`;
    const other = t.common.colors[opposite(turn)];
    return {
      text: t.lab.cutoff(moverOf(level), bestOf(level), value, other, limit) + t.lab.skipped(skipped),
      tone: "bad",
    };
  }
  const found =
    result.outcome === "evaluated" ? t.lab.evaluated(value) : t.lab.searched(bestOf(level), value);
  return { text: found + effectOn(parent), tone: parent.best === parent.current ? "good" : undefined };
}
