import { expect, test } from "vitest";
import { PlayerTable } from "./players.ts";

const side = (accuracy, blunders = 0) => ({ accuracy, inaccuracies: 0, mistakes: 0, blunders });
const move = (color, kind?, ...names) => ({
  color,
  reason: kind && { kind },
  motifs: names.map((name) => ({ name, squares: [] })),
});

test("adds a player up across sides and spellings, and counts only ideas that were overlooked", () => {
  const table = new PlayerTable();
  table.add(
    { Red: "广东 许银川", Black: "?" },
    {
      red: side(60, 2),
      black: side(100),
      judgements: [
        move("red", "loses-piece", "pin", "fork", "fork", "hollow-cannon"),
        move("black"),
        move("red", "missed-piece", "fork"),
        move("black"),
        move("red", undefined, "iron-bolt"),
      ],
    },
  );
  table.add(
    { Red: "Idle", Black: "許銀川" },
    { red: side(undefined), black: side(100), judgements: [move("black")] },
  );
  expect(table.rows()).toEqual([
    {
      name: "许银川",
      games: 2,
      moves: 4,
      ...side(70, 2),
      motifs: [
        { name: "fork", missed: 1, allowed: 1 },
        { name: "pin", missed: 0, allowed: 1 },
      ],
    },
    { name: "", color: "black", games: 1, moves: 2, ...side(100), motifs: [] },
  ]);
});
