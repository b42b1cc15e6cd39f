import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { t } from "../../i18n/locale.ts";
import { replaceRoute } from "../../routes/router.ts";
import { markSolved, solvedKeys } from "../../storage/progress.ts";
import { useStored } from "../../storage/use-stored.ts";
import { Button } from "../../ui/button.tsx";
import { Select } from "../../ui/inputs.tsx";
import { onceATap } from "../../ui/second-tap.ts";
import { BankSolver } from "./bank-solver.tsx";
import { SetEnd, SetHeading } from "./set-frame.tsx";
import type { Exercise, PuzzleSet } from "./sets.ts";
import { Solver } from "./solver.tsx";

/** The list of numbers offers this many on each side of the current one. */
const LISTED = 600;

interface PuzzlesProps {
  load(): Promise<PuzzleSet | undefined>;
  /** From 1; otherwise the first puzzle that is unsolved is shown. */
  number: number;
}

/** A set of puzzles in a fixed order. Give it a new key for another set. */
export function Puzzles({ load, number }: PuzzlesProps): VNode | null {
  const [loaded, setLoaded] = useState<{ set?: PuzzleSet }>();
  useEffect(() => void load().then((set) => setLoaded({ set })), []);
  const solved = useStored("solved", solvedKeys);
  if (!loaded || !solved) return null;
  if (!loaded.set) return <SetEnd>{t.drills.noSuchSet}</SetEnd>;
  return <InOrder set={loaded.set} solved={solved} number={number} />;
}

function InOrder(props: { set: PuzzleSet; solved: ReadonlySet<string>; number: number }): VNode | null {
  const { set, solved, number } = props;
  const { items } = set;
  const [exercise, setExercise] = useState<Exercise & { number: number }>();
  const go = (n: number): void => replaceRoute("drills", { ...set.address, n });
  const firstUnsolved = items.findIndex(({ key }) => !solved.has(key)) + 1;
  useEffect(() => {
    if (number >= 1) void items[number - 1]?.load().then((value) => setExercise({ ...value, number }));
    else go(Math.max(1, firstUnsolved));
  }, [number]);
  if (number > items.length) {
    return (
      <SetEnd>
        <p>{t.drills.solvedOf(items.filter(({ key }) => solved.has(key)).length, items.length)}</p>
        {firstUnsolved > 0 && (
          <Button kind="primary" onClick={onceATap(() => go(firstUnsolved))}>
            {t.drills.tryTheRest}
          </Button>
        )}
      </SetEnd>
    );
  }
  if (!exercise) return null;

  const { puzzle, unknownCode, title, comment, number: shown } = exercise;
  const onNext = (): void => go(shown + 1);
  if (!puzzle) {
    return (
      <SetEnd>
        <p class="drill-prose">
          {unknownCode ? t.drills.unknown(shown, unknownCode) : t.drills.unsolvable(shown)}
        </p>
        <Button kind="primary" onClick={onceATap(onNext)}>
          {t.drills.next}
        </Button>
      </SetEnd>
    );
  }
  const { key } = items[shown - 1];
  const numbers = items
    .map((item, index): [number, string] => [
      index + 1,
      `${index + 1} / ${items.length}${solved.has(item.key) ? " ✓" : ""}`,
    ])
    .slice(Math.max(0, shown - LISTED), shown + LISTED);
  const heading = (
    <SetHeading name={set.name()}>
      <Select hideLabel label={t.drills.puzzleNumber} value={shown} options={numbers} onChange={go} />
    </SetHeading>
  );
  if ("code" in puzzle) return <BankSolver key={key} puzzle={puzzle} heading={heading} onNext={onNext} />;
  return (
    <Solver
      key={key}
      puzzle={puzzle}
      heading={heading}
      before={title && <p class="muted drill-prose">{title}</p>}
      after={comment && <p class="drill-prose">{comment}</p>}
      onEnd={({ finished }) => finished && markSolved(key)}
      onNext={onNext}
    />
  );
}
