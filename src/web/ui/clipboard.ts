import { t } from "../screens/library/messages.ts";
import { toast } from "./toast.tsx";

/** Copies, and says whether it worked: a page on plain HTTP has no clipboard. */
export async function copyText(text: string): Promise<void> {
  try {
    await navigator.clipboard.writeText(text);
    toast(t.copied);
  } catch {
    toast(t.copyRefused);
  }
}
