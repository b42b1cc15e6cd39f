import type { VNode } from "preact";
import { useMemo, useState } from "preact/hooks";
import { homeworkPuzzle, MAX_NAME, type Parcel, shortened } from "../../../learn/homework.ts";
import { describeFailure } from "../../i18n/faults.ts";
import { t } from "../../i18n/locale.ts";
import { href, navigate } from "../../routes/router.ts";
import { discardHomework, type HomeworkEntry, keepHomework, listHomework } from "../../storage/homework.ts";
import { useStored } from "../../storage/use-stored.ts";
import { Button, IconButton } from "../../ui/button.tsx";
import { Notice } from "../../ui/feedback.tsx";
import { Field } from "../../ui/inputs.tsx";
import { onceATap } from "../../ui/second-tap.ts";
import { toast } from "../../ui/toast.tsx";
import { openParcelFile, receive } from "./arrival.ts";
import { findParcel } from "./parcels.ts";
import { amendAddress, type ToolProps } from "./source.ts";

export function SetHomework({ name, items, params }: ToolProps): VNode {
  const puzzles = useMemo(
    () => items.flatMap(({ record, puzzle }) => homeworkPuzzle(record, puzzle) ?? []),
    [items],
  );
  const [title, setTitle] = useState(params.get("title") ?? shortened(name));
  async function create(): Promise<void> {
    const homework = { version: 1 as const, name: shortened(title) || t.coach.tools.homework, puzzles };
    navigate("coach", { sent: await keepHomework(homework, true) });
  }
  return (
    <section class="card stack">
      {puzzles.length < items.length && (
        <Notice tone="warn">{t.coach.leftOut(items.length - puzzles.length)}</Notice>
      )}
      <div class="coach-entry">
        <Field label={t.coach.title}>
          <input
            class="input"
            maxLength={MAX_NAME}
            value={title}
            onInput={(event) => setTitle(event.currentTarget.value)}
            onChange={() => amendAddress(params, { title })}
          />
        </Field>
        <Button kind="primary" disabled={puzzles.length === 0} onClick={onceATap(create)}>
          {t.coach.set(puzzles.length)}
        </Button>
      </div>
    </section>
  );
}

/** Takes homework or a result, pasted or in a file. */
export function Inbox(): VNode {
  const [text, setText] = useState("");
  const [failure, setFailure] = useState<string>();
  async function open(read: () => Parcel | Promise<Parcel>): Promise<void> {
    try {
      navigate("coach", await receive(await read()));
      setText("");
      setFailure(undefined);
    } catch (error) {
      setFailure(describeFailure(error));
    }
  }
  function chooseFile(): void {
    const input = Object.assign(document.createElement("input"), { type: "file" });
    input.onchange = () => Array.from(input.files ?? [], (file) => open(() => openParcelFile(file)));
    input.click();
  }
  return (
    <>
      <form
        class="coach-entry"
        onSubmit={(event) => {
          event.preventDefault();
          void open(() => findParcel(text));
        }}
      >
        <Field label={t.coach.paste}>
          <input class="input" value={text} onInput={(event) => setText(event.currentTarget.value)} />
        </Field>
        <button type="submit" class="button" disabled={text.trim() === ""}>
          {t.coach.open}
        </button>
        <Button icon="folder" onClick={chooseFile}>
          {t.library.openFile}
        </Button>
      </form>
      {failure && <Notice tone="bad">{failure}</Notice>}
    </>
  );
}

function Row({ entry: { id, name, puzzles, results } }: { entry: HomeworkEntry }): VNode {
  const discard = async (): Promise<unknown> =>
    toast(t.coach.deleted, { label: t.common.undo, onSelect: await discardHomework(id) });
  return (
    <li>
      <a class="grow truncate" href={href("coach", results === undefined ? { solve: id } : { sent: id })}>
        {name}
      </a>
      <span class="muted small numeric">
        {t.coach.puzzles(puzzles)}
        {results !== undefined && ` · ${t.coach.resultCount(results)}`}
      </span>
      <IconButton icon="trash" label={t.library.delete} onClick={onceATap(discard)} />
    </li>
  );
}

export function HomeworkList(): VNode {
  const entries = useStored("homework", listHomework) ?? [];
  return (
    <section class="card stack">
      <h2>{t.coach.yours}</h2>
      <Inbox />
      {entries.length > 0 && (
        <ul class="coach-list">
          {entries.map((entry) => (
            <Row key={entry.id} entry={entry} />
          ))}
        </ul>
      )}
    </section>
  );
}
