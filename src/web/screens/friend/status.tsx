import type { VNode } from "preact";
import { PROPOSALS, type Proposal } from "../../../remote/messages.ts";
import { t } from "../../i18n/locale.ts";
import { Band, Question, TurnBand, Viewing, Warning } from "../../live-view/bands.tsx";
import { Result } from "../../live-view/result.tsx";
import { Button } from "../../ui/button.tsx";
import { Progress } from "../../ui/feedback.tsx";
import { onceATap } from "../../ui/second-tap.ts";
import type { FriendGame, Trouble } from "./game.ts";
import { PostalGame } from "./postal.ts";
import { RelayedGame } from "./relayed.ts";

export type DialogName = "join" | "links" | "paste" | "resign";

export interface PartProps {
  session: FriendGame;
  open(dialog: DialogName): void;
}

export function TroubleNotice({ trouble, session }: { trouble: Trouble; session?: FriendGame }): VNode {
  return (
    <Question tone="bad">
      <p>{t.friend.troubles[trouble]}</p>
      {session instanceof RelayedGame && <Button onClick={() => session.redial()}>{t.play.retry}</Button>}
    </Question>
  );
}

/** A band and not a dialog, so that an offer never stands between a player and a move. */
function Offer({ session, what }: { session: FriendGame; what: Proposal }): VNode {
  const answer = (type: "accept" | "decline"): (() => void) => onceATap(() => session.act({ type, what }));
  return (
    <div class="friend-offer">
      <Band
        title={t.friend.asks[what]}
        detail={session.awaitsPerson ? t.friend.orMove : t.friend.awaitsAnswer}
      >
        <Button small onClick={answer("decline")}>
          {t.play.decline}
        </Button>
        <Button small kind="primary" onClick={answer("accept")}>
          {t.play.accept}
        </Button>
      </Band>
    </div>
  );
}

/** What the game waits for, if that is not simply a move. */
function waitingBand({ session, open }: PartProps): VNode | undefined {
  const { disconnected, unconfirmed, invitation, offered, seats } = session.state;
  const opener = (dialog: DialogName, label: string): VNode => (
    <Button small kind="primary" onClick={() => open(dialog)}>
      {label}
    </Button>
  );
  if (disconnected) {
    return (
      <Band title={t.friend.reconnecting} detail={unconfirmed ? t.friend.moveWaits : t.friend.nothingLost}>
        <Progress label={t.friend.reconnecting} />
      </Band>
    );
  }
  if (offered) return <Band title={t.friend.invitation}>{opener("join", t.friend.join)}</Band>;
  if (invitation) return <Band title={t.friend.waiting}>{opener("links", t.friend.link)}</Band>;
  if (!seats.red || !seats.black) return <Band title={t.friend.waiting} />;
  const what = PROPOSALS.find((each) => session.can({ type: "accept", what: each }));
  if (what) return <Offer session={session} what={what} />;
  if (!(session instanceof PostalGame && session.reply)) return undefined;
  return (
    <Band title={t.friend.sendLink} detail={session.live.outcome ? t.friend.tellResult : t.friend.thenWait}>
      {opener("links", t.friend.link)}
    </Band>
  );
}

/** The top of the panel: what is happening, and what can be done about it. */
export function Status({ session, open }: PartProps): VNode {
  const { table, color, trouble, unconfirmed } = session.state;
  const { live } = table;
  const waiting = waitingBand({ session, open });
  if (live.outcome) {
    return (
      <>
        {!trouble && waiting}
        <Result session={session} outcome={live.outcome} />
      </>
    );
  }
  if (trouble) return <TroubleNotice trouble={trouble} session={session} />;
  if (live.warning) return <Warning session={session} risk={live.warning} />;
  if (session.viewed.value) return <Viewing session={session} />;
  if (waiting) return waiting;
  const own = color && PROPOSALS.find((what) => table.offerOf(what) === color);
  const made = own && (session instanceof PostalGame ? t.friend.goesWithMove : t.friend.made[own]);
  const watching = !color && live.game.cursor.ply === 0 ? t.friend.watching : undefined;
  return (
    <TurnBand
      session={session}
      yours={live.turn === color}
      detail={unconfirmed ? t.friend.sending : (made ?? watching)}
    />
  );
}
