import { isMissed } from "../../../review/evidence.ts";
import type { Grade, Judgement } from "../../../review/types.ts";
import { markOf } from "../../../review/wording.ts";
import type { Arrow, Mark } from "../../board/types.ts";
import type { Tone } from "../../ui/feedback.tsx";

const TONES: Partial<Record<Grade, Tone>> = { inaccuracy: "info", mistake: "warn", blunder: "bad" };

/** The tactics in which the piece that moves attacks each of the others. */
const RADIATING = ["fork", "skewer"];

/** The move's grade, and a ring on each piece that its sentence turns on. */
export function reviewMarks(judgement: Judgement): Mark[] {
  const { move, grade, reason, merit, motifs = [] } = judgement;
  const tone = merit ? "good" : TONES[grade];
  const facts: string[] = reason?.facts?.map(({ name }) => name) ?? [];
  const told = motifs.filter(({ name }, index) => index === 0 || facts.includes(name));
  const ring = reason && !isMissed(reason) ? "bad" : "info";
  const marks = [...new Set(told.flatMap(({ squares }) => squares))].map(
    (square): Mark => ({ square, tone: ring }),
  );
  return tone ? [...marks, { square: move.slice(2), tone, label: markOf(judgement) }] : marks;
}

/** The better move, the reply that punishes the one played, and what that reply attacks. */
export function reviewArrows({ reason, best, color, motifs: [motif] = [] }: Judgement): Arrow[] {
  if (!reason) return [];
  const arrows: Arrow[] = best[0] ? [{ move: best[0], tone: "good", weight: 0.7 }] : [];
  const reply = isMissed(reason)
    ? reason.facts?.find((fact) => fact.color === color && fact.line.length === 2)?.line[1]
    : reason.line[1];
  if (!reply) return arrows;
  arrows.push({ move: reply, tone: "bad", weight: 0.7 });
  if (motif && RADIATING.includes(motif.name) && reason.tactics?.[0].index === 1) {
    for (const target of motif.squares.slice(1))
      arrows.push({ move: reply.slice(2) + target, tone: "bad", weight: 0.2 });
  }
  return arrows;
}
