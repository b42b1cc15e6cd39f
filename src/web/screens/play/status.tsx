import type { VNode } from "preact";
import { t } from "../../i18n/locale.ts";
import { moveNames } from "../../i18n/moves.ts";
import { Band, Question, TurnBand, Viewing, Warning } from "../../live-view/bands.tsx";
import { HintText } from "../../live-view/coaching.tsx";
import { Result } from "../../live-view/result.tsx";
import { Button } from "../../ui/button.tsx";
import { Progress } from "../../ui/feedback.tsx";
import { formatScore } from "../../ui/score.ts";
import { onceATap } from "../../ui/second-tap.ts";
import type { Thought } from "./computer.ts";
import type { Session } from "./session.ts";

const LINE_PLIES = 8;

function Thinking({
  thought: { task, position, info },
  onHurry,
}: {
  thought: Thought;
  /** Absent while the engine loads. */
  onHurry?(): void;
}): VNode {
  const line = task === "move" ? info?.lines.at(0) : undefined;
  const title = (
    <>
      {t.play.tasks[task]}
      {info && line && (
        <span class="play-depth small numeric">
          <span class="muted">{t.play.depth(info.depth)}</span> {formatScore(line.score, position.turn)}
        </span>
      )}
    </>
  );
  return (
    <Band
      title={title}
      detail={
        line && (
          <span class="play-line">{moveNames(position, line.moves.slice(0, LINE_PLIES)).join(" ")}</span>
        )
      }
    >
      {task === "move" && onHurry && (
        <Button small onClick={onHurry}>
          {t.play.moveNow}
        </Button>
      )}
      <Progress label={t.play.tasks[task]} value={info?.progress} />
    </Band>
  );
}

/** The top of the panel: what is happening, and the one thing that can be done about it. */
export function Status({ session }: { session: Session }): VNode {
  const { game, outcome, paused, turn, people } = session.live;
  const { thought, failure } = session.computer;
  if (outcome) return <Result session={session} outcome={outcome} />;
  if (session.elsewhere) {
    return (
      <Question>
        <p>{session.sitting.attended ? t.play.inAnotherTab : t.play.leftInAnotherTab}</p>
        <Button kind="primary" onClick={onceATap(() => session.takeOver())}>
          {t.play.takeOver}
        </Button>
      </Question>
    );
  }
  if (session.live.warning) return <Warning session={session} risk={session.live.warning} />;
  if (failure.value) {
    return (
      <Question tone="bad">
        <p>{t.play.engineFailed(failure.value)}</p>
        <Button onClick={() => session.retry()}>{t.play.retry}</Button>
      </Question>
    );
  }
  if (thought.value)
    return (
      <Thinking
        thought={thought.value}
        onHurry={session.computer.ready ? () => session.computer.hurry() : undefined}
      />
    );
  if (session.viewed.value) return <Viewing session={session} />;
  const toMove = t.play.toMove(t.common.colors[turn]);
  if (paused) {
    return (
      <Band title={t.play.paused} detail={toMove}>
        <Button
          small
          kind="primary"
          onClick={() => session.act((live, nowMs) => live.setPaused(false, nowMs))}
        >
          {t.play.playOn}
        </Button>
      </Band>
    );
  }
  const hint = session.hint.value;
  return (
    <TurnBand
      session={session}
      yours={session.awaitsPerson && people.length === 1}
      detail={
        typeof hint === "object" ? (
          <HintText hint={hint} position={game.position} />
        ) : (
          session.live.result && t.play.startsAnother
        )
      }
    />
  );
}
