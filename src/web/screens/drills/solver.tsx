import type { ComponentChildren, VNode } from "preact";
import { useEffect, useMemo } from "preact/hooks";
import type { BankPuzzle } from "../../../learn/puzzles/bank.ts";
import { findIdea, type Idea } from "../../../learn/puzzles/idea.ts";
import { TASKS } from "../../../learn/puzzles/themes.ts";
import type { Puzzle } from "../../../review/types.ts";
import type { Arrow, Mark } from "../../board/types.ts";
import { hintSentences } from "../../game-view/coach.ts";
import { HINT_STEPS, hintDrawing } from "../../game-view/hint.ts";
import { MoveLine } from "../../game-view/move-line.tsx";
import { PositionBoard } from "../../game-view/position-board.tsx";
import { t } from "../../i18n/locale.ts";
import { moveName } from "../../i18n/moves.ts";
import { positionLink } from "../../routes/links.ts";
import { Button } from "../../ui/button.tsx";
import { Notice, type Tone } from "../../ui/feedback.tsx";
import { useKeys } from "../../ui/keys.ts";
import { BoardLayout } from "../../ui/layout.tsx";
import { guardFinger, onceATap } from "../../ui/second-tap.ts";
import { StepControls } from "../../ui/step-controls.tsx";
import { Attempt, type AttemptState, type Ending } from "./attempt.ts";
import { IdeaText } from "./idea.tsx";

const VERDICTS = {
  right: { tone: "good", label: "✓" },
  slower: { tone: "warn", label: "?!" },
  wrong: { tone: "bad", label: "✕" },
} as const;

/** What an upright phone leaves beneath the board: for the task and a remark, and then for the whole answer. */
const ROOM_PX = { solving: 196, over: 270 };

interface SolverProps {
  puzzle: Puzzle & Partial<BankPuzzle>;
  /** Names the set, and the place in it. */
  heading: ComponentChildren;
  /** Shown under the task; and once the puzzle is over. */
  before?: ComponentChildren;
  after?: ComponentChildren;
  onEnd(ending: Ending): unknown;
  onNext(): void;
}

function feedback(
  attempt: Attempt,
  { phase, line, tried, hint, revealedAt = 0, failure }: AttemptState,
): { tone: Tone; text: string } | undefined {
  if (failure) return { tone: "bad", text: failure };
  if (phase === "shown") {
    const name = moveName(attempt.positionAfter(line.slice(0, revealedAt)), line[revealedAt]);
    return { tone: "info", text: t.drills.shown(name, line.length > revealedAt + 1) };
  }
  if (hint) {
    const sentence = hintSentences(attempt.positionAfter(line), hint.line)[hint.steps - 1];
    return { tone: "info", text: t.play.hintIs(hint.steps, HINT_STEPS, sentence) };
  }
  if (!tried) return phase === "waiting" ? { tone: "info", text: t.drills.checking } : undefined;
  const position = attempt.positionAfter(line.slice(0, tried.at));
  const name = moveName(position, tried.move);
  const { tone } = VERDICTS[tried.outcome];
  if (tried.outcome === "right")
    return { tone, text: phase === "solved" ? t.drills.solved(name) : t.drills.keepGoing(name) };
  if (tried.outcome === "slower") return { tone, text: t.drills.slower(name) };
  return {
    tone,
    text: t.drills.wrong(name, tried.refutation && moveName(position.play(tried.move), tried.refutation)),
  };
}

function annotations({ tried, hint, ply }: AttemptState, idea?: Idea): { marks: Mark[]; arrows: Arrow[] } {
  const squares = idea?.ply === ply ? idea.squares : [];
  const rings = squares.map((square): Mark => ({ square, tone: "info" }));
  if (tried && ply === tried.at + 1) {
    const arrows: Arrow[] = tried.refutation ? [{ move: tried.refutation, tone: "bad" }] : [];
    const verdict = { square: tried.move.slice(2), ...VERDICTS[tried.outcome] };
    return { marks: [...rings.filter(({ square }) => square !== verdict.square), verdict], arrows };
  }
  return hint ? hintDrawing(hint) : { marks: rings, arrows: [] };
}

