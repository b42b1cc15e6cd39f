import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { parseMove } from "../../notation/moves.ts";
import { ParseError } from "../../notation/parse-error.ts";
import { describeFault } from "../i18n/faults.ts";
import { t } from "../i18n/locale.ts";
import { notation } from "../i18n/moves.ts";
import type { LiveView } from "./view.ts";

/** A field that takes a move in any notation. */
export function MoveEntry({ session }: { session: LiveView }): VNode {
  const [text, setText] = useState("");
  const [fault, setFault] = useState<string>();
  const { game } = session.live;
  useEffect(() => setFault(undefined), [game.cursor]);

  function submit(event: Event): void {
    event.preventDefault();
    if (text.trim() === "") return;
    try {
      const move = session.awaitsPerson && parseMove(game.position, text, notation.value);
      setFault(move ? undefined : t.play.notYourTurn);
      if (!move) return;
      setText("");
      session.viewed.value = undefined;
      session.propose(move);
    } catch (error) {
      if (!(error instanceof ParseError)) throw error;
      setFault(t.play.badMove(describeFault(error)));
    }
  }

  return (
    <form class="play-entry" onSubmit={submit}>
      {fault && (
        <p class="small" role="alert">
          {fault}
        </p>
      )}
      <input
        class="input"
        aria-label={t.play.typeMove}
        placeholder={t.play.typeMoveExample}
        maxLength={30}
        autocomplete="off"
        spellcheck={false}
        value={text}
        aria-invalid={fault !== undefined}
        onInput={(event) => {
          setText(event.currentTarget.value);
          setFault(undefined);
        }}
      />
    </form>
  );
}
