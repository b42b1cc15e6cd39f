import copy from "copy-to-clipboard";
import { t } from "../i18n/locale.ts";
import { toast } from "./toast.tsx";

/** Copies, on plain HTTP too, and says whether the browser allowed it. */
export async function copyText(text: string): Promise<void> {
  toast((await copy(text)) ? t.library.copied : t.library.copyRefused);
}
