// How long the referee takes over a repetition: the published cases, and repetitions made from master games.
// Usage: npx tsx bench/rulings.ts
import { formatFen } from "../src/notation/fen.ts";
import type { Position } from "../src/rules/position.ts";
import { Referee } from "../src/rules/referee.ts";
import type { Move } from "../src/rules/types.ts";
import { built } from "../src/testing/built.ts";
import { publishedRulings } from "../src/testing/rulings.ts";
import { sharedLines } from "../src/testing/shared.ts";

const MASTER_GAMES = 300;

const shipped = await built<typeof import("../src/index.ts")>("index");

interface Line {
  start: Position;
  moves: Move[];
}

/** The last two moves in a game that could be taken back and played again, so repeated. */
function repetitionIn(moves: Move[]): Line[] {
  const referee = new Referee(undefined, moves);
  const back = (move: Move): Move => move.slice(2) + move.slice(0, 2);
  for (let ply = moves.length - 1; referee.undo() && ply >= 0; ply--) {
    const [first, second] = moves.slice(ply, ply + 2);
    const start = referee.position;
    const lap = second ? [first, second, back(first), back(second)] : [];
    const end = lap.reduce<Position | undefined>(
      (at, move) => (at?.isLegal(move) ? at.play(move) : undefined),
      start,
    );
    if (second && end?.equals(start)) return [{ start, moves: [...lap, ...lap] }];
  }
  return [];
}

/** Processor time, for a verdict with all its evidence. No line comes twice, so nothing is remembered. */
function timesMs(lines: Line[]): number[] {
  return lines
    .map(({ start, moves }) => {
      const referee = new shipped.Referee(shipped.parseFen(formatFen(start)), moves, {
        ruleBook: "mainland",
      });
      const [cpu, wall] = [process.cpuUsage(), performance.now()];
      referee.verdict();
      const { user, system } = process.cpuUsage(cpu);
      // The compiler's and the collector's threads add to the one, and other programs to the other.
      return Math.min((user + system) / 1000, performance.now() - wall);
    })
    .sort((a, b) => a - b);
}

const published = publishedRulings("mainland");
const games = sharedLines("games/masters.txt").slice(0, MASTER_GAMES);
const sets: [string, Line[]][] = [
  ["published, in a new process", published.map(({ variants }) => variants[0])],
  ["published, mirrored", published.map(({ variants }) => variants[1])],
  ["from master games", games.flatMap((game) => repetitionIn(game.match(/([a-i]\d){2}/g) ?? []))],
];
for (const [name, lines] of sets) {
  const times = timesMs(lines);
  const at = (share: number): string => times[Math.ceil(share * times.length) - 1].toFixed(1);
  console.log(
    `${name}: ${times.length} rulings, median ${at(0.5)} ms, 99% ${at(0.99)} ms, slowest ${at(1)} ms`,
  );
}
