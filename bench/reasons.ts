// How many mistakes and blunders get a reason other than the better move alone, and whether each claim is true:
// over master games, and games of levels 2 to 6. Usage: npx tsx bench/reasons.ts [GAMES_OF_EACH] [NODES]

import { loadEngine } from "../src/node/engine.ts";
import { INITIAL_FEN } from "../src/notation/fen.ts";
import { DEFAULT_NODES, reviewGame } from "../src/review/review.ts";
import { Referee } from "../src/rules/referee.ts";
import type { Move } from "../src/rules/types.ts";
import { falseClaims } from "../src/testing/claims.ts";
import { masterGames } from "./masters.ts";

const LONGEST_GAME_PLIES = 120;

const count = Number(process.argv[2] ?? 50);
const nodes = Number(process.argv[3] ?? DEFAULT_NODES);
const engine = loadEngine();

function levelGame(seed: number): readonly Move[] {
  const referee = new Referee();
  engine.newGame();
  while (!referee.verdict() && referee.moves.length < LONGEST_GAME_PLIES) {
    referee.play(engine.search({ moves: referee.moves, level: 2 + (seed % 5), seed }).move as Move);
  }
  return referee.moves;
}

const sets: Record<string, (readonly Move[])[]> = {
  masters: masterGames(count).map(({ moves }) => moves.map(({ move }) => move)),
  levels: Array.from({ length: count }, (_, index) => levelGame(index + 1)),
};

const report = (name: string, explained: boolean[]): void => {
  const some = explained.filter(Boolean).length;
  console.log(
    `${name}: ${some} of ${explained.length} explained (${((100 * some) / explained.length).toFixed(1)}%)`,
  );
};

const all: boolean[] = [];
const faults: string[] = [];
for (const [name, games] of Object.entries(sets)) {
  const first = all.length;
  for (const [index, moves] of games.entries()) {
    engine.newGame();
    const review = await reviewGame({ fen: INITIAL_FEN, moves }, (request) => engine.search(request), {
      nodes,
    });
    faults.push(...falseClaims(review).map((fault) => `${name} ${index + 1}, ${fault}`));
    for (const { grade, reason, motifs = [] } of review.judgements) {
      if (grade === "mistake" || grade === "blunder")
        all.push(reason?.kind !== "better-move" || motifs.length > 0);
    }
  }
  report(name, all.slice(first));
}
report("all", all);
console.log([`${faults.length} false claims`, ...faults].join("\n"));
process.exitCode = faults.length > 0 ? 1 : 0;
