import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { INITIAL_FEN } from "../../../notation/fen.ts";
import { emptyLibrary } from "../../../testing/library.ts";
import { LANGUAGES } from "../../locales/languages.ts";

async function openProgress() {
  const page = await emptyLibrary();
  return { ...page, ...(await import("./encounters.ts")), ...(await import("../../storage/tries.ts")) };
}

test("a level is known by its name in every language", async () => {
  const { levelNamed } = await openProgress();
  for (const language of Object.values(LANGUAGES)) {
    const { play } = await language.load();
    expect([play.engineName(1), play.engineName(12), play.player].map(levelNamed)).toEqual([
      1,
      12,
      undefined,
    ]);
  }
});

test("games, reviews and tries come back from a backup, and add to those of another device", async () => {
  const review = JSON.parse(
    readFileSync(new URL("../../../review/fixtures/review-v1.json", import.meta.url), "utf8"),
  );
  const moves = review.judgements.map(({ move }) => ({ move }));
  const first = await openProgress();
  const save = (id: string, Red: string, Black: string) =>
    first.saveGame(
      { id, revisions: [] },
      { tags: { Red, Black, Result: "0-1" }, fen: INITIAL_FEN, moves },
      "played",
    );
  save("a", "棋局 4 级", "玩家");
  save("b", "Player", "Player");
  save("c", "Qiju level 1", "Qiju level 2");
  await first.saveReview("a", review);
  await first.recordTry("one", { outcome: "failed", difficulty: 900, themes: ["fork"] });
  await first.recordTry("one", { outcome: "solved", difficulty: 900, themes: ["fork"] });
  await new first.Records("puzzle-try", 1).put("damaged", { version: 1, difficulty: "hard" });
  const backup = await first.backUp();

  const second = await openProgress();
  await second.recordTry("two", { outcome: "solved", difficulty: 800, themes: [] });
  await second.restore(backup);
  expect(await second.loadEncounters()).toMatchObject([
    { game: "a", level: 4, color: "black", result: "0-1", review },
  ]);
  expect([...(await second.loadTries())].map(([id, { outcome }]) => `${id} ${outcome}`).sort()).toEqual([
    "one failed",
    "two solved",
  ]);
});
