import type { VNode } from "preact";
import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import { MAX_TRACE_NODES } from "../../../lab/trace.ts";
import { type SearchView, viewAt } from "../../../lab/view.ts";
import { formatFen } from "../../../notation/fen.ts";
import type { Position } from "../../../rules/position.ts";
import type { Move } from "../../../rules/types.ts";
import type { Arrow } from "../../board/types.ts";
import { PositionBoard } from "../../game-view/position-board.tsx";
import { Caption } from "../../playback/caption.tsx";
import { PlaybackControls, speedSetting, usePlayback } from "../../playback/controls.tsx";
import { href, navigate, type ScreenProps } from "../../routes/router.ts";
import { Trail, useResumed } from "../../settings/tab.ts";
import { Button, IconButton } from "../../ui/button.tsx";
import { Notice } from "../../ui/feedback.tsx";
import { Tabs } from "../../ui/inputs.tsx";
import { useKeys } from "../../ui/keys.ts";
import { BoardLayout, Page } from "../../ui/layout.tsx";
import { TaskStatus } from "../../workers/task-status.tsx";
import {
  type Experiment,
  experimentParams,
  readExperiment,
  readPosition,
  showExperiment,
} from "./address.ts";
import { EXAMPLES } from "./examples.ts";
import { PositionTab } from "./position-tab.tsx";
import { Ladder, Replay } from "./replay.ts";
import { SavingsTab } from "./savings-tab.tsx";
import { explainStep } from "./story.ts";
import { SwitchesTab } from "./switches-tab.tsx";
import { Tree } from "./tree.tsx";
import "./lab.css";
import { t } from "../../i18n/locale.ts";

const TABS = ["tree", "switches", "savings", "position"] as const;
const speed = speedSetting("lab.speed", 2);
const trail = new Trail("lab");

/** The tabs, the caption, three levels of the tree, the scrubber and the controls. */
const TREE_ROOM = 336;

/** The move being tried on the way down, and the move that decided the value on the way up. */
function arrowsFor({ levels, result }: SearchView): Arrow[] {
  const decisive = result && levels[levels.length - 1].best;
  if (decisive) return [{ move: decisive.move, tone: result.outcome === "cutoff" ? "bad" : "good" }];
  const tried = levels.at(-2)?.current;
  return tried ? [{ move: tried.move, weight: 0.6 }] : [];
}

/** Stands in for the tree until there is a recording. */
function Pending({ replay, onRetry }: { replay: Replay; onRetry(): void }): VNode {
  const idle = !replay.task.running.value && !replay.tooLarge.value;
  return (
    <div class="section stack">
      <TaskStatus task={replay.task} label={t.lab.searching} />
      {replay.tooLarge.value && <Notice tone="warn">{t.lab.tooLarge(MAX_TRACE_NODES)}</Notice>}
      {idle && <Button onClick={onRetry}>{t.lab.search}</Button>}
    </div>
  );
}

function Lab({ experiment, root }: { experiment: Experiment; root: Position }): VNode {
  const { fen, depth, on } = experiment;
  const replay = useMemo(() => new Replay(), [experiment]);
  const ladder = useMemo(() => new Ladder(), [fen, depth]);
  useLayoutEffect(() => {
    replay.record(experiment);
    return () => replay.task.cancel();
  }, [replay]);
  useLayoutEffect(() => trail.visit(fen), [fen]);
  const playback = usePlayback(replay, speed);
  const [tab, setTab] = useState<(typeof TABS)[number]>("tree");
  const [flipped, setFlipped] = useState(false);
  const flip = (): void => setFlipped(!flipped);
  const goTo = (step: number): void => {
    playback.pause();
    replay.goTo(step);
  };
  const play = (move: Move): void => {
    // The address is made whole first, or Back would lead to one that means "as last time".
    showExperiment(experiment);
    navigate("lab", experimentParams({ ...experiment, fen: formatFen(root.play(move)) }));
  };
  const undo = (): void => showExperiment({ ...experiment, fen: trail.back() ?? fen });
  useKeys({ f: flip, "Mod+z": undo, End: () => goTo(replay.lastStep) });

  const trace = replay.trace.value;
  const view = trace && viewAt(trace, root, replay.step.value);
  const position = view?.levels.at(-1)?.position ?? root;
  const movable = position === root && playback.mode.value === "paused";
  return (
    <BoardLayout
      room={TREE_ROOM}
      board={
        <PositionBoard
          position={position}
          orientation={flipped ? "black" : "red"}
          lastMove={view?.levels.at(-2)?.current?.move}
          arrows={view && arrowsFor(view)}
          onMove={movable ? play : undefined}
        />
      }
      controls={
        <>
          <PlaybackControls
            playback={playback}
            speed={speed}
            seekLabel={on.includes("alphaBeta") || on.includes("table") ? t.lab.nextCutoff : t.lab.toEnd}
          />
          <IconButton icon="undo" label={t.lab.previousPosition} disabled={!trail.canGoBack} onClick={undo} />
          <IconButton icon="flip" label={t.common.flip} onClick={flip} />
        </>
      }
    >
      <Tabs
        label={t.lab.panel}
        value={tab}
        options={TABS.map((name) => [name, t.lab.tabs[name]])}
        onChange={setTab}
      />
      {tab === "tree" && !view && <Pending replay={replay} onRetry={() => replay.record(experiment)} />}
      {tab === "tree" && view && (
        <>
          <div class="lab-head">
            <Caption {...explainStep(view, depth)} playback={playback} />
          </div>
          <Tree view={view} showWindow={on.includes("alphaBeta")} onStep={goTo} />
          <div class="lab-scrubber">
            <input
              type="range"
              aria-label={t.lab.scrubber}
              max={replay.lastStep}
              value={replay.step.value}
              onInput={(event) => goTo(event.currentTarget.valueAsNumber)}
            />
            <span class="muted small numeric">{t.lab.visited(view.visited, trace.recording.nodes)}</span>
          </div>
        </>
      )}
      {tab === "switches" && <SwitchesTab experiment={experiment} />}
      {tab === "savings" && (
        <SavingsTab experiment={experiment} ladder={ladder} own={trace?.recording.nodes} />
      )}
      {tab === "position" && <PositionTab experiment={experiment} />}
    </BoardLayout>
  );
}

export function Screen({ params }: ScreenProps): VNode {
  const resumed = useResumed("lab", params);
  const experiment = useMemo(() => readExperiment(resumed), [resumed]);
  const { position, fault = "" } = useMemo(() => readPosition(experiment.fen), [experiment.fen]);
  if (position) return <Lab experiment={experiment} root={position} />;
  return (
    <Page narrow>
      <Notice tone="bad">{t.lab.badFen(fault)}</Notice>
      <div class="row">
        <a class="button" href={href("lab", { fen: EXAMPLES.skirmish })}>
          {t.lab.useExample}
        </a>
      </div>
    </Page>
  );
}
