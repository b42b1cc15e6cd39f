import { t } from "../i18n/locale.ts";
import { toast } from "./toast.tsx";

/** Copies, and says whether it worked: a page on plain HTTP has no clipboard. */
export async function copyText(text: string): Promise<void> {
  try {
    await navigator.clipboard.writeText(text);
    toast(t.library.copied);
  } catch {
    toast(t.library.copyRefused);
  }
}
