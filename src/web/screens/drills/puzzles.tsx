import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { t } from "../../i18n/locale.ts";
import { replaceRoute } from "../../routes/router.ts";
import { markSolved, solvedKeys } from "../../storage/progress.ts";
import { Button } from "../../ui/button.tsx";
import { Select } from "../../ui/inputs.tsx";
import { SetEnd, SetHeading } from "./set-frame.tsx";
import { type Exercise, loadSets, type PuzzleSet } from "./sets.ts";
import { Solver } from "./solver.tsx";

/** The list of numbers offers this many on each side of the current one. */
const LISTED = 600;

interface Loaded {
  set?: PuzzleSet;
  solved: ReadonlySet<string>;
}

/** A set of puzzles, at the one that `number` names (from 1) or else at the first that is unsolved. */
export function Puzzles({ id, number }: { id: string; number: number }): VNode | null {
  const [loaded, setLoaded] = useState<Loaded>();
  const [exercise, setExercise] = useState<Exercise & { number: number }>();
  const go = (n: number): void => replaceRoute("drills", { set: id, n });
  useEffect(() => {
    void Promise.all([loadSets(), solvedKeys()]).then(([sets, solved]) =>
      setLoaded({ set: sets.find((each) => each.id === id), solved }),
    );
  }, []);
  const items = loaded?.set?.items;
  useEffect(() => {
    if (!items) return;
    if (number >= 1) void items[number - 1]?.load().then((value) => setExercise({ ...value, number }));
    else
      go(
        Math.max(
          0,
          items.findIndex(({ key }) => !loaded.solved.has(key)),
        ) + 1,
      );
  }, [items, number]);
  if (!loaded) return null;
  if (!items) return <SetEnd>{t.drills.noSuchSet}</SetEnd>;
  const { set, solved } = loaded;
  if (number > items.length)
    return (
      <SetEnd>{t.drills.solvedOf(items.filter(({ key }) => solved.has(key)).length, items.length)}</SetEnd>
    );
  if (!exercise) return null;

  const { puzzle, title, comment, number: shown } = exercise;
  if (!puzzle) {
    return (
      <SetEnd>
        <p>{t.drills.unsolvable(shown)}</p>
        <Button kind="primary" onClick={() => go(shown + 1)}>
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
  return (
    <Solver
      key={key}
      puzzle={puzzle}
      heading={
        <SetHeading name={set?.name ?? t.drills.starter}>
          <Select hideLabel label={t.drills.puzzleNumber} value={shown} options={numbers} onChange={go} />
        </SetHeading>
      }
      before={title && <p class="muted drill-prose">{title}</p>}
      after={comment && <p class="drill-prose">{comment}</p>}
      onEnd={(outcome) => {
        if (outcome === "failed") return;
        setLoaded({ set, solved: new Set(solved).add(key) });
        void markSolved(key);
      }}
      onNext={() => go(shown + 1)}
    />
  );
}
