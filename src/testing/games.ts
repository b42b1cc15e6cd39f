import { expect } from "vitest";
import { readGames } from "../formats/read.ts";
import type { WriteOptions } from "../formats/types.ts";
import { writeGames } from "../formats/write.ts";
import type { GameRecord, RecordedMove } from "../game/record.ts";
import { walk } from "../game/walk.ts";

/** Every way of writing games. */
export const TARGETS: readonly WriteOptions[] = [
  { format: "pgn" },
  { format: "pgn", notation: "traditional", encoding: "big5" },
  { format: "pgn", notation: "wxf" },
  { format: "pgn", notation: "iccs" },
  { format: "pgn", notation: "vietnamese" },
  { format: "text", notation: "vietnamese" },
  { format: "pgn", encoding: "gbk" },
  { format: "text" },
  { format: "text", notation: "wxf", encoding: "utf-16le" },
  { format: "dhtmlxq" },
  { format: "xqf" },
  { format: "json" },
];

export function mainLine({ moves }: GameRecord): string {
  return moves.map(({ move }) => move).join(" ");
}

export function countMoves({ moves }: GameRecord): number {
  let count = 0;
  walk(moves, { move: () => count++ });
  return count;
}

/** Formats differ in whether they spell out an empty tag and an unknown result. */
function filledTags({ tags }: GameRecord): Map<string, string> {
  return new Map(
    Object.entries(tags).filter(
      ([name, value]) => value.trim() !== "" && !(name === "Result" && value === "*"),
    ),
  );
}

/** Games must read back as they were, but for what the writer said that it left out. */
export function expectRoundTrip(games: readonly GameRecord[], target: WriteOptions): void {
  for (const batch of target.format === "xqf" ? games.map((game) => [game]) : [games]) {
    const written = writeGames(batch, target);
    // A few characters of Big5, with no moves among them, cannot be told from GBK.
    const read = readGames(written.bytes, target.encoding === "big5" ? { encoding: "big5" } : {});
    const context = JSON.stringify(target);
    expect(
      read.problems.filter(({ severity }) => severity === "error"),
      context,
    ).toEqual([]);
    expect(read.games.length, context).toBe(batch.length);
    const excuses = target.format === "xqf" ? written.problems.map(({ message }) => message).join() : "";
    for (const [i, game] of batch.entries()) {
      const copy = read.games[i];
      const fields = excuses.includes("move counters") ? 2 : 6;
      expect(copy.fen.split(" ", fields), context).toEqual(game.fen.split(" ", fields));
      expect(copy.comment, context).toBe(game.comment);
      // Comparing text is much quicker on a large tree, and the trees are compared only to show a difference.
      if (JSON.stringify(copy.moves) !== JSON.stringify(game.moves))
        expect(copy.moves, context).toEqual(game.moves);
      const kept = (record: GameRecord): object =>
        new Map([...filledTags(record)].filter(([name]) => !excuses.includes(name)));
      expect(kept(copy), context).toEqual(kept(game));
    }
  }
}

/** A line on one row, as in "h2e2{comment} h9g7 (h7e7)". */
export function outline(moves: readonly RecordedMove[]): string {
  const words: string[] = [];
  walk(moves, {
    move: ({ move, comment }) => words.push(comment === undefined ? move : `${move}{${comment}}`),
    open: () => words.push("("),
    close: () => words.push(")"),
  });
  return words.join(" ").replaceAll("( ", "(").replaceAll(" )", ")");
}
