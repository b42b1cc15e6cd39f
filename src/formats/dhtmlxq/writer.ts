import type { GameRecord, RecordedMove } from "../../game/record.ts";
import { walk } from "../../game/walk.ts";
import { formatFen } from "../../notation/fen.ts";
import { encodeMove, originOf, targetOf } from "../../rules/codes.ts";
import { escapeText } from "../characters/escape.ts";
import { commentOf, setupOf } from "../notate.ts";
import { gameTags } from "../pgn/writer.ts";
import { fenOf, formatDigits, listPoints, PIECE_ORDER } from "../points.ts";
import { chineseResult } from "../tags.ts";
import { DHTMLXQ_FIELDS, OTHER_TAGS_FIELD } from "./reader.ts";

/** A marker's bracket and the bars of a line break; and angle brackets, since the text goes into web pages. */
const SPECIALS = /[[［](?=[/／]?[DdＤｄ])|[|｜<>]/g;
const KEYS = new Map([...DHTMLXQ_FIELDS].map(([key, tag]) => [tag, key]));

const textFor = (text: string): string => escapeText(text, SPECIALS).replaceAll("\n", "||");
const field = (key: string, value: string): string => `[DhtmlXQ_${key}]${value}[/DhtmlXQ_${key}]\n`;

function digitsOf({ move }: RecordedMove): string {
  return formatDigits(originOf(encodeMove(move))) + formatDigits(targetOf(encodeMove(move)));
}

function tagFields(game: GameRecord): string {
  let text = "";
  const others: string[] = [];
  for (const [name, value] of gameTags(game)) {
    const key = KEYS.get(name);
    const result = name === "Result" ? chineseResult(value) : undefined;
    if (result) text += field("result", result);
    else if (key && (value === "" || value.trim() !== "")) text += field(key, textFor(value));
    else if (value !== "")
      others.push(`${textFor(name).replaceAll("=", "&#61;")}=${textFor(value)}`.replaceAll("||", "&#10;"));
  }
  return others.length > 0 ? text + field(OTHER_TAGS_FIELD, others.join("||")) : text;
}

export function formatDhtmlxq(game: GameRecord): string {
  const setup = setupOf(game);
  const points = listPoints(setup);
  let head = field("ver", "www_dpxq_com") + field("init", "500,350") + tagFields(game);
  head += field("binit", points.map(formatDigits).join(""));
  // The list of pieces has no counters, and tells the side to move only through the first move.
  const implied = fenOf(PIECE_ORDER, points, game.moves.length > 0 ? setup.turn : "red");
  if (implied !== formatFen(setup)) head += field("fen", formatFen(setup));

  const branches = [{ key: "movelist", digits: "" }];
  const open = [0];
  let comments = commentOf(game) ? field("comment0", textFor(commentOf(game))) : "";
  walk(game.moves, {
    move(node, ply) {
      const id = open[open.length - 1];
      branches[id].key ||= `move_${open[open.length - 2]}_${ply + 1}_${id}`;
      branches[id].digits += digitsOf(node);
      const comment = commentOf(node);
      if (comment) comments += field(`comment${id === 0 ? "" : `${id}_`}${ply + 1}`, textFor(comment));
    },
    open: () => open.push(branches.push({ key: "", digits: "" }) - 1),
    close: () => open.pop(),
  });
  const moves = branches.map(({ key, digits }) => field(key, digits)).join("");
  return `[DhtmlXQ]\n${head}${moves}${comments}[/DhtmlXQ]\n`;
}
