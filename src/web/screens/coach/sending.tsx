import type { VNode } from "preact";
import type { Parcel } from "../../../learn/homework.ts";
import { fileStem } from "../../files/describe.ts";
import { SharedLink } from "../../files/shared-link.tsx";
import { t } from "../../i18n/locale.ts";
import { href } from "../../routes/router.ts";
import { Button } from "../../ui/button.tsx";
import { download } from "../../ui/download.ts";
import { Notice } from "../../ui/feedback.tsx";
import { packParcel } from "./parcels.ts";

/** A link to copy and a file to save. All is in the link's fragment, which no server sees. */
export function Sending({ parcel }: { parcel: Parcel }): VNode {
  const kind = "puzzles" in parcel ? "homework" : "result";
  const code = packParcel(parcel);
  const save = (): void =>
    download(`${fileStem(parcel.name)}.${kind}.json`, `${JSON.stringify(parcel)}\n`, "application/json");
  return (
    <>
      {code ? (
        <SharedLink scannable label={t.coach.links[kind]} hash={href("coach", { [kind]: code })} />
      ) : (
        <Notice tone="warn">{t.coach.tooLarge}</Notice>
      )}
      <div class="coach-entry">
        <Button icon="download" onClick={save}>
          {t.coach.saveFile}
        </Button>
        <p class="muted small">{t.coach.howToOpen}</p>
      </div>
    </>
  );
}
