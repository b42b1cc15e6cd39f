import "./review.css";
import type { VNode } from "preact";
import { useEffect, useMemo, useRef } from "preact/hooks";
import type { GameNode } from "../../../game/tree.ts";
import { drillsFromReview } from "../../../review/drills.ts";
import type { Judgement, Review } from "../../../review/types.ts";
import { GRADE_MARKS } from "../../../review/wording.ts";
import type { Color, Move } from "../../../rules/types.ts";
import { MoveLine, moveNumberText } from "../../game-view/move-line.tsx";
import { t } from "../../i18n/locale.ts";
import { notation } from "../../i18n/moves.ts";
import { Button } from "../../ui/button.tsx";
import { Empty } from "../../ui/feedback.tsx";
import { TaskStatus } from "../../workers/task-status.tsx";
import { reasonText } from "./review-text.ts";
import { isReviewed, retryMistakes, startReview } from "./reviewer.ts";
import { ScoreGraph } from "./score-graph.tsx";
import type { Study } from "./study.ts";

const COUNTED = [
  ["inaccuracy", "inaccuracies"],
  ["mistake", "mistakes"],
  ["blunder", "blunders"],
] as const;

/** How much of the engine's line is shown as the better way. */
const BETTER_MOVES = 6;

function Side({ study, review, color }: { study: Study; review: Review; color: Color }): VNode {
  const summary = review[color];
  const drills = useMemo(() => drillsFromReview(review, 0, color).length, [review]);
  const name = study.game.tags[color === "red" ? "Red" : "Black"];
  return (
    <section class={`review-side ${color}`} aria-label={t.common.colors[color]}>
      <strong class="truncate">{name && name !== "?" ? name : t.common.colors[color]}</strong>
      <p>
        <span class="review-accuracy numeric">
          {summary.accuracy === undefined ? "–" : `${Math.round(summary.accuracy)}%`}
        </span>{" "}
        <span class="muted small">{t.analysis.accuracy}</span>
      </p>
      {COUNTED.map(([grade, key]) => (
        <p key={grade} class={`small ${summary[key] > 0 ? grade : "muted"}`}>
          {t.analysis.counts[grade](summary[key])}
        </p>
      ))}
      {drills > 0 && (
        <Button small icon="drills" onClick={() => retryMistakes(review, color)}>
          {t.analysis.retry(drills)}
        </Button>
      )}
    </section>
  );
}

/** Whether a line runs past the last move that was played, so that adding all of it would lengthen the game. */
function lengthensGame(from: GameNode, moves: readonly Move[]): boolean {
  let node = from;
  for (const move of moves) {
    if (node.children.length === 0) return true;
    if (node.children[0].move !== move) break;
    node = node.children[0];
  }
  return false;
}

interface MistakeProps {
  study: Study;
  node: GameNode;
  judgement: Judgement;
  open: boolean;
}

function Mistake({ study, node, judgement: { grade, reason, best }, open }: MistakeProps): VNode | null {
  const { game } = study;
  const { parent } = node;
  const item = useRef<HTMLLIElement>(null);
  useEffect(() => {
    if (open) item.current?.scrollIntoView({ block: "nearest" });
  }, [open]);
  if (!parent || !reason) return null;
  const punished = reason.line[0] === node.move;
  const lines = punished
    ? [
        { label: t.analysis.follows, moves: reason.line },
        { label: t.analysis.better, moves: best.slice(0, BETTER_MOVES) },
      ]
    : [{ label: t.analysis.better, moves: reason.line }];
  return (
    <li ref={item} class={open ? "open" : undefined}>
      <button type="button" class="review-sentence" aria-expanded={open} onClick={() => study.goTo(node)}>
        <strong class={grade}>
          {moveNumberText(game.turnOf(node))} {game.nameOf(node, notation.value)}
          {GRADE_MARKS[grade]}
        </strong>{" "}
        {reasonText(study, node)}
      </button>
      {open &&
        lines.map(({ label, moves }) => (
          <p key={label} class="review-line small">
            <span class="muted">{label}</span>{" "}
            <MoveLine
              position={game.positionAt(parent)}
              moves={moves}
              onChoose={(index) =>
                study.enterLine(
                  parent,
                  lengthensGame(parent, moves) ? moves.slice(0, index + 1) : moves,
                  index,
                )
              }
            />
          </p>
        ))}
    </li>
  );
}

/** The mistake that is on the board, or whose line is being followed. */
function mistakeAt(study: Study): GameNode | undefined {
  const judged = study.judged.value;
  let node = study.cursor.value;
  if (judged.has(node)) return node;
  while (node.parent?.parent && !judged.has(node.parent)) node = node.parent;
  const played = node.parent?.children.find((sibling) => judged.has(sibling));
  return played && judged.get(played)?.best[0] === node.move ? played : node.parent;
}

export function ReviewPanel({ study }: { study: Study }): VNode {
  const review = study.review.value;
  const judged = study.judged.value;
  const { running, progress } = study.reviewing;
  if (running.value) {
    return (
      <div class="section">
        <TaskStatus
          task={study.reviewing}
          label={`${t.analysis.reviewing} ${Math.round(100 * (progress.value ?? 0))}%`}
        />
      </div>
    );
  }
  const start = (
    <Button
      kind="primary"
      icon="analysis"
      disabled={study.game.root.children.length === 0}
      onClick={() => startReview(study)}
    >
      {review ? t.analysis.reviewAgain : t.analysis.review}
    </Button>
  );
  if (!review || judged.size === 0) {
    return (
      <div class="empty">
        <p>{t.analysis.reviewPitch}</p>
        {start}
      </div>
    );
  }
  const mistakes = [...judged].filter(([, { reason }]) => reason);
  const open = mistakeAt(study);
  return (
    <div class="scroll review">
      {!isReviewed(study) && (
        <div class="section stack small">
          {t.analysis.reviewStale}
          {start}
        </div>
      )}
      <ScoreGraph study={study} review={review} />
      <div class="review-sides">
        <Side study={study} review={review} color="red" />
        <Side study={study} review={review} color="black" />
      </div>
      {mistakes.length === 0 && <Empty icon="check">{t.analysis.noMistakes}</Empty>}
      <ol class="review-mistakes">
        {mistakes.map(([node, judgement]) => (
          <Mistake key={node.id} study={study} node={node} judgement={judgement} open={node === open} />
        ))}
      </ol>
    </div>
  );
}
