import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { formatFen, INITIAL_FEN } from "../../../notation/fen.ts";
import { findGaps, type Gap } from "../../../openings/gaps.ts";
import type { Repertoire } from "../../../openings/repertoire.ts";
import { COLORS } from "../../../rules/codes.ts";
import type { Color } from "../../../rules/types.ts";
import { openingName } from "../../explorer/opening-name.tsx";
import { loadDue, loadPreparation, setMark } from "../../explorer/repertoires.ts";
import { exploreSource, source, sourceFor } from "../../explorer/source.ts";
import { SourcePicker } from "../../explorer/source-picker.tsx";
import { gameTitle } from "../../files/describe.ts";
import { moveNumberText } from "../../game-view/move-line.tsx";
import { describeFailure } from "../../i18n/faults.ts";
import { t } from "../../i18n/locale.ts";
import { moveName, moveNames } from "../../i18n/moves.ts";
import { when } from "../../i18n/when.ts";
import { gameLink } from "../../routes/links.ts";
import { href } from "../../routes/router.ts";
import { saveGame } from "../../storage/save.ts";
import type { GameSummary } from "../../storage/schema.ts";
import { useStored } from "../../storage/use-stored.ts";
import { Button, IconButton } from "../../ui/button.tsx";
import { Notice, Progress } from "../../ui/feedback.tsx";
import { firstTapOnly, onceATap } from "../../ui/second-tap.ts";
import { toast } from "../../ui/toast.tsx";

const GAPS_SHOWN = 6;
/** How often the page looks whether anything has fallen due. */
const CLOCK_MS = 30_000;

function GapRow({ repertoire, gap }: { repertoire: Repertoire; gap: Gap }): VNode {
  const { start, line, position, move, games, share } = gap;
  const view = { at: formatFen(position), flip: repertoire.color === "black", book: true };
  return (
    <li>
      <a class="openings-gap" href={gameLink(repertoire.treeOf(position) ?? "", view)}>
        <span>
          <span class="muted small">{moveNames(start, line).join(" ")}</span>{" "}
          <strong>
            {moveNumberText({ color: position.turn, moveNumber: position.moveNumber })}{" "}
            {moveName(position, move)}
          </strong>
        </span>
        <span class="muted small numeric" title={t.library.games(games)}>
          {share < 0.01 ? "<1" : Math.round(100 * share)}%
        </span>
      </a>
    </li>
  );
}

function Gaps({ repertoire }: { repertoire: Repertoire }): VNode {
  const from = source.value;
  const [found, setFound] = useState<Gap[] | Error>();
  useEffect(() => {
    let wanted = true;
    const show = (outcome: Gap[] | Error): unknown => wanted && setFound(outcome);
    setFound(undefined);
    findGaps(
      repertoire,
      async (position) =>
        wanted ? (await exploreSource(sourceFor(repertoire.color, from), position, 0)).moves : [],
      GAPS_SHOWN,
    ).then(show, show);
    return () => {
      wanted = false;
    };
  }, [repertoire, from]);
  if (!found) return <Progress label={t.common.loading} />;
  if (found instanceof Error) return <Notice tone="bad">{describeFailure(found)}</Notice>;
  if (found.length === 0) return <p class="muted small">{t.openings.noGaps}</p>;
  return (
    <ol class="openings-list" aria-label={t.openings.gaps}>
      {found.map((gap) => (
        <GapRow key={[...gap.line, gap.move].join()} repertoire={repertoire} gap={gap} />
      ))}
    </ol>
  );
}

function TreeRow({ tree, color }: { tree: GameSummary; color: Color }): VNode {
  function remove(): void {
    void setMark(tree.id, undefined);
    toast(t.openings.removed, { label: t.common.undo, onSelect: () => setMark(tree.id, color) });
  }
  return (
    <li class="openings-tree">
      <a class="grow" href={gameLink(tree.id, { flip: color === "black" })}>
        <span class="truncate">{gameTitle(tree)}</span>
        <span class="truncate muted small">
          {tree.opening} {openingName(tree.opening)}
        </span>
      </a>
      <IconButton icon="close" label={t.openings.remove} onClick={firstTapOnly(remove)} />
    </li>
  );
}

function RepertoireCard({ color, tick }: { color: Color; tick: number }): VNode {
  const [shown, setShown] = useState<Awaited<ReturnType<typeof load>>>();
  const [begun, setBegun] = useState(false);
  async function load() {
    const preparation = await loadPreparation(color);
    return { ...preparation, ...(await loadDue(preparation.repertoire)) };
  }
  useStored(`${color} ${tick}`, () => load().then(setShown));
  function beginTree(): void {
    setBegun(true);
    const { id } = saveGame(
      undefined,
      { tags: { Title: t.openings.mine[color] }, fen: INITIAL_FEN, moves: [] },
      "analysed",
    );
    void setMark(id, color);
    location.hash = gameLink(id, { flip: color === "black", book: true });
  }
  const total = shown?.repertoire.questions().length ?? 0;
  return (
    <section class="card stack" aria-label={t.openings.mine[color]}>
      <h3 class={`openings-side ${color}`}>{t.openings.mine[color]}</h3>
      {shown && (
        <>
          <p class="muted numeric">
            {total === 0 ? t.openings.repertoirePitch : t.openings.dueOf(shown.due.length, total)}{" "}
            {shown.due.length === 0 && shown.nextMs !== undefined && t.drills.nextDue(when(shown.nextMs))}
          </p>
          <div class="row">
            {shown.due.length > 0 && (
              <a class="button primary" href={href("openings", { train: color })}>
                {t.openings.train}
              </a>
            )}
            {shown.due.length < total && (
              <a class="button" href={href("openings", { train: color, all: 1 })}>
                {t.openings.practiseAll}
              </a>
            )}
            <Button icon="plus" disabled={begun} onClick={onceATap(beginTree)}>
              {t.openings.newTree}
            </Button>
          </div>
        </>
      )}
      {shown && shown.trees.length > 0 && (
        <>
          <ul class="openings-list">
            {shown.trees.map((tree) => (
              <TreeRow key={tree.id} tree={tree} color={color} />
            ))}
          </ul>
          <h4 class="field-label">{t.openings.gaps}</h4>
          <Gaps repertoire={shown.repertoire} />
        </>
      )}
    </section>
  );
}

export function RepertoireCards(): VNode {
  const [tick, setTick] = useState(0);
  useEffect(() => {
    const timer = setInterval(() => setTick((count) => count + 1), CLOCK_MS);
    return () => clearInterval(timer);
  }, []);
  return (
    <>
      <div class="openings-against">
        <span class="muted small">{t.openings.against}</span>
        <SourcePicker bothColors />
      </div>
      <div class="openings-pair">
        {COLORS.map((color) => (
          <RepertoireCard key={color} color={color} tick={tick} />
        ))}
      </div>
    </>
  );
}
