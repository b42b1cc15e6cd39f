import type { VNode } from "preact";
import type { Outcome } from "../../../game/live.ts";
import type { Position } from "../../../rules/position.ts";
import { winFor } from "../../../rules/types.ts";
import type { Mark } from "../../board/types.ts";
import { evidenceAt } from "../../game-view/evidence.ts";
import { hintDrawing } from "../../game-view/hint.ts";
import { PositionBoard } from "../../game-view/position-board.tsx";
import { stepsOf, warnedPly } from "./cycle-moves.tsx";
import type { Session } from "./session.ts";

/** Each side's score, on its general. */
function resultMarks({ pieces }: Position, { result }: Outcome): Mark[] {
  return pieces
    .filter(({ role }) => role === "general")
    .map(({ square, color }): Mark => {
      if (result === "1/2-1/2") return { square, tone: "info", label: "½" };
      return result === winFor(color)
        ? { square, tone: "good", label: "1" }
        : { square, tone: "bad", label: "0" };
    });
}

/** The position that is shown, with a hint, a warning or the referee's evidence drawn on it. */
export function GameBoard({ session, shown }: { session: Session; shown: Position }): VNode {
  const { live, orientation } = session.sitting;
  const viewed = session.viewed.value;
  const risk = session.live.warning;
  const node = viewed ?? live.game.cursor;
  if (risk) {
    const { cycle } = risk.verdict;
    const ply = warnedPly(live.game, risk);
    const { after, labelled } = stepsOf(live.game, cycle)[ply - cycle.startPly - 1];
    return (
      <PositionBoard
        position={after}
        orientation={orientation}
        lastMove={labelled.move}
        {...evidenceAt(cycle, ply)}
      />
    );
  }
  const { outcome } = live;
  const { marks, arrows } = evidenceAt(outcome?.cycle, node.ply);
  const hint = viewed ? undefined : session.hint.value;
  const drawn = typeof hint === "object" ? hintDrawing(hint) : { marks, arrows };
  return (
    <PositionBoard
      position={shown}
      orientation={orientation}
      lastMove={node.move || undefined}
      marks={outcome && !viewed ? [...marks, ...resultMarks(shown, outcome)] : drawn.marks}
      arrows={drawn.arrows}
      onMove={
        !viewed && session.awaitsPerson
          ? (move) => session.act((live, nowMs) => live.propose(move, nowMs))
          : undefined
      }
    />
  );
}
