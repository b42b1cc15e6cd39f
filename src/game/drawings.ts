// Arrows and circles live in a move's comment, as PGN's `[%cal Gh2e2]` and `[%csl Re0]`. So every format and
// store that keeps comments keeps them, and this file alone tells them from the prose.
import type { RankBase } from "../notation/move-name.ts";
import type { Square } from "../rules/types.ts";
import type { GameRecord, RecordedMove } from "./record.ts";
import { walk } from "./walk.ts";

/** An arrow, or a circle if both points are the same. */
export interface Drawing {
  /** G, R, Y or B. Another program's letter is kept. */
  color: string;
  from: Square;
  to: Square;
}

const COMMAND = /\[%(?:cal|csl)\s([^[\]]*)\]/gi;
const ITEM = /^([a-z]?)([a-i]\d)(?:-?([a-i]\d))?$/i;
/** Programs that give each rank one character write the tenth as a colon, which follows 9 in ASCII. */
const POINT = /([a-i])(10|[\d:])/gi;

/** `undefined` unless the whole list is understood, so that a damaged command stays in view as text. */
function parseList(list: string): Drawing[] | undefined {
  const drawings: Drawing[] = [];
  for (const item of list.match(/[^\s,;]+/g) ?? []) {
    const [, color, from, to = from] = ITEM.exec(item.toLowerCase()) ?? [];
    if (!from) return undefined;
    drawings.push({ color: color.toUpperCase() || "G", from, to });
  }
  return drawings;
}

/** What a comment says, and what it draws. Of two drawings on the same points, the later counts. */
export function splitComment(comment = ""): { prose: string; drawings: Drawing[] } {
  const drawings = new Map<string, Drawing>();
  const pieces: string[] = [];
  let at = 0;
  for (const { 0: command, 1: list, index } of comment.matchAll(COMMAND)) {
    const listed = parseList(list);
    if (!listed) continue;
    for (const drawing of listed) drawings.set(drawing.from + drawing.to, drawing);
    pieces.push(comment.slice(at, index).trimEnd());
    at = index + command.length;
  }
  pieces.push(comment.slice(at));
  const prose = pieces
    .map((piece) => piece.replace(/^\w/, " $&"))
    .join("")
    .trim();
  return { prose, drawings: [...drawings.values()] };
}

export function proseOf(comment?: string): string {
  return splitComment(comment).prose;
}

export function joinComment(prose: string, drawings: readonly Drawing[]): string {
  const command = (name: string, circles: boolean): string => {
    const items = drawings
      .filter(({ from, to }) => (from === to) === circles)
      .map(({ color, from, to }) => color + from + (circles ? "" : to));
    return items.length > 0 ? `[%${name} ${items.join()}]` : "";
  };
  return `${prose.trim()} ${command("csl", true)}${command("cal", false)}`.trim();
}

/** Adds a drawing to a comment, or recolours the one on its points, or rubs that out if it is the same. */
export function toggleDrawing(comment: string, drawing: Drawing): string {
  const { prose, drawings } = splitComment(comment);
  const old = drawings.find(({ from, to }) => from === drawing.from && to === drawing.to);
  const others = drawings.filter((each) => each !== old);
  return joinComment(prose, old?.color === drawing.color ? others : [...others, drawing]);
}

/** Rewrites, in place, each point that a record's drawings name. Ranks are as written, from 0 to 10. */
export function mapDrawnPoints(record: GameRecord, change: (file: string, rank: number) => string): void {
  const rewrite = (holder: { comment?: string }): void => {
    if (!holder.comment?.includes("[%")) return;
    holder.comment = holder.comment.replace(COMMAND, (command) =>
      command.replace(POINT, (_, file: string, rank: string) =>
        change(file, rank === ":" ? 10 : Number(rank)),
      ),
    );
  };
  rewrite(record);
  walk<RecordedMove>(record.moves, { move: rewrite });
}

/** Makes the drawings of a game just read count ranks from 0. They count as its moves did, unless a rank 0 or 10 shows otherwise. */
export function settleDrawnRanks(record: GameRecord, ofMoves: RankBase): void {
  const ranks = new Set<number>();
  mapDrawnPoints(record, (file, rank) => {
    ranks.add(rank);
    return file + rank;
  });
  if (ranks.size > 0 && !ranks.has(0) && (ranks.has(10) || ofMoves === 1))
    mapDrawnPoints(record, (file, rank) => file + (rank - 1));
}
