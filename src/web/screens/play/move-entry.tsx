import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { parseMove } from "../../../notation/moves.ts";
import { ParseError } from "../../../notation/parse-error.ts";
import { t } from "../../i18n/locale.ts";
import { toast } from "../../ui/toast.tsx";
import type { Session } from "./session.ts";

/** A field that takes a move in any notation. */
export function MoveEntry({ session }: { session: Session }): VNode {
  const [text, setText] = useState("");

  function submit(event: Event): void {
    event.preventDefault();
    if (text.trim() === "") return;
    if (!session.awaitsHuman) {
      toast(t.play.notYourTurn);
      return;
    }
    const { game } = session.match;
    try {
      const move = parseMove(game.position, text);
      setText("");
      session.view(game.cursor);
      session.tryMove(move);
    } catch (error) {
      if (!(error instanceof ParseError)) throw error;
      toast(t.play.badMove(error.code, error.message));
    }
  }

  return (
    <form class="play-entry" onSubmit={submit}>
      <input
        class="input"
        aria-label={t.play.typeMove}
        placeholder={t.play.typeMoveExample}
        maxLength={30}
        autocomplete="off"
        spellcheck={false}
        value={text}
        onInput={(event) => setText(event.currentTarget.value)}
      />
    </form>
  );
}
