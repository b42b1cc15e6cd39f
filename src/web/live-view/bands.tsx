// What stands at the top of a game's panel.
import type { ComponentChildren, VNode } from "preact";
import type { PerpetualRisk } from "../../game/perpetual.ts";
import { t } from "../i18n/locale.ts";
import { moveName } from "../i18n/moves.ts";
import { describeOtherwise } from "../i18n/verdict.ts";
import { Button } from "../ui/button.tsx";
import { Notice, type Tone } from "../ui/feedback.tsx";
import { onceATap } from "../ui/second-tap.ts";
import { CycleMoves, inspect, warnedPly } from "./cycle-moves.tsx";
import { type LiveView, showNode } from "./view.ts";

interface BandProps {
  title: ComponentChildren;
  detail?: ComponentChildren;
  children?: ComponentChildren;
}

/** Of one height in every state, so that nothing beneath it jumps. */
export function Band({ title, detail, children }: BandProps): VNode {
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

/** Whose move it is; without a `detail`, what the last one was. */
export function TurnBand({
  session,
  yours,
  detail,
}: {
  session: LiveView;
  yours: boolean;
  detail?: ComponentChildren;
}): VNode {
  const { game, clock, turn } = session.live;
  const { position, cursor } = game;
  const idle = cursor.parent
    ? t.play.lastMove(moveName(game.positionAt(cursor.parent), cursor.move))
    : clock
      ? t.play.clocksWait
      : t.play.howToMove;
  return (
    <Band title={yours ? t.play.yourMove : t.play.toMove(t.common.colors[turn])} detail={detail ?? idle}>
      {position.inCheck && <span class="badge play-check">{t.play.check}</span>}
    </Band>
  );
}

export function Viewing({ session }: { session: LiveView }): VNode {
  return (
    <Band title={t.play.viewing}>
      <Button small kind="primary" onClick={() => showNode(session, session.live.game.cursor)}>
        {t.play.backToGame}
      </Button>
    </Band>
  );
}

/** Stays in view until it is dealt with. */
export function Question({ tone, children }: { tone?: Tone; children: ComponentChildren }): VNode {
  return (
    <section class="section prompt play-question">
      <Notice tone={tone}>{children}</Notice>
    </section>
  );
}

export function Warning({ session, risk }: { session: LiveView; risk: PerpetualRisk }): VNode {
  const { move, verdict, reply } = risk;
  const { game } = session.live;
  const { position, cursor } = game;
  const offence = t.play.forfeits[verdict.reason];
  return (
    <>
      <Question tone="bad">
        <p>{(reply ? t.play.losesAfterReply : t.play.losesAtOnce)(moveName(position, move), offence)}</p>
        <div class="play-pair">
          <Button kind="primary" onClick={onceATap(() => showNode(session, cursor))}>
            {t.play.chooseAnother}
          </Button>
          <Button onClick={onceATap(() => session.propose(move))}>{t.play.playAnyway}</Button>
        </div>
      </Question>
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
