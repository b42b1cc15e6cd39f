import "./analysis.css";
import { signal } from "@preact/signals";
import type { VNode } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import { OpeningName } from "../../explorer/opening-name.tsx";
import { gameDetails, gameTitle } from "../../files/describe.ts";
import { PasteDialog } from "../../files/paste-dialog.tsx";
import { t } from "../../i18n/locale.ts";
import { route } from "../../routes/router.ts";
import { choiceSetting } from "../../settings/store.ts";
import { Dialog } from "../../ui/dialog.tsx";
import { Tabs } from "../../ui/inputs.tsx";
import { BoardLayout } from "../../ui/layout.tsx";
import { BookPanel } from "./book-panel.tsx";
import { Controls, type DialogName, EditBar } from "./controls.tsx";
import { CommentDialog, DetailsDialog } from "./edit-dialogs.tsx";
import { EndgameTab } from "./endgame-tab.tsx";
import { EnginePanel, Gauge } from "./engine-panel.tsx";
import { useGameProblems } from "./game-problems.tsx";
import { LiveEngine } from "./live-engine.ts";
import { MoveTree } from "./move-tree.tsx";
import { PenBar } from "./pen-bar.tsx";
import { RepertoireDialog } from "./preparation.tsx";
import { ResultNotice } from "./result-notice.tsx";
import { ReviewPanel } from "./review-panel.tsx";
import { isReviewed, startReview } from "./reviewer.ts";
import { ShareDialog } from "./share-dialog.tsx";
import type { Study } from "./study.ts";
import { StudyBoard } from "./study-board.tsx";

const TOOLS = ["book", "review", "endgame"] as const;

type Tab = "moves" | (typeof TOOLS)[number];

/** With room for three columns the moves are always in view, and the tools have a column of their own. */
const WIDE = matchMedia("(min-width: 1140px) and (min-height: 520px) and (orientation: landscape)");
const isWide = signal(WIDE.matches);
WIDE.addEventListener("change", () => (isWide.value = WIDE.matches));

const lastTool = choiceSetting("analysis.tool", TOOLS, "book");

function Heading({ study, onEdit }: { study: Study; onEdit(): void }): VNode {
  void study.revision.value;
  const game = { tags: study.game.tags, fen: study.fen };
  return (
    <button type="button" class="analysis-heading" title={t.analysis.details} onClick={onEdit}>
      <strong>{gameTitle(game)}</strong>
      <span class="muted small">{gameDetails(game)}</span>
    </button>
  );
}

function LineOpening({ study }: { study: Study }): VNode {
  void study.revision.value;
  return (
    <OpeningName fen={study.fen} moves={study.game.lineThrough(study.cursor.value).map(({ move }) => move)} />
  );
}

function Shortcuts({ onClose }: { onClose(): void }): VNode {
  return (
    <Dialog title={t.analysis.shortcuts} onClose={onClose}>
      <dl class="analysis-fields">
        {Object.entries(t.analysis.keys).flatMap(([keys, meaning]) => [
          <dt key={keys}>
            <kbd>{keys}</kbd>
          </dt>,
          <dd key={meaning}>{meaning}</dd>,
        ])}
      </dl>
    </Dialog>
  );
}

export function AnalysisBoard({ study, reviewAtOnce }: { study: Study; reviewAtOnce: boolean }): VNode {
  const engine = useMemo(() => new LiveEngine(), []);
  const [chosen, setChosen] = useState<Tab>(
    reviewAtOnce ? "review" : route.peek().params.has("book") ? "book" : "moves",
  );
  const [dialog, setDialog] = useState<DialogName>();
  useEffect(() => {
    if (reviewAtOnce && !isReviewed(study)) void startReview(study);
    const stop = engine.follow(study);
    return () => {
      stop();
      study.reviewing.cancel();
    };
  }, []);

  const wide = isWide.value;
  const tab = wide && chosen === "moves" ? lastTool.value : chosen;
  const choose = (next: Tab): void => {
    setChosen(next);
    if (next !== "moves") lastTool.value = next;
  };
  const problems = useGameProblems(study);
  const heading = <Heading study={study} onEdit={() => setDialog("details")} />;
  const moves = (
    <>
      {!problems.asking && problems.open}
      <MoveTree
        study={study}
        heading={
          <>
            {!wide && study.summary && heading}
            <LineOpening study={study} />
            {problems.made}
          </>
        }
      />
    </>
  );
  const names: readonly Tab[] = wide ? TOOLS : ["moves", ...TOOLS];
  const tools = (
    <>
      <Tabs
        label={t.analysis.tools}
        value={tab}
        options={names.map((name) => [name, t.analysis.tabs[name]])}
        onChange={choose}
      />
      {tab === "moves" && moves}
      {tab === "book" && <BookPanel study={study} />}
      {tab === "review" && <ReviewPanel study={study} />}
      {tab === "endgame" && <EndgameTab study={study} />}
    </>
  );
  const closing = { study, onClose: (): void => setDialog(undefined) };
  return (
    <>
      <BoardLayout
        board={<StudyBoard study={study} engine={engine} />}
        gauge={<Gauge study={study} engine={engine} />}
        above={
          wide && (
            <div class="analysis-side">
              {heading}
              {tools}
            </div>
          )
        }
        controls={<Controls study={study} wide={wide} onDialog={setDialog} />}
      >
        {study.pen.value && <PenBar study={study} />}
        {problems.asking && (wide || tab === "moves") && problems.open}
        {study.resultAt.value?.onMainLine === false && <ResultNotice study={study} />}
        <EnginePanel study={study} engine={engine} aside={!wide && (tab === "review" || tab === "book")} />
        {wide ? moves : tools}
        {wide && <EditBar study={study} onDialog={setDialog} />}
      </BoardLayout>
      {dialog === "comment" && <CommentDialog {...closing} />}
      {dialog === "details" && <DetailsDialog {...closing} />}
      {dialog === "share" && <ShareDialog {...closing} reviewed={isReviewed(study)} />}
      {dialog === "repertoire" && <RepertoireDialog {...closing} />}
      {dialog === "paste" && <PasteDialog onClose={closing.onClose} />}
      {dialog === "keys" && <Shortcuts onClose={closing.onClose} />}
    </>
  );
}
