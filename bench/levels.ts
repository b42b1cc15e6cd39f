// Each level against the one below, and level 1 against a player that looks one move and one reply ahead.
// Usage: npx tsx bench/levels.ts [GAMES] [FIRST_LEVEL] [LAST_LEVEL]
import { execFileSync } from "node:child_process";
import { type Random, seededRandom } from "../src/base/random.ts";
import { valueAt } from "../src/engine/exchange.ts";
import { MAX_LEVEL } from "../src/engine/types.ts";
import type { MatchSummary } from "../src/match/tally.ts";
import { loadEngine } from "../src/node/engine.ts";
import { readOpenings } from "../src/node/match-files.ts";
import { packagePath } from "../src/node/package.ts";
import { decodeMove, targetOf } from "../src/rules/codes.ts";
import { legalMoves } from "../src/rules/moves.ts";
import type { Position } from "../src/rules/position.ts";
import { Referee } from "../src/rules/referee.ts";
import { type Move, winFor } from "../src/rules/types.ts";

const [games = 100, first = 1, last = MAX_LEVEL] = process.argv.slice(2).map(Number);
/** Level 12 has no node limit of its own. This is about 50 ms, as in the other matches. */
const TOP_LEVEL_NODES = 40_000;
const GENERAL_VALUE = 100_000;

/** The move that keeps the most material after the best reply; one of them at random if several do. */
function materialMove(position: Position, random: Random): Move {
  const board = position.toBoard();
  const scored = legalMoves(board).map((move) => {
    const gain = valueAt(board, targetOf(move));
    board.make(move);
    const loss = Math.max(
      -GENERAL_VALUE,
      ...legalMoves(board).map((reply) => valueAt(board, targetOf(reply))),
    );
    board.unmake();
    return { move, score: gain - loss + random() };
  });
  return decodeMove(scored.reduce((best, next) => (next.score > best.score ? next : best)).move);
}

function levelOneAgainstMaterial(): string {
  const engine = loadEngine();
  const openings = readOpenings(packagePath("data/openings.txt"));
  const random = seededRandom(1);
  const tally = { wins: 0, draws: 0, losses: 0 };
  for (let game = 0; game < games; game++) {
    const color = game % 2 === 0 ? "red" : "black";
    const referee = new Referee(undefined, openings[(game >> 1) % openings.length].moves);
    while (!referee.verdict()) {
      const { position, moves } = referee;
      const own = position.turn === color ? engine.search({ moves, level: 1, seed: game }).move : undefined;
      referee.play(own ?? materialMove(position, random));
    }
    const result = referee.verdict()?.result;
    tally[result === "1/2-1/2" ? "draws" : result === winFor(color) ? "wins" : "losses"]++;
  }
  return describe(tally);
}

function againstLevelBelow(level: number): string {
  const flags = `--option1 Level=${level} --option2 Level=${level - 1} --nodes ${TOP_LEVEL_NODES} --games ${games}`;
  const args = [packagePath("dist/cli/main.js"), "match", "qiju", "qiju", "--json", ...flags.split(" ")];
  const summary: MatchSummary = JSON.parse(
    execFileSync(process.execPath, args, { encoding: "utf8", stdio: "pipe" }),
  );
  return describe(summary);
}

function describe({ wins, draws, losses }: { wins: number; draws: number; losses: number }): string {
  return `${((100 * (wins + draws / 2)) / (wins + draws + losses)).toFixed(1)}% (+${wins} =${draws} -${losses})`;
}

for (let level = first; level <= last; level++) {
  if (level === 1) console.log(`level 1 against material, two plies: ${levelOneAgainstMaterial()}`);
  else console.log(`level ${level} against level ${level - 1}: ${againstLevelBelow(level)}`);
}
