import type { ComponentChildren, VNode } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { joinComment, splitComment } from "../../../game/drawings.ts";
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

/** However the dialog is left, by Escape and Back too, what was typed is kept. Only Cancel discards it. */
function DraftDialog({
  study,
  onClose,
  title,
  children,
}: StudyDialogProps & { title: string; children: ComponentChildren }): VNode {
  useLayoutEffect(() => () => study.applyDraft(), []);
  const cancel = (): void => {
    study.discardDraft();
    onClose();
  };
  const actions = (
    <>
      <Button onClick={cancel}>{t.common.cancel}</Button>
      <Button kind="primary" onClick={onClose}>
        {t.analysis.save}
      </Button>
    </>
  );
  return (
    <Dialog title={title} onClose={onClose} actions={actions}>
      {children}
    </Dialog>
  );
}

/** The Enter that picks a word in an input method is not meant for the dialog. Safari tells it by the code alone. */
function isEnter({ key, isComposing, keyCode }: KeyboardEvent): boolean {
  return key === "Enter" && !isComposing && keyCode !== 229;
}

export function CommentDialog({ study, onClose }: StudyDialogProps): VNode {
  const node = study.cursor.value;
  const { prose, drawings } = splitComment(node.comment);
  const [text, setText] = useState(prose);
  const label = node.parent
    ? t.analysis.commentOn(study.game.nameOf(node, notation.value))
    : t.analysis.commentOnGame;
  const type = (comment: string): void => {
    setText(comment);
    study.type({
      path: study.game.pathOf(node),
      before: node.comment,
      comment: joinComment(comment, drawings),
    });
  };
  return (
    <DraftDialog study={study} title={label} onClose={onClose}>
      <textarea
        class="input"
        rows={6}
        autofocus
        aria-label={t.analysis.comment}
        value={text}
        onInput={(event) => type(event.currentTarget.value)}
        onKeyDown={(event) => isEnter(event) && (event.ctrlKey || event.metaKey) && onClose()}
      />
    </DraftDialog>
  );
}

const EDITED_TAGS = ["Red", "Black", "Event", "Title", "Site", "Date"] as const;
const RESULTS = ["*", "1-0", "0-1", "1/2-1/2"] as const;

/** The usual tags as fields. Any others that a file brought are listed, and kept. */
export function DetailsDialog({ study, onClose }: StudyDialogProps): VNode {
  const [tags, setTags] = useState(study.game.tags);
  const setTag = (name: string, value: string): void => {
    const typed = { ...tags, [name]: value };
    setTags(typed);
    study.type({ before: study.game.tags, tags: typed });
  };
  const saveOnEnter = (event: KeyboardEvent): void => {
    if (!isEnter(event)) return;
    // The focus returns to the button that opened the dialog, which the same key would press.
    event.preventDefault();
    onClose();
  };
  const others = Object.entries(tags).filter(
    ([name]) => name !== "Result" && !Object.hasOwn(t.analysis.tags, name),
  );
  return (
    <DraftDialog study={study} title={t.analysis.details} onClose={onClose}>
      <div class="analysis-fields">
        {EDITED_TAGS.map((name) => (
          <Field key={name} label={t.analysis.tags[name]}>
            <input
              class="input"
              value={tags[name] ?? ""}
              onInput={(event) => setTag(name, event.currentTarget.value)}
              onKeyDown={saveOnEnter}
            />
          </Field>
        ))}
        <Select
          label={t.analysis.result}
          value={tags.Result ?? "*"}
          options={RESULTS.map((result) => [result, t.analysis.resultNames[result]])}
          onChange={(result) => setTag("Result", result)}
        />
      </div>
      {others.length > 0 && (
        <p class="muted small analysis-prose">{others.map((tag) => tag.join(": ")).join("\n")}</p>
      )}
    </DraftDialog>
  );
}
