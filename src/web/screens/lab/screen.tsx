import type { VNode } from "preact";
import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import { MAX_TRACE_NODES } from "../../../lab/trace.ts";
import { type SearchView, viewAt } from "../../../lab/view.ts";
import { formatFen } from "../../../notation/fen.ts";
import type { Position } from "../../../rules/position.ts";
import type { Arrow } from "../../board/types.ts";
import { PositionBoard } from "../../game-view/position-board.tsx";
import { Caption } from "../../playback/caption.tsx";
import { PlaybackControls, speedSetting, usePlayback } from "../../playback/controls.tsx";
import { href, type ScreenProps } from "../../routes/router.ts";
import { Button, IconButton } from "../../ui/button.tsx";
import { Notice } from "../../ui/feedback.tsx";
import { Tabs } from "../../ui/inputs.tsx";
import { useKeys } from "../../ui/keys.ts";
import { BoardLayout, Page } from "../../ui/layout.tsx";
import { TaskStatus } from "../../workers/task-status.tsx";
import { type Experiment, readExperiment, readPosition, showExperiment } from "./address.ts";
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
  const playback = usePlayback(replay, speed);
  const [tab, setTab] = useState<(typeof TABS)[number]>("tree");
  const [flipped, setFlipped] = useState(false);
  const flip = (): void => setFlipped(!flipped);
  const goTo = (step: number): void => {
    playback.pause();
    replay.goTo(step);
  };
  useKeys({ f: flip, End: () => goTo(replay.lastStep) });

  const trace = replay.trace.value;
  const view = trace && viewAt(trace, root, replay.step.value);
  const position = view?.levels.at(-1)?.position ?? root;
  const movable = position === root && playback.mode.value === "paused";
  return (
    <BoardLayout
      board={
        <PositionBoard
          position={position}
          orientation={flipped ? "black" : "red"}
          lastMove={view?.levels.at(-2)?.current?.move}
          arrows={view && arrowsFor(view)}
          onMove={
            movable ? (move) => showExperiment({ ...experiment, fen: formatFen(root.play(move)) }) : undefined
          }
        />
      }
      controls={
        <>
          <PlaybackControls
            playback={playback}
            speed={speed}
            seekLabel={on.includes("alphaBeta") || on.includes("table") ? t.lab.nextCutoff : t.lab.toEnd}
          />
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
  const experiment = useMemo(() => readExperiment(params), [String(params)]);
  const { position, fault = "" } = useMemo(() => readPosition(experiment.fen), [experiment.fen]);
  if (position) return <Lab experiment={experiment} root={position} />;
  return (
    <Page narrow>
      <Notice tone="bad">{t.lab.badFen(fault)}</Notice>
      <div class="row">
        <a class="button" href={href("lab")}>
          {t.lab.useExample}
        </a>
      </div>
    </Page>
  );
}
