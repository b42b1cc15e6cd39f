import fc from "fast-check";
import { expect, test } from "vitest";
import { formatFen, INITIAL_FEN } from "../notation/fen.ts";
import { Position } from "../rules/position.ts";
import { Explorer } from "./explorer.ts";

const PEOPLE = [
  ["许银川", "許銀川", "广东 许银川", "廣東許銀川"],
  ["吕钦", "呂欽", "广东 吕 钦"],
  ["Lại Lý Huynh", "Lai Ly Huynh"],
];
/** So few moves, and both ways, that games transpose, mirror one another and repeat positions. */
const POOL = "h0g2 g2h0 b0c2 c2b0 c3c4 g3g4 h9g7 g7h9 b9c7 c7b9 c6c5 g6g5".split(" ");
const COLUMNS = { "1-0": "redWins", "1/2-1/2": "draws", "0-1": "blackWins" };

function walkOf(choices) {
  const positions = [Position.initial()];
  const moves = choices.map((choice) => {
    const open = POOL.filter((move) => positions.at(-1).isLegal(move));
    positions.push(positions.at(-1).play(open[choice % open.length]));
    return open[choice % open.length];
  });
  return { moves, positions };
}

const flip = (move) => move.replace(/[a-i]/g, (file) => "ihgfedcba"["abcdefghi".indexOf(file)]);
const placement = (position) => formatFen(position).split(" ", 2).join();

function recount(games, target, person, side) {
  const [own, mirrored] = [placement(target), placement(target.mirrored())];
  const distinct = new Map(
    games.toReversed().map((game) => [`${game.red} ${game.black} ${game.moves}`, game]),
  );
  const moves = {};
  let total = 0;
  for (const game of distinct.values()) {
    if (person !== undefined && !(side ? [game[side]] : [game.red, game.black]).includes(person)) continue;
    const at = game.positions.findIndex((position) => [own, mirrored].includes(placement(position)));
    if (at < 0) continue;
    total++;
    if (!game.moves[at]) continue;
    const move = placement(game.positions[at]) === own ? game.moves[at] : flip(game.moves[at]);
    const name = own === mirrored ? [move, flip(move)].sort()[0] : move;
    moves[name] ??= { games: 0, redWins: 0, draws: 0, blackWins: 0 };
    moves[name].games++;
    if (COLUMNS[game.result]) moves[name][COLUMNS[game.result]]++;
  }
  return { total, moves, symmetric: own === mirrored };
}

test("the counts equal a plain recount", () => {
  const person = fc.nat(PEOPLE.length - 1);
  const choices = (minLength, maxLength) => fc.array(fc.nat(11), { minLength, maxLength }).map(walkOf);
  const game = fc
    .tuple(
      choices(1, 9),
      person,
      person,
      fc.constantFrom("1-0", "0-1", "1/2-1/2", "*"),
      fc.array(fc.nat(), { minLength: 1, maxLength: 3 }),
    )
    .map(([line, red, black, result, copies]) => ({ ...line, red, black, result, copies }));
  const spell = (who, n) => PEOPLE[who][n % PEOPLE[who].length];
  fc.assert(
    fc.property(
      fc.uniqueArray(game, {
        minLength: 10,
        maxLength: 30,
        selector: ({ red, black, moves }) => `${red} ${black} ${moves}`,
      }),
      choices(0, 4),
      fc.option(fc.tuple(person, fc.nat(), fc.constantFrom(undefined, "red", "black")), { freq: 2 }),
      (games, { positions }, asked) => {
        const explorer = new Explorer(positions.at(-1));
        for (const { moves, red, black, result, copies } of games) {
          for (const n of copies) {
            const tags = { Red: spell(red, n), Black: spell(black, n >> 3), Result: result };
            explorer.add({ fen: INITIAL_FEN, tags, moves: moves.map((move) => ({ move })) });
          }
        }
        const [who, spelling, side] = asked ?? [];
        const counted = explorer.count(asked ? { player: spell(who, spelling), side } : {});
        const plain = recount(games, positions.at(-1), who, side);
        const named = counted.moves.map(({ move, ...score }) => [
          plain.symmetric ? [move, flip(move)].sort()[0] : move,
          score,
        ]);
        expect([counted.games, Object.fromEntries(named)]).toEqual([plain.total, plain.moves]);
        const sizes = counted.moves.map(({ games }) => games);
        expect(sizes).toEqual(sizes.toSorted((a, b) => b - a));
      },
    ),
    { numRuns: 100 },
  );
});

test("a second record supplies the result and the date that the first lacks", () => {
  const explorer = new Explorer(Position.initial());
  const game = { fen: INITIAL_FEN, moves: [{ move: "b2e2" }] };
  explorer.add({ ...game, tags: { Red: "许银川", Result: "*" } });
  explorer.add({ ...game, tags: { Red: "許銀川", Result: "1-0", Date: "2008.06.??" } });
  expect(explorer.count().moves).toEqual([
    { move: "b2e2", games: 1, redWins: 1, draws: 0, blackWins: 0, lastPlayed: "2008-06" },
  ]);
});
