import type { VNode } from "preact";
import { resultText } from "../../files/describe.ts";
import { t } from "../../i18n/locale.ts";
import { Button } from "../../ui/button.tsx";
import { Notice } from "../../ui/feedback.tsx";
import type { Study } from "./study.ts";

/** Asks what is to become of a result, once the line in which it was reached is no longer the main line. */
export function ResultNotice({ study }: { study: Study }): VNode {
  const { Result: _, Termination: __, ...rest } = study.game.tags;
  return (
    <div class="prompt analysis-prompt small">
      <Notice tone="warn">
        <p>{t.analysis.resultElsewhere(resultText(study.game.tags))}</p>
        <div class="row">
          <Button small onClick={() => study.change((game) => game.setTags({ ...rest, Result: "*" }))}>
            {t.analysis.clearResult}
          </Button>
          <Button small onClick={() => study.keepResult()}>
            {t.analysis.keepResult}
          </Button>
        </div>
      </Notice>
    </div>
  );
}
