import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { t } from "../../i18n/locale.ts";
import { Notice } from "../../ui/feedback.tsx";
import { Field } from "../../ui/inputs.tsx";

/** Opens a friend's link in this copy of the app, whichever copy has made it. */
export function LinkEntry({ onOpen }: { onOpen?(): void }): VNode {
  const [text, setText] = useState("");
  const [refused, setRefused] = useState(false);

  function submit(event: Event): void {
    event.preventDefault();
    const [hash] = /#\/friend\?\S+/.exec(text) ?? [];
    setRefused(!hash);
    if (!hash) return;
    location.hash = hash;
    onOpen?.();
  }

  return (
    <>
      <form class="copyable friend-entry" onSubmit={submit}>
        <Field label={t.friend.pasteLabel}>
          <input
            class="input"
            autocomplete="off"
            spellcheck={false}
            value={text}
            onInput={(event) => setText(event.currentTarget.value)}
          />
        </Field>
        <button type="submit" class="button">
          {t.friend.open}
        </button>
      </form>
      {refused && <Notice tone="bad">{t.friend.notALink}</Notice>}
    </>
  );
}
