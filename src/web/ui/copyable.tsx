import type { VNode } from "preact";
import { IconButton } from "./button.tsx";
import { copyText } from "./clipboard.ts";
import { Field } from "./inputs.tsx";

/** A line of text, with a button whose name is `action`. */
export function Copyable({ label, action, text }: { label: string; action: string; text: string }): VNode {
  return (
    <div class="copyable">
      <Field label={label}>
        <input class="input" readOnly value={text} onFocus={(event) => event.currentTarget.select()} />
      </Field>
      <IconButton icon="copy" label={action} disabled={text === ""} onClick={() => copyText(text)} />
    </div>
  );
}
