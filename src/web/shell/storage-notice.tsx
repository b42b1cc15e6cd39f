import "./storage-notice.css";
import { useSignalEffect } from "@preact/signals";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { t } from "../i18n/locale.ts";
import { backupDue, postponeBackup } from "../storage/reminder.ts";
import { type StorageTrouble, savedAsCopy, storageTrouble } from "../storage/status.ts";
import { Button, IconButton } from "../ui/button.tsx";
import { onceATap } from "../ui/second-tap.ts";
import { toast } from "../ui/toast.tsx";

async function rescue(): Promise<void> {
  await (await import("../files/download-backup.ts")).downloadBackup();
}

/** Says when games are not being stored, or have long gone without a backup, and offers them as a file. */
export function StorageNotice(): VNode | null {
  const [dismissed, setDismissed] = useState<StorageTrouble>();
  useSignalEffect(() => {
    if (!storageTrouble.value) setDismissed(undefined);
    if (!savedAsCopy.value) return;
    savedAsCopy.value = false;
    toast(t.storage.copied);
  });
  const trouble = storageTrouble.value;
  if (!trouble && backupDue.value) {
    return (
      <div class="storage-notice" role="status">
        <p class="grow">{t.storage.reminder}</p>
        <Button small icon="download" onClick={onceATap(rescue)}>
          {t.storage.backUp}
        </Button>
        <IconButton icon="close" label={t.storage.later} onClick={onceATap(postponeBackup)} />
      </div>
    );
  }
  if (!trouble || trouble === dismissed) return null;
  return (
    <div class="storage-notice" role="alert">
      <p class="grow">{t.storage.trouble[trouble]}</p>
      <Button small icon="download" onClick={rescue}>
        {t.storage.download}
      </Button>
      <IconButton icon="close" label={t.common.close} onClick={() => setDismissed(trouble)} />
    </div>
  );
}
