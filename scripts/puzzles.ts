// Writes src/review/starter-lines.ts: puzzles mined from games between the engine's own levels.
// Usage: npx tsx scripts/puzzles.ts (after a build). The same network gives the same puzzles.
import { writeFileSync } from "node:fs";
import type { SearchLine } from "../src/engine/types.ts";
import { loadEngine } from "../src/node/engine.ts";
import { formatFen } from "../src/notation/fen.ts";
import { winsIn } from "../src/review/appraisal.ts";
import { EVIDENCE_PLIES, findGain } from "../src/review/material.ts";
import type { Position } from "../src/rules/position.ts";
import { Referee } from "../src/rules/referee.ts";
import { type Move, winFor } from "../src/rules/types.ts";

/** The most puzzles of each sort, from the easiest to the hardest. The number counts the solver's moves. */
const QUOTAS: Record<string, number> = {
  "mate 1": 15,
  "material 2": 30,
  "mate 2": 36,
  "material 3": 15,
  "mate 3": 25,
  "mate 4": 12,
  "mate 5": 6,
};
const TOTAL = 108;
const MAX_GAMES = 450;
const MAX_PLIES = 100;
const LEVELS: readonly number[] = [2, 3, 4];
const SCAN_NODES = 800;
const SIFT_NODES = 8000;
const PROOF_NODES = 120_000;
/** A combination must gain at least this: a horse or a cannon. */
const LEAST_PRIZE = 400;
const LEAST_LEAD_CP = 200;
const LEAST_MARGIN_CP = 200;
/** Past this lead a game has no combinations left to find, only mates. */
const ROUT_CP = 1200;

interface Find {
  sort: string;
  solution: Move[];
}

const engine = loadEngine({ hashMb: 4 });
const found = new Map(Object.keys(QUOTAS).map((sort): [string, string[]] => [sort, []]));
const wanted = (sort: string): boolean => (found.get(sort)?.length ?? 0) < (QUOTAS[sort] ?? 0);

/** A mate that no other first move matches, with a line that the referee confirms. */
function mateIn(position: Position, [best, second]: SearchLine[]): Find | undefined {
  const length = winsIn(best.score);
  if (length === undefined || (winsIn(second.score) ?? Infinity) <= length) return undefined;
  const verdict = new Referee(position, best.moves).verdict();
  const proved =
    verdict?.result === winFor(position.turn) && !verdict.cycle && best.moves.length === 2 * length - 1;
  return proved ? { sort: `mate ${length}`, solution: best.moves } : undefined;
}

/** A combination that leaves the solver ahead, and that no other move comes near. */
function combinationIn(position: Position, [best, second]: SearchLine[]): Find | undefined {
  const { cp, mate } = best.score;
  if (mate !== undefined || cp < LEAST_LEAD_CP || second.score.cp > Math.min(cp - LEAST_MARGIN_CP, 0.65 * cp))
    return undefined;
  const line = [...best.moves];
  while (line.length < EVIDENCE_PLIES) {
    const rest = engine.search({ fen: formatFen(position), moves: line, nodes: SCAN_NODES }).lines[0].moves;
    if (rest.length === 0) return undefined;
    line.push(...rest);
  }
  const gain = findGain(position, line, position.turn);
  if (!gain || gain.value < LEAST_PRIZE) return undefined;
  return { sort: `material ${gain.line.length / 2}`, solution: gain.line.slice(0, -1) };
}

function examine(position: Position, nodes: number): Find | undefined {
  engine.newGame();
  const { lines } = engine.search({ fen: formatFen(position), nodes, multiPv: 2 });
  return lines.length < 2 ? undefined : (mateIn(position, lines) ?? combinationIn(position, lines));
}

/** A short search and a long one must agree on the sort of puzzle and on its first move. */
function prove(position: Position): Find | undefined {
  const first = examine(position, SIFT_NODES);
  if (!first || !wanted(first.sort)) return undefined;
  const second = examine(position, PROOF_NODES);
  return second?.sort === first.sort && second.solution[0] === first.solution[0] ? second : undefined;
}

/** Takes at most one mate and one combination from a game, so that no two puzzles look alike. */
function mineGame(seed: number): void {
  const referee = new Referee();
  const taken = new Set<string>();
  let opponentCp = 0;
  while (!referee.verdict() && referee.moves.length < MAX_PLIES && !taken.has("mate")) {
    const { position, moves } = referee;
    const [{ score }] = engine.search({ moves, nodes: SCAN_NODES }).lines;
    const gift = score.cp + opponentCp >= LEAST_MARGIN_CP && score.cp >= LEAST_LEAD_CP && score.cp < ROUT_CP;
    const promising =
      score.mate === undefined ? gift && !taken.has("material") : wanted(`mate ${score.mate}`);
    const puzzle = promising && !position.inCheck ? prove(position) : undefined;
    if (puzzle) {
      const [goal] = puzzle.sort.split(" ");
      taken.add(goal);
      found
        .get(puzzle.sort)
        ?.push(`${formatFen(position).split(" ", 2).join(" ")};${goal};${puzzle.solution.join(" ")}`);
    }
    opponentCp = score.cp;
    const level = LEVELS[(seed + (moves.length % 2)) % LEVELS.length];
    const { move } = engine.search({ moves, level, seed, useBook: true });
    if (!move) return;
    referee.play(move);
  }
}

for (let seed = 1; seed <= MAX_GAMES && [...found.values()].flat().length < TOTAL; seed++) {
  mineGame(seed);
  if (seed % 25 === 0)
    console.error(`${seed} games: ${[...found].map(([sort, all]) => `${sort}: ${all.length}`).join(", ")}`);
}

const lines = [...found.values()].flat().map((line) => `  "${line}",\n`);
writeFileSync(
  "src/review/starter-lines.ts",
  `// Written by scripts/puzzles.ts.

/** The position, the goal and the solution of each starter puzzle, the easiest first. */
export const STARTER_LINES: readonly string[] = [
${lines.join("")}];
`,
);
