import type { VNode } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Solution } from "../../../queens/board.ts";
import { formatSolution } from "../../../queens/text.ts";
import { figure, t } from "../../i18n/locale.ts";
import type { Playback } from "../../playback/playback.ts";
import { Button } from "../../ui/button.tsx";
import { Empty } from "../../ui/feedback.tsx";
import { Switch } from "../../ui/inputs.tsx";
import { toast } from "../../ui/toast.tsx";
import { VirtualList } from "../../ui/virtual-list.tsx";
import { TaskStatus } from "../../workers/task-status.tsx";
import type { Exploration } from "./exploration.ts";

function Thumbnail({ solution }: { solution: Solution }): VNode {
  const squares = Array.from(solution, (column, row) => `M${column} ${row}h1v1h-1z`);
  return (
    <svg viewBox={`0 0 ${solution.length} ${solution.length}`} aria-hidden="true">
      <path d={squares.join("")} />
    </svg>
  );
}

function JumpField({ onJump }: { onJump(index: number): void }): VNode {
  const [text, setText] = useState("");
  const submit = (event: Event): void => {
    event.preventDefault();
    const digits = text.normalize("NFKC").replace(/[\s,]/g, "");
    if (/^0*[1-9]\d{0,14}$/.test(digits)) onJump(Number(digits) - 1);
    else toast(t.queens.badNumber);
  };
  return (
    <form class="queens-jump grow" onSubmit={submit}>
      <input
        class="input grow"
        inputMode="numeric"
        aria-label={t.queens.jump}
        placeholder={t.queens.jump}
        value={text}
        onInput={(event) => setText(event.currentTarget.value)}
      />
      <button type="submit" class="button">
        {t.queens.go}
      </button>
    </form>
  );
}

interface SolutionsTabProps {
  exploration: Exploration;
  playback: Playback;
  unique: boolean;
  /** Absent while squares are set by hand, which a rotation would move. */
  onUnique?(unique: boolean): void;
}

export function SolutionsTab({ exploration, playback, unique, onUnique }: SolutionsTabProps): VNode {
  const { store, listing, foundAll, found, shown } = exploration;
  const length = found.value > 0 ? store.length(unique) : 0;
  const listed = shown.value?.listed?.unique === unique ? shown.value.listed : undefined;
  // On a phone the list begins below the fold, and comes up when it is asked for.
  const tools = useRef<HTMLDivElement>(null);
  const [requests, setRequests] = useState(0);
  useLayoutEffect(() => {
    if (requests > 0) tools.current?.nextElementSibling?.scrollIntoView({ block: "nearest" });
  }, [requests, length > 0, listing.running.value]);
  const findAll = (): void => {
    setRequests(requests + 1);
    void exploration.listUpTo();
  };
  const jump = async (index: number): Promise<void> => {
    setRequests(requests + 1);
    playback.pause();
    if (!(await exploration.jumpTo(index, unique))) toast(t.queens.noSuchSolution(index + 1));
  };
  const row = (index: number): VNode => (
    <button type="button" aria-current={index === listed?.index} onClick={() => jump(index)}>
      <Thumbnail solution={store.at(index, unique)} />
      <span class="muted small" style={{ minWidth: `${figure(length).length}ch` }}>
        {figure(index + 1)}
      </span>
      <span class="truncate">{formatSolution(store.at(index, unique))}</span>
    </button>
  );
  const summary = foundAll.value
    ? t.queens.foundAll(length)
    : store.isFull
      ? t.queens.foundMost(length)
      : t.queens.foundSoFar(length);
  return (
    <>
      <div ref={tools} class="section queens-list-tools">
        <div class="row">
          <JumpField onJump={jump} />
          <Button disabled={foundAll.value || store.isFull || listing.running.value} onClick={findAll}>
            {t.queens.findAll}
          </Button>
        </div>
        <TaskStatus task={listing} label={summary} />
        {!listing.running.value && (
          <div class="row small">
            <span class="grow muted numeric queens-summary">{summary}</span>
            {onUnique && <Switch label={t.queens.unique} checked={unique} onChange={onUnique} />}
          </div>
        )}
      </div>
      {length === 0 ? (
        <Empty icon="queens">{foundAll.value ? t.queens.none : t.queens.noneYet}</Empty>
      ) : (
        <VirtualList
          class="queens-list"
          rowHeight={36}
          key={unique}
          label={t.queens.tabs.solutions}
          length={length}
          reveal={listed}
          row={row}
        />
      )}
    </>
  );
}
