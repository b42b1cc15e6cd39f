import "./drills.css";
import type { VNode } from "preact";
import { useEffect } from "preact/hooks";
import { drawSvg } from "../../../diagram/svg.ts";
import { dueDrills } from "../../../review/drills.ts";
import { puzzlePosition } from "../../../review/puzzles.ts";
import type { Drill } from "../../../review/types.ts";
import { warmEngine } from "../../engine/client.ts";
import { chooseFiles } from "../../files/open.ts";
import { userLook } from "../../game-view/look.tsx";
import { t } from "../../i18n/locale.ts";
import { href, type ScreenProps } from "../../routes/router.ts";
import { solvedKeys } from "../../storage/progress.ts";
import { loadDrills } from "../../storage/reviews.ts";
import { useStored } from "../../storage/use-stored.ts";
import { Button } from "../../ui/button.tsx";
import { svgAddress } from "../../ui/download.ts";
import { Progress } from "../../ui/feedback.tsx";
import { Icon } from "../../ui/icon.tsx";
import { Page } from "../../ui/layout.tsx";
import { Mistakes, nextDue } from "./mistakes.tsx";
import { Puzzles } from "./puzzles.tsx";
import { loadSets, type PuzzleSet } from "./sets.ts";

function Thumbnail({ item }: { item: PuzzleSet["items"][number] }): VNode {
  const puzzle = useStored(item.key, item.load)?.puzzle;
  if (!puzzle) return <Icon name="folder" />;
  const position = puzzlePosition(puzzle);
  const svg = drawSvg(position, { flipped: position.turn === "black", pieces: userLook.value.pieceSet });
  return <img src={svgAddress(svg)} alt="" />;
}

function SetCard({
  set: { id, name, items },
  solved,
}: {
  set: PuzzleSet;
  solved: ReadonlySet<string>;
}): VNode {
  const count = items.filter(({ key }) => solved.has(key)).length;
  const starter = name === undefined;
  return (
    <section class="card drill-card" aria-label={name ?? t.drills.starter}>
      <div class="drill-picture">
        <Thumbnail item={items.find(({ key }) => !solved.has(key)) ?? items[0]} />
      </div>
      <div class="grow">
        <h2 class="truncate">{name ?? t.drills.starter}</h2>
        {starter && <p class="muted">{t.drills.starterPitch}</p>}
        <p class="muted small numeric">{t.drills.solvedOf(count, items.length)}</p>
        <Progress label={t.drills.solvedOf(count, items.length)} value={count / items.length} />
        <a class={`button ${starter ? "primary" : ""}`} href={href("drills", { set: id })}>
          {count > 0 ? t.drills.resume : t.drills.begin}
        </a>
      </div>
    </section>
  );
}

function MistakesCard({ drills }: { drills: readonly Drill[] }): VNode {
  const due = dueDrills(drills, Date.now());
  const shown = due.at(0) ?? drills.at(0);
  return (
    <section class="card drill-card" aria-label={t.drills.mistakes}>
      <div class="drill-picture">
        {shown ? (
          <Thumbnail item={{ key: shown.puzzle.id, load: async () => shown }} />
        ) : (
          <Icon name="drills" />
        )}
      </div>
      <div class="grow">
        <h2>{t.drills.mistakes}</h2>
        <p class="muted">{shown ? t.drills.mistakesPitch : t.drills.noMistakes}</p>
        {shown && (
          <p class="muted small numeric">
            {t.drills.dueOf(due.length, drills.length)} {due.length === 0 && nextDue(drills)}
          </p>
        )}
        {due.length > 0 ? (
          <a class="button primary" href={href("drills", { set: "mistakes" })}>
            {t.drills.begin}
          </a>
        ) : (
          <a class="button" href={href("library", { collection: "played" })}>
            {t.drills.myGames}
          </a>
        )}
      </div>
    </section>
  );
}

function Overview(): VNode | null {
  const stored = useStored("drills", () => Promise.all([loadDrills(), loadSets(), solvedKeys()]));
  if (!stored) return null;
  const [drills, sets, solved] = stored;
  const [starter, ...opened] = sets.map((set) => <SetCard key={set.id} set={set} solved={solved} />);
  return (
    <Page>
      <h2 class="drill-title">{t.drills.title}</h2>
      <div class="drill-cards">
        {starter}
        <MistakesCard drills={drills} />
        {opened}
      </div>
      <div class="row">
        <p class="muted">{t.drills.openPitch}</p>
        <Button icon="folder" onClick={chooseFiles}>
          {t.library.openFile}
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
