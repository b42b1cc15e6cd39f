import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { DIAGRAM_STYLES } from "../../../diagram/svg.ts";
import { formatFen } from "../../../notation/fen.ts";
import { annotateGame } from "../../../review/annotate.ts";
import { gameTitle } from "../../files/describe.ts";
import { ExportForm } from "../../files/export-form.tsx";
import { withFiles } from "../../files/files.ts";
import { GameFileButton, SharedLink } from "../../files/shared-link.tsx";
import { reviewWording } from "../../game-view/reasons.ts";
import { describeFault } from "../../i18n/faults.ts";
import { t } from "../../i18n/locale.ts";
import { href } from "../../routes/router.ts";
import { choiceSetting } from "../../settings/store.ts";
import { Button } from "../../ui/button.tsx";
import { Copyable } from "../../ui/copyable.tsx";
import { Dialog } from "../../ui/dialog.tsx";
import { Notice, Progress } from "../../ui/feedback.tsx";
import { Switch } from "../../ui/inputs.tsx";
import { useTask } from "../../workers/task.ts";
import type { StudyDialogProps } from "./edit-dialogs.tsx";
import { saveAnimation, savePicture } from "./picture.ts";
import type { Study } from "./study.ts";

const chosenStyle = choiceSetting("export.style", DIAGRAM_STYLES, "wood");

function Pictures({ study }: { study: Study }): VNode {
  const task = useTask(study);
  const style = chosenStyle.value;
  return (
    <>
      <Switch
        label={t.analysis.printStyle}
        checked={style === "print"}
        onChange={(on) => (chosenStyle.value = on ? "print" : "wood")}
      />
      <div class="row">
        {(["png", "svg"] as const).map((format) => (
          <Button key={format} icon="image" onClick={() => savePicture(study, format, style)}>
            {t.analysis.savePicture(format.toUpperCase())}
          </Button>
        ))}
        <Button
          icon="start"
          disabled={task.running.value || study.game.root.children.length === 0}
          onClick={() => task.run((signal, report) => saveAnimation(study, style, signal, report))}
        >
          {t.analysis.savePicture("GIF")}
        </Button>
      </div>
      {task.running.value && <Progress label="GIF" value={task.progress.value} />}
      {task.failure.value && <Notice tone="bad">{task.failure.value}</Notice>}
    </>
  );
}

/** The whole game is in the address's fragment, which no server sees.  */
async function shareLink({ game, orientation }: Study): Promise<string | { fault: string }> {
  const share = await withFiles((files) => files.encodeShare(JSON.stringify(game.toRecord())));
  if (typeof share !== "string")
    return { fault: share ? describeFault(share.refusal) : t.analysis.tooLargeForLink };
  const onMainLine = game.pathOf().every((index) => index === 0);
  const view = onMainLine ? { ply: game.cursor.ply || undefined } : { at: formatFen(game.position) };
  const flip = orientation.value === "black" ? 1 : undefined;
  return href("analysis", { ...view, flip, share });
}

export function ShareDialog({ study, reviewed, onClose }: StudyDialogProps & { reviewed: boolean }): VNode {
  const [link, setLink] = useState<string | { fault: string }>("");
  const [annotated, setAnnotated] = useState(false);
  useEffect(() => void shareLink(study).then(setLink), []);
  async function games(): Promise<string[]> {
    const record = study.game.toRecord();
    const review = annotated && study.review.value;
    const wording = reviewWording();
    return [JSON.stringify(review ? annotateGame(record, review, wording) : record)];
  }
  return (
    <Dialog title={t.analysis.share} onClose={onClose}>
      {typeof link === "object" ? (
        <p class="muted small">{link.fault}</p>
      ) : (
        <SharedLink
          label={t.analysis.link}
          hash={link}
          instead={<GameFileButton record={() => study.game.toRecord()} />}
        />
      )}
      <Copyable label="FEN" action={t.analysis.copyFen} text={formatFen(study.position.value)} />
      <Pictures study={study} />
      <h3>{t.analysis.gameFile}</h3>
      {reviewed && <Switch label={t.analysis.includeReview} checked={annotated} onChange={setAnnotated} />}
      <ExportForm title={gameTitle({ tags: study.game.tags, fen: study.fen })} games={games} />
    </Dialog>
  );
}
