import type { VNode } from "preact";
import { canPlay, countSolved, type Homework, type HomeworkResult, idOf } from "../../../learn/homework.ts";
import { parseFen } from "../../../notation/fen.ts";
import type { Move } from "../../../rules/types.ts";
import { locale, t } from "../../i18n/locale.ts";
import { moveNames } from "../../i18n/moves.ts";
import { positionLink } from "../../routes/links.ts";
import { href } from "../../routes/router.ts";
import { loadHomework, loadResults } from "../../storage/homework.ts";
import { useStored } from "../../storage/use-stored.ts";
import { Notice } from "../../ui/feedback.tsx";
import { Page } from "../../ui/layout.tsx";
import { BackLink, Missing } from "./frame.tsx";
import { Inbox } from "./homework-tool.tsx";
import { Marks } from "./marks.tsx";
import { Sending } from "./sending.tsx";

function Result({
  result: { name, marks },
  homework,
}: {
  result: HomeworkResult;
  homework?: Homework;
}): VNode {
  const wrongLine = (index: number): Move[] | undefined => {
    const [mark, puzzle] = [marks[index], homework?.puzzles[index]];
    return puzzle && Array.isArray(mark) && canPlay(puzzle.fen, mark) ? mark : undefined;
  };
  const linkOf = (index: number): string | undefined => {
    const [puzzle, wrong] = [homework?.puzzles[index], wrongLine(index)];
    return puzzle && positionLink(puzzle.fen, wrong ?? puzzle.solution, { ply: wrong?.length ?? 0 });
  };
  const noteOf = (index: number): string | undefined => {
    const wrong = wrongLine(index);
    return homework && wrong && moveNames(parseFen(homework.puzzles[index].fen), wrong).at(-1);
  };
  return (
    <section class="coach-result" aria-label={name}>
      <h3 class="row">
        <span class="grow truncate">{name}</span>
        <span class="numeric">{t.drills.solvedOf(countSolved(marks), marks.length)}</span>
      </h3>
      <Marks marks={marks} linkOf={linkOf} noteOf={noteOf} />
    </section>
  );
}

/** The coach's page of some homework: the ways to send it, and what has come back. */
export function Sent({ id }: { id: string }): VNode | null {
  const stored = useStored(id, () => Promise.all([loadHomework(id), loadResults(id)]));
  if (!stored) return null;
  const [homework, results] = stored;
  if (!homework && results.length === 0) return <Missing />;
  return (
    <Page narrow>
      <BackLink />
      <section class="card stack">
        <h2 class="coach-name">{homework?.name ?? results[0].title}</h2>
        {homework ? (
          <>
            <p class="muted">
              {t.coach.puzzles(homework.puzzles.length)} ·{" "}
              <a href={href("coach", { solve: id })}>{t.coach.tryIt}</a>
            </p>
            <Sending parcel={homework} />
          </>
        ) : (
          <Notice>{t.coach.setElsewhere}</Notice>
        )}
      </section>
      <section class="card stack">
        <h2>{t.coach.results}</h2>
        {results.length === 0 && <p class="muted">{t.coach.noResults}</p>}
        {results
          .toSorted((a, b) => a.name.localeCompare(b.name, locale.value))
          .map((result) => (
            <Result key={idOf(result)} result={result} homework={homework} />
          ))}
        <Inbox />
      </section>
    </Page>
  );
}