function goalOf({ goal, solution, themes }: SolverProps["puzzle"]): string {
  if (themes?.includes("defence")) return t.drills.goals.defence;
  return goal === "mate" && solution.length > 0
    ? t.drills.mateIn(Math.ceil(solution.length / 2))
    : t.drills.goals[goal];
}

/** One puzzle on the board. Give it a new key for the next. */
export function Solver({ puzzle, heading, before, after, onEnd, onNext }: SolverProps): VNode {
  const attempt = useMemo(() => new Attempt(puzzle, puzzle.sequel ?? [], onEnd), []);
  useEffect(() => () => attempt.leave(), []);
  const state = attempt.state.value;
  const { phase, line, ply } = state;
  const start = useMemo(() => attempt.positionAfter([]), []);
  const position = useMemo(() => attempt.positionAfter(line.slice(0, ply)), [line, ply]);
  const over = phase === "solved" || phase === "shown";
  const said = feedback(attempt, state);
  const task = TASKS.find((each) => puzzle.themes?.includes(each));
  const idea = useMemo(() => (over ? findIdea(start, line, task) : undefined), [over]);
  useKeys({ h: () => attempt.hint(), n: onNext, Enter: over ? onNext : undefined });

  const steps = { first: 0, previous: ply - 1, next: ply + 1, last: line.length };
  const controls = over ? (
    <>
      <StepControls
        canGoBack={ply > 0}
        canGoForward={ply < line.length}
        onStep={(step) => attempt.goTo(steps[step])}
      />
      <Button kind="primary" onClick={onceATap(onNext)}>
        {t.drills.next}
      </Button>
    </>
  ) : (
    <>
      <Button
        kind="tool"
        icon="hint"
        disabled={phase !== "solving" || state.hint?.steps === HINT_STEPS}
        onClick={() => {
          guardFinger();
          void attempt.hint();
        }}
      >
        {t.drills.hint}
      </Button>
      <Button
        kind="tool"
        icon="eye"
        disabled={phase !== "solving"}
        onClick={onceATap(() => attempt.reveal())}
      >
        {t.drills.solution}
      </Button>
      <Button kind="tool" icon="next" onClick={onceATap(onNext)}>
        {t.drills.skip}
      </Button>
    </>
  );
  const board = (
    <PositionBoard
      position={position}
      orientation={start.turn}
      lastMove={line[ply - 1] ?? puzzle.moves.at(-1) ?? puzzle.lastMove}
      {...annotations(state, idea)}
      onMove={phase === "solving" ? (move) => attempt.answer(move) : undefined}
    />
  );
  const view = { ply: puzzle.moves.length + ply, flip: start.turn === "black" };
  return (
    <BoardLayout board={board} controls={controls} room={ROOM_PX[over ? "over" : "solving"]}>
      <div class="section drill-heading">{heading}</div>
      <div class={`section stack drill-task ${over ? "over" : ""}`}>
        <h2>
          <span class={start.turn}>{t.drills.toMove(t.common.colors[start.turn])}</span> {goalOf(puzzle)}
        </h2>
        {said && <Notice tone={said.tone}>{said.text}</Notice>}
        {idea && <IdeaText idea={idea} solver={start.turn} />}
        {over && after}
        {before}
        {line.length > 0 && (
          <p>
            <MoveLine
              position={start}
              moves={line}
              onChoose={over ? (index) => attempt.goTo(index + 1) : undefined}
            />
          </p>
        )}
        {over && <a href={positionLink(puzzle.fen, [...puzzle.moves, ...line], view)}>{t.drills.analyse}</a>}
      </div>
    </BoardLayout>
  );
}
