import { checkChoice, InputError } from "../../base/errors.ts";
import { LANGUAGES, type Language } from "../../base/languages.ts";
import type { GameRecord } from "../../game/record.ts";
import { isHeading, isWholeGame } from "../../game/study.ts";
import type { Notation } from "../../notation/move-name.ts";
import { CUSTOMS } from "../customs.ts";
import type { PieceSet } from "../piece-art.ts";
import { printExercises } from "./exercises.ts";
import { type Bottom, Figures } from "./figures.ts";
import { printGame } from "./game.ts";
import { html } from "./markup.ts";
import { PAPERS, type Paper, pageRule, styleFor } from "./style.ts";
import { WORDS } from "./words.ts";

export const MIN_PER_PAGE = 6;
export const MAX_PER_PAGE = 12;
export const MAX_RECORDS = 2000;

/** "auto" prints whole games as games, and whatever starts from a position of its own as a puzzle. */
export const LAYOUTS = ["auto", "puzzles", "games"] as const;

export interface WorksheetOptions {
  title?: string;
  language?: Language;
  notation?: Notation;
  pieces?: PieceSet;
  paper?: Paper;
  perPage?: number;
  layout?: (typeof LAYOUTS)[number];
  bottom?: Bottom;
  answers?: boolean;
}

export interface Worksheet {
  /** A whole page, which needs no other file and runs no script. */
  html: string;
  /** Its parts, for a page that shows the sheets within itself. */
  body: string;
  style: string;
  pageRule: string;
  puzzles: number;
  games: number;
}

/** Lays records out for print. Throws an `InputError` for a bad option, an illegal move or too many records. */
export function drawWorksheet(records: readonly GameRecord[], options: WorksheetOptions = {}): Worksheet {
  const {
    language = "en",
    paper = "a4",
    perPage = 9,
    layout = "auto",
    bottom = "red",
    answers = true,
  } = options;
  checkChoice("language", language, LANGUAGES);
  checkChoice("paper", paper, Object.keys(PAPERS));
  if (!(Number.isInteger(perPage) && perPage >= MIN_PER_PAGE && perPage <= MAX_PER_PAGE))
    throw new InputError("worksheet.option", `a page holds ${MIN_PER_PAGE} to ${MAX_PER_PAGE} diagrams`);
  if (records.length > MAX_RECORDS)
    throw new InputError("worksheet.length", `a worksheet holds at most ${MAX_RECORDS} puzzles and games`);

  const words = WORDS[language];
  const { notation = CUSTOMS[language].notation, pieces = CUSTOMS[language].pieces } = options;
  const title = options.title?.trim() || words.title;
  const press = { title, words, notation, bottom, perPage, figures: new Figures(pieces, words) };
  const isGame = (record: GameRecord): boolean =>
    layout === "auto" ? isWholeGame(record) : layout === "games";
  const printable = records.filter((record) => !isHeading(record));
  const games = printable.filter(isGame);
  const puzzles = printable.filter((record) => !isGame(record));
  const exercises = printExercises(puzzles, press);
  const sheets = [
    exercises.questions,
    games.map((game) => printGame(game, press)),
    answers && puzzles.length > 0 ? exercises.answers : "",
  ];
  const body = html`<div lang="${language}">${press.figures.definitions()}\n${sheets}</div>`;
  const rules = { style: styleFor(paper), pageRule: pageRule(paper) };
  const page = html`<!doctype html>
<html lang="${language}"><head><meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<title>${title}</title>
<style>${html([rules.pageRule + rules.style])}</style></head>
<body>${body}</body></html>\n`;
  return { html: page.text, body: body.text, ...rules, puzzles: puzzles.length, games: games.length };
}
