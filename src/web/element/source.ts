// What a page's author puts into the element: Qiju's JSON, or well-formed PGN. The readers of `formats`, which
// take files as they come, are several times the size of the whole element; here anything odd is a fault.
import { unescapeText } from "../../formats/characters/escape.ts";
import { settleDrawnRanks } from "../../game/drawings.ts";
import type { GameRecord, RecordedMove } from "../../game/record.ts";
import { depthFirst } from "../../game/walk.ts";
import { INITIAL_FEN, parseFen } from "../../notation/fen.ts";
import type { RankBase } from "../../notation/move-name.ts";
import { parseMoves } from "../../notation/moves.ts";

/** A tag, a comment in braces or after a semicolon, a move's number, or any other word or sign. */
const TOKEN =
  /\[(\w+)\s+["“”]((?:\\.|[^"\n])*?)["“”]\s*\]|\{([^}]*)\}|;(.*)|([\d０-９]+[.．、…]+(?![\d.])|…+|\.{2,})|(\$\d+|[!?]+|[^\s(){};!?$,，]+|[^\s,，])/g;
const RESULT = /^(?:1-0|0-1|1\/2-1\/2|\*)$/;
/** PGN's `$1` to `$6`. */
const MARKS = ["!", "?", "!!", "??", "!?", "?!"];

/** Games whose moves are still as they were typed. */
function scan(text: string, fen: string): GameRecord[] {
  const games: GameRecord[] = [];
  let lines: RecordedMove[][] = [];
  let preface = "";
  let ended = true;
  for (const [token, name, value, braced, remark, number, word = ""] of text.matchAll(TOKEN)) {
    const inPlay = lines[0]?.length > 0;
    if (games.length === 0 || (name && (ended || inPlay)) || (ended && number)) {
      if (lines.length > 1) break;
      lines = [[]];
      games.push({ tags: {}, fen, moves: lines[0] });
      ended = false;
    }
    const game = games[games.length - 1];
    const line = lines[lines.length - 1];
    const last = line.at(-1);
    const said =
      braced ??
      remark ??
      (/^[$!?]/.test(word) ? (MARKS[Number(word.slice(1) || NaN) - 1] ?? word) : undefined);
    if (name) {
      const plain = unescapeText(value.replace(/\\(["\\])/g, "$1"));
      if (name.toUpperCase() === "FEN") game.fen = plain || fen;
      else game.tags[name === "White" ? "Red" : name] = plain;
    } else if (said !== undefined) {
      const holder = last ?? game;
      if (!last && lines.length > 1) preface += `${unescapeText(said)} `;
      else holder.comment = `${holder.comment ?? ""} ${unescapeText(said).trim()}`.trim();
    } else if (word === "(" && last) {
      lines.push([]);
      last.variations = [...(last.variations ?? []), lines[lines.length - 1]];
    } else if (word === ")" && lines.length > 1) {
      lines.pop();
    } else if (RESULT.test(word)) {
      game.tags.Result ??= word;
      ended = true;
    } else if (/^[(){}]$|^\[/.test(word)) {
      throw new Error(`"${token}" has no partner, or is out of place`);
    } else if (!number) {
      line.push({ move: word, ...(preface && { comment: preface.trim() }) });
      preface = "";
    }
  }
  if (lines.length > 1) throw new Error('a variation lacks its ")"');
  return games;
}

/** Turns the typed moves into ICCS, in place. */
function resolve(game: GameRecord): void {
  if (game.moves.length === 0) return;
  const notation = /^viet/i.test(game.tags.Format) ? "vietnamese" : undefined;
  const typedRank = /[a-i](\d+)\W*$/i.exec(game.moves[0].move)?.[1];
  // The main line shows how ranks are counted; a short variation might be legal either way.
  let base: RankBase = 0;
  const fromZero = (typed: string): string =>
    typed.replace(/(?<=[a-i])\d+/gi, (rank) => `${Number(rank) - 1}`);
  depthFirst([{ start: parseFen(game.fen), line: game.moves }], ({ start, line }) => {
    const moves = parseMoves(
      start,
      line.map(({ move }) => (base ? fromZero(move) : move)),
      notation,
    );
    if (line === game.moves && Number(typedRank) > Number(moves[0][3])) base = 1;
    let position = start;
    return line.flatMap((node, index) => {
      const others = (node.variations ?? []).map((line) => ({ start: position, line }));
      node.move = moves[index];
      position = position.play(node.move);
      return others;
    });
  });
  settleDrawnRanks(game, base);
}

/** The games of a text, which start from `fen` unless they say otherwise; or why there are none. */
export function readSource(text: string, fen = INITIAL_FEN): { games: GameRecord[]; fault?: string } {
  try {
    if (/^\s*(?:\[\s*)?\{\s*"\w+"\s*:/.test(text)) {
      const data = JSON.parse(text);
      const games: Partial<GameRecord>[] = [data.games ?? data].flat();
      return { games: games.map((game) => ({ tags: {}, fen, moves: [], ...game })) };
    }
    const games = scan(text, fen);
    games.forEach(resolve);
    return { games: games.length > 0 ? games : [{ tags: {}, fen, moves: [] }] };
  } catch (error) {
    return { games: [], fault: (error as Error).message };
  }
}
