import type { VNode } from "preact";
import { drawSvg } from "../../../diagram/svg.ts";
import { PUZZLES } from "../../../learn/puzzles/bank.ts";
import { currentRating, formatRating } from "../../../learn/puzzles/rating.ts";
import { dueDrills } from "../../../review/drills.ts";
import { puzzlePosition } from "../../../review/puzzles.ts";
import type { Drill } from "../../../review/types.ts";
import { chooseFiles } from "../../files/open.ts";
import { userLook } from "../../game-view/look.tsx";
import { figure, t } from "../../i18n/locale.ts";
import { puzzlesLink } from "../../routes/links.ts";
import { href } from "../../routes/router.ts";
import { loadDrills } from "../../storage/reviews.ts";
import { useStored } from "../../storage/use-stored.ts";
import { Button } from "../../ui/button.tsx";
import { svgAddress } from "../../ui/download.ts";
import { Progress } from "../../ui/feedback.tsx";
import { Icon } from "../../ui/icon.tsx";
import { Page } from "../../ui/layout.tsx";
import { dueSummary } from "./mistakes.tsx";
import { loadOpenedSets, type PuzzleSet, STARTER_SET } from "./sets.ts";
import { keyOf, loadStanding, type Standing } from "./standing.ts";
import { Themes } from "./themes.tsx";

function Thumbnail({ item }: { item: PuzzleSet["items"][number] }): VNode {
  const puzzle = useStored(item.key, item.load)?.puzzle;
  if (!puzzle) return <Icon name="folder" />;
  const position = puzzlePosition(puzzle);
  const svg = drawSvg(position, { flipped: position.turn === "black", pieces: userLook.value.pieceSet });
  return <img src={svgAddress(svg)} alt="" />;
}

function SetCard({
  set: { address, name, items },
  pitch,
  solved,
}: {
  set: PuzzleSet;
  pitch?: string;
  solved: ReadonlySet<string>;
}): VNode {
  const count = items.filter(({ key }) => solved.has(key)).length;
  return (
    <section class="card drill-card" aria-label={name()}>
      <div class="drill-picture">
        <Thumbnail item={items.find(({ key }) => !solved.has(key)) ?? items[0]} />
      </div>
      <div class="grow">
        <h2 class="truncate">{name()}</h2>
        {pitch && <p class="muted">{pitch}</p>}
        <p class="muted small numeric">{t.drills.solvedOf(count, items.length)}</p>
        <Progress label={t.drills.solvedOf(count, items.length)} value={count / items.length} />
        <a class="button" href={href("drills", address)}>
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
        {shown && <p class="muted small numeric">{dueSummary(drills)}</p>}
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

function RatedCard({ tries, solved }: Standing): VNode {
  const rating = currentRating(tries.values());
  const shown =
    PUZZLES.find((each) => each.difficulty >= rating.rating && !solved.has(keyOf(each))) ?? PUZZLES[0];
  return (
    <section class="card drill-card" aria-label={t.drills.rated}>
      <div class="drill-picture">
        <Thumbnail item={{ key: shown.id, load: async () => ({ puzzle: shown }) }} />
      </div>
      <div class="grow">
        <h2>{t.drills.rated}</h2>
        <p class="muted">{t.drills.ratedPitch(figure(PUZZLES.length))}</p>
        <p class="small numeric">
          <a href={href("progress")}>{t.drills.rating(formatRating(rating))}</a>
        </p>
        <a class="button primary" href={puzzlesLink()}>
          {tries.size > 0 ? t.drills.resume : t.drills.begin}
        </a>
      </div>
    </section>
  );
}

export function Overview(): VNode | null {
  const stored = useStored("drills", () => Promise.all([loadDrills(), loadOpenedSets(), loadStanding()]));
  if (!stored) return null;
  const [drills, opened, standing] = stored;
  return (
    <Page>
      <h2 class="drill-title">{t.drills.title}</h2>
      <div class="drill-cards">
        <RatedCard {...standing} />
        <MistakesCard drills={drills} />
        <SetCard set={STARTER_SET} pitch={t.drills.starterPitch} solved={standing.solved} />
        {[...opened].map(([id, set]) => (
          <SetCard key={id} set={set} solved={standing.solved} />
        ))}
      </div>
      <Themes solved={standing.solved} />
      <div class="row">
        <p class="muted">{t.drills.openPitch}</p>
        <Button icon="folder" onClick={chooseFiles}>
          {t.library.openFile}
        </Button>
        <a class="button" href={href("coach")}>
          {t.shell.screens.coach}
        </a>
      </div>
    </Page>
  );
}
