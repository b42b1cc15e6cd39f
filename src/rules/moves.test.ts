import fc from "fast-check";
import { expect, test } from "vitest";
import { seededRandom } from "../base/random.ts";
import { parseFen } from "../notation/fen.ts";
import { qiju } from "../testing/cli.ts";
import { anyPosition, randomMove } from "../testing/positions.ts";
import { fullRun, hasShared, sharedLines } from "../testing/shared.ts";
import { Board } from "./board.ts";
import { BLACK, CHARIOT, decodeMove, ELEPHANT, encodeSquare, moveOf, POINTS, pieceOf, RED } from "./codes.ts";
import { isPlayable, legalMoves } from "./moves.ts";
import { perft } from "./perft.ts";
import { Position } from "./position.ts";

// The rules once more, on a plain list of pieces and with nothing shared with the generator.
type Man = { color: string; role: string; x: number; y: number };

function canGo(men: Man[], man: Man, x: number, y: number) {
  const at = (px: number, py: number) => men.find((m) => m.x === px && m.y === py);
  const target = at(x, y);
  if (target?.color === man.color) return false;
  const [dx, dy] = [x - man.x, y - man.y];
  const shape = `${Math.abs(dx)}${Math.abs(dy)}`;
  const depth = (rank: number) => (man.color === "red" ? rank : 9 - rank);
  const inPalace = x >= 3 && x <= 5 && depth(y) <= 2;
  let between = Number.NaN;
  if (dx === 0 || dy === 0) {
    between = 0;
    for (let i = 1; i < Math.abs(dx + dy); i++)
      if (at(man.x + i * Math.sign(dx), man.y + i * Math.sign(dy))) between++;
  }
  const legFree = () => !at(man.x + Math.trunc(dx / 2), man.y + Math.trunc(dy / 2));
  switch (man.role) {
    case "general":
      return target?.role === "general" ? between === 0 : inPalace && ["01", "10"].includes(shape);
    case "advisor":
      return inPalace && shape === "11";
    case "elephant":
      return shape === "22" && depth(y) <= 4 && legFree();
    case "horse":
      return ["12", "21"].includes(shape) && legFree();
    case "chariot":
      return between === 0;
    case "cannon":
      return between === (target ? 1 : 0);
    default:
      return (dx === 0 && depth(y) === depth(man.y) + 1) || (shape === "10" && depth(y) >= 5);
  }
}

function inCheck(men: Man[], color: string) {
  const general = men.find((m) => m.color === color && m.role === "general")!;
  return men.some((m) => m.color !== color && canGo(men, m, general.x, general.y));
}

function naiveMoves(position: Position) {
  const men = position.pieces.map((p) => ({ ...p, x: p.square.charCodeAt(0) - 97, y: Number(p.square[1]) }));
  const moves = new Map<string, boolean>();
  for (const man of men.filter(({ color }) => color === position.turn)) {
    for (let i = 0; i < 90; i++) {
      const [x, y] = [i % 9, Math.floor(i / 9)];
      if (!canGo(men, man, x, y)) continue;
      const after = men.filter((m) => m.x !== x || m.y !== y).map((m) => (m === man ? { ...m, x, y } : m));
      if (inCheck(after, man.color)) continue;
      moves.set(`${man.square}${"abcdefghi"[x]}${y}`, inCheck(after, man.color === "red" ? "black" : "red"));
    }
  }
  return moves;
}

test("the generator, the move test and the check test agree with naive rules", () => {
  fc.assert(
    fc.property(anyPosition, (position) => {
      const naive = naiveMoves(position);
      const expected = [...naive.keys()].sort();
      expect(position.legalMoves().sort()).toEqual(expected);
      const board = position.toBoard();
      const everything = [...board.points].flatMap((from) => POINTS.map((to) => moveOf(from, to)));
      const playable = everything.filter((move) => isPlayable(board, move));
      expect(new Map(playable.map((move) => [decodeMove(move), board.givesCheck(move)]))).toEqual(naive);
    }),
    { numRuns: fullRun ? 20_000 : 600 },
  );
});

test("an elephant that a file has put off its points still captures", () => {
  const board = new Board();
  board.put(pieceOf(RED, ELEPHANT), encodeSquare("i1"));
  board.put(pieceOf(BLACK, CHARIOT), encodeSquare("g3"));
  board.begin(RED);
  expect(legalMoves(board).map(decodeMove)).toEqual(["i1g3"]);
});

const state = (board: Board) => ({
  squares: board.squares.join(),
  counts: board.counts.join(),
  attackers: [board.attackerCount(0), board.attackerCount(1)],
  blockers: POINTS.map((point) => `${board.rankBlockers(point)} ${board.fileBlockers(point)}`).join(),
  rest: [board.side, board.hashLow(), board.hashHigh(), board.inCheck(), board.quietPlies()],
});

test("make agrees with a board set up afresh, and unmake restores everything", () => {
  fc.assert(
    fc.property(anyPosition, fc.integer(), (position, seed) => {
      const board = position.toBoard();
      const random = seededRandom(seed);
      const trail = [];
      for (let move = randomMove(board, random); move && board.ply < 300; move = randomMove(board, random)) {
        trail.push({ ...state(board), points: board.points.join() });
        board.make(move);
        expect(state(board)).toEqual(state(Position.fromBoard(board).toBoard()));
        const attackers = Position.fromBoard(board).pieces.filter(({ role }) =>
          /chariot|horse|cannon|pawn/.test(role),
        );
        expect(board.attackerCount(0)).toBe(attackers.filter(({ color }) => color === "red").length);
      }
      for (const before of trail.reverse()) {
        board.unmake();
        expect({ ...state(board), points: board.points.join() }).toEqual(before);
      }
    }),
    { numRuns: 25 },
  );
});

test("perft from the start gives the published counts", () => {
  expect([0, 1, 2, 3].map((depth) => perft(Position.initial().toBoard(), depth))).toEqual([
    1, 44, 1920, 79_666,
  ]);
});

test("qiju perft ends with the count alone", () => {
  expect(qiju(["perft", "3"]).stdout).toMatch(/\n79666\n$/);
  expect(qiju(["perft", "0"]).stdout).toBe("1\n");
});

test.skipIf(!hasShared)("perft matches the public table", { timeout: 600_000 }, async () => {
  // The built module is many times faster than the source is under the test runner.
  const built = await import("../../dist/rules/perft.js");
  const builtFen = await import("../../dist/notation/fen.js");
  const rows = sharedLines("cases/perft.tsv")
    .slice(1)
    .map((line) => line.split("\t"));
  const wanted = rows.filter(([, depth]) => Number(depth) <= (fullRun ? 5 : 4));
  expect(wanted.length).toBeGreaterThan(40);
  for (const [fen, depth, nodes] of wanted) {
    const [count, parse] = Number(depth) <= 2 ? [perft, parseFen] : [built.perft, builtFen.parseFen];
    expect(count(parse(fen).toBoard(), Number(depth)), `${fen} at depth ${depth}`).toBe(Number(nodes));
  }
});
