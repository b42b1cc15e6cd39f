import { afterAll, expect, test, vi } from "vitest";

vi.mock("../../engine/client.ts", () => ({ appEngine: {} }));
vi.mock("../../game-view/move-feedback.ts", () => ({ reportMove() {} }));
vi.mock("../../i18n/faults.ts", () => ({ describeFailure: String }));
vi.mock("../../routes/router.ts", () => ({}));
vi.mock("../../settings/settings.ts", () => ({ ruleSettings: {} }));
vi.mock("../../../review/puzzles.ts", async (original) => ({
  ...(await original()),
  checkAnswer: async () => ({ outcome: "right" }),
}));

const stored = new Map();
vi.stubGlobal("sessionStorage", { getItem: stored.get.bind(stored), setItem: stored.set.bind(stored) });
afterAll(() => vi.unstubAllGlobals());

const PUZZLE = { id: "a", fen: "3k5/R8/9/9/9/9/9/9/9/4K4 w", moves: [], goal: "mate", solution: ["a8e8"] };

async function reload(puzzle = PUZZLE) {
  vi.resetModules();
  const { Attempt } = await import("./attempt.ts");
  const onEnd = vi.fn();
  const attempt = new Attempt(puzzle, [], onEnd);
  return { attempt, solve: () => attempt.answer("a8e8").then(() => onEnd.mock.lastCall[0].outcome) };
}

test.each([
  [0, "solved"],
  [1, "hinted"],
  [3, "failed"],
])("%i hints and a reload leave a go %s, and the next go is clean", async (hints, outcome) => {
  const { attempt } = await reload();
  for (let step = 0; step < hints; step++) await attempt.hint();
  expect(await (await reload()).solve()).toBe(outcome);
  expect(await (await reload()).solve()).toBe("solved");
});

test("a hint is not held against another puzzle", async () => {
  await (await reload()).attempt.hint();
  expect(await (await reload({ ...PUZZLE, id: "b" })).solve()).toBe("solved");
});
