import "./drills.css";
import type { VNode } from "preact";
import { useEffect } from "preact/hooks";
import { dueDrills } from "../../review/drills.ts";
import { warmEngine } from "../engine/client.ts";
import { t as library } from "../library/messages.ts";
import { chooseFiles } from "../library/open.ts";
import { href, type ScreenProps } from "../shell/router.ts";
import { solvedKeys } from "../storage/progress.ts";
import { loadDrills } from "../storage/reviews.ts";
import { useStored } from "../storage/use-stored.ts";
import { Button } from "../ui/button.tsx";
import { Progress } from "../ui/feedback.tsx";
import { Icon } from "../ui/icon.tsx";
import { Page } from "../ui/layout.tsx";
import { t } from "./messages.ts";
import { Mistakes, nextDue } from "./mistakes.tsx";
import { Puzzles } from "./puzzles.tsx";
import { loadSets, type PuzzleSet } from "./sets.ts";

function SetCard({
  set: { id, name, items },
  solved,
}: {
  set: PuzzleSet;
  solved: ReadonlySet<string>;
}): VNode {
  const count = items.filter(({ key }) => solved.has(key)).length;
  return (
    <section class="card drill-card" aria-label={name ?? t.starter}>
      <Icon name={name === undefined ? "bolt" : "folder"} />
      <div class="grow">
        <h2 class="truncate">{name ?? t.starter}</h2>
        {name === undefined && <p class="muted">{t.starterPitch}</p>}
        <p class="muted small numeric">{t.solvedOf(count, items.length)}</p>
        <Progress label={t.solvedOf(count, items.length)} value={count / items.length} />
      </div>
      <a class="button" href={href("drills", { set: id })}>
        {count > 0 ? t.resume : t.begin}
      </a>
    </section>
  );
}

function Overview(): VNode | null {
  const stored = useStored("drills", () => Promise.all([loadDrills(), loadSets(), solvedKeys()]));
  if (!stored) return null;
  const [drills, sets, solved] = stored;
  const due = dueDrills(drills, Date.now()).length;
  return (
    <Page narrow>
      <section class="card drill-card" aria-label={t.mistakes}>
        <Icon name="drills" />
        <div class="grow">
          <h2>{t.mistakes}</h2>
          <p class="muted">{drills.length > 0 ? t.mistakesPitch : t.noMistakes}</p>
          {drills.length > 0 && (
            <p class="muted small numeric">
              {t.dueOf(due, drills.length)} {due === 0 && nextDue(drills)}
            </p>
          )}
        </div>
        {due > 0 ? (
          <a class="button primary" href={href("drills", { set: "mistakes" })}>
            {t.begin}
          </a>
        ) : (
          <a class="button" href={href("library", { collection: "played" })}>
            {t.myGames}
          </a>
        )}
      </section>
      {sets.map((set) => (
        <SetCard key={set.id} set={set} solved={solved} />
      ))}
      <div class="row drill-more">
        <p class="muted grow">{t.openPitch}</p>
        <Button icon="folder" onClick={chooseFiles}>
          {library.openFile}
        </Button>
      </div>
    </Page>
  );
}

export function Screen({ params }: ScreenProps): VNode {
  const set = params.get("set");
  useEffect(() => {
    if (set !== null) warmEngine();
  }, [set]);
  if (set === null) return <Overview />;
  if (set === "mistakes") return <Mistakes />;
  return <Puzzles key={set} id={set} number={Number.parseInt(params.get("n") ?? "", 10) || 0} />;
}
