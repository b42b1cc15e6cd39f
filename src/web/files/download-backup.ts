import { describeFailure } from "../i18n/faults.ts";
import { t } from "../i18n/locale.ts";
import { noteBackup } from "../storage/reminder.ts";
import { type Unsaved, unsaved } from "../storage/store.ts";
import { download } from "../ui/download.ts";
import { toast } from "../ui/toast.tsx";
import { writeBackup } from "./backup.ts";
import { withFiles } from "./files.ts";
import type { Report } from "./inputs.ts";
import { runJob } from "./jobs.ts";

/** A page that has outlived its release may not be able to start a worker, and must rescue its games all the same. */
async function write(waiting: Unsaved, report: Report): Promise<Blob | undefined> {
  const file = await withFiles((files) => files.writeBackup(waiting, report));
  return file && "refusal" in file ? writeBackup(waiting, report) : file;
}

/** Saves the whole library as one file, with whatever could not be stored. */
export function downloadBackup(): Promise<void> {
  return runJob(t.library.backingUp, async (report) => {
    const file = await write(await unsaved(), report);
    if (!file) return;
    download(`qiju-library-${new Date().toISOString().slice(0, 10)}.json`, file);
    noteBackup();
  }).catch((error: Error) => void toast(t.task.failed(describeFailure(error))));
}
