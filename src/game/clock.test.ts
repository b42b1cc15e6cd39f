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

test("the limit for a move survives a pause, is renewed by a move, and brings the flag down early", () => {
  const limited = startClock(
    createClock({ initialMs: 60_000, incrementMs: 0, moveLimitMs: 10_000 }),
    "red",
    0,
  );
  const resumed = startClock(stopClock(limited, 6000), "red", 100_000);
  expect([flagged(resumed, 103_999), flagged(resumed, 104_000)]).toEqual([undefined, "red"]);
  const again = pressClock(pressClock(resumed, "red", 103_000), "black", 103_000);
  expect([flagged(again, 112_999), flagged(again, 113_000)]).toEqual([undefined, "red"]);
  expect(pressClock(again, "red", 1e6)).toMatchObject({ leftMs: { red: 41_000 }, moveLeftMs: { red: 0 } });
  expect(() => createClock({ ...limited, moveLimitMs: 0 })).toThrow("is not a time control");
});

test.each([0, -1, Number.NaN, Infinity])("%s ms is not a time control", (initialMs) => {
  expect(() => createClock({ initialMs, incrementMs: 0 })).toThrow("is not a time control");
});
