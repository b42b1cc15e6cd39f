import type { VNode } from "preact";
import { proseOf } from "../../../game/drawings.ts";
import { PEN_TONES } from "../../board/drawn.ts";
import { t } from "../../i18n/locale.ts";
import { Button, IconButton } from "../../ui/button.tsx";
import type { Study } from "./study.ts";

/** The colours of the pen, while the board draws instead of moving pieces. */
export function PenBar({ study }: { study: Study }): VNode {
  const node = study.cursor.value;
  void study.revision.value;
  const prose = proseOf(node.comment);
  return (
    <fieldset class="section prompt row analysis-pens" aria-label={t.analysis.draw}>
      {Object.entries(t.analysis.pens).map(([color, name]) => (
        <button
          key={color}
          type="button"
          class={`analysis-pen ${PEN_TONES[color]}`}
          title={name}
          aria-label={name}
          aria-pressed={study.pen.value === color}
          onClick={() => (study.pen.value = color)}
        />
      ))}
      <span class="grow" />
      <IconButton
        icon="trash"
        label={t.analysis.clearDrawings}
        disabled={prose === node.comment}
        onClick={() => study.change((game) => game.setComment(node, prose))}
      />
      <Button small onClick={() => (study.pen.value = undefined)}>
        {t.analysis.stopDrawing}
      </Button>
    </fieldset>
  );
}
