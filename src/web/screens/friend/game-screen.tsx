import type { VNode } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { type Color, opposite } from "../../../rules/types.ts";
import { t } from "../../i18n/locale.ts";
import { ResignDialog } from "../../live-view/dialogs.tsx";
import { GameBoard } from "../../live-view/game-board.tsx";
import { MoveEntry } from "../../live-view/move-entry.tsx";
import { MoveList } from "../../live-view/move-list.tsx";
import { PlayerStrip } from "../../live-view/player-strip.tsx";
import { MovesToolbar } from "../../live-view/toolbar.tsx";
import { IconButton } from "../../ui/button.tsx";
import { BoardLayout } from "../../ui/layout.tsx";
import { Actions } from "./actions.tsx";
import { JoinDialog, LinksDialog, PasteDialog, ReplyDialog, RivalDialog } from "./dialogs.tsx";
import type { FriendGame } from "./game.ts";
import { PostalGame } from "./postal.ts";
import { type DialogName, Status } from "./status.tsx";

/** What an upright phone leaves beneath the board: the status, the buttons and one whole row of moves. */
const ROOM_PX = 180;

export function GameScreen({ session }: { session: FriendGame }): VNode {
  const { table, color, seats, watchers, offered, invitation, unconfirmed, trouble, disconnected } =
    session.state;
  const { live } = table;
  const postal = session instanceof PostalGame ? session : undefined;
  const reply = postal?.reply;
  const [dialog, setDialog] = useState<DialogName>();
  const close = (): void => setDialog(undefined);
  // A link that someone is waiting for shows itself, and goes when it has been used.
  useLayoutEffect(
    () => setDialog(offered ? "join" : (invitation || reply) && !postal?.rival ? "links" : undefined),
    [offered, invitation, reply],
  );

  const shown = live.game.positionAt(session.viewed.value ?? live.game.cursor);
  const strip = (side: Color): VNode => {
    const away = side !== color && !disconnected && seats[side]?.present === false;
    const note = away ? t.friend.away : undefined;
    return (
      <PlayerStrip session={session} color={side} name={session.nameOf(side)} note={note} shown={shown} />
    );
  };
  return (
    <>
      <BoardLayout
        board={<GameBoard session={session} shown={shown} unconfirmed={unconfirmed} />}
        above={strip(opposite(session.orientation))}
        below={strip(session.orientation)}
        prompting={Boolean(live.outcome || live.warning || trouble)}
        room={ROOM_PX}
        controls={<Actions session={session} open={setDialog} />}
      >
        <Status session={session} open={setDialog} />
        <MovesToolbar session={session}>
          {watchers > 0 && <span class="friend-watchers small muted">{t.friend.watchers(watchers)}</span>}
          <IconButton icon="flip" label={t.common.flip} onClick={() => session.flip()} />
        </MovesToolbar>
        {live.game.cursor.ply > 0 ? <MoveList session={session} /> : <div class="scroll" />}
        {color && !live.outcome && <MoveEntry session={session} />}
      </BoardLayout>
      {dialog === "join" && offered && <JoinDialog session={session} side={offered} onClose={close} />}
      {dialog === "links" && !postal && <LinksDialog session={session} onClose={close} />}
      {dialog === "links" && reply && <ReplyDialog session={session} hash={reply} onClose={close} />}
      {dialog === "paste" && <PasteDialog onClose={close} />}
      {dialog === "resign" && color && !live.outcome && (
        <ResignDialog loser={color} onResign={() => session.act({ type: "resign" })} onClose={close} />
      )}
      {postal?.rival && <RivalDialog session={postal} />}
    </>
  );
}
