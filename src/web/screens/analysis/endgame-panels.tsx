import "./endgame-tab.css";
import type { VNode } from "preact";
import { MatePanel } from "./mate-panel.tsx";
import type { PanelProps } from "./move-button.tsx";
import type { Study } from "./study.ts";
import { TablePanel } from "./table-panel.tsx";

export function EndgamePanels({ study }: { study: Study }): VNode {
  const node = study.cursor.value;
  const props: PanelProps = {
    position: study.position.value,
    onPlay: (moves) => study.enterLine(node, moves),
    onPreview: (move) => (study.preview.value = move),
  };
  return (
    <div class="scroll">
      <MatePanel {...props} />
      <TablePanel {...props} />
    </div>
  );
}
