import { setupOf } from "../../formats/notate.ts";
import type { GameRecord } from "../../game/record.ts";
import { gameDetails, resultText, titleOf } from "../../game/titles.ts";
import { INITIAL_FEN } from "../../notation/fen.ts";
import type { Move, Setup } from "../../rules/types.ts";
import { opposite } from "../../rules/types.ts";
import { html, type Markup } from "./markup.ts";
import type { Press } from "./press.ts";
import { introduction, passagesOf } from "./score.ts";

/** In plies: a comment earns a diagram this long after the last one, and play without any after the second. */
const LEAST_GAP = 8;
const MOST_GAP = 30;

/** A `Position` would refuse the start of a novelty. The move has been checked when it was named. */
function shifted({ pieces, turn }: Setup, move: Move): Setup {
  const [from, to] = [move.slice(0, 2), move.slice(2)];
  const left = pieces.filter(({ square }) => square !== to);
  return {
    pieces: left.map((piece) => (piece.square === from ? { ...piece, square: to } : piece)),
    turn: opposite(turn),
  };
}

/** A game with its comments and variations, and diagrams where they help to follow it. */
export function printGame(record: GameRecord, { figures, words, notation, bottom }: Press): Markup {
  const passages = passagesOf(record, notation);
  let setup = setupOf(record);
  const figure = (caption: string, lastMove?: Move): Markup =>
    html`<figure>${figures.draw(setup, bottom === "black", lastMove)}<figcaption>${caption}</figcaption></figure>\n`;
  const parts = [html`<p>${introduction(record)}</p>`];
  if (record.fen !== INITIAL_FEN || passages.length === 0) parts.push(figure(words.toMove[setup.turn]));
  let drawn = 0;
  for (const [index, { label, commented }] of passages.entries()) {
    const { move } = record.moves[index];
    setup = shifted(setup, move);
    const left = passages.length - index - 1;
    const due = index + 1 - drawn >= (commented ? LEAST_GAP : MOST_GAP) && (commented || left >= LEAST_GAP);
    if (!due && left > 0) continue;
    const text = passages.slice(drawn, index + 1).map(({ text }) => text);
    const result = left === 0 ? resultText(record.tags) : "";
    parts.push(html`<p>${text} <b class="move">${result}</b></p>`, figure(words.after(label), move));
    drawn = index + 1;
  }
  const { tags } = record;
  return html`<section class="sheet game"><header><h2>${titleOf(tags) || words.game}</h2></header>
<p class="details">${gameDetails(record)}</p><div class="columns">${parts}</div></section>\n`;
}
