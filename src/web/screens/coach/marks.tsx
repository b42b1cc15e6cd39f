import type { VNode } from "preact";
import type { Mark } from "../../../learn/homework.ts";
import { t } from "../../i18n/locale.ts";

const SIGNS = { untried: "", solved: "✓", passed: "–", wrong: "✕" };

export function kindOf(mark: Mark): keyof typeof SIGNS {
  return typeof mark === "string" ? mark : mark ? "wrong" : "untried";
}

interface MarksProps {
  marks: readonly Mark[];
  linkOf(index: number): string | undefined;
  /** More to say of a puzzle, such as the wrong move. */
  noteOf?(index: number): string | undefined;
}

/** A numbered box for each puzzle. */
export function Marks({ marks, linkOf, noteOf }: MarksProps): VNode {
  return (
    <div class="coach-marks">
      {marks.map((mark, index) => {
        const kind = kindOf(mark);
        return (
          <a key={index} class={`coach-mark ${kind}`} href={linkOf(index)} title={t.coach.marks[kind]}>
            {index + 1} <span aria-hidden="true">{SIGNS[kind]}</span>
            <span class="visually-hidden">{t.coach.marks[kind]}</span> {noteOf?.(index)}
          </a>
        );
      })}
    </div>
  );
}
