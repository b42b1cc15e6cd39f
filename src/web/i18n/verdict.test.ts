import { expect, test, vi } from "vitest";
import { LiveGame } from "../../game/live.ts";
import { TWO_PEOPLE } from "../../testing/tabs.ts";
import { explainVerdict } from "./verdict.ts";

vi.mock("./locale.ts", async () => ({
  t: await (await import("../locales/languages.ts")).LANGUAGES.en.load(),
}));
vi.mock("./points.ts", () => ({}));

test.each([
  [undefined, "Black ran out of time."],
  [90_000, "Black ran out of time."],
  [10_000, "Black went over the limit for one move."],
])("a minute's game with a limit of %s ms a move says which time ran out", (moveLimitMs, sentence) => {
  const live = LiveGame.start({
    ...TWO_PEOPLE,
    timeControl: { initialMs: 60_000, incrementMs: 0, moveLimitMs },
  });
  live.play("h2e2", 0);
  live.checkFlag(100_000);
  expect(explainVerdict(live.outcome, live.clock)).toBe(sentence);
});
