import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { MAX_COUNT_SIZE } from "../../../queens/limits.ts";
import { figure, locale, t } from "../../i18n/locale.ts";
import { Button } from "../../ui/button.tsx";
import { Empty } from "../../ui/feedback.tsx";
import { Switch } from "../../ui/inputs.tsx";
import { TaskStatus } from "../../workers/task-status.tsx";
import type { Counter } from "./counter.ts";

const UNITS = [
  ["day", 86_400_000],
  ["hour", 3_600_000],
  ["minute", 60_000],
] as const;

function duration(ms: number): string {
  const [unit, unitMs] = UNITS.find(([, length]) => ms >= 2 * length) ?? ["second", 1000];
  return (ms / unitMs).toLocaleString(locale.value, { style: "unit", unit, maximumSignificantDigits: 2 });
}

export function CountTab({ counter }: { counter: Counter }): VNode {
  const { size, task } = counter;
  const tally = counter.tally.value;
  const [unique, setUnique] = useState(tally?.unique ?? false);
  if (size > MAX_COUNT_SIZE) return <Empty icon="queens">{t.queens.tooLargeToCount(MAX_COUNT_SIZE)}</Empty>;
  const share = task.progress.value;
  const label =
    tally && share
      ? t.queens.countProgress(tally.total, duration((tally.elapsedMs * (1 - share)) / share))
      : t.queens.counting;
  return (
    <div class="section stack">
      <div class="row">
        <div class="grow">
          <Button
            kind="primary"
            icon="bolt"
            disabled={task.running.value}
            onClick={() => counter.start(unique)}
          >
            {t.queens.count}
          </Button>
        </div>
        <Switch label={t.queens.unique} checked={unique} onChange={setUnique} />
      </div>
      <TaskStatus task={task} label={label} />
      <div role="status">
        {tally?.finished && (
          <>
            <p class="queens-total numeric">{figure(tally.total)}</p>
            <p class="muted small">{t.queens.counted(size, tally.unique, duration(tally.elapsedMs))}</p>
          </>
        )}
      </div>
      <p class="muted small">{t.queens.countHelp}</p>
    </div>
  );
}
