import type { PageOptions } from "../../formats/html/writer.ts";
import type { Notation } from "../../notation/move-name.ts";
import { locale } from "../i18n/locale.ts";
import { settings } from "../settings/settings.ts";

/** An exported page has the user's language and board. The element's script lies beside the app. */
export async function pageOptions(title: string, notation: Notation): Promise<PageOptions> {
  const response = await fetch("qiju-board.js");
  if (!response.ok) throw new Error(`${response.url}: ${response.status}`);
  const pieces = settings.pieceSet.value === "auto" ? undefined : settings.pieceSet.value;
  const attributes = { lang: locale.value, notation, pieces, board: settings.boardStyle.value };
  return { format: "html", script: await response.text(), title, attributes };
}
