import "./storage-notice.css";
import { useSignalEffect } from "@preact/signals";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { t } from "../i18n/locale.ts";
import { Button, IconButton } from "../ui/button.tsx";
import { toast } from "../ui/toast.tsx";
import { type StorageTrouble, savedAsCopy, storageTrouble } from "./status.ts";

async function rescue(): Promise<void> {
  await (await import("./download-backup.ts")).downloadBackup();
}

/** Says when games are not being stored, and offers them as a file. */
export function StorageNotice(): VNode | null {
  const [dismissed, setDismissed] = useState<StorageTrouble>();
  useSignalEffect(() => {
    if (!storageTrouble.value) setDismissed(undefined);
    if (!savedAsCopy.value) return;
    savedAsCopy.value = false;
    toast(t.storage.copied);
  });
  const trouble = storageTrouble.value;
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
