import { useSignal } from "@preact/signals";
import { proxy } from "comlink";
import type { VNode } from "preact";
import type { MateOptions, MateResult } from "../../../mate/types.ts";
import { formatFen } from "../../../notation/fen.ts";
import type { RuleSet } from "../../../rules/rule-set.ts";
import { MoveLine } from "../../game-view/move-line.tsx";
import { t } from "../../i18n/locale.ts";
import { moveName } from "../../i18n/moves.ts";
import { withEndgameWorker } from "../../tables/spawn.ts";
import { Button } from "../../ui/button.tsx";
import { useTask } from "../../workers/task.ts";
import { TaskStatus } from "../../workers/task-status.tsx";
import { MoveButton, type PanelProps } from "./move-button.tsx";

const FIRST_TRY: MateOptions = { timeMs: 10_000, effort: "brief" };
const LONG_TRY: MateOptions = { timeMs: 60_000, effort: "thorough" };

function Findings({ result, position, onPlay, onPreview }: PanelProps & { result: MateResult }): VNode {
  const { mateIn, line, shortest, noneWithin, noneByChecksWithin, otherKeys } = result;
  if (mateIn === null) {
    return (
      <p role="status">
        {result.status === "none"
          ? t.endgames.noMate(noneWithin)
          : t.endgames.noneYet(noneWithin, noneByChecksWithin)}
      </p>
    );
  }
  return (
    <>
      <div class="row">
        <strong class="grow" role="status">
          {t.endgames.mates(t.common.colors[position.turn], mateIn)}
        </strong>
        <Button small onClick={() => onPlay(line)}>
          {t.endgames.addLine}
        </Button>
      </div>
      <MoveLine position={position} moves={line} />
      <p class="muted small">{t.endgames.proofs[shortest ?? "unproved"](noneWithin)}</p>
      {otherKeys.length > 0 && (
        <>
          <p class="muted small">{t.endgames.otherKeys}</p>
          <div class="endgame-moves">
            {otherKeys.map((move) => (
              <MoveButton key={move} move={move} onPlay={onPlay} onPreview={onPreview}>
                {moveName(position, move)}
              </MoveButton>
            ))}
          </div>
        </>
      )}
    </>
  );
}

/** The "find mate" button, and what the solver has proved about the position on the board. */
export function MatePanel({ rules, ...props }: PanelProps & { rules: RuleSet }): VNode {
  const fen = formatFen(props.position);
  const task = useTask(fen);
  const found = useSignal<{ fen: string; result: MateResult } | undefined>(undefined);
  const result = found.value?.fen === fen ? found.value.result : undefined;
  const settled = result?.status === "none" || result?.shortest === "all";

  function start(): void {
    void task.run(async (signal) => {
      const show = (result: MateResult): void => {
        // A second try starts afresh, and must not take back a mate that the first has shown.
        const shown = found.value?.fen === fen ? (found.value.result.mateIn ?? Infinity) : Infinity;
        if (!signal.aborted && (result.mateIn ?? Infinity) <= shown) found.value = { fen, result };
      };
      show(
        await withEndgameWorker(signal, (api) =>
          api.findMate(fen, { ...(result ? LONG_TRY : FIRST_TRY), rules }, proxy(show)),
        ),
      );
    });
  }

  return (
    <section class="section stack endgame-tool" aria-label={t.endgames.solver}>
      <div class="row">
        <h2 class="grow">{t.endgames.solver}</h2>
        {!task.running.value && !settled && (
          <Button small icon="search" onClick={start}>
            {result ? t.endgames.searchLonger : t.endgames.findMate}
          </Button>
        )}
      </div>
      <TaskStatus task={task} label={t.endgames.searching} />
      {result && <Findings {...props} result={result} />}
    </section>
  );
}
