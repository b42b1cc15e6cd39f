import type { ComponentChildren, VNode } from "preact";
import type { LessonId } from "../../../learn/lessons/catalogue.ts";
import type { CourseText } from "../../../learn/lessons/text/types.ts";
import { t } from "../../i18n/locale.ts";
import { Button } from "../../ui/button.tsx";
import { Notice } from "../../ui/feedback.tsx";
import { useKeys } from "../../ui/keys.ts";
import { BoardLayout } from "../../ui/layout.tsx";
import { onceATap } from "../../ui/second-tap.ts";
import { Stars } from "./stars.tsx";

/** What a lesson gives to the task that it shows. */
export interface Sheet {
  lesson: LessonId;
  text: CourseText;
  heading: ComponentChildren;
  onPass(stars: number): void;
  onNext(): void;
  onRetry(): void;
}

interface FrameProps {
  sheet: Sheet;
  board: ComponentChildren;
  prompt: ComponentChildren;
  /** Why the last try failed or, once there are stars, what was right. */
  remark?: string;
  /** Given once the task is passed. */
  stars?: number;
  /** Stand in for the hint, where the answer is not given on the board. */
  answers?: ComponentChildren;
  onHint?(): void;
}

/** On a phone: enough beneath the board for the heading, a lesson's idea and the prompt. */
const ROOM_PX = 254;

export function Frame({ sheet, board, prompt, remark, stars, answers, onHint }: FrameProps): VNode {
  useKeys({ h: onHint, r: sheet.onRetry, Enter: stars ? sheet.onNext : undefined });
  const controls = (
    <>
      <Button kind="tool" icon="restart" onClick={sheet.onRetry}>
        {t.learn.again}
      </Button>
      {stars ? (
        <Button key="next" kind="primary" onClick={onceATap(sheet.onNext)}>
          {t.learn.next}
        </Button>
      ) : (
        (answers ?? (
          <Button kind="tool" icon="hint" disabled={!onHint} onClick={() => onHint?.()}>
            {t.drills.hint}
          </Button>
        ))
      )}
    </>
  );
  return (
    <BoardLayout board={board} controls={controls} room={ROOM_PX}>
      <div class="section learn-heading">{sheet.heading}</div>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: on a small screen it scrolls, by keys too */}
      <p class="section learn-idea" tabIndex={0}>
        {sheet.text.ideas[sheet.lesson]}
      </p>
      <div class="section learn-task" aria-live="polite">
        {!stars && <p class="learn-prompt">{prompt}</p>}
        {!stars && remark && <Notice tone="bad">{remark}</Notice>}
        {stars && (
          <Notice tone="good">
            <span class="grow">{remark ?? t.learn.right}</span>
            <Stars count={stars} />
          </Notice>
        )}
      </div>
    </BoardLayout>
  );
}
