// What a page and `qiju serve` say to each other about the user's own engines.
import type { SearchInfo, SearchRequest, SearchResult } from "../engine/types.ts";

/** The name of the server's service. */
export const ENGINES = "engines";

export interface EnginesOffer {
  readonly names: readonly string[];
}

/** It would not start, died, fell silent, answered with no legal move, or gave no score where one is needed. */
export type EngineFault = "start" | "crash" | "hang" | "move" | "score";

/** The part of a request that UCI and UCCI have words for. */
export type OutsideRequest = Pick<
  SearchRequest,
  "fen" | "moves" | "depth" | "nodes" | "moveTimeMs" | "clock" | "multiPv" | "bannedMoves" | "rules"
>;

export type PageMessage =
  | { type: "search"; id: number; engine: string; request: OutsideRequest }
  | { type: "hurry" | "cancel"; id: number }
  | { type: "new-game" };

/** Why a search has no result: the engine's fault, a name that is not offered, or a game that cannot be. */
export type SearchFault = EngineFault | "unknown" | "request";

export type EngineMessage =
  | { type: "info"; id: number; info: SearchInfo }
  | { type: "result"; id: number; result: SearchResult }
  | { type: "restarted"; id: number; fault: EngineFault }
  | { type: "failed"; id: number; fault: SearchFault };
