import { refusal } from "../base/errors.ts";
import { type Color, opposite } from "../rules/types.ts";

export interface TimeControl {
  readonly initialMs: number;
  /** Added after each move. */
  readonly incrementMs: number;
  /** The most that one move may take (步时), however much time is left. */
  readonly moveLimitMs?: number;
}

/**
 * Both sides' clocks as plain data that can be stored. Nothing here reads the time: each function takes
 * `nowMs`, and returns a new clock.
 */
export interface Clock extends TimeControl {
  readonly version: 1;
  /** What each side had left when the clock last started or stopped. */
  readonly leftMs: Readonly<Record<Color, number>>;
  /** What was then left of each side's limit for its move, so that a pause does not renew it. */
  readonly moveLeftMs?: Readonly<Record<Color, number>>;
  readonly running?: { readonly color: Color; readonly sinceMs: number };
}

/** A stopped clock. Throws an `InputError` unless the times are positive and the increment not negative. */
export function createClock({ initialMs, incrementMs, moveLimitMs }: TimeControl): Clock {
  if (!(initialMs > 0 && incrementMs >= 0 && Number.isFinite(initialMs + incrementMs))) {
    throw refusal("clock", { initial: initialMs, increment: incrementMs });
  }
  const clock: Clock = { version: 1, initialMs, incrementMs, leftMs: { red: initialMs, black: initialMs } };
  if (moveLimitMs === undefined) return clock;
  if (!(moveLimitMs > 0 && Number.isFinite(moveLimitMs))) {
    throw refusal("clock/move", { most: moveLimitMs });
  }
  return { ...clock, moveLimitMs, moveLeftMs: { red: moveLimitMs, black: moveLimitMs } };
}

function spentMs({ running }: Clock, color: Color, nowMs: number): number {
  // A system clock that was set back gives nobody time.
  return running?.color === color ? Math.max(0, nowMs - running.sinceMs) : 0;
}

/** For the rest of the game. Never negative. */
export function remainingMs(clock: Clock, color: Color, nowMs: number): number {
  return Math.max(0, clock.leftMs[color] - spentMs(clock, color, nowMs));
}

/** Until the flag falls: the time for the game or the limit for the move, whichever ends first. */
export function untilFlagMs(clock: Clock, color: Color, nowMs: number): number {
  const leftMs = Math.min(clock.leftMs[color], clock.moveLeftMs?.[color] ?? Infinity);
  return Math.max(0, leftMs - spentMs(clock, color, nowMs));
}

/** The side that has run out of time, for the game or for its move, if one has. */
export function flagged(clock: Clock, nowMs: number): Color | undefined {
  return (["red", "black"] as const).find((color) => untilFlagMs(clock, color, nowMs) === 0);
}

export function stopClock(clock: Clock, nowMs: number): Clock {
  const { running, ...stopped } = clock;
  if (!running) return stopped;
  const { color } = running;
  const usedMs = Math.min(spentMs(clock, color, nowMs), untilFlagMs(stopped, color, nowMs));
  const less = (times: Clock["leftMs"]): Clock["leftMs"] => ({ ...times, [color]: times[color] - usedMs });
  const { leftMs, moveLeftMs } = clock;
  return { ...stopped, leftMs: less(leftMs), ...(moveLeftMs && { moveLeftMs: less(moveLeftMs) }) };
}

/** Runs one side's clock and stops the other's, with no increment. */
export function startClock(clock: Clock, color: Color, nowMs: number): Clock {
  return { ...stopClock(clock, nowMs), running: { color, sinceMs: nowMs } };
}

/** `mover` has moved: it gains the increment and the other clock runs. After a flag, the clock stops. */
export function pressClock(clock: Clock, mover: Color, nowMs: number): Clock {
  const stopped = stopClock(clock, nowMs);
  if (flagged(stopped, nowMs)) return stopped;
  const leftMs = { ...stopped.leftMs, [mover]: stopped.leftMs[mover] + clock.incrementMs };
  return startClock({ ...createClock(clock), leftMs }, opposite(mover), nowMs);
}

export const TENTHS_BELOW_MS = 10_000;

/** As a clock shows it: 4:05, or 0:09.3. */
export function formatTime(ms: number): string {
  if (ms < TENTHS_BELOW_MS) return `0:0${(Math.floor(ms / 100) / 10).toFixed(1)}`;
  const seconds = Math.floor(ms / 1000);
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
}
