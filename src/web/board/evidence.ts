import type { Cycle } from "../../rules/verdict.ts";
import type { Arrow, Mark } from "./types.ts";

/** The attackers and the victim of the check or chase that a repetition holds at `ply`, if it holds one. */
export function evidenceAt(cycle: Cycle | undefined, ply: number): { marks: Mark[]; arrows: Arrow[] } {
  const offence = cycle && [...cycle.red.offences, ...cycle.black.offences].find((one) => one.ply === ply);
  if (!offence) return { marks: [], arrows: [] };
  const { attackers, victim } = offence;
  return {
    marks: [
      { square: victim.square, tone: "warn" },
      ...attackers.map(({ square }): Mark => ({ square, tone: "bad" })),
    ],
    arrows: attackers.map(({ square }) => ({ move: square + victim.square, tone: "bad" })),
  };
}
