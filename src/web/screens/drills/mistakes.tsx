import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { dueDrills, rescheduleDrill } from "../../../review/drills.ts";
import { puzzlePosition } from "../../../review/puzzles.ts";
import type { Drill } from "../../../review/types.ts";
import { wordReason } from "../../game-view/reasons.ts";
import { t } from "../../i18n/locale.ts";
import { moveName } from "../../i18n/moves.ts";
import { when } from "../../i18n/when.ts";
import { discardDrill, loadDrills, saveDrills } from "../../storage/reviews.ts";
import { useStored } from "../../storage/use-stored.ts";
import { Button, IconButton } from "../../ui/button.tsx";
import { onceATap } from "../../ui/second-tap.ts";
import { toast } from "../../ui/toast.tsx";
import type { Ending } from "./attempt.ts";
import { SetEnd, SetHeading } from "./set-frame.tsx";
import { Solver } from "./solver.tsx";

/** How many drills are due, and if none is, when the next comes back. */
export function dueSummary(drills: readonly Drill[]): string {
  const count = dueDrills(drills, Date.now()).length;
  const soonest = drills.reduce((least, { schedule }) => Math.min(least, schedule.dueMs), Infinity);
  const summary = t.drills.dueOf(count, drills.length);
  return count > 0 ? summary : `${summary} ${t.drills.nextDue(when(soonest))}`;
}

function RoundEnd({ onAgain }: { onAgain(): void }): VNode | null {
  const drills = useStored("drills", loadDrills);
  if (!drills) return null;
  if (drills.length === 0) return <SetEnd>{t.drills.noMistakes}</SetEnd>;
  const anyDue = dueDrills(drills, Date.now()).length > 0;
  return (
    <SetEnd>
      {!anyDue && <p>{t.drills.nothingDue}</p>}
      <p>{dueSummary(drills)}</p>
      {anyDue && (
        <Button kind="primary" onClick={onceATap(onAgain)}>
          {t.drills.tryTheRest}
        </Button>
      )}
    </SetEnd>
  );
}

/** The user's own mistakes that are due, one after another. */
export function Mistakes(): VNode | null {
  const [round, setRound] = useState<{ due: readonly Drill[]; index: number }>();
  const [comesBack, setComesBack] = useState<{ drill: Drill; dueMs: number }>();
  const begin = (): void =>
    void loadDrills().then((all) => setRound({ due: dueDrills(all, Date.now()), index: 0 }));
  useEffect(begin, []);
  if (!round) return null;
  const { due, index } = round;
  const drill = due.at(index);
  if (!drill) return <RoundEnd onAgain={begin} />;

  const { puzzle, mistake, reason } = drill;
  const position = puzzlePosition(puzzle);
  const next = (): void => setRound({ due, index: index + 1 });
  const record = async ({ outcome }: Ending): Promise<void> => {
    // Another tab may have tried or deleted it since this round began.
    const stored = (await loadDrills()).find((each) => each.puzzle.id === puzzle.id);
    if (!stored) return;
    const later = rescheduleDrill(stored, outcome, Date.now());
    setComesBack({ drill, dueMs: later.schedule.dueMs });
    await saveDrills([later]);
  };
  const discard = async (): Promise<void> => {
    const bringBack = await discardDrill(drill);
    setRound({ due: due.filter((each) => each !== drill), index });
    const undo = async (): Promise<void> => {
      await bringBack();
      setRound((now = round) => ({ ...now, due: now.due.toSpliced(now.index, 0, drill) }));
    };
    toast(t.drills.discarded, { label: t.common.undo, onSelect: undo });
  };
  return (
    <Solver
      key={puzzle.id}
      puzzle={puzzle}
      heading={
        <SetHeading name={t.drills.mistakes}>
          <span class="muted numeric">
            {index + 1} / {due.length}
          </span>
          <IconButton icon="trash" label={t.drills.discard} onClick={onceATap(discard)} />
        </SetHeading>
      }
      before={<p class="muted">{t.drills.played(moveName(position, mistake))}</p>}
      after={
        <>
          <p class="drill-why">{t.drills.why(moveName(position, mistake), wordReason(reason, position))}</p>
          {comesBack?.drill === drill && (
            <p class="muted small">{t.drills.comesBack(when(comesBack.dueMs))}</p>
          )}
        </>
      }
      onEnd={record}
      onNext={next}
    />
  );
}
