import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { t } from "../i18n/locale.ts";
import { Button } from "../ui/button.tsx";
import { Dialog } from "../ui/dialog.tsx";
import { Field } from "../ui/inputs.tsx";
import { currentJob } from "./jobs.ts";
import { openText, refusals } from "./open.ts";

/** For phones, which can only paste into a field. */
export function PasteDialog({ onClose }: { onClose(): void }): VNode {
  const [text, setText] = useState("");
  async function submit(): Promise<void> {
    await openText(text);
    if (refusals.value.length === 0) onClose();
  }
  return (
    <Dialog
      title={t.library.paste}
      onClose={onClose}
      actions={
        <Button
          kind="primary"
          disabled={text.trim() === "" || currentJob.value !== undefined}
          onClick={submit}
        >
          {t.library.open}
        </Button>
      }
    >
      <Field label={t.library.pasteLabel}>
        <textarea
          class="input"
          rows={9}
          autofocus
          placeholder="1. 炮二平五 马8进7 2. 马二进三 车9平8"
          value={text}
          onInput={(event) => setText(event.currentTarget.value)}
        />
      </Field>
      {text &&
        refusals.value.map((refusal) => (
          <p key={refusal} role="alert">
            {refusal}
          </p>
        ))}
    </Dialog>
  );
}
