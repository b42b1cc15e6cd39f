import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { recordOf } from "../../../game/live-record.ts";
import { INITIAL_FEN } from "../../../notation/fen.ts";
import type { Terms } from "../../../remote/messages.ts";
import { type Color, opposite } from "../../../rules/types.ts";
import { GameFileButton, SharedLink } from "../../files/shared-link.tsx";
import { t } from "../../i18n/locale.ts";
import { Answers } from "../../live-view/dialogs.tsx";
import { readKept } from "../../live-view/friend-games.ts";
import { OwnNameField } from "../../live-view/own-name-field.tsx";
import { href } from "../../routes/router.ts";
import { Button } from "../../ui/button.tsx";
import { Dialog } from "../../ui/dialog.tsx";
import { Segmented } from "../../ui/inputs.tsx";
import type { FriendGame } from "./game.ts";
import { LinkEntry } from "./link-entry.tsx";
import type { PostalGame } from "./postal.ts";

interface GameDialogProps<Game = FriendGame> {
  session: Game;
  onClose(): void;
}

function FileInstead({ session }: { session: FriendGame }): VNode | null {
  if (session.live.revision === 0) return null;
  return (
    <GameFileButton
      record={() => {
        const record = recordOf(session.live, () => "");
        return { ...record, tags: { ...record.tags, ...session.names } };
      }}
    />
  );
}

function describeTerms({ fen, rules, timeControl }: Terms): string {
  const { initialMs = 0, incrementMs = 0, moveLimitMs } = timeControl ?? {};
  const { minutes, seconds } = t.play;
  return [
    timeControl ? `${minutes(initialMs / 60_000)} + ${seconds(incrementMs / 1000)}` : t.play.noClock,
    moveLimitMs && `${t.play.moveLimit}: ${seconds(moveLimitMs / 1000)}`,
    `${t.verdict.ruleBook}: ${t.verdict.ruleBooks[rules.ruleBook]}`,
    fen !== INITIAL_FEN && t.friend.fromPosition,
  ]
    .filter(Boolean)
    .join(" · ");
}

export function JoinDialog({ session, side, onClose }: GameDialogProps & { side: Color }): VNode {
  const { seats, table } = session.state;
  return (
    <Dialog
      title={t.friend.invitation}
      onClose={onClose}
      actions={
        <Answers no={t.friend.notNow} yes={t.friend.join} onYes={() => session.join()} onClose={onClose} />
      }
    >
      <p class="friend-words">
        {t.friend.invitedBy(seats[opposite(side)]?.name.trim() || t.friend.nameless, t.common.colors[side])}
      </p>
      <p class="small muted">{describeTerms(table.terms)}</p>
      <OwnNameField />
    </Dialog>
  );
}

/** The links of a live game: to the free seat, for watchers, and to one's own seat. */
export function LinksDialog({ session, onClose }: GameDialogProps): VNode {
  const { invitation, color } = session.state;
  const seat = color && readKept(session.id)?.token;
  const keys = { invite: invitation && { invite: invitation }, watch: {}, seat: seat && { seat } };
  const kinds = (["invite", "watch", "seat"] as const).filter((each) => keys[each]);
  const [kind, setKind] = useState(kinds[0]);
  return (
    <Dialog title={invitation ? t.friend.invite : t.friend.links} onClose={onClose}>
      {kinds.length > 1 && (
        <Segmented
          hideLabel
          label={t.friend.links}
          value={kind}
          options={kinds.map((each) => [each, t.friend.linkKinds[each]])}
          onChange={setKind}
        />
      )}
      <p class="small">{t.friend.linkUses[kind]}</p>
      <SharedLink
        scannable
        label={t.friend.link}
        hash={href("friend", { game: session.id, ...keys[kind] })}
        instead={<FileInstead session={session} />}
      />
    </Dialog>
  );
}

export function ReplyDialog({ session, hash, onClose }: GameDialogProps & { hash: string }): VNode {
  return (
    <Dialog title={t.friend.sendLink} onClose={onClose}>
      <p class="small">{t.friend.replyUse}</p>
      <SharedLink scannable label={t.friend.link} hash={hash} instead={<FileInstead session={session} />} />
    </Dialog>
  );
}

export function PasteDialog({ onClose }: { onClose(): void }): VNode {
  return (
    <Dialog title={t.friend.pasteReply} onClose={onClose}>
      <LinkEntry onOpen={onClose} />
    </Dialog>
  );
}

export function RivalDialog({ session }: { session: PostalGame }): VNode {
  const stay = (): void => session.settleRival(false);
  const actions = (
    <>
      <Button onClick={() => session.settleRival(true)}>{t.friend.followLink}</Button>
      <Button kind="primary" onClick={stay}>
        {t.friend.keepMine}
      </Button>
    </>
  );
  return (
    <Dialog title={t.friend.rivalTitle} onClose={stay} actions={actions}>
      <p>{t.friend.rival}</p>
    </Dialog>
  );
}
