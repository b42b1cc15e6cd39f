import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { createClock, flagged, pressClock, remainingMs, startClock, stopClock } from "./index.ts";

const running = startClock(createClock({ initialMs: 60_000, incrementMs: 2000 }), "red", 1000);

test("a move gains the increment and starts the other clock, as a stored clock shows", () => {
  const stored = JSON.parse(readFileSync(new URL("fixtures/clock-v1.json", import.meta.url), "utf8"));
  expect(pressClock(running, "red", 6000)).toEqual(stored);
  expect([remainingMs(stored, "red", 9000), remainingMs(stored, "black", 9000)]).toEqual([57_000, 57_000]);
});

test("a stopped clock loses nothing, and a system clock set back gains nothing", () => {
  expect(remainingMs(stopClock(running, 2000), "red", 1e9)).toBe(59_000);
  expect(remainingMs(running, "red", 0)).toBe(60_000);
});

test("a move after the flag has fallen does not raise it", () => {
  expect(flagged(running, 60_999)).toBeUndefined();
  expect(flagged(pressClock(running, "red", 61_000), 1e9)).toBe("red");
});

test.each([0, -1, Number.NaN, Infinity])("%s ms is not a time control", (initialMs) => {
  expect(() => createClock({ initialMs, incrementMs: 0 })).toThrow("is not a time control");
});
