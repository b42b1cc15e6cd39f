import { commentOf, notate } from "../../formats/notate.ts";
import type { GameRecord } from "../../game/record.ts";
import { moveLabel } from "../../game/walk.ts";
import type { Notation } from "../../notation/move-name.ts";
import { html, type Markup } from "./markup.ts";

/** A move of the main line, with all that is printed between it and the next. */
export interface Passage {
  /** As in "12... H8+7". */
  label: string;
  commented: boolean;
  text: Markup[];
}

/** Commands such as `[%clk 0:05:00]` are for programs. */
function prose(comment: string): string {
  return comment.replace(/\[%\w+ [^[\]]*\]/g, "").trim();
}

export function introduction(record: GameRecord): Markup {
  const text = prose(commentOf(record));
  return text ? html`<span class="comment">${text}</span> ` : html``;
}

/** A record's moves with their comments and variations. Throws an `InputError` if one is illegal. */
export function passagesOf(record: GameRecord, notation: Notation): Passage[] {
  const passages: Passage[] = [];
  const add = (text: Markup): unknown => passages.at(-1)?.text.push(text);
  let depth = 0;
  let interrupted = true;
  let gap = "";
  const bracket = (step: number, text: Markup): void => {
    depth += step;
    interrupted = true;
    gap = step > 0 ? "" : " ";
    add(text);
  };
  notate(record, notation, {
    move(name, ply, written) {
      const label = `${moveLabel(ply)} ${name}`;
      const comment = prose(written);
      if (depth === 0) passages.push({ label, commented: comment !== "", text: [] });
      const shown = interrupted || ply % 2 === 0 ? label : name;
      add(html`${gap}<span class="${depth === 0 ? "move main" : "move"}">${shown}</span>`);
      if (comment) add(html` <span class="comment">${comment}</span>`);
      interrupted = comment !== "";
      gap = " ";
    },
    open: () => bracket(1, html` (`),
    close: () => bracket(-1, html`)`),
  });
  return passages;
}
