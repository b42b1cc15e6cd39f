import { signal } from "@preact/signals";
import type { VNode } from "preact";
import type { Game } from "../../game/game.ts";
import type { LiveGame, Outcome } from "../../game/live.ts";
import type { PerpetualRisk } from "../../game/perpetual.ts";
import type { Cycle, LabelledMove } from "../../rules/cycle.ts";
import { Position } from "../../rules/position.ts";
import { moveNumberText } from "../game-view/move-line.tsx";
import { moveName, moveNames } from "../i18n/moves.ts";
import { describeApproximation, describeDeed, labelMark } from "../i18n/verdict.ts";

interface Step {
  labelled: LabelledMove;
  before: Position;
  after: Position;
}

/** A cycle begins on the game's line, but that of a warning ends a move or two beyond it. */
export function stepsOf(game: Game, { startPly, moves = [] }: Cycle): Step[] {
  let position = game.positionAt(game.lineThrough()[startPly - 1] ?? game.root);
  return moves.map((labelled) => {
    const before = position;
    position = before.play(labelled.move);
    return { labelled, before, after: position };
  });
}

const inspected = signal<{ risk: PerpetualRisk; ply: number }>();

/** The move of a warning's cycle that the board shows: the one warned of, until another is chosen. */
export function warnedPly(game: Game, risk: PerpetualRisk): number {
  return inspected.value?.risk === risk ? inspected.value.ply : game.cursor.ply + 1;
}

export function inspect(risk: PerpetualRisk, ply: number): void {
  inspected.value = { risk, ply };
}

/** A plain capture needs no naming. */
function threatNames({ labelled: { color, label, threat }, after }: Step): string[] {
  return label !== "mate-threat" && threat.length < 2
    ? []
    : moveNames(Position.fromSetup({ pieces: after.pieces, turn: color }), threat);
}

interface CycleMovesProps {
  live: LiveGame;
  outcome: Outcome;
  cycle: Cycle;
  shownPly: number;
  onShow(ply: number): void;
}

/** Each different move of a repetition with its label. Choosing one shows its threat on the board. */
export function CycleMoves({
  live: { game, rules },
  outcome,
  cycle,
  shownPly,
  onShow,
}: CycleMovesProps): VNode {
  const steps = stepsOf(game, cycle);
  const latest = (step: Step): Step | undefined =>
    steps.findLast(
      ({ labelled, before }) => labelled.move === step.labelled.move && before.equals(step.before),
    );
  const shown = steps.find(({ labelled }) => labelled.ply === shownPly);
  return (
    <>
      <div class="play-evidence">
        {steps
          .filter((step) => latest(step) === step)
          .map((step) => {
            const { labelled, before } = step;
            return (
              <button
                key={labelled.ply}
                type="button"
                aria-current={shown && latest(shown) === step ? "step" : undefined}
                onClick={() => onShow(labelled.ply)}
              >
                <span class={`play-label ${labelled.label}`} lang="zh">
                  {labelMark(labelled.label)}
                </span>
                <strong>
                  {moveNumberText({ color: labelled.color, moveNumber: before.moveNumber })}{" "}
                  {moveName(before, labelled.move)}
                </strong>
                <span>{describeDeed(labelled, threatNames(step))}</span>
              </button>
            );
          })}
      </div>
      {(rules.ruleBook === "mainland" || outcome.otherwise) && (
        <p class="play-reason small muted">{describeApproximation()}</p>
      )}
    </>
  );
}
