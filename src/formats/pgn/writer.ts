import type { GameRecord } from "../../game/record.ts";
import { moveLabel } from "../../game/walk.ts";
import { INITIAL_FEN } from "../../notation/fen.ts";
import type { Notation } from "../../notation/move-name.ts";
import { escapeText } from "../characters/escape.ts";
import { commentOf, notate } from "../notate.ts";
import { isStructural, parseResult } from "../tags.ts";

const FORMAT_TAGS: Partial<Record<Notation, string>> = { wxf: "WXF", iccs: "ICCS", vietnamese: "Vietnamese" };
/** Braces, and a bracket that would make a line of a comment look like a tag to other programs, unless it opens a drawing. */
const COMMENT_SPECIALS = /[{}]|(?<=\n *)[[［](?!%c(?:al|sl) [\w, ]*\])/g;

export function formatTag(name: string, value: string): string {
  const quoted = escapeText(value, /\n/g).replace(/["\\]/g, "\\$&");
  return `[${escapeText(name, /[\s[\]"'“”！-～‐-―−]/g)} "${quoted}"]\n`;
}

export function formatComment(comment: string): string {
  return `{${escapeText(comment, COMMENT_SPECIALS)}}`;
}

/** The tags that describe the game, leaving out those that a writer makes itself. */
export function gameTags({ tags }: GameRecord): [string, string][] {
  return Object.entries(tags).filter(([name, value]) => name !== "" && !isStructural(name, value));
}

/**
 * A pair of moves to a line and a number before every move that follows a comment, which is the layout
 * that old Chinese programs read.
 */
export function formatPgn(game: GameRecord, notation: Notation): string {
  const tags = gameTags(game);
  const format = FORMAT_TAGS[notation];
  let text =
    game.tags.Game === undefined || isStructural("Game", game.tags.Game)
      ? formatTag("Game", "Chinese Chess")
      : "";
  for (const [name, value] of tags) text += formatTag(name, value);
  if (game.fen !== INITIAL_FEN) text += formatTag("FEN", game.fen);
  if (format) text += formatTag("Format", format);
  if (commentOf(game)) text += `\n${formatComment(commentOf(game))}`;

  let interrupted = true;
  let lead = "\n";
  notate(game, notation, {
    move(name, ply, comment) {
      const written = notation === "iccs" ? `${name.slice(0, 2)}-${name.slice(2)}`.toUpperCase() : name;
      text += interrupted || ply % 2 === 0 ? `${lead}${moveLabel(ply)} ${written}` : ` ${written}`;
      if (comment) text += ` ${formatComment(comment)}`;
      interrupted = comment !== "";
      lead = "\n";
    },
    open() {
      lead = "\n(";
      interrupted = true;
    },
    close() {
      text += ")";
      interrupted = true;
    },
  });
  return `${text}\n${parseResult(game.tags.Result ?? "") ?? "*"}\n`;
}
