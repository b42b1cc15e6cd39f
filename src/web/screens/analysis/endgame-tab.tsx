import type { ComponentType, VNode } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import { common } from "../../i18n/common.ts";
import { Empty, Progress } from "../../ui/feedback.tsx";
import { ENDGAME_PANELS, type PanelProps } from "./panels.ts";
import type { Study } from "./study.ts";

export function EndgameTab({ study }: { study: Study }): VNode {
  const [panels, setPanels] = useState<ComponentType<PanelProps>[] | Error>();
  useEffect(() => void Promise.all(ENDGAME_PANELS.map((load) => load())).then(setPanels, setPanels), []);
  const node = study.cursor.value;
  const props = useMemo(
    (): PanelProps => ({
      fen: study.fen,
      moves: study.game.movesTo(node),
      position: study.position.value,
      onPlay: (moves) => study.enterLine(node, moves),
      onPreview: (move) => (study.preview.value = move),
    }),
    [node],
  );
  if (!panels) return <Progress label={common.loading} />;
  if (panels instanceof Error) return <Empty icon="warning">{panels.message}</Empty>;
  return (
    <div class="scroll">
      {panels.map((Panel, index) => (
        <Panel key={index} {...props} />
      ))}
    </div>
  );
}
