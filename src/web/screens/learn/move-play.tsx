import type { VNode } from "preact";
import { useMemo, useState } from "preact/hooks";
import { type Mark as Marking, markMove, modelMove, refereeOf } from "../../../learn/lessons/marking.ts";
import { listed, type MoveTask } from "../../../learn/lessons/types.ts";
import { promptOf } from "../../../learn/lessons/wording.ts";
import type { Move } from "../../../rules/types.ts";
import type { Arrow, Mark } from "../../board/types.ts";
import { reportMove } from "../../game-view/move-feedback.ts";
import { PositionBoard } from "../../game-view/position-board.tsx";
import { Frame, type Sheet } from "./frame.tsx";
import { MOVE_MS, useAfter, useLeadIn } from "./pacing.ts";
import { describeFault, describePass, tacticRings, writtenMove } from "./remarks.ts";
import { starsFor } from "./standing.ts";

/** How long a wrong move stays on the board, with the arrow of Black's answer. */
const WRONG_MS = 1800;

interface State {
  /** The right moves so far, with Black's replies. */
  played: Move[];
  /** The move on the board that awaits its reply, is about to be taken back, or has passed the task. */
  tried?: { move: Move; marking: Marking };
  fault?: string;
  /** 1 shows the piece, and 2 the move. */
  hint: number;
  slips: number;
}

export function MovePlay({ task, sheet }: { task: MoveTask; sheet: Sheet }): VNode {
  // A repetition must be seen whole; of an opening, Black's last move is enough.
  const leadIn = useLeadIn(task, task.goal === "vary" ? Infinity : 1);
  const [state, setState] = useState<State>({ played: [], hint: 0, slips: 0 });
  const { played, tried, fault, hint, slips } = state;
  const moves = tried ? [...played, tried.move] : played;
  const position = useMemo(() => refereeOf(task, moves).position, [moves.join()]);
  const right = tried?.marking.right;
  const reply = tried?.marking.reply;
  const passed = right && !reply;
  const solving = !leadIn.watching && !tried;

  useAfter(passed ? undefined : tried, right ? MOVE_MS : WRONG_MS, () => {
    if (!right || !reply) return setState({ ...state, tried: undefined });
    reportMove(position, reply);
    setState({ played: [...moves, reply], hint: 0, slips });
  });

  function play(move: Move): void {
    const marking = markMove(task, played, move);
    reportMove(position, move);
    if (marking.right && !marking.reply) sheet.onPass(starsFor(slips));
    const fault = marking.right ? undefined : describeFault(position, move, marking);
    setState({ played, tried: { move, marking }, fault, hint, slips: slips + Number(!marking.right) });
  }

  const pass = useMemo(
    () => (passed ? describePass(task, sheet.lesson, moves) : undefined),
    [passed, sheet.text],
  );
  const marks: Mark[] = [];
  const arrows: Arrow[] = [];
  if (tried) {
    const rings = pass?.squares ?? (right ? tacticRings(task, sheet.lesson, moves) : []);
    marks.push(...rings.map((square): Mark => ({ square, tone: "info" })));
    marks.push({ square: tried.move.slice(2), tone: right ? "good" : "bad", label: right ? "✓" : "✕" });
    if (!right && reply) arrows.push({ move: reply, tone: "bad" });
  } else if (hint > 0) {
    const move = modelMove(task, played);
    if (hint === 1) marks.push({ square: move.slice(0, 2), tone: "good" });
    else arrows.push({ move, tone: "good" });
  }
  const board = (
    <PositionBoard
      position={leadIn.watching ? leadIn.position : position}
      lastMove={moves.at(-1) ?? leadIn.lastMove}
      marks={marks}
      arrows={arrows}
      onMove={solving ? play : undefined}
    />
  );
  const prompt = (
    <>
      {sheet.text.prompts[promptOf(task, played.length)]}
      {task.goal === "read" && (
        <span class="learn-written" translate={false}>
          {writtenMove(refereeOf(task).position, listed(task.line)[0])}
        </span>
      )}
    </>
  );
  return (
    <Frame
      sheet={sheet}
      board={board}
      prompt={prompt}
      remark={pass ? pass.text : fault}
      stars={passed ? starsFor(slips) : undefined}
      onHint={solving && hint < 2 ? () => setState({ played, hint: hint + 1, slips: slips + 1 }) : undefined}
    />
  );
}
