export { findMate } from "../mate/find.ts";
export type { MateOptions, MateResult } from "../mate/types.ts";
export { Book, type BookMove } from "../openings/book.ts";
export type { AskOptions, Searcher } from "./ask.ts";
export { Engine, type EngineOptions } from "./engine.ts";
export { winningChance } from "./score.ts";
export type { EnginePort, WorkerPort } from "./thread-messages.ts";
export { serveEngine, type TableOpener } from "./thread-server.ts";
export { ThreadedEngine, type ThreadedEngineOptions, type ThreadSettings } from "./threaded.ts";
export type {
  RunningSearch,
  Score,
  SearchClock,
  SearchInfo,
  SearchLine,
  SearchRequest,
  SearchResult,
  TableProbe,
} from "./types.ts";
