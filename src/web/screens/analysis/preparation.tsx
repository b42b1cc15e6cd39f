// The game on the board and my repertoires: marking it as one, and where it left one.
import "./book-panel.css";
import type { VNode } from "preact";
import { formatFen } from "../../../notation/fen.ts";
import type { Departure, Repertoire } from "../../../openings/repertoire.ts";
import { COLORS } from "../../../rules/codes.ts";
import { type Color, opposite } from "../../../rules/types.ts";
import { OpeningName } from "../../explorer/opening-name.tsx";
import { loadPreparation, markOf, setMark } from "../../explorer/repertoires.ts";
import { moveNumberText } from "../../game-view/move-line.tsx";
import { t } from "../../i18n/locale.ts";
import { moveName } from "../../i18n/moves.ts";
import { gameLink } from "../../routes/links.ts";
import { href } from "../../routes/router.ts";
import { currentId } from "../../storage/store.ts";
import { useStored } from "../../storage/use-stored.ts";
import { Dialog } from "../../ui/dialog.tsx";
import { Segmented } from "../../ui/inputs.tsx";
import { idOf } from "./load.ts";
import type { Study } from "./study.ts";

export function RepertoireChoice({ study }: { study: Study }): VNode {
  const id = idOf(study);
  const color = useStored(`mark ${id}`, async () => (id === undefined ? undefined : markOf(id)));
  function choose(next: Color | undefined): void {
    if (next) study.orientation.value = next;
    void setMark(idOf(study) ?? currentId(study.save()), next);
  }
  return (
    <div class="repertoire-choice stack">
      <Segmented<Color | undefined>
        label={t.openings.markAs}
        value={color}
        options={[
          [undefined, t.openings.unmarked],
          ...COLORS.map((side) => [side, t.common.colors[side]] as const),
        ]}
        onChange={choose}
      />
      {color && (
        <a class="small" href={href("openings")}>
          {t.openings.toRepertoire}
        </a>
      )}
    </div>
  );
}

export function RepertoireDialog({ study, onClose }: { study: Study; onClose(): void }): VNode {
  return (
    <Dialog title={t.openings.repertoire} onClose={onClose}>
      <p>{t.openings.markPitch}</p>
      <RepertoireChoice study={study} />
    </Dialog>
  );
}

function describeDeparture({ color }: Repertoire, { position, played, prepared }: Departure): string {
  if (!played) return t.openings.stayed;
  const move = `${moveNumberText({ color: position.turn, moveNumber: position.moveNumber })} ${moveName(position, played)}`;
  if (prepared.length === 0) return t.openings.ranOut(move);
  const others = prepared.map((each) => moveName(position, each)).join(", ");
  const describe = position.turn === color ? t.openings.iLeft : t.openings.theyLeft;
  return describe(t.common.colors[position.turn], move, others);
}

/** The opening of the main line, and where either side left each of my repertoires. */
export function OpeningReview({ study }: { study: Study }): VNode {
  const { game } = study;
  const line = game.lineThrough(game.root);
  const moves = line.map(({ move }) => move);
  const mine = study.orientation.value;
  const departures = useStored(`${mine} ${study.revision.value}`, async () =>
    (await Promise.all([mine, opposite(mine)].map(loadPreparation))).flatMap(({ repertoire }) => {
      const departure = repertoire.departure(game.start, moves);
      // Every game begins in the repertoire of the other colour too, which is worth a word only if it lasted.
      return departure && (repertoire.color === mine || departure.ply > 0) ? { repertoire, departure } : [];
    }),
  );
  return (
    <>
      <OpeningName fen={study.fen} moves={moves} />
      {departures?.map(({ repertoire, departure }) => {
        const view = { at: formatFen(departure.position), flip: repertoire.color === "black", book: true };
        return (
          <p key={repertoire.color} class="review-preparation small">
            <a href={gameLink(repertoire.treeOf(departure.position) ?? "", view)}>
              {t.openings.mine[repertoire.color]}
            </a>{" "}
            <button
              type="button"
              class="review-departure"
              onClick={() => study.goTo(line[departure.ply] ?? line.at(-1) ?? game.root)}
            >
              {describeDeparture(repertoire, departure)}
            </button>
          </p>
        );
      })}
    </>
  );
}
