import fc from "fast-check";
import { expect, test } from "vitest";
import { shippedNetwork } from "../node/engine.ts";
import { parseFen } from "../notation/fen.ts";
import { decodeMove } from "../rules/codes.ts";
import { perft } from "../rules/perft.ts";
import { Position } from "../rules/position.ts";
import { networkEvaluation } from "./evaluation.ts";
import { nodesAtRung, switchesFor } from "./ladder.ts";
import { labSearch, MATE, TECHNIQUES } from "./search.ts";
import { recordSearch, Trace } from "./trace.ts";
import { viewAt } from "./view.ts";

const evaluate = networkEvaluation(shippedNetwork());
const ENDING = "3k5/4a4/9/9/2p6/9/9/4N4/9/4K4 w - - 0 1";
const CHARIOT_ENDING = "3k5/9/9/9/9/9/9/9/9/R3K4 b - - 0 1";

/** Minimax as the textbooks have it, for Red, over the public `Position`. */
function minimax(position: Position, depth: number, ply = 0, judge = evaluate): number {
  const sign = position.turn === "red" ? 1 : -1;
  const moves = position.legalMoves();
  if (moves.length === 0) return sign * (ply - MATE);
  if (position.pieces.every(({ role }) => ["general", "advisor", "elephant"].includes(role))) return 0;
  if (depth === 0) return sign * judge(position.toBoard()) + 0;
  const values = moves.map((move) => minimax(position.play(move), depth - 1, ply + 1, judge));
  return sign > 0 ? Math.max(...values) : Math.min(...values);
}

const forMover = (position: Position, value: number) => (position.turn === "red" ? value : 0 - value);

function after(start: Position, choices: number[]): Position {
  return choices.reduce((position, choice) => {
    const moves = position.legalMoves();
    return moves.length > 0 ? position.play(moves[choice % moves.length]) : position;
  }, start);
}

const walks = (most: number) => fc.array(fc.nat(999), { maxLength: most, size: "max" });
const cases = fc.oneof(
  fc.record({
    position: walks(70).map((w) => after(Position.initial(), w)),
    depth: fc.constantFrom(1, 2, 2),
  }),
  fc.record({ position: walks(12).map((w) => after(parseFen(ENDING), w)), depth: fc.constantFrom(3, 4) }),
  fc.record({
    position: walks(6).map((w) => after(parseFen(CHARIOT_ENDING), w)),
    depth: fc.constantFrom(3, 4),
  }),
);
const combinations = Array.from({ length: 32 }, (_, bits) =>
  switchesFor(TECHNIQUES.filter((_name, i) => (bits >> i) & 1)),
);

// The table is covered too: it answers only for a position that was searched to the very same depth.
test("every combination of switches gives minimax's value", () => {
  fc.assert(
    fc.property(cases, ({ position, depth }) => {
      const expected = forMover(position, minimax(position, depth));
      const values = combinations.map((on) => labSearch(position.toBoard(), depth, on, evaluate).value);
      expect(values).toEqual(combinations.map(() => expected));
    }),
    { numRuns: 25 },
  );
});

test("the best line leads to a position with the root's value", () => {
  fc.assert(
    fc.property(
      cases,
      fc.constantFrom(...combinations.filter((on) => !on.table)),
      ({ position, depth }, on) => {
        const { value, line } = labSearch(position.toBoard(), depth, on, evaluate);
        const end = line.reduce((at, move) => at.play(decodeMove(move)), position);
        expect(minimax(end, 0, line.length)).toBe(forMover(position, value));
      },
    ),
    { numRuns: 25 },
  );
});

test("minimax visits every node, and each kind of pruning and ordering visits fewer", () => {
  const board = Position.initial().toBoard();
  expect(nodesAtRung(board, 3, 0, evaluate)).toBe(1 + perft(board, 1) + perft(board, 2) + perft(board, 3));
  // Counting material keeps this independent of the network.
  const worth = [0, 200, 200, 400, 900, 450, 100];
  const material = (at: typeof board) =>
    worth.reduce(
      (sum, w, kind) => sum + w * (at.counts[(8 << at.side) | kind] - at.counts[(16 >> at.side) | kind]),
      0,
    );
  const nodes = [1, 2, 3, 4].map((rung) => nodesAtRung(board, 4, rung, material));
  expect(nodes[0]).toBeLessThan(perft(board, 4) / 10);
  for (let i = 1; i < nodes.length; i++) expect(nodes[i]).toBeLessThan(nodes[i - 1]);
});

test("a recording shows each step: one level up or down, with true bounds and reasoned cutoffs", () => {
  const root = parseFen(ENDING);
  // Arbitrary values, so that the shape of the tree does not change with the network.
  const judge: typeof evaluate = (board) => (board.hashLow() % 300) | 0;
  const trace = new Trace(recordSearch(root.toBoard(), 4, switchesFor(TECHNIQUES), judge)!);
  const cutoffs = [];
  const outcomes = new Set();
  let height = 0;
  for (let step = 0; step <= trace.lastStep; step++) {
    const { levels, result, pass } = viewAt(trace, root, step);
    expect(levels.length).toBe(result ? height-- : ++height);
    if (!result) continue;
    const { position, alpha, beta, branches } = levels.at(-1)!;
    const truth = minimax(position, pass - height, height, judge);
    const { value, bound } = result.valuation;
    expect({ exact: truth === value, "at-least": truth >= value, "at-most": truth <= value }[bound]).toBe(
      true,
    );
    outcomes.add(result.outcome);
    if (result.outcome === "table" || result.outcome === "cutoff") cutoffs.push(step);
    if (result.outcome !== "cutoff") continue;
    expect(alpha).toBeGreaterThanOrEqual(beta);
    expect(branches.map(({ move }) => move).sort()).toEqual(position.legalMoves().sort());
  }
  expect(height).toBe(0);
  expect([...outcomes]).toEqual(expect.arrayContaining(["evaluated", "cutoff", "searched", "table"]));
  expect([0, ...cutoffs].map((step) => trace.nextSkip(step))).toEqual([...cutoffs, trace.lastStep]);
});

test("a search past the limit is not recorded, and leaves the board as it was", () => {
  const board = Position.initial().toBoard();
  expect(recordSearch(board, 3, switchesFor([]), evaluate, 2000)).toBeUndefined();
  expect(Position.fromBoard(board).equals(Position.initial())).toBe(true);
});
