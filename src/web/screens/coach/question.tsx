// Unlike a drill, homework gives no hint and no second try, and keeps the move that was wrong.
import type { ComponentChildren, VNode } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import { type HomeworkPuzzle, MAX_PLIES, type Mark, toPuzzle } from "../../../learn/homework.ts";
import { checkAnswer, puzzlePosition } from "../../../review/puzzles.ts";
import type { Position } from "../../../rules/position.ts";
import type { Move } from "../../../rules/types.ts";
import { appEngine, warmEngine } from "../../engine/client.ts";
import { reportMove } from "../../game-view/move-feedback.ts";
import { MoveLine } from "../../game-view/move-line.tsx";
import { PositionBoard } from "../../game-view/position-board.tsx";
import { t } from "../../i18n/locale.ts";
import { moveName } from "../../i18n/moves.ts";
import { positionLink } from "../../routes/links.ts";
import { ruleSettings } from "../../settings/settings.ts";
import { Button } from "../../ui/button.tsx";
import { Notice, type Tone } from "../../ui/feedback.tsx";
import { BoardLayout } from "../../ui/layout.tsx";
import { onceATap } from "../../ui/second-tap.ts";
import { useTask } from "../../workers/task.ts";

const REPLY_MS = 450;
/** What an upright phone leaves beneath the board. */
const ROOM_PX = 238;

interface QuestionProps {
  task: HomeworkPuzzle;
  mark: Mark;
  heading: ComponentChildren;
  onMark(mark: Mark): Promise<void>;
  onNext(): void;
}

function goalOf({ goal, solution }: HomeworkPuzzle): string {
  return goal === "mate" && solution.length > 0
    ? t.drills.mateIn(Math.ceil(solution.length / 2))
    : t.drills.goals[goal];
}

/** One puzzle of homework. Give it a new key for the next. */
export function Question({ task, mark, heading, onMark, onNext }: QuestionProps): VNode {
  const { fen, solution, caption } = task;
  const [line, setLine] = useState<readonly Move[]>(Array.isArray(mark) ? mark : []);
  const [remark, setRemark] = useState<{ tone: Tone; text: string }>();
  const judging = useTask(fen);
  useEffect(warmEngine, []);
  const after = (moves: readonly Move[]): Position => puzzlePosition({ fen, moves: [...moves] });
  const start = useMemo(() => after([]), []);
  const position = useMemo(() => after(line), [line]);

  const answer = (move: Move): Promise<void> =>
    judging.run(async (signal) => {
      const [attempt, name] = [[...line, move], moveName(position, move)];
      reportMove(position, move);
      setLine(attempt);
      setRemark({ tone: "info", text: t.drills.checking });
      const options = { rules: ruleSettings.value, signal };
      const { outcome, reply } = await checkAnswer(toPuzzle(task), attempt, appEngine, options).catch(
        (error: unknown) => {
          setLine(line);
          throw error;
        },
      );
      if (outcome === "wrong") return onMark(attempt.length > MAX_PLIES ? "passed" : attempt);
      if (outcome === "slower") {
        setLine(line);
        return setRemark({ tone: "warn", text: t.drills.slower(name) });
      }
      if (!reply) return onMark("solved");
      setRemark({ tone: "good", text: t.drills.keepGoing(name) });
      await new Promise((resolve) => setTimeout(resolve, REPLY_MS));
      signal.throwIfAborted();
      reportMove(after(attempt), reply);
      setLine([...attempt, reply]);
    });

  function verdict(): typeof remark {
    if (judging.failure.value) return { tone: "bad", text: judging.failure.value };
    if (mark === null) return remark;
    if (!Array.isArray(mark)) return { tone: mark === "solved" ? "good" : "info", text: t.coach.marks[mark] };
    return { tone: "bad", text: t.coach.wrong(moveName(after(mark.slice(0, -1)), mark[mark.length - 1])) };
  }

  const said = verdict();
  // After a right last move the board is the opponent's until the mark has been stored.
  const open = mark === null && !judging.running.value && position.turn === start.turn;
  const board = (
    <PositionBoard
      position={position}
      orientation={start.turn}
      lastMove={line.at(-1)}
      onMove={open ? answer : undefined}
    />
  );
  const controls =
    mark === null ? (
      <>
        <Button kind="tool" icon="flag" disabled={!open} onClick={onceATap(() => onMark("passed"))}>
          {t.coach.pass}
        </Button>
        <Button kind="tool" icon="next" disabled={!open} onClick={onceATap(onNext)}>
          {t.coach.later}
        </Button>
      </>
    ) : (
      <Button kind="primary" onClick={onceATap(onNext)}>
        {t.drills.next}
      </Button>
    );
  return (
    <BoardLayout board={board} controls={controls} room={ROOM_PX}>
      <div class="section coach-heading">{heading}</div>
      <div class="section stack coach-task">
        <h2>
          {t.drills.toMove(t.common.colors[start.turn])} {goalOf(task)}
        </h2>
        {said && <Notice tone={said.tone}>{said.text}</Notice>}
        {mark !== null && solution.length > 0 && (
          <p>
            {t.coach.solution}{" "}
            <MoveLine
              position={start}
              moves={solution}
              onChoose={(ply) => setLine(solution.slice(0, ply + 1))}
            />
          </p>
        )}
        {caption && <p class="muted coach-name">{caption}</p>}
        {mark !== null && (
          <a href={positionLink(fen, solution, { ply: 0, flip: start.turn === "black" })}>
            {t.drills.analyse}
          </a>
        )}
      </div>
    </BoardLayout>
  );
}
