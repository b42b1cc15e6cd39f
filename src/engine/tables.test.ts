import { expect, test } from "vitest";
import { buildTables, Tablebase } from "../endgame/index.ts";
import { loadEngine } from "../node/engine.ts";
import { formatFen, parseFen } from "../notation/fen.ts";
import { Referee } from "../rules/referee.ts";
import { playAgainstTables } from "../testing/endgame-play.ts";
import { referenceEndings } from "../testing/endgame-reference.ts";
import { fullRun } from "../testing/shared.ts";

const HORSE_AGAINST_ADVISOR = "9/9/3ak4/9/9/9/9/9/9/N2K5 w";
const files = new Map();

function equipped(ending) {
  buildTables(ending, files);
  const tables = new Tablebase(files);
  const engine = loadEngine({ tables });
  return { tables, search: (request) => engine.search(request) };
}

const longestWins = [
  { ending: "KNKA", longest: { fen: HORSE_AGAINST_ADVISOR, mateIn: 19 } },
  ...referenceEndings().filter(({ longest, counts }) => longest && (fullRun || counts[0] < 22_000)),
];

test.each(longestWins)(
  "$ending: the engine mates in exactly the table's length, with either colour",
  ({ ending, longest }) => {
    const { tables, search } = equipped(ending);
    for (const start of [parseFen(longest.fen), parseFen(longest.fen).colorsSwapped()]) {
      const game = playAgainstTables(search, tables, start);
      expect(game.verdict().reason).toMatch(/mate$/);
      expect(game.moves).toHaveLength(2 * longest.mateIn - 1);
    }
  },
);

test("the shallowest search gives the exact distance, for the winner and the loser", () => {
  const { tables, search } = equipped("KNKA");
  const won = search({ fen: HORSE_AGAINST_ADVISOR, depth: 1 });
  expect(won.lines[0].score.mate).toBe(19);
  const lost = search({ fen: HORSE_AGAINST_ADVISOR, moves: [won.move], depth: 1 });
  expect(lost.lines[0].score.mate).toBe(-18);
  const { position } = new Referee(parseFen(HORSE_AGAINST_ADVISOR), [won.move, lost.move]);
  expect(tables.outcome(position).mateIn).toBe(18);
});

test("a table is probed inside the tree, after a capture that leads to it", () => {
  const { tables, search } = equipped("KNKA");
  const start = parseFen("9/9/3ak4/9/9/9/9/1r7/9/N2K5 w");
  const { move, lines } = search({ fen: formatFen(start), depth: 3 });
  expect(move).toBe("a0b2");
  expect(lines[0].score.mate).toBe(1 + tables.outcome(start.play(move)).mateIn);
});

test("no mate is claimed that the no-capture limit would forestall", () => {
  const { search } = equipped("KNK");
  const mateAfter = (quietPlies) =>
    search({ fen: `9/4k4/9/9/9/9/9/9/9/N2K5 w - - ${quietPlies} 90`, nodes: 20_000 }).lines[0].score.mate;
  expect(mateAfter(120 - 13)).toBe(7);
  expect(mateAfter(120 - 12)).toBeUndefined();
});

test("a win is still found when only a capture on the way keeps it inside the limit", () => {
  const { tables, search } = equipped("KRKABB");
  const start = parseFen("2b1k4/4a4/4b4/9/9/9/9/9/9/R3K4 w - - 96 90");
  expect(2 * tables.outcome(start).mateIn - 1).toBeGreaterThan(120 - 96);
  expect(playAgainstTables(search, tables, start).verdict().result).toBe("1-0");
});

test("the table's best move is passed over when it would repeat the game into a draw", () => {
  const { tables, search } = equipped("KNK");
  const start = parseFen("9/4k4/9/9/9/9/9/9/9/N2K5 w");
  const [best] = tables.moves(start);
  const reverse = (move) => move.slice(2) + move.slice(0, 2);
  const after = start.play(best.move);
  // Black steps away and back while Red undoes its move, so that the move now makes a third occurrence.
  const moves = ["e8e9", reverse(best.move), "e9e8", best.move, "e8e9", reverse(best.move), "e9e8"];
  const referee = new Referee(after, moves);
  expect(referee.verdictAfter(best.move)?.reason).toBe("repetition");
  const { move, lines } = search({ fen: formatFen(after), moves, nodes: 5000 });
  expect(move).not.toBe(best.move);
  expect(lines[0].score.mate).toBeGreaterThan(0);
});
