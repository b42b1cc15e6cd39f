import type { GameRecord } from "../../game/record.ts";
import { INITIAL_FEN } from "../../notation/fen.ts";
import type { Notation } from "../../notation/move-name.ts";
import { commentOf, notate } from "../notate.ts";
import { CHINESE_LABELS, parseHeaders } from "../pgn/headers.ts";
import { formatComment, formatTag, gameTags } from "../pgn/writer.ts";
import { chineseResult, narrow, parseResult } from "../tags.ts";

/** Deeper variations are indented no further, so that the text stays in proportion to the game. */
const DEEPEST_INDENT = 8;
const NUMBER_WIDTH = 4;

function formatHeader(name: string, value: string, notation: Notation): string {
  const labels = CHINESE_LABELS.get(name);
  const chinese = notation === "chinese" || notation === "traditional";
  const result = name === "Result" ? chineseResult(value) : undefined;
  const shown = (chinese && result) || value;
  const line = chinese ? `${labels?.[0]}：${shown}` : `${name}: ${value}`;
  // What would not read back the same from a labelled line is written as a PGN tag.
  const [read, ...others] =
    /[\p{C}\ufffd[<［＜]/u.test(line) || line.length > 1000 ? [] : parseHeaders(line, narrow(line));
  const safe =
    labels && read?.value === shown && others.length === 0 && (name !== "Result" || result !== undefined);
  return safe ? `${line}\n` : formatTag(name, value);
}

/** A score sheet for people, which also reads back: labelled lines, then two columns of moves. */
export function formatText(game: GameRecord, notation: Notation): string {
  const tags = gameTags(game).filter(([, value]) => value !== "");
  // From the standard start, the first move shows that it is not WXF.
  if (notation === "vietnamese" && game.fen !== INITIAL_FEN) tags.unshift(["Format", "Vietnamese"]);
  let text = tags.map(([name, value]) => formatHeader(name, value, notation)).join("");
  if (game.fen !== INITIAL_FEN || game.moves.length === 0) text += `FEN: ${game.fen}\n`;
  if (commentOf(game)) text += `\n${formatComment(commentOf(game))}\n`;

  const dots = notation === "chinese" || notation === "traditional" ? "……    " : "... ";
  let depth = 0;
  let opening = false;
  let interrupted = true;
  const margin = (): string => `\n${"    ".repeat(Math.min(depth, DEEPEST_INDENT))}`;
  notate(game, notation, {
    move(name, ply, comment) {
      const number = `${opening ? "(" : ""}${(ply >> 1) + 1}.`.padStart(NUMBER_WIDTH);
      if (ply % 2 === 0) text += `${margin()}${number} ${name}`;
      else text += interrupted ? `${margin()}${number} ${dots}  ${name}` : `  ${name}`;
      if (comment) text += `${margin()}${" ".repeat(NUMBER_WIDTH)} ${formatComment(comment)}`;
      interrupted = comment !== "";
      opening = false;
    },
    open() {
      depth++;
      opening = interrupted = true;
    },
    close() {
      depth--;
      text += ")";
      interrupted = true;
    },
  });
  return `${text}\n\n${parseResult(game.tags.Result ?? "") ?? "*"}\n`.replace(/^\n+/, "");
}
