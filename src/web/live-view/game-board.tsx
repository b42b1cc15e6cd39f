import type { VNode } from "preact";
import type { Outcome } from "../../game/live.ts";
import type { Position } from "../../rules/position.ts";
import { type Move, winFor } from "../../rules/types.ts";
import type { Mark } from "../board/types.ts";
import { evidenceAt } from "../game-view/evidence.ts";
import { type GivenHint, hintDrawing } from "../game-view/hint.ts";
import { PositionBoard } from "../game-view/position-board.tsx";
import { stepsOf, warnedPly } from "./cycle-moves.tsx";
import type { LiveView } from "./view.ts";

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

interface GameBoardProps {
  session: LiveView;
  shown: Position;
  hint?: GivenHint;
  /** A move that has been made here, and that the referee has yet to confirm. */
  unconfirmed?: Move;
}

/** The position that is shown, with a hint, a warning or the referee's evidence drawn on it. */
export function GameBoard({ session, shown, hint, unconfirmed }: GameBoardProps): VNode {
  const { live, orientation } = session;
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
  const ahead = viewed ? undefined : unconfirmed;
  const drawn = hint && !viewed ? hintDrawing(hint) : { marks, arrows };
  return (
    <PositionBoard
      position={ahead ? shown.play(ahead) : shown}
      orientation={orientation}
      lastMove={ahead ?? (node.move || undefined)}
      marks={outcome && !viewed ? [...marks, ...resultMarks(shown, outcome)] : drawn.marks}
      arrows={drawn.arrows}
      onMove={!viewed && session.awaitsPerson ? (move) => session.propose(move) : undefined}
    />
  );
}
