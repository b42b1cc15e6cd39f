import "./endgame-tab.css";
import type { VNode } from "preact";
import { t } from "../../i18n/locale.ts";
import { describeVerdict } from "../../i18n/verdict.ts";
import { rulesFor } from "../../settings/settings.ts";
import { MatePanel } from "./mate-panel.tsx";
import type { PanelProps } from "./move-button.tsx";
import type { Study } from "./study.ts";
import { TablePanel } from "./table-panel.tsx";

export function EndgamePanels({ study }: { study: Study }): VNode {
  const node = study.cursor.value;
  const rules = rulesFor(study.game.tags);
  const verdict = study.game.verdictAt(node, rules);
  const props: PanelProps = {
    position: study.position.value,
    onPlay: (moves) => study.enterLine(node, moves),
    onPreview: (move) => (study.preview.value = move),
  };
  return (
    <div class="scroll">
      {verdict && props.position.legalMoves().length === 0 ? (
        <p class="section" role="status">
          {t.endgames.sentence(describeVerdict(verdict))}
        </p>
      ) : (
        <MatePanel {...props} rules={rules} />
      )}
      <TablePanel {...props} />
    </div>
  );
}
