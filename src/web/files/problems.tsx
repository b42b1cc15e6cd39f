import "./problems.css";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { Problem } from "../../formats/types.ts";
import type { Move } from "../../rules/types.ts";
import { describeFault } from "../i18n/faults.ts";
import { t } from "../i18n/locale.ts";
import { gameLink } from "../routes/links.ts";
import { filedId } from "../storage/schema.ts";
import { read, write } from "../storage/store.ts";
import { useStored } from "../storage/use-stored.ts";
import { Button } from "../ui/button.tsx";
import { toast } from "../ui/toast.tsx";
import { withFiles } from "./files.ts";
import type { Source } from "./repairs.ts";

const FIRST_SHOWN = 3;

async function loadSource(collection: string): Promise<Source | undefined> {
  const entry = await read("sources", collection);
  return entry && JSON.parse(entry.json);
}

interface ProblemsProps {
  collection: string;
  /** Shows only the faults of the game at this place in the file, from 0. */
  index?: number;
  onRepaired?(problem: Problem): void;
}

function describe(problem: Problem): string {
  const { text, repaired } = problem;
  return text && repaired ? t.library.repaired(text, repaired) : describeFault(problem);
}

/** What could not be read in a file, each with its place and the repairs on offer. */
export function Problems({ collection, index, onRepaired }: ProblemsProps): VNode | null {
  const source = useStored(collection, () => loadSource(collection));
  const [all, setAll] = useState(false);
  const [busy, setBusy] = useState(false);
  if (!source) return null;
  const inGame = ({ game, severity, repaired }: Problem): boolean =>
    (game ?? 1) - 1 === index && severity !== "note" && !repaired;
  const problems = index === undefined ? source.problems : source.problems.filter(inGame);
  if (problems.length === 0) return null;

  const repair = async (problem: Problem, move: Move): Promise<void> => {
    setBusy(true);
    const changed = await withFiles((files) => files.repairGame(collection, source, problem, move));
    if ("refusal" in changed) toast(describeFault(changed.refusal));
    else await write(changed);
    setBusy(false);
    onRepaired?.(problem);
  };

  function place({ game, line, byte, ply }: Problem): VNode {
    const parts = [
      index === undefined && game && t.library.gameNumber(game),
      line && t.library.lineNumber(line),
      byte !== undefined && t.library.byteNumber(byte),
    ];
    const text = parts.filter(Boolean).join(", ").replace(/.$/, "$&:");
    if (index !== undefined || !game) return <span class="muted">{text}</span>;
    return <a href={gameLink(filedId(collection, game - 1), { ply: ply && ply - 1 })}>{text}</a>;
  }

  const count = index === undefined ? source.problemCount : problems.length;
  return (
    <section class="problems small" aria-label={t.library.problems(count)}>
      <ul>
        {(all ? problems : problems.slice(0, FIRST_SHOWN)).map((problem, n) => (
          <li key={n} class={problem.repaired ? "repaired" : problem.severity}>
            <p>
              {place(problem)} {describe(problem)}
            </p>
            {!problem.repaired && !!problem.repairs?.length && (
              <div class="row">
                <span class="muted">{t.library.readAs}</span>
                {problem.repairs.slice(0, 4).map(({ move, text }) => (
                  <Button key={move} small disabled={busy} onClick={() => repair(problem, move)}>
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
