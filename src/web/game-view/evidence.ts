import type { Cycle } from "../../rules/cycle.ts";
import type { Arrow, Mark } from "../board/types.ts";
import { labelMark } from "../i18n/verdict.ts";

/** For a repetition's move at `ply`, if it has one: its label on the piece that moved, and what it threatens. */
export function evidenceAt(cycle: Cycle | undefined, ply: number): { marks: Mark[]; arrows: Arrow[] } {
  const labelled = cycle?.moves?.find((one) => one.ply === ply);
  if (!labelled) return { marks: [], arrows: [] };
  const { move, label, attackers, victim, threat } = labelled;
  const moved: Mark = { square: move.slice(2), tone: victim ? "bad" : "info", label: labelMark(label) };
  if (!victim) return { marks: [moved], arrows: [] };
  const others = attackers.filter(({ square }) => square !== moved.square);
  const playedOut = label === "mate-threat" || threat.length > 1;
  return {
    marks: [
      moved,
      { square: victim.square, tone: "warn" },
      ...others.map(({ square }): Mark => ({ square, tone: "bad" })),
    ],
    arrows: playedOut
      ? threat.map(
          (move, index): Arrow =>
            index % 2 === 0 ? { move, tone: "bad" } : { move, tone: "info", weight: 0.6 },
        )
      : attackers.map(({ square }) => ({ move: square + victim.square, tone: "bad" })),
  };
}
