import type { VNode } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import { type Cell, sameCell } from "../../../queens/board.ts";
import { formatSolution } from "../../../queens/text.ts";
import { figure, t } from "../../i18n/locale.ts";
import { Caption } from "../../playback/caption.tsx";
import { PlaybackControls, speedSetting, usePlayback } from "../../playback/controls.tsx";
import { Tabs } from "../../ui/inputs.tsx";
import { BoardLayout } from "../../ui/layout.tsx";
import { Menu } from "../../ui/menu.tsx";
import type { Task } from "../../workers/task.ts";
import { TaskStatus } from "../../workers/task-status.tsx";
import { type Puzzle, showPuzzle } from "./address.ts";
import { QueensBoard } from "./board.tsx";
import { CountTab } from "./count-tab.tsx";
import { Counter } from "./counter.ts";
import { Exploration } from "./exploration.ts";
import { applyTool, HandTab, type Tool } from "./hand-tab.tsx";
import { filmItem, stillItems, textItem } from "./save.ts";
import { SizePicker } from "./size-picker.tsx";
import { SolutionsTab } from "./solutions-tab.tsx";
import { tellStory } from "./story.ts";

const TABS = ["solutions", "hand", "count"] as const;
const speed = speedSetting("queens.speed", 4);

/** The tools of the list, four of its rows and the controls. */
const LIST_ROOM = 296;

/** A board small enough to search. */
export function SearchView({ puzzle, saving }: { puzzle: Puzzle; saving: Task }): VNode {
  const { size } = puzzle;
  const exploration = useMemo(() => new Exploration(puzzle), [puzzle]);
  const counter = useMemo(() => new Counter(size), [size]);
  useEffect(() => () => exploration.close(), [exploration]);
  useEffect(() => () => counter.task.cancel(), [counter]);
  const playback = usePlayback(exploration, speed);
  const [tab, setTab] = useState<(typeof TABS)[number]>("solutions");
  const [tool, setTool] = useState<Tool>("placed");
  const [wantsUnique, setUnique] = useState(false);
  const constrained = puzzle.placed.length + puzzle.blocked.length > 0;
  const unique = wantsUnique && !constrained;

  // A question about a square holds for one step only.
  const step = exploration.step.value;
  const [pointed, setPointed] = useState<{ cell: Cell; step: unknown }>();
  const asked = pointed?.step === step && playback.mode.value === "paused" ? pointed.cell : undefined;
  const point = (cell: Cell | undefined): void => {
    if (!cell || !asked || !sameCell(cell, asked)) setPointed(cell && { cell, step });
  };
  const { scene, ...caption } = tellStory(exploration, asked);

  const listed = exploration.found.value > 0 ? exploration.store.length(unique) : 0;
  function* lines(): Generator<string> {
    for (let i = 0; i < listed; i++) yield `${formatSolution(exploration.store.at(i, unique))}\n`;
  }
  const saveItems = [
    ...stillItems(saving, scene),
    filmItem(saving, puzzle),
    textItem(saving, t.queens.saveList(listed), size, listed > 0 ? lines : undefined),
  ];
  const complete = (): void => {
    playback.pause();
    exploration.restart();
    exploration.complete();
  };

  return (
    <BoardLayout
      aspect={1}
      room={LIST_ROOM}
      board={
        <QueensBoard
          scene={scene}
          onPoint={point}
          onPress={tab === "hand" ? (cell) => showPuzzle(applyTool(puzzle, tool, cell)) : point}
        />
      }
      controls={
        <>
          <PlaybackControls playback={playback} speed={speed} seekLabel={t.queens.nextSolution} />
          <Menu icon="download" label={t.queens.save} items={saveItems} />
        </>
      }
    >
      <div class="section queens-head">
        <div class="queens-figures">
          <SizePicker size={size} />
          <dl>
            {(["placements", "backtracks", "solutions"] as const).map((name) => (
              <div key={name}>
                <dt>{t.queens.counters[name]}</dt>
                <dd data-counter={name}>{figure(step[name])}</dd>
              </div>
            ))}
          </dl>
        </div>
        <Caption {...caption} playback={playback} />
        <TaskStatus task={saving} label={t.queens.saving} />
      </div>
      <Tabs
        label={t.queens.panel}
        value={tab}
        options={TABS.map((name) => [name, t.queens.tabs[name]])}
        onChange={setTab}
      />
      {tab === "solutions" && (
        <SolutionsTab
          exploration={exploration}
          playback={playback}
          unique={unique}
          onUnique={constrained ? undefined : setUnique}
        />
      )}
      {tab === "hand" && (
        <HandTab exploration={exploration} tool={tool} onTool={setTool} onComplete={complete} />
      )}
      {tab === "count" && <CountTab counter={counter} />}
    </BoardLayout>
  );
}
