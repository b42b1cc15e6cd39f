import { expect, test } from "vitest";
import { accuracyHistory, type Encounter, levelRecords, missedMotifs, nextLevel } from "./progress.ts";

/** "3w 3l": a win and then a loss at level 3. The user has each side in turn. */
function games(text: string): Encounter[] {
  return (text.match(/\S+/g) ?? []).map((game, atMs) => {
    const color = atMs % 2 === 0 ? "red" : "black";
    const [w, l] = color === "red" ? ["1-0", "0-1"] : ["0-1", "1-0"];
    return {
      level: Number.parseInt(game, 10),
      color,
      atMs,
      result: { w, l, d: "1/2-1/2", u: "*" }[game.at(-1)!],
    };
  });
}

test("the record counts finished games from the user's side", () => {
  expect(levelRecords(games("3w 3w 1l 3d 3l 5u"))).toEqual([
    { level: 1, won: 0, drawn: 0, lost: 1 },
    { level: 3, won: 2, drawn: 1, lost: 1 },
  ]);
});

test.each([
  ["", 1],
  ["3l", 3],
  ["3l 3l 3l", 2],
  ["1l 1l 1l", 1],
  ["3w", 4],
  ["3w 4l 4l 9l", 4],
  ["3l 3l 3l 3l 3l 3w 3w 3w", 4],
  ["12w", 12],
])("after %j the next level is %i", (played, level) => {
  expect(nextLevel(games(played))).toBe(level);
});

test("only the user's own serious faults and failed puzzles are missed motifs", () => {
  const fault = (color, grade, ...names) => ({
    color,
    grade,
    reason: { kind: "loses-piece" },
    motifs: names.map((name) => ({ name })),
  });
  const judgements = [
    fault("black", "blunder", "pin", "lost-pawn"),
    fault("red", "blunder", "skewer"),
    fault("black", "inaccuracy", "lost-pawn"),
    fault("black", "mistake", "fork"),
    // As in a review that the first release stored.
    { ...fault("black", "mistake"), motifs: undefined },
  ];
  const review = { judgements, red: { accuracy: 50 }, black: { accuracy: 70 } };
  const encounters = [{ level: 1, color: "black", atMs: 0, review }, ...games("1w")] as Encounter[];
  const tries = (["failed", "solved"] as const).map((outcome) => ({ outcome, themes: ["material", "fork"] }));
  expect(missedMotifs(encounters, tries as never)).toEqual([
    { motif: "fork", inGames: 1, inPuzzles: 1 },
    { motif: "pin", inGames: 1, inPuzzles: 0 },
  ]);
  expect(accuracyHistory(encounters).map(({ accuracy }) => accuracy)).toEqual([70]);
});
