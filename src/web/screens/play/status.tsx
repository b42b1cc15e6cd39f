import type { ComponentChildren, VNode } from "preact";
import type { PerpetualRisk } from "../../../game/perpetual.ts";
import { t } from "../../i18n/locale.ts";
import { moveName, moveNames } from "../../i18n/moves.ts";
import { describeOtherwise } from "../../i18n/verdict.ts";
import { Button } from "../../ui/button.tsx";
import { Notice, Progress } from "../../ui/feedback.tsx";
import { formatScore } from "../../ui/score.ts";
import { HintText } from "./coaching.tsx";
import type { Thought } from "./computer.ts";
import { CycleMoves, inspect, warnedPly } from "./cycle-moves.tsx";
import { Result } from "./result.tsx";
import type { Session } from "./session.ts";

const LINE_PLIES = 8;

interface BandProps {
  title: ComponentChildren;
  detail?: ComponentChildren;
  children?: ComponentChildren;
}

/** Of one height in every state, so that nothing beneath it jumps. */
function Band({ title, detail, children }: BandProps): VNode {
  return (
    <section class="play-status">
      <div class="grow">
        <h2 class="truncate">{title}</h2>
        <p class="small muted truncate" role={typeof detail === "string" ? "status" : undefined}>
          {detail}
        </p>
      </div>
      {children}
    </section>
  );
}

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

function Warning({ session, risk }: { session: Session; risk: PerpetualRisk }): VNode {
  const { move, verdict, reply } = risk;
  const { game } = session.live;
  const { position, cursor } = game;
  const offence = t.play.forfeits[verdict.reason];
  return (
    <>
      <section class="section prompt play-question">
        <Notice tone="bad">
          <p>{(reply ? t.play.losesAfterReply : t.play.losesAtOnce)(moveName(position, move), offence)}</p>
          <div class="play-pair">
            <Button kind="primary" onClick={() => session.view(cursor)}>
              {t.play.chooseAnother}
            </Button>
            <Button onClick={() => session.act((live, nowMs) => live.play(move, nowMs))}>
              {t.play.playAnyway}
            </Button>
          </div>
        </Notice>
      </section>
      <CycleMoves
        live={session.live}
        outcome={verdict}
        cycle={verdict.cycle}
        shownPly={warnedPly(game, risk)}
        onShow={(ply) => inspect(risk, ply)}
      />
      {verdict.otherwise && <p class="play-reason small muted">{describeOtherwise(verdict)}</p>}
    </>
  );
}

/** The top of the panel: what is happening, and the one thing that can be done about it. */
export function Status({ session }: { session: Session }): VNode {
  const { game, outcome, paused, turn, people, clock } = session.live;
  const { thought, failure } = session.computer;
  const viewed = session.viewed.value;
  if (outcome) return <Result session={session} outcome={outcome} />;
  if (session.elsewhere) {
    return (
      <section class="section prompt play-question">
        <Notice>
          <p>{session.sitting.attended ? t.play.inAnotherTab : t.play.leftInAnotherTab}</p>
          <Button kind="primary" onClick={() => session.takeOver()}>
            {t.play.takeOver}
          </Button>
        </Notice>
      </section>
    );
  }
  if (session.live.warning) return <Warning session={session} risk={session.live.warning} />;
  if (failure.value) {
    return (
      <section class="section prompt play-question">
        <Notice tone="bad">
          <p>{t.play.engineFailed(failure.value)}</p>
          <Button onClick={() => session.retry()}>{t.play.retry}</Button>
        </Notice>
      </section>
    );
  }
  if (thought.value)
    return (
      <Thinking
        thought={thought.value}
        onHurry={session.computer.ready ? () => session.computer.hurry() : undefined}
      />
    );
  if (viewed) {
    return (
      <Band title={t.play.viewing}>
        <Button small kind="primary" onClick={() => session.view(game.cursor)}>
          {t.play.backToGame}
        </Button>
      </Band>
    );
  }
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
  const { position, cursor } = game;
  const hint = session.hint.value;
  const idle = cursor.parent
    ? t.play.lastMove(moveName(game.positionAt(cursor.parent), cursor.move))
    : clock
      ? t.play.clocksWait
      : t.play.howToMove;
  return (
    <Band
      title={session.awaitsPerson && people.length === 1 ? t.play.yourMove : toMove}
      detail={
        typeof hint === "object" ? (
          <HintText hint={hint} position={position} />
        ) : session.live.result ? (
          t.play.startsAnother
        ) : (
          idle
        )
      }
    >
      {position.inCheck && <span class="badge play-check">{t.play.check}</span>}
    </Band>
  );
}
