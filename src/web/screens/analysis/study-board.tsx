import type { VNode } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { winningChance } from "../../../engine/score.ts";
import { splitComment, toggleDrawing } from "../../../game/drawings.ts";
import { endOfLine } from "../../../game/tree.ts";
import type { Arrow } from "../../board/types.ts";
import { evidenceAt } from "../../game-view/evidence.ts";
import { reportMove } from "../../game-view/move-feedback.ts";
import { PositionBoard } from "../../game-view/position-board.tsx";
import { rulesFor } from "../../settings/settings.ts";
import { arrowsOn, type LiveEngine, type Thinking } from "./live-engine.ts";
import { reviewArrows, reviewMarks } from "./review-drawing.ts";
import type { Study } from "./study.ts";

/** A move that gives away this much winning chance gets no arrow; the nearer the best, the bolder. */
const ARROWLESS_LOSS = 0.2;

function engineArrows({ lines, threat }: Thinking): Arrow[] {
  return lines.flatMap(({ moves: [move], score }, index): Arrow[] => {
    const loss = (winningChance(lines[0].score) - winningChance(score)) / ARROWLESS_LOSS;
    const weight = index === 0 ? 1 : 0.5 * (1 - Math.max(0, loss));
    return move && weight > 0 ? [{ move, tone: threat ? "bad" : "info", weight }] : [];
  });
}

/** The board, with the engine's arrows and the review's marks. */
export function StudyBoard({ study, engine }: { study: Study; engine: LiveEngine }): VNode {
  const node = study.cursor.value;
  void study.revision.value;
  const previous = useRef(node);
  useEffect(() => {
    if (node.parent && node !== previous.current) reportMove(study.game.positionAt(node.parent), node.move);
    previous.current = node;
  }, [node]);

  const thinking = engine.current(study);
  const preview = study.preview.value;
  const judgement = study.judged.value.get(node);
  const marks = judgement ? reviewMarks(judgement) : [];
  // In a line that ends by a ruling on a repetition, each move shows its label and its threat.
  const { marks: blamed, arrows } = evidenceAt(
    study.game.verdictAt(endOfLine(node), rulesFor(study.game.tags))?.cycle,
    node.ply,
  );
  marks.push(...blamed);
  if (preview) arrows.push({ move: preview, tone: thinking?.threat ? "bad" : "info" });
  else if (arrowsOn.value) {
    const reviewed = judgement ? reviewArrows(judgement) : [];
    const suggested = thinking ? engineArrows(thinking) : [];
    arrows.push(
      ...suggested.filter(({ move }) => !reviewed.some((arrow) => arrow.move === move)),
      ...reviewed,
    );
  }
  return (
    <PositionBoard
      position={study.position.value}
      orientation={study.orientation.value}
      lastMove={node.move || undefined}
      marks={marks}
      arrows={arrows}
      drawings={splitComment(node.comment).drawings}
      pen={study.pen.value}
      onDraw={(drawing) =>
        study.change((game) => game.setComment(node, toggleDrawing(node.comment, drawing)))
      }
      onMove={(move) => study.change((game) => game.play(move))}
    />
  );
}
