import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { opposite } from "../../../rules/types.ts";
import { t } from "../../i18n/locale.ts";
import { Button } from "../../ui/button.tsx";
import { Dialog } from "../../ui/dialog.tsx";
import { PlayerFields } from "./player-fields.tsx";
import type { Session } from "./session.ts";

export type DialogName = "new" | "players" | "resign" | "draw";

interface GameDialogProps {
  session: Session;
  onClose(): void;
}

interface AnswersProps {
  no?: string;
  yes: string;
  onYes(): void;
  onClose(): void;
}

function Answers({ no = t.common.cancel, yes, onYes, onClose }: AnswersProps): VNode {
  return (
    <>
      <Button onClick={onClose}>{no}</Button>
      <Button
        kind="primary"
        onClick={() => {
          onYes();
          onClose();
        }}
      >
        {yes}
      </Button>
    </>
  );
}

export function PlayersDialog({ session, onClose }: GameDialogProps): VNode {
  const [players, setPlayers] = useState(session.match.players);
  return (
    <Dialog
      title={t.play.changePlayers}
      onClose={onClose}
      actions={<Answers yes={t.play.playOn} onYes={() => session.setPlayers(players)} onClose={onClose} />}
    >
      <PlayerFields players={players} onChange={setPlayers} />
    </Dialog>
  );
}

export function ResignDialog({ session, onClose }: GameDialogProps): VNode {
  const { humans, turn } = session.match;
  const loser = humans.length === 1 ? humans[0] : turn;
  return (
    <Dialog
      title={t.play.resign}
      onClose={onClose}
      actions={
        <Answers yes={t.play.resign} onYes={() => session.end("resignation", loser)} onClose={onClose} />
      }
    >
      <p>{t.play.resignQuestion(t.common.colors[loser])}</p>
    </Dialog>
  );
}

/** An offer from one person to the other. */
export function DrawDialog({ session, onClose }: GameDialogProps): VNode {
  const { turn } = session.match;
  return (
    <Dialog
      title={t.play.offerDraw}
      onClose={onClose}
      actions={
        <Answers
          no={t.play.decline}
          yes={t.play.accept}
          onYes={() => session.end("agreement")}
          onClose={onClose}
        />
      }
    >
      <p>{t.play.drawQuestion(t.common.colors[turn], t.common.colors[opposite(turn)])}</p>
    </Dialog>
  );
}
