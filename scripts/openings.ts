// Computes data/openings.txt, the default openings of `qiju match`.
// Usage: npx tsx scripts/openings.ts MASTERS.txt   (a game a line: the result, then ICCS moves)
import { readFileSync } from "node:fs";
import { writeWhole } from "../src/node/files.ts";
import { packagePath } from "../src/node/package.ts";
import { keyOf } from "../src/openings/repertoire.ts";
import { Position } from "../src/rules/position.ts";

const PLIES = [6, 8, 10, 12];
const LEAST_GAMES = 10;
/** Red scores 56% in master play. */
const RED_SCORE = { least: 0.42, most: 0.66 };
const RED_POINTS: Record<string, number> = { "1-0": 1, "1/2-1/2": 0.5, "0-1": 0 };

interface Line {
  moves: string[];
  games: number;
  redPoints: number;
  /** The positions of the shorter lines that it passes through. */
  before: number[];
}

const lines = new Map<number, Line>();
for (const game of readFileSync(process.argv[2], "utf8").trim().split("\n")) {
  const [result, ...moves] = game.split(" ");
  const before: number[] = [];
  let position = Position.initial();
  for (const [index, move] of moves.slice(0, PLIES.at(-1)).entries()) {
    position = position.play(move);
    if (!PLIES.includes(index + 1)) continue;
    const key = keyOf(position);
    const line = lines.get(key) ?? {
      moves: moves.slice(0, index + 1),
      games: 0,
      redPoints: 0,
      before: [...before],
    };
    line.games++;
    line.redPoints += RED_POINTS[result];
    lines.set(key, line);
    before.push(key);
  }
}

const balanced = [...lines].filter(([, { games, redPoints }]) => {
  return games >= LEAST_GAMES && redPoints >= RED_SCORE.least * games && redPoints <= RED_SCORE.most * games;
});
// No opening may be the beginning of another, or the engines could play the same game from both.
const passed = new Set(balanced.flatMap(([, line]) => line.before));
const chosen = balanced.filter(([key]) => !passed.has(key)).map(([, line]) => line.moves.join(" "));
const heading =
  "# Balanced openings for `qiju match`, computed by scripts/openings.ts. See NOTICE for the games.";
writeWhole(packagePath("data/openings.txt"), `${[heading, ...chosen.sort()].join("\n")}\n`);
console.log(`${chosen.length} openings`);
