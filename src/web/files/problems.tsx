import "./problems.css";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { Problem } from "../../formats/types.ts";
import type { Move } from "../../rules/types.ts";
import { describeFault } from "../i18n/faults.ts";
import { t } from "../i18n/locale.ts";
import { gameLink } from "../routes/links.ts";
import { navigate } from "../routes/router.ts";
import { loadGame } from "../storage/games.ts";
import { filedId } from "../storage/schema.ts";
import { read } from "../storage/store.ts";
import { useStored } from "../storage/use-stored.ts";
import { Button } from "../ui/button.tsx";
import { withFiles } from "./files.ts";
import { type Picks, pickOf, picksIn, type Source } from "./picks.ts";
import type { Listed } from "./repairs.ts";

const FIRST_SHOWN = 3;

export async function loadSource(id: string): Promise<Source | undefined> {
  const entry = await read("sources", id);
  return entry && JSON.parse(entry.json);
}

/** The latest reading, since every change of the library asks again. */
let reading: { key: string; listed: Promise<Listed | undefined> } | undefined;

/** A file's problems, or those of its game `only`, with the repairs that its games now have. */
export async function listProblems(
  id: string,
  findPicks: (source: Source) => Promise<Picks>,
  only?: number,
): Promise<Listed | undefined> {
  const source = await loadSource(id);
  if (!source) return undefined;
  const problems = source.problems.filter(({ game = 1 }) => !only || game === only);
  const picks = problems.some(({ repairs }) => repairs?.length) ? await findPicks(source) : {};
  if (!Object.values(picks).some(Boolean) && !problems.some(({ repaired }) => repaired)) {
    return { problems, problemCount: source.problemCount };
  }
  const key = JSON.stringify([id, picks, only]);
  if (reading?.key !== key) {
    const read = withFiles((files) => files.problemsWith(source, picks, only));
    reading = { key, listed: read.then((listed) => ("refusal" in listed ? undefined : listed)) };
  }
  return reading.listed;
}

interface ProblemListProps {
  problems: readonly Problem[];
  /** With those that are not listed. */
  count?: number;
  /** The file, for a link from each problem to its game. */
  source?: string;
  /** They need no more attention. */
  settled?: boolean;
  onRepair(problem: Problem, move: Move): void;
}

function describe(problem: Problem): string {
  const { text, repaired } = problem;
  return text && repaired ? t.library.repaired(text, repaired) : describeFault(problem);
}

/** What could not be read in a file, each with its place and the repairs on offer. */
export function ProblemList({
  problems,
  count = problems.length,
  source,
  settled,
  onRepair,
}: ProblemListProps): VNode | null {
  const [all, setAll] = useState(false);
  if (problems.length === 0) return null;

  function place({ game, line, byte, ply }: Problem): VNode {
    const parts = [
      source && game && t.library.gameNumber(game),
      line && t.library.lineNumber(line),
      byte !== undefined && t.library.byteNumber(byte),
    ];
    const text = parts.filter(Boolean).join(", ").replace(/.$/, "$&:");
    if (!source || !game) return <span class="muted">{text}</span>;
    return <a href={gameLink(filedId(source, game - 1), { ply: ply && ply - 1 })}>{text}</a>;
  }

  return (
    <section class={`problem-list small ${settled ? "" : "problems"}`} aria-label={t.library.problems(count)}>
      <ul>
        {(all ? problems : problems.slice(0, FIRST_SHOWN)).map((problem, n) => (
          <li key={n} class={problem.repaired ? "repaired" : problem.severity}>
            <p>
              {place(problem)} {describe(problem)}
            </p>
            {problem.repairs?.some(({ text }) => text !== problem.repaired) && (
              <div class="row">
                <span class="muted">{t.library.readAs}</span>
                {problem.repairs
                  .slice(0, 4)
                  .filter(({ text }) => text !== problem.repaired)
                  .map(({ move, text }) => (
                    <Button key={move} small onClick={() => onRepair(problem, move)}>
                      {text}
                    </Button>
                  ))}
              </div>
            )}
          </li>
        ))}
      </ul>
      {!all && problems.length > FIRST_SHOWN && (
        <Button small kind="quiet" icon="down" onClick={() => setAll(true)}>
          {t.library.problems(count)}
        </Button>
      )}
      {all && count > problems.length && (
        <p class="muted">{t.library.moreProblems(count - problems.length)}</p>
      )}
    </section>
  );
}

/** The problems of a whole file. A repair is made on the analysis board, where it can be seen and undone. */
export function Problems({ collection }: { collection: string }): VNode | null {
  const idOf = (number = 1): string => filedId(collection, number - 1);
  async function findPicks(source: Source): Promise<Picks> {
    const picks: Picks = {};
    for (const { game = 1, repairs } of source.problems) {
      const loaded = repairs && !(game in picks) && (await loadGame(idOf(game)));
      if (loaded) picks[game] = picksIn(loaded.record, source, game);
    }
    return picks;
  }
  const listed = useStored(collection, () => listProblems(collection, findPicks));
  if (!listed) return null;
  return (
    <ProblemList
      problems={listed.problems}
      count={listed.problemCount}
      source={collection}
      onRepair={(problem, move) =>
        navigate("analysis", { game: idOf(problem.game), repair: pickOf(problem, move) })
      }
    />
  );
}
