import type { VNode } from "preact";
import { useEffect, useMemo } from "preact/hooks";
import { MAX_SEARCH_SIZE, MAX_SOLVE_SIZE } from "../../../queens/limits.ts";
import type { ScreenProps } from "../../routes/router.ts";
import { useResumed } from "../../settings/tab.ts";
import { toast } from "../../ui/toast.tsx";
import { Task } from "../../workers/task.ts";
import { readPuzzle } from "./address.ts";
import { LargeView } from "./large-view.tsx";
import { SearchView } from "./search-view.tsx";
import "./queens.css";
import { t } from "../../i18n/locale.ts";

export function Screen({ params }: ScreenProps): VNode {
  const resumed = useResumed("queens", params);
  const puzzle = useMemo(() => readPuzzle(resumed), [resumed]);
  const saving = useMemo(() => new Task(), []);
  useEffect(() => {
    if (puzzle.fault)
      toast(puzzle.fault === "n" ? t.queens.badSize(MAX_SOLVE_SIZE) : t.queens.badSquares(puzzle.fault));
  }, [puzzle]);
  if (puzzle.size > MAX_SEARCH_SIZE) return <LargeView size={puzzle.size} saving={saving} />;
  return <SearchView puzzle={puzzle} saving={saving} />;
}
