import { toast } from "../../ui/toast.tsx";
import { t } from "./messages.ts";

/** Copies, and says whether it worked: a page on plain HTTP has no clipboard. */
export async function copyText(text: string): Promise<void> {
  try {
    await navigator.clipboard.writeText(text);
    toast(t.copied);
  } catch {
    toast(t.copyRefused);
  }
}
