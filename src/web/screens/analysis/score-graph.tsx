import type { VNode } from "preact";
import type { Review } from "../../../review/types.ts";
import { t } from "../../i18n/locale.ts";
import type { Study } from "./study.ts";

/** Red's winning chance through the game. A slider lies over it, so that it can be dragged and keyed. */
export function ScoreGraph({ study, review }: { study: Study; review: Review }): VNode {
  const { chances, judgements } = review;
  const plies = judgements.length;
  const nodes = [study.game.root, ...study.judged.value.keys()];
  let shown = study.cursor.value;
  while (shown.parent && nodes[shown.ply] !== shown) shown = shown.parent;
  const y = (ply: number): number => Math.round(970 - 940 * chances[ply]) / 10;
  const area = (clamp: (a: number, b: number) => number): string => {
    const points = chances.flatMap((_, ply) => {
      const crosses = ply > 0 && (y(ply - 1) - 50) * (y(ply) - 50) < 0;
      const crossing = crosses ? [`${ply - (y(ply) - 50) / (y(ply) - y(ply - 1))} 50`] : [];
      return [...crossing, `${ply} ${clamp(y(ply), 50)}`];
    });
    return `M0 50L${points.join(" ")}V50z`;
  };
  return (
    <div class="graph">
      <svg viewBox={`0 0 ${plies} 100`} preserveAspectRatio="none" aria-hidden="true">
        <path class="graph-red" d={area(Math.min)} />
        <path class="graph-black" d={area(Math.max)} />
        <path class="graph-axis" d={`M0 50H${plies}`} />
        <path class="graph-cursor" d={`M${shown.ply} 0V100`} />
        {judgements.map(
          ({ ply, grade, reason }) =>
            reason && <path key={ply} class={`graph-dot ${grade}`} d={`M${ply} ${y(ply)}v0.01`} />,
        )}
      </svg>
      <input
        type="range"
        min={0}
        max={plies}
        value={shown.ply}
        aria-label={t.analysis.graph}
        aria-valuetext={t.analysis.gauge(Math.round(100 * chances[shown.ply]))}
        onInput={(event) => study.goTo(nodes[Math.min(event.currentTarget.valueAsNumber, nodes.length - 1)])}
      />
    </div>
  );
}
