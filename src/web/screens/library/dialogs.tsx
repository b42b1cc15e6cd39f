import type { ComponentChildren, VNode } from "preact";
import { useState } from "preact/hooks";
import { shelfName } from "../../files/describe.ts";
import { t } from "../../i18n/locale.ts";
import {
  addToCollection,
  createCollection,
  mergeCollection,
  renameCollection,
} from "../../storage/collections.ts";
import type { Shelf } from "../../storage/query.ts";
import { Button } from "../../ui/button.tsx";
import { Dialog } from "../../ui/dialog.tsx";
import { Field, Select } from "../../ui/inputs.tsx";
import { onceATap } from "../../ui/second-tap.ts";
import { toast } from "../../ui/toast.tsx";

interface QuestionProps {
  title: string;
  /** The button that says yes. */
  action: string;
  danger?: boolean;
  disabled?: boolean;
  onConfirm(): Promise<unknown>;
  onClose(): void;
  children: ComponentChildren;
}

/** A dialog that stays, with its button disabled, until what was confirmed is done. Enter in a field confirms. */
export function Question({
  title,
  action,
  danger,
  disabled,
  onConfirm,
  onClose,
  children,
}: QuestionProps): VNode {
  const [busy, setBusy] = useState(false);
  const confirm = onceATap(async () => {
    if (busy || disabled) return;
    setBusy(true);
    await onConfirm().finally(onClose);
  });
  const actions = (
    <>
      <Button onClick={onClose}>{t.common.cancel}</Button>
      <Button kind={danger ? "danger" : "primary"} disabled={busy || disabled} onClick={confirm}>
        {action}
      </Button>
    </>
  );
  return (
    <Dialog title={title} onClose={onClose} actions={actions}>
      <form
        class="stack"
        onSubmit={(event) => {
          event.preventDefault();
          confirm();
        }}
      >
        {children}
      </form>
    </Dialog>
  );
}

function NameField({ name, onChange }: { name: string; onChange(name: string): void }): VNode {
  return (
    <Field label={t.library.name}>
      <input
        class="input"
        autofocus
        maxLength={200}
        value={name}
        onInput={(event) => onChange(event.currentTarget.value)}
      />
    </Field>
  );
}

export function RenameDialog({ shelf, onClose }: { shelf: Shelf; onClose(): void }): VNode {
  const [name, setName] = useState(shelfName(shelf));
  return (
    <Question
      title={t.library.rename}
      action={t.library.save}
      disabled={name.trim() === ""}
      onConfirm={() => renameCollection(shelf.id, name.trim())}
      onClose={onClose}
    >
      <NameField name={name} onChange={setName} />
    </Question>
  );
}

interface TargetProps {
  /** The collections that can be chosen. */
  targets: readonly Shelf[];
  onDone(collection: string): void;
  onClose(): void;
}

export function MergeDialog({ shelf, targets, onDone, onClose }: TargetProps & { shelf: Shelf }): VNode {
  const [id, setId] = useState(targets[0]?.id);
  // Another tab may have deleted it since.
  const target = targets.find((each) => each.id === id) ?? targets.at(0);
  async function merge(): Promise<void> {
    if (!target) return;
    const chapter = shelfName(shelf)
      .replace(/\.\w{2,4}$/, "")
      .replaceAll("/", " ");
    await mergeCollection(shelf.id, target.id, chapter, target.next);
    onDone(target.id);
  }
  return (
    <Question title={t.library.merge} action={t.library.mergeAction} onConfirm={merge} onClose={onClose}>
      <Select
        label={t.library.target}
        value={target?.id ?? id}
        options={targets.map((each) => [each.id, shelfName(each)])}
        onChange={setId}
      />
      <p class="muted">{t.library.mergeNote(shelfName(shelf), shelf.games)}</p>
    </Question>
  );
}

export function AddDialog({
  ids,
  targets,
  onDone,
  onClose,
}: TargetProps & { ids: readonly string[] }): VNode {
  const [id, setId] = useState("");
  const [name, setName] = useState("");
  const target = targets.find((each) => each.id === id);
  async function add(): Promise<void> {
    const collection = target?.id ?? (await createCollection(name.trim()));
    await addToCollection(collection, ids, target?.next ?? 0);
    toast(t.library.added(ids.length));
    onDone(collection);
  }
  return (
    <Question
      title={t.library.addTo}
      action={t.library.add}
      disabled={!target && name.trim() === ""}
      onConfirm={add}
      onClose={onClose}
    >
      <Select
        label={t.library.target}
        value={target?.id ?? ""}
        options={[
          ["", t.library.newCollection],
          ...targets.map((each) => [each.id, shelfName(each)] as const),
        ]}
        onChange={setId}
      />
      {!target && <NameField name={name} onChange={setName} />}
    </Question>
  );
}
