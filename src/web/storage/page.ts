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

/** What differs from game to game, and then the rest of the head, unless that is as in the game before. */
type ShortHead = [
  id: string,
  index: number | null,
  plies: number,
  opening: string | null,
  rest?: Partial<Head>,
];

export function encodeHeads(summaries: readonly GameSummary[]): Uint8Array {
  let before = "";
  const short = summaries.map(
    ({ id, index = null, plies, opening = null, tags: _, fen, revisions, ...filing }): ShortHead => {
      // Most games have the standard start, and no revision but the first.
      const first = revisions.length === 1 && revisions[0] === id;
      const rest = { ...filing, ...(fen !== INITIAL_FEN && { fen }), ...(!first && { revisions }) };
      const same = before === JSON.stringify(rest);
      before = JSON.stringify(rest);
      return same ? [id, index, plies, opening] : [id, index, plies, opening, rest];
    },
  );
  return encoder.encode(JSON.stringify(short));
}

export function decodeHeads(row: HeadsRow): Head[] {
  let shared: Partial<Head> = {};
  return (JSON.parse(decoder.decode(row.heads)) as ShortHead[]).map(([id, index, plies, opening, rest]) => {
    // Copying an object and changing its fields is far quicker than adding any.
    if (rest)
      shared = {
        id,
        revisions: undefined,
        index: undefined,
        plies,
        opening: undefined,
        fen: INITIAL_FEN,
        ...rest,
      };
    const head = { ...shared };
    head.id = id;
    head.revisions ??= [id];
    head.index = index ?? undefined;
    head.plies = plies;
    head.opening = opening ?? undefined;
    return head as Head;
  });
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
