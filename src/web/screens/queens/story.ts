// What the board shows at this moment, and the sentence that goes with it.
import { attacks, type Cell, cellsOf, sameCell } from "../../../queens/board.ts";
import type { Scene } from "../../../queens/scene.ts";
import type { SearchStep, StepKind } from "../../../queens/search.ts";
import { classSize } from "../../../queens/symmetry.ts";
import { t } from "../../i18n/locale.ts";
import type { CaptionText } from "../../playback/caption.tsx";
import type { Tone } from "../../ui/feedback.tsx";
import type { Puzzle } from "./address.ts";
import type { Exploration } from "./exploration.ts";

export interface Story extends CaptionText {
  scene: Scene;
}

const TONES: Partial<Record<StepKind, Tone>> = {
  place: "good",
  solution: "good",
  reject: "bad",
  "dead-end": "bad",
  backtrack: "warn",
};

function describeStep({ kind, cell, attackers, solutions }: SearchStep, { size, placed }: Puzzle): string {
  switch (kind) {
    case "start":
      return placed.length === size ? t.queens.solvedByHand : t.queens.start(size);
    case "place":
      return t.queens.place(cell);
    case "reject":
      return t.queens.attacked(cell, attackers);
    case "dead-end":
      return t.queens.deadEnd(cell[0]);
    case "backtrack":
      return t.queens.backtrack(cell);
    case "solution":
      return t.queens.solution(solutions);
    case "done":
      return t.queens.done(solutions);
  }
}

/** `pointed` is a square that the user asks about. */
export function tellStory(exploration: Exploration, pointed?: Cell): Story {
  const { puzzle } = exploration;
  const shown = exploration.shown.value;
  if (shown) {
    const { solution, listed } = shown;
    const text = listed ? t.queens.listed(listed.index + 1, classSize(solution)) : t.queens.completed;
    return { scene: { ...puzzle, queens: cellsOf(solution) }, text, tone: "good" };
  }
  const step = exploration.step.value;
  const { queens } = step;
  const attackOn = (cell: Cell): Story | undefined => {
    const attackers = queens.filter((queen) => attacks(queen, cell));
    if (attackers.length === 0) return undefined;
    const scene: Scene = { ...puzzle, queens, step: { kind: "reject", cell, attackers } };
    return { scene, text: t.queens.attacked(cell, attackers), tone: "bad" };
  };
  const asked = pointed && !queens.some((queen) => sameCell(queen, pointed)) ? attackOn(pointed) : undefined;
  if (asked) return asked;
  const scene = { ...puzzle, queens, step };
  if (step.kind === "start") {
    const threatened = queens.findLast((queen) => queens.some((other) => attacks(other, queen)));
    const clash = threatened && attackOn(threatened);
    if (exploration.impossible.value)
      return { scene: clash?.scene ?? scene, text: t.queens.impossible, tone: "bad" };
    if (clash) return clash;
  }
  return { scene, text: describeStep(step, puzzle), tone: TONES[step.kind] };
}
