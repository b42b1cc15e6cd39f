// Games are stored a hundred to a row, because IndexedDB's cost is mostly by the row.
import { INITIAL_FEN } from "../../notation/fen.ts";
import type { GameSummary, Head, HeadsRow, PageRow } from "./schema.ts";

/** A game as its page holds it: all but the JSON. */
export interface PagedGame {
  summary: GameSummary;
  lines: Uint16Array;
  annotated: boolean;
}

const encoder = new TextEncoder();
const decoder = new TextDecoder();

/** Leaves out what most games have: the standard start, and no revision but the first. */
export function encodeHeads(heads: readonly (Head | GameSummary)[]): Uint8Array {
  const short = heads.map((head) => ({
    ...head,
    tags: undefined,
    fen: head.fen === INITIAL_FEN ? undefined : head.fen,
    revisions: head.revisions.length === 1 && head.revisions[0] === head.id ? undefined : head.revisions,
  }));
  return encoder.encode(JSON.stringify(short));
}

export function decodeHeads(row: HeadsRow): Head[] {
  const heads: Head[] = JSON.parse(decoder.decode(row.heads));
  for (const head of heads) {
    head.fen ??= INITIAL_FEN;
    head.revisions ??= [head.id];
  }
  return heads;
}

export function encodePage(page: number, games: readonly PagedGame[]): PageRow {
  let length = 0;
  const ends = Uint32Array.from(games, ({ lines }) => (length += lines.length));
  const lines = new Uint16Array(length);
  for (const [n, game] of games.entries()) lines.set(game.lines, ends[n] - game.lines.length);
  const tags = encoder.encode(JSON.stringify(games.map(({ summary }) => summary.tags)));
  return { page, tags, lines, ends, annotated: Uint8Array.from(games, ({ annotated }) => Number(annotated)) };
}

export function decodePage(heads: HeadsRow, { tags, lines, ends, annotated }: PageRow): PagedGame[] {
  const allTags: GameSummary["tags"][] = JSON.parse(decoder.decode(tags));
  return decodeHeads(heads).map((head, n) => ({
    summary: Object.assign(head, { tags: allTags[n] }),
    lines: lines.subarray(n > 0 ? ends[n - 1] : 0, ends[n]),
    annotated: annotated[n] === 1,
  }));
}
