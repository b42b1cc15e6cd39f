import type { VNode } from "preact";
import { type Cell, sameCell } from "../../../queens/board.ts";
import { t } from "../../i18n/locale.ts";
import { Button } from "../../ui/button.tsx";
import { Segmented } from "../../ui/inputs.tsx";
import { TaskStatus } from "../../workers/task-status.tsx";
import { type Puzzle, showPuzzle } from "./address.ts";
import type { Exploration } from "./exploration.ts";

export type Tool = "placed" | "blocked";

/** Sets a square with the tool, or clears it if the tool has set it already. */
export function applyTool(puzzle: Puzzle, tool: Tool, cell: Cell): Puzzle {
  const without = (cells: readonly Cell[]): Cell[] => cells.filter((other) => !sameCell(other, cell));
  const cleared = { size: puzzle.size, placed: without(puzzle.placed), blocked: without(puzzle.blocked) };
  if (cleared[tool].length === puzzle[tool].length) cleared[tool].push(cell);
  return cleared;
}

interface HandTabProps {
  exploration: Exploration;
  tool: Tool;
  onTool(tool: Tool): void;
  onComplete(): void;
}

export function HandTab({ exploration, tool, onTool, onComplete }: HandTabProps): VNode {
  const { size, placed, blocked } = exploration.puzzle;
  const tools = (["placed", "blocked"] as const).map((name) => [name, t.queens.tools[name]] as const);
  return (
    <div class="section stack">
      <Segmented hideLabel label={t.queens.tool} value={tool} options={tools} onChange={onTool} />
      <div class="row">
        <Button kind="primary" icon="check" onClick={onComplete}>
          {t.queens.complete}
        </Button>
        <Button
          icon="trash"
          disabled={placed.length + blocked.length === 0}
          onClick={() => showPuzzle({ size })}
        >
          {t.queens.clear}
        </Button>
      </div>
      <TaskStatus task={exploration.completing} label={t.queens.completing} />
      <p class="muted small">{t.queens.handHelp}</p>
    </div>
  );
}
