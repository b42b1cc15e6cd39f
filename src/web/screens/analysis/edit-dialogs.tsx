import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { t } from "../../i18n/locale.ts";
import { notation } from "../../i18n/moves.ts";
import { Button } from "../../ui/button.tsx";
import { Dialog } from "../../ui/dialog.tsx";
import { Field, Select } from "../../ui/inputs.tsx";
import type { Study } from "./study.ts";

export interface StudyDialogProps {
  study: Study;
  onClose(): void;
}

function Actions({ onClose, onSave }: { onClose(): void; onSave(): void }): VNode {
  return (
    <>
      <Button onClick={onClose}>{t.common.cancel}</Button>
      <Button kind="primary" onClick={onSave}>
        {t.analysis.save}
      </Button>
    </>
  );
}

export function CommentDialog({ study, onClose }: StudyDialogProps): VNode {
  const node = study.cursor.value;
  const [text, setText] = useState(node.comment);
  const label = node.parent
    ? t.analysis.commentOn(study.game.nameOf(node, notation.value))
    : t.analysis.commentOnGame;
  const save = (): void => {
    study.change((game) => game.setComment(node, text.trim()));
    onClose();
  };
  return (
    <Dialog title={label} onClose={onClose} actions={<Actions onClose={onClose} onSave={save} />}>
      <textarea
        class="input"
        rows={6}
        autofocus
        aria-label={t.analysis.comment}
        value={text}
        onInput={(event) => setText(event.currentTarget.value)}
        onKeyDown={(event) => event.key === "Enter" && (event.ctrlKey || event.metaKey) && save()}
      />
    </Dialog>
  );
}

const EDITED_TAGS = ["Red", "Black", "Event", "Title", "Site", "Date"] as const;
const RESULTS = ["*", "1-0", "0-1", "1/2-1/2"] as const;

/** The usual tags as fields. Any others that a file brought are listed, and kept. */
export function DetailsDialog({ study, onClose }: StudyDialogProps): VNode {
  const [tags, setTags] = useState(study.game.tags);
  const save = (): void => {
    const filled = Object.entries(tags).filter(([, value]) => value.trim() !== "");
    if (tags !== study.game.tags) study.change((game) => game.setTags(Object.fromEntries(filled)));
    onClose();
  };
  const others = Object.entries(tags).filter(
    ([name]) => name !== "Result" && !Object.hasOwn(t.analysis.tags, name),
  );
  return (
    <Dialog
      title={t.analysis.details}
      onClose={onClose}
      actions={<Actions onClose={onClose} onSave={save} />}
    >
      <div class="analysis-fields">
        {EDITED_TAGS.map((name) => (
          <Field key={name} label={t.analysis.tags[name]}>
            <input
              class="input"
              value={tags[name] ?? ""}
              onInput={(event) => setTags({ ...tags, [name]: event.currentTarget.value })}
            />
          </Field>
        ))}
        <Select
          label={t.analysis.result}
          value={tags.Result ?? "*"}
          options={RESULTS.map((result) => [result, t.analysis.resultNames[result]])}
          onChange={(result) => setTags({ ...tags, Result: result })}
        />
      </div>
      {others.length > 0 && (
        <p class="muted small analysis-prose">{others.map((tag) => tag.join(": ")).join("\n")}</p>
      )}
    </Dialog>
  );
}
