import type { ComponentChildren, VNode } from "preact";
import { useEffect, useMemo } from "preact/hooks";
import type { DrillOutcome, Puzzle } from "../../../review/types.ts";
import type { Arrow, Mark } from "../../board/types.ts";
import { MoveLine } from "../../game-view/move-line.tsx";
import { PositionBoard } from "../../game-view/position-board.tsx";
import { t } from "../../i18n/locale.ts";
import { moveName } from "../../i18n/moves.ts";
import { positionLink } from "../../routes/links.ts";
import { Button } from "../../ui/button.tsx";
import { Notice, type Tone } from "../../ui/feedback.tsx";
import { useKeys } from "../../ui/keys.ts";
import { BoardLayout } from "../../ui/layout.tsx";
import { onceATap } from "../../ui/second-tap.ts";
import { StepControls } from "../../ui/step-controls.tsx";
import { Attempt, type AttemptState } from "./attempt.ts";

const VERDICTS = {
  right: { tone: "good", label: "✓" },
  slower: { tone: "warn", label: "?!" },
  wrong: { tone: "bad", label: "✕" },
} as const;

interface SolverProps {
  puzzle: Puzzle;
  /** Names the set, and the place in it. */
  heading: ComponentChildren;
  /** Shown under the task, and once the puzzle is over. */
  before?: ComponentChildren;
  after?: ComponentChildren;
  onEnd(outcome: DrillOutcome): void;
  onNext(): void;
}

function feedback(
  attempt: Attempt,
  { phase, line, tried, failure }: AttemptState,
): { tone: Tone; text: string } | undefined {
  if (failure) return { tone: "bad", text: failure };
  if (phase === "shown") return { tone: "info", text: t.drills.shown };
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

function annotations({ tried, hint, ply }: AttemptState): { marks: Mark[]; arrows: Arrow[] } {
  if (tried && ply === tried.at + 1) {
    const arrows: Arrow[] = tried.refutation ? [{ move: tried.refutation, tone: "bad" }] : [];
    return { marks: [{ square: tried.move.slice(2), ...VERDICTS[tried.outcome] }], arrows };
  }
  if (hint?.whole) return { marks: [], arrows: [{ move: hint.move, tone: "good" }] };
  return { marks: hint ? [{ square: hint.move.slice(0, 2), tone: "good" }] : [], arrows: [] };
}

function goalOf({ goal, solution }: Puzzle): string {
  return goal === "mate" && solution.length > 0
    ? t.drills.mateIn(Math.ceil(solution.length / 2))
    : t.drills.goals[goal];
}

/** One puzzle on the board. Give it a new key for the next. */
export function Solver({ puzzle, heading, before, after, onEnd, onNext }: SolverProps): VNode {
  const attempt = useMemo(() => new Attempt(puzzle, onEnd), []);
  useEffect(() => () => attempt.leave(), []);
  const state = attempt.state.value;
  const { phase, line, ply } = state;
  const start = useMemo(() => attempt.positionAfter([]), []);
  const position = useMemo(() => attempt.positionAfter(line.slice(0, ply)), [line, ply]);
  const over = phase === "solved" || phase === "shown";
  const said = feedback(attempt, state);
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
        disabled={phase !== "solving" || state.hint?.whole}
        onClick={() => attempt.hint()}
      >
        {t.drills.hint}
      </Button>
      <Button kind="tool" icon="eye" disabled={phase !== "solving"} onClick={() => attempt.reveal()}>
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
      lastMove={line[ply - 1] ?? puzzle.moves.at(-1)}
      {...annotations(state)}
      onMove={phase === "solving" ? (move) => attempt.answer(move) : undefined}
    />
  );
  const view = { ply: puzzle.moves.length + ply, flip: start.turn === "black" };
  return (
    <BoardLayout board={board} controls={controls}>
      <div class="section drill-heading">{heading}</div>
      <div class="section stack drill-task">
        <h2>
          <span class={start.turn}>{t.drills.toMove(t.common.colors[start.turn])}</span> {goalOf(puzzle)}
        </h2>
        {said && <Notice tone={said.tone}>{said.text}</Notice>}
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
        {over && after}
        {over && <a href={positionLink(puzzle.fen, [...puzzle.moves, ...line], view)}>{t.drills.analyse}</a>}
      </div>
    </BoardLayout>
  );
}
