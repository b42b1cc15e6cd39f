import { expect, test } from "vitest";
import { seededRandom } from "../base/random.ts";
import { readGames } from "../formats/read.ts";
import { Position } from "../rules/position.ts";
import { findGaps } from "./gaps.ts";
import { Rehearsal } from "./rehearsal.ts";
import { keyOf, Repertoire } from "./repertoire.ts";

const split = (line) => line.split(" ").filter(Boolean);
const after = (line) => split(line).reduce((position, move) => position.play(move), Position.initial());

function prepare(color, ...trees) {
  const repertoire = new Repertoire(color);
  for (const [n, text] of trees.entries()) {
    repertoire.add(readGames(new TextEncoder().encode(text)).games[0], `tree ${n}`);
  }
  return repertoire;
}

function played(table) {
  const counts = new Map(Object.entries(table).map(([line, moves]) => [keyOf(after(line)), moves]));
  return async (position) =>
    Object.entries(counts.get(keyOf(position)) ?? {}).map(([move, games]) => ({ move, games }));
}

const BLACK = "1. h2e2 (1. c3c4 b7c7) 1... h9g7 {Guards the pawn} 2. i3i4 i9h9 *";

test("mirror images and transpositions are one position, across trees", () => {
  const black = prepare("black", BLACK, "1. b2e2 b9c7 2. c3c4 a9b9 *", "1. i3i4 h9g7 2. h2e2 g6g5 *");
  expect(black.starts).toHaveLength(1);
  expect(black.questions()).toHaveLength(5);
  expect(black.movesAt(after("b2e2"))).toMatchObject([{ move: "b9c7", comment: "Guards the pawn" }]);
  expect(black.movesAt(after("h2e2 h9g7 i3i4")).map(({ move }) => move)).toEqual(["i9h9", "g6g5"]);
  expect(black.covers(after("h2e2 h9g7"), "g3g4")).toBe(true);
  expect(black.covers(after("h2e2 h9g7"), "c3c4")).toBe(false);
  expect(black.treeOf(after("h2e2 h9g7 g3g4"))).toBe("tree 1");
});

test.each([
  ["h2e2 b9c7 i3i4", { ply: 1, played: "b9c7", prepared: ["h9g7"] }],
  ["b2e2 b9c7 g3g4", { ply: 2, played: "g3g4", prepared: ["a3a4"] }],
  ["i3i4 h9g7 h2e2 i9h9 h0g2", { ply: 4, played: "h0g2", prepared: [] }],
  ["h2e2 h9g7", { ply: 2, played: undefined }],
])("the departure of %s", (line, departure) => {
  expect(prepare("black", BLACK).departure(Position.initial(), split(line))).toMatchObject(departure);
});

test("gaps are ranked by the chance of meeting them, which transpositions add to", async () => {
  const black = prepare("black", BLACK, "1. i3i4 h9g7 *", "1. g0e2 *");
  const frequencies = played({
    "": { h2e2: 50, i3i4: 20, g0e2: 22, h2d2: 8 },
    "h2e2 h9g7": { i3i4: 8, g3g4: 2 },
    "i3i4 h9g7": { h2e2: 1 },
    "h2e2 h9g7 i3i4 i9h9": { h0g2: 3 },
  });
  const gaps = await findGaps(black, frequencies, 3);
  expect(gaps.map(({ line, move, share }) => [[...line, move].join(" "), Math.round(100 * share)])).toEqual([
    ["h2e2 h9g7 i3i4 i9h9 h0g2", 60],
    ["g0e2", 22],
    ["h2e2 h9g7 g3g4", 10],
  ]);
});

test("the other side's moves come as often as they are played", async () => {
  const black = prepare("black", BLACK);
  const rehearsal = new Rehearsal(
    black,
    black.questions(),
    played({ "": { b2e2: 299, g3g4: 99 } }),
    seededRandom(1),
  );
  let cannons = 0;
  for (let n = 0; n < 400; n++) if ((await rehearsal.advance(rehearsal.begin())) === "h2e2") cannons++;
  expect(cannons).toBeGreaterThan(270);
  expect(cannons).toBeLessThan(330);
});

test("a sitting asks each wanted position once, past my own alternatives and round circles", async () => {
  const red = prepare(
    "red",
    "1. h0g2 (1. c3c4 g6g5 2. b2c2 (2. b0c2 h9g7 3. a0a1)) 1... h9g7 2. g2h0 g7h9 3. h0g2 c6c5 4. g3g4 *",
  );
  const all = red.questions();
  for (const wanted of [all, ...all.map((key) => [key])]) {
    const rehearsal = new Rehearsal(red, wanted, played({ h0g2: { h9g7: 1e9 } }), seededRandom(2));
    const asked = [];
    let steps = 0;
    for (let position = rehearsal.begin(); position && steps < 200; steps++) {
      const asks = rehearsal.asks(position);
      if (asks) asked.push(keyOf(position));
      if (asks) rehearsal.answered(position);
      const move = asks ? red.movesAt(position)[0].move : await rehearsal.advance(position);
      position = move ? position.play(move) : rehearsal.begin();
    }
    expect(asked.toSorted()).toEqual(wanted.toSorted());
    expect(steps).toBeLessThan(200);
  }
});
