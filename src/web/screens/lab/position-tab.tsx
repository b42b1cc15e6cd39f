import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { formatFen } from "../../../notation/fen.ts";
import { t } from "../../i18n/locale.ts";
import { href } from "../../routes/router.ts";
import { Notice } from "../../ui/feedback.tsx";
import { Field, Select } from "../../ui/inputs.tsx";
import { type Experiment, experimentParams, readPosition, showExperiment } from "./address.ts";
import { EXAMPLES, type ExampleName } from "./examples.ts";

export function PositionTab({ experiment }: { experiment: Experiment }): VNode {
  const { fen } = experiment;
  const [draft, setDraft] = useState(fen);
  const [fault, setFault] = useState<string>();
  useEffect(() => {
    setDraft(fen);
    setFault(undefined);
  }, [fen]);
  const submit = (event: Event): void => {
    event.preventDefault();
    const read = readPosition(draft);
    setFault(read.fault);
    if (read.position) showExperiment({ ...experiment, fen: formatFen(read.position) });
  };
  const names = Object.keys(EXAMPLES) as ExampleName[];
  const options = names.map((name): [string, string] => [EXAMPLES[name], t.lab.examples[name]]);
  if (names.every((name) => EXAMPLES[name] !== fen)) options.unshift([fen, t.lab.ownPosition]);
  return (
    <div class="scroll">
      <div class="section stack">
        <Select
          label={t.lab.tabs.position}
          value={fen}
          options={options}
          onChange={(chosen) => showExperiment({ ...experiment, fen: chosen })}
        />
        <form class="lab-fen" onSubmit={submit}>
          <Field label="FEN">
            <input
              class="input"
              spellcheck={false}
              autocapitalize="off"
              value={draft}
              onInput={(event) => setDraft(event.currentTarget.value)}
            />
          </Field>
          <button type="submit" class="button">
            {t.lab.use}
          </button>
        </form>
        {fault && <Notice tone="bad">{t.lab.badFen(fault)}</Notice>}
        <p class="muted small">{t.lab.positionHelp}</p>
        <div class="row">
          <a class="button" href={href("editor", { ...experimentParams(experiment), for: "lab" })}>
            {t.lab.edit}
          </a>
          <a class="button" href={href("analysis", { fen })}>
            {t.lab.analyse}
          </a>
        </div>
      </div>
    </div>
  );
}
