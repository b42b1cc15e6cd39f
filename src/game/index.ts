export {
  type Clock,
  createClock,
  flagged,
  pressClock,
  remainingMs,
  startClock,
  stopClock,
  type TimeControl,
} from "./clock.ts";
export { Game } from "./game.ts";
export { HANDICAPS, type Handicap, handicapStart } from "./handicap.ts";
export type { GameRecord, RecordedMove } from "./record.ts";
export type { GameNode } from "./tree.ts";
