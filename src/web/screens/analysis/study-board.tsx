import type { VNode } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { winningChance } from "../../../engine/score.ts";
import { endOfLine } from "../../../game/tree.ts";
import type { Grade } from "../../../review/types.ts";
import { GRADE_MARKS } from "../../../review/wording.ts";
import type { Arrow, Mark } from "../../board/types.ts";
import { evidenceAt } from "../../game-view/evidence.ts";
import { reportMove } from "../../game-view/move-feedback.ts";
import { PositionBoard } from "../../game-view/position-board.tsx";
import { rulesFor } from "../../settings/settings.ts";
import type { Tone } from "../../ui/feedback.tsx";
import { arrowsOn, type LiveEngine, type Thinking } from "./live-engine.ts";
import type { Study } from "./study.ts";

const TONES: Partial<Record<Grade, Tone>> = { inaccuracy: "info", mistake: "warn", blunder: "bad" };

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
  const previous = useRef(node);
  useEffect(() => {
    if (node.parent && node !== previous.current) reportMove(study.game.positionAt(node.parent), node.move);
    previous.current = node;
  }, [node]);

  const thinking = engine.current(study);
  const preview = study.preview.value;
  const { grade, best } = study.judged.value.get(node) ?? {};
  const tone = grade && TONES[grade];
  const marks: Mark[] = tone ? [{ square: node.move.slice(2), tone, label: GRADE_MARKS[grade] }] : [];
  // In a line that ends by a ruling on a repetition, each move shows its label and its threat.
  const { marks: blamed, arrows } = evidenceAt(
    study.game.verdictAt(endOfLine(node), rulesFor(study.game.tags))?.cycle,
    node.ply,
  );
  marks.push(...blamed);
  if (preview) arrows.push({ move: preview, tone: thinking?.threat ? "bad" : "info" });
  else if (arrowsOn.value) {
    if (thinking) arrows.push(...engineArrows(thinking));
    if (tone && best?.[0]) arrows.push({ move: best[0], tone: "good", weight: 0.7 });
  }
  return (
    <PositionBoard
      position={study.position.value}
      orientation={study.orientation.value}
      lastMove={node.move || undefined}
      marks={marks}
      arrows={arrows}
      onMove={(move) => study.change((game) => game.play(move))}
    />
  );
}
