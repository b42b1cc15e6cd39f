// Finds the tasks of the lessons on tactics, mates, weaknesses and endings, and writes them to
// src/learn/lessons/tasks/found.ts. Usage: npx tsx scripts/lessons.ts [LESSON…], which keeps the others.
import { readFileSync } from "node:fs";
import { crc32 } from "node:zlib";
import { type Random, seededRandom } from "../src/base/random.ts";
import { Engine } from "../src/engine/engine.ts";
import { FOUND } from "../src/learn/lessons/tasks/found.ts";
import type { MoveTask } from "../src/learn/lessons/types.ts";
import { writeWhole } from "../src/node/files.ts";
import { packagePath } from "../src/node/package.ts";
import { sharedLines } from "../src/testing/shared.ts";
import { ENDING_RECIPES, findEndingTasks, findHolds } from "./lessons/endings.ts";
import { findMates, MATE_RECIPES } from "./lessons/mates.ts";
import { findTacticTasks, TACTIC_RECIPES } from "./lessons/tactics.ts";
import { findWeaknessTasks, WEAKNESS_GOALS } from "./lessons/weaknesses.ts";

type Finder = (random: Random) => MoveTask[];

function finders<Id extends string>(
  table: Record<Id, unknown>,
  find: (id: Id, random: Random) => MoveTask[],
): [string, Finder][] {
  return (Object.keys(table) as Id[]).map((id) => [id, (random) => find(id, random)]);
}

const engine = new Engine({ network: readFileSync(packagePath("data/qiju.nnue")), hashMb: 1 });

/** The master games that Red won, from a place of the lesson's own, so that lessons do not share games. */
function redWins(random: Random): string[][] {
  const games = sharedLines("games/masters.txt").filter((line) => line.startsWith("1-0 "));
  const first = Math.floor((random() * games.length) / 2);
  return games.slice(first).map((line) => line.split(" ").slice(1));
}

const FINDERS: [string, Finder][] = [
  ...finders(MATE_RECIPES, (id, random) => {
    const [recipe, lengths, finisher] = MATE_RECIPES[id];
    return findMates(recipe, lengths, random, id, finisher);
  }),
  ...finders(ENDING_RECIPES, findEndingTasks),
  ["drawn-ending", findHolds],
  ...finders(WEAKNESS_GOALS, (id, random) => findWeaknessTasks(id, redWins(random))),
  ...finders(TACTIC_RECIPES, (id, random) => findTacticTasks(id, engine, random)),
];

const wanted = process.argv.slice(2);
const found: Record<string, readonly MoveTask[]> = { ...FOUND };
for (const [id, find] of FINDERS) {
  if (wanted.length > 0 && !wanted.includes(id)) continue;
  found[id] = find(seededRandom(crc32(id)));
  console.log(`${id}: ${found[id].length} tasks`);
  const lessons = Object.entries(found).map(
    ([lesson, tasks]) =>
      `  "${lesson}": [\n${tasks.map((task) => `    ${JSON.stringify(task)},\n`).join("")}  ],\n`,
  );
  writeWhole(
    packagePath("src/learn/lessons/tasks/found.ts"),
    `// Found by scripts/lessons.ts, in random positions and in the master games: see NOTICE.
import type { MoveTask } from "../types.ts";

// biome-ignore format: one task to a line
export const FOUND = {\n${lessons.join("")}} as const satisfies Record<string, readonly MoveTask[]>;\n`,
  );
}
