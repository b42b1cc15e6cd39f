import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import { endingOf } from "../../../endgame/material.ts";
import { passesLimit, type Tablebase } from "../../../endgame/tablebase.ts";
import { Referee } from "../../../rules/referee.ts";
import { opposite } from "../../../rules/types.ts";
import { t } from "../../i18n/locale.ts";
import { moveName } from "../../i18n/moves.ts";
import { ruleSettings } from "../../settings/settings.ts";
import { TableStatus } from "../../tables/table-status.tsx";
import { useTables } from "../../tables/use-tables.ts";
import { Button } from "../../ui/button.tsx";
import { MoveButton, type PanelProps } from "./move-button.tsx";

function Outcomes({ tables, position, onPlay, onPreview }: PanelProps & { tables: Tablebase }): VNode {
  const rules = ruleSettings.value;
  const { outcome, moves, line, overLimit } = useMemo(() => {
    const line = tables.line(position);
    const overLimit = passesLimit(new Referee(position, [], rules), line);
    return { outcome: tables.outcome(position), moves: tables.moves(position), line, overLimit };
  }, [tables, position, rules]);
  const winner = t.common.colors[outcome.result === "win" ? position.turn : opposite(position.turn)];
  return (
    <>
      <div class="row">
        <strong class="grow" role="status">
          {outcome.mateIn === null
            ? t.endgames.drawn
            : outcome.mateIn === 0
              ? t.endgames.hasWon(winner)
              : t.endgames.mates(winner, outcome.mateIn)}
        </strong>
        {line.length > 0 && (
          <Button small onClick={() => onPlay(line)}>
            {t.endgames.addLine}
          </Button>
        )}
      </div>
      {overLimit && <p class="muted small">{t.endgames.overLimit}</p>}
      <div class="endgame-moves">
        {moves.map(({ move, result, mateIn }) => (
          <MoveButton key={move} move={move} onPlay={onPlay} onPreview={onPreview}>
            {moveName(position, move)}{" "}
            <span class={`endgame-result ${result}`}>{t.endgames.results[result](mateIn ?? 0)}</span>
          </MoveButton>
        ))}
      </div>
    </>
  );
}

function Covered(props: PanelProps & { ending: string }): VNode {
  const status = useTables(props.ending);
  return status.state.kind === "ready" ? (
    <Outcomes {...props} tables={status.state.tables} />
  ) : (
    <TableStatus {...status} />
  );
}

/** The exact result of every move, in an ending that a table covers. */
export function TablePanel(props: PanelProps): VNode {
  const ending = endingOf(props.position);
  return (
    <section class="section stack endgame-tool" aria-label={t.endgames.table}>
      <h2>
        {t.endgames.table} {ending && <span class="muted">{ending}</span>}
      </h2>
      {ending ? <Covered {...props} ending={ending} /> : <p class="muted">{t.endgames.notCovered}</p>}
    </section>
  );
}
