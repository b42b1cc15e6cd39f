import type { VNode } from "preact";
import { MAX_NAME } from "../../remote/messages.ts";
import { t } from "../i18n/locale.ts";
import { Field } from "../ui/inputs.tsx";
import { ownName } from "./friend-games.ts";

export function OwnNameField(): VNode {
  return (
    <Field label={t.friend.yourName}>
      <input
        class="input"
        maxLength={MAX_NAME}
        autocomplete="nickname"
        placeholder={t.friend.optional}
        value={ownName.value}
        onInput={(event) => {
          ownName.value = event.currentTarget.value.replace(/\p{Cc}/gu, " ").slice(0, MAX_NAME);
        }}
      />
    </Field>
  );
}
