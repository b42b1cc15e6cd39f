import type { VNode } from "preact";
import { t } from "../i18n/locale.ts";
import { Button } from "../ui/button.tsx";
import { Notice, Progress } from "../ui/feedback.tsx";
import type { Task } from "./task.ts";

/** A task's progress with a way to cancel it, or why it failed. */
export function TaskStatus({ task, label }: { task: Task; label: string }): VNode | null {
  if (task.failure.value) return <Notice tone="bad">{t.task.failed(task.failure.value)}</Notice>;
  if (!task.running.value) return null;
  return (
    <div class="row">
      <div class="grow field">
        <span class="field-label numeric">{label}</span>
        <Progress label={label} value={task.progress.value} />
      </div>
      <Button small onClick={() => task.cancel()}>
        {t.common.cancel}
      </Button>
    </div>
  );
}
