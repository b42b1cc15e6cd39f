import { InputError } from "../base/errors.ts";
import { type Color, opposite } from "../rules/types.ts";

export interface TimeControl {
  readonly initialMs: number;
  /** Added after each move. */
  readonly incrementMs: number;
}

/**
 * Both sides' clocks as plain data that can be stored. Nothing here reads the time: each function takes
 * `nowMs`, and returns a new clock.
 */
export interface Clock extends TimeControl {
  readonly version: 1;
  /** What each side had left when the clock last started or stopped. */
  readonly leftMs: Readonly<Record<Color, number>>;
  readonly running?: { readonly color: Color; readonly sinceMs: number };
}

/** A stopped clock. Throws an `InputError` unless the time is positive and the increment not negative. */
export function createClock({ initialMs, incrementMs }: TimeControl): Clock {
  if (!(initialMs > 0 && incrementMs >= 0 && Number.isFinite(initialMs + incrementMs))) {
    throw new InputError("clock", `${initialMs} ms with ${incrementMs} ms a move is not a time control`);
  }
  return { version: 1, initialMs, incrementMs, leftMs: { red: initialMs, black: initialMs } };
}

/** Never negative. */
export function remainingMs({ leftMs, running }: Clock, color: Color, nowMs: number): number {
  // A system clock that was set back gives nobody time.
  const spentMs = running?.color === color ? Math.max(0, nowMs - running.sinceMs) : 0;
  return Math.max(0, leftMs[color] - spentMs);
}

/** The side that has run out of time, if one has. */
export function flagged(clock: Clock, nowMs: number): Color | undefined {
  return (["red", "black"] as const).find((color) => remainingMs(clock, color, nowMs) === 0);
}

export function stopClock(clock: Clock, nowMs: number): Clock {
  const leftMs = { red: remainingMs(clock, "red", nowMs), black: remainingMs(clock, "black", nowMs) };
  return { version: 1, initialMs: clock.initialMs, incrementMs: clock.incrementMs, leftMs };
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
  return startClock({ ...stopped, leftMs }, opposite(mover), nowMs);
}
