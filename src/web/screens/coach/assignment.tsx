import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { countSolved, type Homework, MAX_NAME, type Mark, shortened } from "../../../learn/homework.ts";
import { t } from "../../i18n/locale.ts";
import { href, replaceRoute } from "../../routes/router.ts";
import { defineSetting } from "../../settings/store.ts";
import { discardMarks, loadHomework, loadMarks, saveMark } from "../../storage/homework.ts";
import { useStored } from "../../storage/use-stored.ts";
import { Button } from "../../ui/button.tsx";
import { Field } from "../../ui/inputs.tsx";
import { Page } from "../../ui/layout.tsx";
import { onceATap } from "../../ui/second-tap.ts";
import { toast } from "../../ui/toast.tsx";
import { BackLink, Missing } from "./frame.tsx";
import { Marks } from "./marks.tsx";
import { Question } from "./question.tsx";
import { Sending } from "./sending.tsx";

const pupil = defineSetting("homework.pupil", "", (value) => typeof value === "string");

function Overview({ id, homework, marks }: { id: string; homework: Homework; marks: Mark[] }): VNode {
  const [typed, setTyped] = useState(pupil.value);
  const name = shortened(typed);
  const linkOf = (index: number): string => href("coach", { solve: id, n: index + 1 });
  const next = marks.indexOf(null);
  const begun = marks.some((mark) => mark !== null);
  const clear = async (): Promise<unknown> =>
    toast(t.coach.cleared, { label: t.common.undo, onSelect: await discardMarks(id) });
  return (
    <Page narrow>
      <BackLink />
      <section class="card stack">
        <h2 class="coach-name">{homework.name}</h2>
        <p class="muted">{begun ? t.drills.solvedOf(countSolved(marks), marks.length) : t.coach.rules}</p>
        <Marks marks={marks} linkOf={linkOf} />
        <div class="row">
          {next >= 0 && (
            <a class="button primary" href={linkOf(next)}>
              {begun ? t.drills.resume : t.drills.begin}
            </a>
          )}
          {begun && (
            <Button kind="quiet" onClick={onceATap(clear)}>
              {t.coach.clear}
            </Button>
          )}
        </div>
      </section>
      {begun && (
        <section class="card stack">
          <h2>{t.coach.handIn}</h2>
          <Field label={t.coach.pupil}>
            <input
              class="input"
              maxLength={MAX_NAME}
              value={typed}
              onInput={({ currentTarget: { value } }) => {
                setTyped(value);
                pupil.value = value;
              }}
            />
          </Field>
          {name ? (
            <Sending parcel={{ version: 1, homework: id, title: homework.name, name, marks }} />
          ) : (
            <p class="muted small">{t.coach.nameFirst}</p>
          )}
        </section>
      )}
    </Page>
  );
}

/** The pupil's pages: one puzzle, by its number from 1, or else the whole set with the way to hand it in. */
export function Assignment({ id, number }: { id: string; number: number }): VNode | null {
  const stored = useStored(id, async () => {
    const homework = await loadHomework(id);
    return { homework, marks: await loadMarks(id, homework?.puzzles.length ?? 0) };
  });
  if (!stored) return null;
  const { homework, marks } = stored;
  if (!homework) return <Missing />;
  const index = number - 1;
  if (!homework.puzzles[index]) return <Overview id={id} homework={homework} marks={marks} />;
  const next = marks.indexOf(null, number);
  return (
    <Question
      key={number}
      task={homework.puzzles[index]}
      mark={marks[index]}
      heading={
        <>
          <BackLink to={href("coach", { solve: id })} text={homework.name} />
          <span class="numeric muted">{`${number} / ${marks.length}`}</span>
        </>
      }
      onMark={(mark) => saveMark(id, index, mark)}
      onNext={() => replaceRoute("coach", { solve: id, n: next < 0 ? undefined : next + 1 })}
    />
  );
}
