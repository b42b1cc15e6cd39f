import "./review.css";
import type { VNode } from "preact";
import { useEffect, useMemo, useRef } from "preact/hooks";
import type { GameNode } from "../../../game/tree.ts";
import { motifTitle } from "../../../motifs/names.ts";
import { drillsFromReview } from "../../../review/drills.ts";
import { linesBehind } from "../../../review/evidence.ts";
import { turningPoints } from "../../../review/turning-points.ts";
import type { Judgement, Review } from "../../../review/types.ts";
import { describeSwing, markOf } from "../../../review/wording.ts";
import type { Color, Move } from "../../../rules/types.ts";
import { MoveLine, moveNumberText } from "../../game-view/move-line.tsx";
import { reviewWording } from "../../game-view/reasons.ts";
import { locale, t } from "../../i18n/locale.ts";
import { notation } from "../../i18n/moves.ts";
import { Button } from "../../ui/button.tsx";
import { Empty } from "../../ui/feedback.tsx";
import { Select } from "../../ui/inputs.tsx";
import { TaskStatus } from "../../workers/task-status.tsx";
import { analyst, analystChoices, chosenAnalyst } from "./analyst.ts";
import { OpeningReview } from "./preparation.tsx";
import { isRemarked, remarkOn } from "./review-text.ts";
import { isReviewed, retryMistakes, reviewsMainLine, startReview } from "./reviewer.ts";
import { ScoreGraph } from "./score-graph.tsx";
import type { Study } from "./study.ts";

const COUNTED = [
  ["inaccuracy", "inaccuracies"],
  ["mistake", "mistakes"],
  ["blunder", "blunders"],
] as const;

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

interface RemarkProps {
  study: Study;
  node: GameNode;
  judgement: Judgement;
}

function JudgedMove({ study: { game }, node, judgement }: RemarkProps): VNode {
  return (
    <strong class={judgement.merit ? "merit" : judgement.grade}>
      {moveNumberText(game.turnOf(node))} {game.nameOf(node, notation.value)}
      {markOf(judgement)}
    </strong>
  );
}

function TurningPoints({ study, review }: { study: Study; review: Review }): VNode | null {
  const nodes = [...study.judged.value.keys()];
  const points = turningPoints(review);
  if (points.length === 0) return null;
  return (
    <section class="review-turns" aria-label={t.analysis.turningPoints}>
      <h2 class="small muted">{t.analysis.turningPoints}</h2>
      {points.map((judgement) => {
        const node = nodes[judgement.ply - 1];
        return (
          <button key={node.id} type="button" class="review-turn" onClick={() => study.goTo(node)}>
            <JudgedMove study={study} node={node} judgement={judgement} />{" "}
            {describeSwing(judgement, reviewWording())}
          </button>
        );
      })}
    </section>
  );
}

function Remark({ study, node, judgement, open }: RemarkProps & { open: boolean }): VNode | null {
  const { game } = study;
  const { parent } = node;
  const item = useRef<HTMLLIElement>(null);
  useEffect(() => {
    if (!open) return;
    // Where the whole item does not fit, its sentence comes first.
    for (const part of [item.current, item.current?.firstElementChild])
      part?.scrollIntoView({ block: "nearest" });
  }, [open]);
  if (!parent) return null;
  const { follows, better } = linesBehind(judgement);
  const lines = [
    { label: t.analysis.follows, moves: follows ?? [] },
    { label: t.analysis.better, moves: better ?? [] },
  ].filter(({ moves }) => moves.length > 0);
  return (
    <li ref={item} class={open ? "open" : undefined}>
      <button type="button" class="review-sentence" aria-expanded={open} onClick={() => study.goTo(node)}>
        <JudgedMove study={study} node={node} judgement={judgement} /> {remarkOn(study, node)}
      </button>
      {open && Boolean(judgement.motifs?.length) && (
        <p class="review-motifs">
          {judgement.motifs?.map(({ name }, index) => (
            <span key={index} class="badge">
              {motifTitle(name, locale.value)}
            </span>
          ))}
        </p>
      )}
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

/** The reviewed move that is on the board, or whose line is being followed. */
function remarkedAt(study: Study): GameNode | undefined {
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
  const choices = analystChoices();
  const start = (
    <div class="review-start">
      {choices.length > 0 && (
        <Select
          hideLabel
          label={t.engines.reviewWith}
          value={analyst.value}
          options={choices}
          onChange={(name) => (chosenAnalyst.value = name)}
        />
      )}
      <Button
        kind="primary"
        icon="analysis"
        disabled={study.game.root.children.length === 0}
        onClick={() => startReview(study)}
      >
        {review ? t.analysis.reviewAgain : t.analysis.review}
      </Button>
    </div>
  );
  if (!review) {
    return (
      <div class="scroll">
        <div class="empty">
          <p>{t.analysis.reviewPitch}</p>
          {start}
        </div>
        <OpeningReview study={study} />
      </div>
    );
  }
  const stale = !isReviewed(study) && (
    <div class="section stack small">
      {t.analysis.reviewStale}
      {start}
    </div>
  );
  // Following a line past the last move lengthens the game, and leaves all that the review says true.
  if (stale && !reviewsMainLine(study)) return stale;
  const remarks = [...judged].filter(([, judgement]) => isRemarked(judgement));
  const open = remarkedAt(study);
  return (
    <div class="scroll review">
      {stale}
      <ScoreGraph study={study} review={review} />
      <TurningPoints study={study} review={review} />
      <OpeningReview study={study} />
      <div class="review-sides">
        <Side study={study} review={review} color="red" />
        <Side study={study} review={review} color="black" />
      </div>
      {!remarks.some(([, { reason }]) => reason) && <Empty icon="check">{t.analysis.noMistakes}</Empty>}
      <ol class="review-remarks">
        {remarks.map(([node, judgement]) => (
          <Remark key={node.id} study={study} node={node} judgement={judgement} open={node === open} />
        ))}
      </ol>
      {!stale && (review.engine || choices.length > 0) && (
        <div class="section stack small">
          <p class="muted">{t.engines.reviewedBy(review.engine ?? t.engines.own)}</p>
          {start}
        </div>
      )}
    </div>
  );
}
