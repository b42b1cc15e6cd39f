import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import { type Cell, cellsOf } from "../../../queens/board.ts";
import { constructSolution } from "../../../queens/construct.ts";
import { MAX_PICTURE_SIZE, MAX_SEARCH_SIZE } from "../../../queens/limits.ts";
import type { Scene } from "../../../queens/scene.ts";
import { formatSolution, solutionPieces } from "../../../queens/text.ts";
import { t } from "../../i18n/locale.ts";
import { Notice } from "../../ui/feedback.tsx";
import { BoardLayout } from "../../ui/layout.tsx";
import { Menu } from "../../ui/menu.tsx";
import type { Task } from "../../workers/task.ts";
import { TaskStatus } from "../../workers/task-status.tsx";
import { QueensBoard } from "./board.tsx";
import { stillItems, textItem } from "./save.ts";
import { SizePicker } from "./size-picker.tsx";

const OVERVIEW_SIZE = 250;
const PREVIEW_ROWS = 100;

/** The board from afar, where each square stands for many. */
function overview(solution: Uint32Array): Scene {
  const scale = solution.length / OVERVIEW_SIZE;
  const queens = Array.from({ length: OVERVIEW_SIZE }, (_, row): Cell => {
    return [row, Math.floor(solution[Math.floor(row * scale)] / scale)];
  });
  return { size: OVERVIEW_SIZE, queens };
}

/** A board too large to search, with a solution that is built by formula. */
export function LargeView({ size, saving }: { size: number; saving: Task }): VNode {
  const solution = useMemo(() => constructSolution(size) ?? new Uint32Array(), [size]);
  const exact = size <= MAX_PICTURE_SIZE ? { size, queens: cellsOf(solution) } : undefined;
  function* text(): Generator<string> {
    yield* solutionPieces(solution, "columns");
    yield "\n";
  }
  const saveItems = [...stillItems(saving, exact), textItem(saving, t.queens.saveSolution, size, text)];
  return (
    <BoardLayout aspect={1} board={<QueensBoard scene={exact ?? overview(solution)} />}>
      <div class="section stack">
        <div class="queens-figures">
          <SizePicker size={size} />
          <Menu showLabel icon="download" label={t.queens.save} items={saveItems} />
        </div>
        <TaskStatus task={saving} label={t.queens.saving} />
        <Notice>
          {t.queens.constructed(MAX_SEARCH_SIZE)} {!exact && t.queens.overview}
        </Notice>
        <div class="field">
          <span class="field-label">{t.queens.columns}</span>
          <code>
            {formatSolution(solution.subarray(0, PREVIEW_ROWS))}
            {size > PREVIEW_ROWS && " …"}
          </code>
        </div>
      </div>
    </BoardLayout>
  );
}
