import type { VNode } from "preact";
import { t } from "../i18n/locale.ts";
import { Button } from "../ui/button.tsx";
import { TaskStatus } from "../workers/task-status.tsx";
import type { useTables } from "./use-tables.ts";

const megabytes = (bytes: number): number => Math.ceil(bytes / 1e6);

/** What stands in for a table until it is ready. */
export function TableStatus({ state, task, build }: ReturnType<typeof useTables>): VNode {
  return (
    <div class="stack">
      <TaskStatus task={task} label={t.endgames.building} />
      {state.kind === "too-large" && <p class="muted">{t.endgames.tooLarge}</p>}
      {state.kind === "offered" && (
        <>
          <p class="muted">
            {t.endgames.offer(megabytes(state.plan.memoryBytes), megabytes(state.plan.fileBytes))}
          </p>
          <div class="row">
            <Button kind="primary" onClick={build}>
              {t.endgames.build}
            </Button>
          </div>
        </>
      )}
    </div>
  );
}
