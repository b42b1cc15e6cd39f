import { expect, test } from "vitest";
import type { GameSummary } from "./schema.ts";
import { matchQuery } from "./search.ts";

const games = [
  { Red: "吕　钦", Black: "Xu Yinchuan", Event: "１９９９ Five Rams Cup" },
  { Red: "Xu Yinchuan", Black: "胡荣华", Event: "吕钦杯" },
].map((tags) => ({ tags }) as unknown as GameSummary);

test.each([
  ["", [0, 1]],
  ["吕钦", [0, 1]],
  ["player:吕钦", [0]],
  ["event：吕钦", [1]],
  ["red:xu", [1]],
  ["YINCHUAN 1999", [0]],
  ["yinchuan 2001", []],
  ["constructor:x", []],
  [".*", []],
])("%j finds games %j", (query, found) => {
  expect(games.filter(matchQuery(query))).toEqual(found.map((index) => games[index]));
});
