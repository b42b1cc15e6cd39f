import type { Signal } from "@preact/signals";
import type { VNode } from "preact";
import type { ImportReport } from "../../files/importing.ts";
import { cancelJob, currentJob } from "../../files/jobs.ts";
import { refusals, summary } from "../../files/open.ts";
import { describeFault } from "../../i18n/faults.ts";
import { t } from "../../i18n/locale.ts";
import { gameLink } from "../../routes/links.ts";
import { Records } from "../../storage/records.ts";
import { useStored } from "../../storage/use-stored.ts";
import { Button, IconButton } from "../../ui/button.tsx";
import { Notice, Progress, type Tone } from "../../ui/feedback.tsx";
import { onceATap } from "../../ui/second-tap.ts";

const reports = new Records<ImportReport>("report", 1);

function Dismissible({ tone, lines }: { tone: Tone; lines: Signal<readonly string[]> }): VNode | null {
  if (lines.value.length === 0) return null;
  return (
    <Notice tone={tone}>
      <div class={`grow scroll small ${tone}`}>
        {lines.value.map((line, n) => (
          <p key={n}>{line}</p>
        ))}
      </div>
      <IconButton icon="close" label={t.common.close} onClick={onceATap(() => (lines.value = []))} />
    </Notice>
  );
}

/** The import, backup or restore that is running, and what came of the last. */
export function JobNotices(): VNode {
  const job = currentJob.value;
  return (
    <>
      {job && (
        <div class="library-job">
          <div class="grow field">
            <span class="field-label truncate">{job.label}</span>
            <Progress label={job.label} value={job.cancelled ? undefined : job.share} />
          </div>
          <Button small disabled={job.cancelled} onClick={cancelJob}>
            {t.common.cancel}
          </Button>
        </div>
      )}
      <Dismissible tone="bad" lines={refusals} />
      <Dismissible tone="good" lines={summary} />
    </>
  );
}

/** The files of a folder or a zip that could not be read, or not whole. */
export function BadFiles({ collection }: { collection: string }): VNode | null {
  const report = useStored(collection, () => reports.get(collection));
  if (!report) return null;
  const { badFiles, badCount } = report;
  return (
    <details class="library-bad-files small">
      <summary>{t.library.badFiles(badCount)}</summary>
      <ul class="scroll">
        {badFiles.map(({ path, problem, game }, n) => (
          <li key={n}>
            {game ? <a href={gameLink(game)}>{path}</a> : <strong>{path}</strong>} {describeFault(problem)}
          </li>
        ))}
        {badCount > badFiles.length && (
          <li class="muted">{t.library.moreProblems(badCount - badFiles.length)}</li>
        )}
      </ul>
    </details>
  );
}
