import type { Board } from "../rules/board.ts";
import type { RuleSettings } from "../rules/rule-set.ts";
import type { Move } from "../rules/types.ts";

export const MIN_LEVEL = 1;
export const MAX_LEVEL = 12;

/** The mover's clock. */
export interface SearchClock {
  remainingMs: number;
  incrementMs?: number;
  /** Moves until the clock is topped up; absent if it must last the game. */
  movesToGo?: number;
  /** Time kept back on every move for the interface and the operating system. */
  overheadMs?: number;
}

/** What to search, and for how long. The search ends at the first limit that it reaches. */
export interface SearchRequest {
  /** The start of the game; the standard one if absent. */
  fen?: string;
  /** The moves since `fen`. Repetitions can only be judged from them. */
  moves?: readonly Move[];
  depth?: number;
  nodes?: number;
  moveTimeMs?: number;
  clock?: SearchClock;
  /** Passed on to other engines; ours does not look at it. */
  opponentClock?: SearchClock;
  /** Ends the search once it has found a mate in at most this many moves. */
  mateIn?: number;
  /** Holds the time limits back until `ponderHit`. */
  ponder?: boolean;
  /** How many best lines to report; 1 if absent. */
  multiPv?: number;
  /** 1 to 12. Levels below 12 bring their own node limit and make mistakes; 12, the default, has neither. */
  level?: number;
  /** Fixes the choices of the levels and of the book; random if absent. */
  seed?: number;
  /** Plays from the opening book where it has a move. */
  useBook?: boolean;
  /** Considers only these moves. */
  searchMoves?: readonly Move[];
  bannedMoves?: readonly Move[];
  rules?: Partial<RuleSettings>;
}

/** For the side to move. */
export interface Score {
  /** Hundredths of a pawn; a horse or cannon is worth about 400. Beyond ±10,000 the game is decided. */
  cp: number;
  /** Moves until mate or a win by ruling: negative if the mover loses, 0 if it has lost already. */
  mate?: number;
}

export interface SearchLine {
  score: Score;
  moves: Move[];
}

export interface SearchInfo {
  depth: number;
  selectiveDepth: number;
  nodes: number;
  timeMs: number;
  /** How full the hash table is, in thousandths. */
  hashFull: number;
  /** The share of the search's time or node budget that is spent, from 0 to 1; absent if it has none. */
  progress?: number;
  /** The best first. */
  lines: SearchLine[];
  /** The move that would be played now. Below level 12 it need not start the best line. */
  move?: Move;
}

/** `move` is absent if there is no legal move, or if all are banned. */
export interface SearchResult extends SearchInfo {
  /** The expected reply. */
  ponder?: Move;
  fromBook?: boolean;
  /** Another engine gives the game up, with or without a move. Ours never does. */
  resigns?: boolean;
}

/** A search that runs on another thread. */
export interface RunningSearch {
  /** Rejects with an `InputError` for a bad FEN, move or limit. */
  readonly result: Promise<SearchResult>;
  /** Ends the search at once; `result` then gives the best move so far. */
  stop(): void;
  /** The expected reply was played: the time limits start now. */
  ponderHit(): void;
}

/** Exact endgame results, as the search reads them. Use a `Tablebase`: `probe` and its `Board` are not public. */
export interface TableProbe {
  /**
   * For the side to move: `plies + 1` if it mates in that many plies, `-(plies + 1)` if it is mated in
   * that many, 0 for a draw, and `undefined` if no table holds the position. The search asks only when
   * one side has no attacking piece and the other at most two.
   */
  probe(board: Board): number | undefined;
}
