import { InputError } from "../../base/errors.ts";
import { setupOf } from "../../formats/notate.ts";
import type { GameRecord } from "../../game/record.ts";
import { endingOf, isWholeGame } from "../../game/study.ts";
import { titleOf } from "../../game/titles.ts";
import { parseFen } from "../../notation/fen.ts";
import { Referee } from "../../rules/referee.ts";
import { html, type Markup } from "./markup.ts";
import type { Press } from "./press.ts";
import { introduction, passagesOf } from "./score.ts";
import { columnsFor } from "./style.ts";
import type { Words } from "./words.ts";

interface Exercise {
  number: number;
  record: GameRecord;
  caption: string;
  task: string;
}

function endsInMate({ fen, moves }: GameRecord): boolean {
  try {
    const line = moves.map(({ move }) => move);
    return line.length % 2 === 1 && new Referee(parseFen(fen), line).position.legalMoves().length === 0;
  } catch (error) {
    // A novelty may have a start that nobody could play.
    if (error instanceof InputError) return false;
    throw error;
  }
}

function taskOf(record: GameRecord, words: Words): string {
  const themes = record.tags.Themes?.split(" ") ?? [];
  if (themes.includes("defence")) return words.defence;
  if (themes.includes("material")) return words.material;
  return endsInMate(record) ? words.mateIn((record.moves.length + 1) / 2) : "";
}

function exerciseOf(record: GameRecord, index: number, words: Words): Exercise {
  const ending = isWholeGame(record) ? endingOf(record) : undefined;
  return {
    number: index + 1,
    record: ending ?? record,
    caption: titleOf(record.tags),
    task: ending ? words.whatWasPlayed : taskOf(record, words),
  };
}

function question({ number, record, caption, task }: Exercise, { figures, words, bottom }: Press): Markup {
  const setup = setupOf(record);
  const flipped = (bottom === "mover" ? setup.turn : bottom) === "black";
  return html`<figure>${figures.draw(setup, flipped)}<figcaption>
<p class="turn"><b>${number}.</b> <span class="side ${setup.turn}"></span> ${words.toMove[setup.turn]}</p>
<p class="caption">${[task, caption].filter(Boolean).join(" · ")}</p>
<p class="rule"></p></figcaption></figure>\n`;
}

function answer({ number, record, caption }: Exercise, { words, notation }: Press): Markup {
  const moves = passagesOf(record, notation).map(({ text }) => text);
  return html`<li value="${number}">${caption && html`<i>${caption}</i><br>`}${introduction(record)}${moves.length > 0 ? moves : words.noAnswer}</li>\n`;
}

/** The pages of diagrams, and the answers, which begin a page of their own. */
export function printExercises(
  records: readonly GameRecord[],
  press: Press,
): { questions: Markup[]; answers: Markup } {
  const { title, words, perPage } = press;
  const exercises = records.map((record, index) => exerciseOf(record, index, words));
  const count = Math.ceil(exercises.length / perPage);
  const questions = Array.from({ length: count }, (_, page) => {
    const own = exercises.slice(page * perPage, (page + 1) * perPage);
    return html`<section class="sheet questions">
<header><h2>${title}</h2><span class="name">${words.name}</span><span>${page + 1} / ${count}</span></header>
<div class="grid across-${columnsFor(perPage)}">${own.map((exercise) => question(exercise, press))}</div></section>\n`;
  });
  const answers = html`<section class="sheet answers"><header><h2>${words.answers} · ${title}</h2></header>
<ol class="columns">${exercises.map((exercise) => answer(exercise, press))}</ol></section>\n`;
  return { questions, answers };
}
