import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { formatFen } from "../../../notation/fen.ts";
import type { Repertoire } from "../../../openings/repertoire.ts";
import type { Color } from "../../../rules/types.ts";
import { OpeningName } from "../../explorer/opening-name.tsx";
import { loadDue, loadPreparation } from "../../explorer/repertoires.ts";
import { MoveLine } from "../../game-view/move-line.tsx";
import { PositionBoard } from "../../game-view/position-board.tsx";
import { t } from "../../i18n/locale.ts";
import { moveName } from "../../i18n/moves.ts";
import { when } from "../../i18n/when.ts";
import { gameLink } from "../../routes/links.ts";
import { href } from "../../routes/router.ts";
import { useStored } from "../../storage/use-stored.ts";
import { Button } from "../../ui/button.tsx";
import { Empty, Notice } from "../../ui/feedback.tsx";
import { Icon } from "../../ui/icon.tsx";
import { useKeys } from "../../ui/keys.ts";
import { BoardLayout, Page } from "../../ui/layout.tsx";
import { onceATap } from "../../ui/second-tap.ts";
import { type Line, Training } from "./training.ts";

function NextDue({ repertoire }: { repertoire: Repertoire }): VNode {
  const { nextMs } = useStored("due", () => loadDue(repertoire)) ?? {};
  return <>{nextMs !== undefined && t.drills.nextDue(when(nextMs))}</>;
}

function Prompt({ training, line }: { training: Training; line: Line }): VNode {
  const { repertoire, rehearsal } = training;
  const { position, phase, shown, wrong, right } = line;
  if (shown === "move") {
    const names = repertoire.movesAt(position).map(({ move }) => moveName(position, move));
    return (
      <Notice tone={wrong ? "bad" : "info"}>
        {wrong && t.openings.notPrepared(moveName(position, wrong))}{" "}
        {t.openings.playPrepared(names.join(", "))}
      </Notice>
    );
  }
  const praise = right && t.openings.right(moveName(right.position, right.move));
  return (
    <Notice tone={right ? "good" : "info"}>
      <span>
        {praise} {phase === "asking" && t.openings.yourMove}
        {phase === "playing" && !right && t.openings.leadingIn}
        {phase === "over" && (rehearsal.left > 0 ? t.openings.lineDone : t.openings.allDone)}{" "}
        {rehearsal.left === 0 && <NextDue repertoire={repertoire} />}
      </span>
    </Notice>
  );
}

function LineBoard({ training, line }: { training: Training; line: Line }): VNode {
  const { repertoire, rehearsal } = training;
  const { start, moves, position, phase, shown, right } = line;
  const prepared = repertoire.movesAt(position);
  const finished = rehearsal.left === 0;
  useKeys({ h: () => training.hint(), n: () => training.nextLine() });
  const board = (
    <PositionBoard
      position={position}
      orientation={repertoire.color}
      lastMove={moves.at(-1)}
      marks={shown === "piece" ? [{ square: prepared[0].move.slice(0, 2), tone: "good" }] : []}
      arrows={shown === "move" ? prepared.map(({ move }) => ({ move, tone: "good" })) : []}
      onMove={phase === "asking" ? (move) => training.answer(move) : undefined}
    />
  );
  const controls = (
    <>
      <Button
        icon="hint"
        disabled={phase !== "asking" || shown === "move"}
        onClick={onceATap(() => training.hint())}
      >
        {shown ? t.drills.solution : t.drills.hint}
      </Button>
      {finished ? (
        <a class="button primary" href={href("openings")}>
          {t.openings.finish}
        </a>
      ) : (
        <Button kind="primary" disabled={phase !== "over"} onClick={() => training.nextLine()}>
          {t.openings.nextLine}
        </Button>
      )}
    </>
  );
  const view = { at: formatFen(position), flip: repertoire.color === "black" };
  return (
    <BoardLayout board={board} controls={controls} prompting>
      <div class="section openings-heading">
        <a class="grow" href={href("openings")}>
          <Icon name="previous" />
          <span class="truncate">{t.openings.mine[repertoire.color]}</span>
        </a>
        <span class="muted small numeric">{t.openings.left(rehearsal.left)}</span>
      </div>
      <div class="section stack openings-task" data-phase={phase}>
        <Prompt training={training} line={line} />
        {right?.comment && <p class="openings-note">{right.comment}</p>}
        <MoveLine position={start} moves={moves} />
        <OpeningName fen={formatFen(start)} moves={moves} />
        {phase === "over" && (
          <a href={gameLink(repertoire.treeOf(position) ?? "", view)}>{t.openings.openTree}</a>
        )}
      </div>
    </BoardLayout>
  );
}

/** Asks for the moves of a repertoire that are due, or for `all` of them. */
export function Trainer({ color, all }: { color: Color; all: boolean }): VNode | null {
  const [training, setTraining] = useState<Training>();
  useEffect(() => {
    const begun = loadPreparation(color).then(async ({ repertoire }) => {
      const keys = all ? repertoire.questions() : (await loadDue(repertoire)).due;
      return new Training(repertoire, keys);
    });
    void begun.then(setTraining);
    return () => void begun.then((each) => each.stop());
  }, []);
  if (!training) return null;
  const line = training.line.value;
  if (line) return <LineBoard training={training} line={line} />;
  return (
    <Page narrow>
      <div class="card">
        <Empty icon="check">
          <p>
            {t.openings.nothingDue} <NextDue repertoire={training.repertoire} />
          </p>
          <a class="button" href={href("openings")}>
            {t.openings.repertoire}
          </a>
        </Empty>
      </div>
    </Page>
  );
}
