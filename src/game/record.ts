import type { Move } from "../rules/types.ts";

export interface RecordedMove {
  move: Move;
  /** A remark on the position after this move. */
  comment?: string;
  /** Lines that replace this move and those after it. */
  variations?: RecordedMove[][];
}

/** A game as plain data: what files are read into and written from, and what `--to json` prints. */
export interface GameRecord {
  /** PGN tags such as `Red`, `Black`, `Event` and `Result`. */
  tags: Record<string, string>;
  /** The start. A chapter heading or a novelty puzzle has one that `parseFen` refuses. */
  fen: string;
  comment?: string;
  moves: RecordedMove[];
}
