import type { VNode } from "preact";
import type { Color } from "../../rules/types.ts";
import { t } from "../i18n/locale.ts";
import { Button } from "../ui/button.tsx";
import { Dialog } from "../ui/dialog.tsx";

interface AnswersProps {
  no?: string;
  yes: string;
  onYes(): void;
  onClose(): void;
}

export function Answers({ no = t.common.cancel, yes, onYes, onClose }: AnswersProps): VNode {
  return (
    <>
      <Button onClick={onClose}>{no}</Button>
      <Button
        kind="primary"
        onClick={() => {
          onYes();
          onClose();
        }}
      >
        {yes}
      </Button>
    </>
  );
}

interface ResignProps {
  loser: Color;
  onResign(): void;
  onClose(): void;
}

export function ResignDialog({ loser, onResign, onClose }: ResignProps): VNode {
  return (
    <Dialog
      title={t.play.resign}
      onClose={onClose}
      actions={<Answers yes={t.play.resign} onYes={onResign} onClose={onClose} />}
    >
      <p>{t.play.resignQuestion(t.common.colors[loser])}</p>
    </Dialog>
  );
}
