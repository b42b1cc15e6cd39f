import type { GameRecord } from "../../game/record.ts";
import { eccoOf } from "../../openings/ecco/classify.ts";
import { encodeLines } from "../../openings/lines.ts";
import { decodeMove, NO_MOVE } from "../../rules/codes.ts";
import type { Filing, GameSummary, StoredGame } from "./schema.ts";

/** The code by which a game is listed, searched and sorted. It is worked out whenever the game is stored. */
function openingCode(record: GameRecord): string | undefined {
  // The tag serves only where the moves cannot, as when a game begins in the middle.
  return eccoOf(record) ?? /^\s*([A-E]\d\d)\b/.exec(record.tags.ECCO ?? "")?.[1];
}

export function filingOf(summary: GameSummary): Filing {
  const { tags: _tags, fen: _fen, plies: _plies, opening: _opening, ...filing } = summary;
  return filing;
}

export function packGame(record: GameRecord, filing: Filing): StoredGame {
  const { tags, fen, moves, ...more } = record;
  const lines = encodeLines(moves);
  const opening = openingCode(record);
  const plain = Object.keys(more).length === 0 && moves.every((step) => Object.keys(step).length === 1);
  return {
    summary: { ...filing, tags: { ...tags }, fen, plies: moves.length, ...(opening && { opening }) },
    lines,
    ...(!(plain && !lines.includes(NO_MOVE)) && { json: JSON.stringify(record) }),
  };
}

export function unpackGame({ summary: { tags, fen }, lines, json }: StoredGame): GameRecord {
  if (json !== undefined) return JSON.parse(json);
  return { tags: { ...tags }, fen, moves: Array.from(lines, (code) => ({ move: decodeMove(code) })) };
}
