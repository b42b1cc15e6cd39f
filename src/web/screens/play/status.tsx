import type { ComponentChildren, VNode } from "preact";
import { t } from "../../i18n/locale.ts";
import { moveName, moveNames } from "../../i18n/moves.ts";
import { Button } from "../../ui/button.tsx";
import { Notice, Progress } from "../../ui/feedback.tsx";
import { formatScore } from "../../ui/score.ts";
import type { Thought } from "./computer.ts";
import type { PerpetualRisk } from "./perpetual.ts";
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
  onHurry(): void;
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
      {task === "move" && (
        <Button small onClick={onHurry}>
          {t.play.moveNow}
        </Button>
      )}
      <Progress label={t.play.tasks[task]} value={info?.progress} />
    </Band>
  );
}

function Warning({
  session,
  risk: { move, verdict, reply },
}: {
  session: Session;
  risk: PerpetualRisk;
}): VNode {
  const { position, cursor } = session.match.game;
  const offence = verdict.reason === "perpetual-check" ? t.play.perpetualCheck : t.play.perpetualChase;
  return (
    <section class="section">
      <Notice tone="bad">
        <p>{(reply ? t.play.losesAfterReply : t.play.losesAtOnce)(moveName(position, move), offence)}</p>
        <div class="play-pair">
          <Button kind="primary" onClick={() => session.view(cursor)}>
            {t.play.chooseAnother}
          </Button>
          <Button onClick={() => session.play(move)}>{t.play.playAnyway}</Button>
        </div>
      </Notice>
    </section>
  );
}

/** The top of the panel: what is happening, and the one thing that can be done about it. */
export function Status({ session }: { session: Session }): VNode {
  const { game, outcome, paused, turn, humans, clock } = session.match;
  const { thought, failure } = session.computer;
  const viewed = session.viewed.value;
  if (outcome) return <Result session={session} outcome={outcome} />;
  if (session.risk.value) return <Warning session={session} risk={session.risk.value} />;
  if (failure.value) {
    return (
      <section class="section">
        <Notice tone="bad">
          <p>{t.play.engineFailed(failure.value)}</p>
          <Button onClick={() => session.proceed()}>{t.play.retry}</Button>
        </Notice>
      </section>
    );
  }
  if (thought.value) return <Thinking thought={thought.value} onHurry={() => session.computer.hurry()} />;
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
        <Button small kind="primary" onClick={() => session.setPaused(false)}>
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
      title={session.awaitsHuman && humans.length === 1 ? t.play.yourMove : toMove}
      detail={hint ? t.play.hintIs(moveName(position, hint)) : idle}
    >
      {position.inCheck && <span class="badge play-check">{t.play.check}</span>}
    </Band>
  );
}
