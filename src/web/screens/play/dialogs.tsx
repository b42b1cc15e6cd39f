import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { choicesOf, playersOf } from "../../../game/players.ts";
import { type Color, opposite } from "../../../rules/types.ts";
import { t } from "../../i18n/locale.ts";
import { Answers } from "../../live-view/dialogs.tsx";
import { Dialog } from "../../ui/dialog.tsx";
import { PlayerFields } from "./player-fields.tsx";
import type { Session } from "./session.ts";

export type DialogName = "new" | "players" | "resign";

interface GameDialogProps {
  session: Session;
  onClose(): void;
}

export function PlayersDialog({ session, onClose }: GameDialogProps): VNode {
  const [players, setPlayers] = useState(choicesOf(session.live.players));
  const [openingsOf] = Object.values(session.live.players).flatMap(
    (player) => (player.kind === "computer" && player.openingsOf) || [],
  );
  return (
    <Dialog
      title={t.play.changePlayers}
      onClose={onClose}
      actions={
        <Answers
          yes={t.play.playOn}
          onYes={() => session.setPlayers(playersOf(players, openingsOf))}
          onClose={onClose}
        />
      }
    >
      <PlayerFields players={players} onChange={setPlayers} />
      {session.live.result && <p class="small muted">{t.play.recordStays}</p>}
    </Dialog>
  );
}

/** An offer from one person to the other. */
export function DrawDialog({ session, from }: { session: Session; from: Color }): VNode {
  const answer = (accepted: boolean) => (): void =>
    session.act((live, nowMs) => live.answerDraw(accepted, nowMs));
  return (
    <Dialog
      title={t.play.offerDraw}
      onClose={answer(false)}
      actions={
        <Answers no={t.play.decline} yes={t.play.accept} onYes={answer(true)} onClose={answer(false)} />
      }
    >
      <p>{t.play.drawQuestion(t.common.colors[from], t.common.colors[opposite(from)])}</p>
    </Dialog>
  );
}
