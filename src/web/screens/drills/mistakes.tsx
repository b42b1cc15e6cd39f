import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { dueDrills, rescheduleDrill } from "../../../review/drills.ts";
import { puzzlePosition } from "../../../review/puzzles.ts";
import type { Drill, DrillOutcome } from "../../../review/types.ts";
import { wordReason } from "../../game-view/reasons.ts";
import { t } from "../../i18n/locale.ts";
import { moveName } from "../../i18n/moves.ts";
import { when } from "../../i18n/when.ts";
import { discardDrill, loadDrills, saveDrills } from "../../storage/reviews.ts";
import { IconButton } from "../../ui/button.tsx";
import { onceATap } from "../../ui/second-tap.ts";
import { toast } from "../../ui/toast.tsx";
import { SetEnd, SetHeading } from "./set-frame.tsx";
import { Solver } from "./solver.tsx";

/** Says when the next drill that is not yet due comes back; empty if there is none. */
export function nextDue(drills: readonly Drill[]): string {
  const later = drills.map(({ schedule }) => schedule.dueMs).filter((dueMs) => dueMs > Date.now());
  return later.length > 0 ? t.drills.nextDue(when(later.reduce((a, b) => Math.min(a, b)))) : "";
}

/** The user's own mistakes that are due, one after another. */
export function Mistakes(): VNode | null {
  const [round, setRound] = useState<{ all: Drill[]; due: Drill[] }>();
  const [index, setIndex] = useState(0);
  const [rescheduled, setRescheduled] = useState<readonly Drill[]>([]);
  useEffect(() => void loadDrills().then((all) => setRound({ all, due: dueDrills(all, Date.now()) })), []);
  if (!round) return null;
  const drill = round.due.at(index);
  if (!drill) {
    return (
      <SetEnd>
        <p>{round.all.length > 0 ? t.drills.nothingDue : t.drills.noMistakes}</p>
        <p>{nextDue([...round.all, ...rescheduled])}</p>
      </SetEnd>
    );
  }

  const { puzzle, mistake, reason } = drill;
  const position = puzzlePosition(puzzle);
  const again = rescheduled.find((each) => each.puzzle === puzzle);
  const record = async (outcome: DrillOutcome): Promise<void> => {
    // Another tab may have tried or deleted it since this round began.
    const stored = (await loadDrills()).find((each) => each.puzzle.id === puzzle.id);
    if (!stored) return;
    const next = { ...rescheduleDrill(stored, outcome, Date.now()), puzzle };
    setRescheduled((earlier) => [...earlier, next]);
    await saveDrills([next]);
  };
  const discard = async (): Promise<void> => {
    const bringBack = await discardDrill(drill);
    setIndex(index + 1);
    toast(t.drills.discarded, { label: t.common.undo, onSelect: bringBack });
  };
  return (
    <Solver
      key={puzzle.id}
      puzzle={puzzle}
      heading={
        <SetHeading name={t.drills.mistakes}>
          <span class="muted numeric">
            {index + 1} / {round.due.length}
          </span>
          <IconButton icon="trash" label={t.drills.discard} onClick={onceATap(discard)} />
        </SetHeading>
      }
      before={<p class="muted">{t.drills.played(moveName(position, mistake))}</p>}
      after={
        <>
          <p>{t.drills.why(moveName(position, mistake), wordReason(reason, position))}</p>
          {again && <p class="muted small">{t.drills.comesBack(when(again.schedule.dueMs))}</p>}
        </>
      }
      onEnd={record}
      onNext={() => setIndex(index + 1)}
    />
  );
}
