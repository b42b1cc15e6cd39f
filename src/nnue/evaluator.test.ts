import { readFileSync } from "node:fs";
import fc from "fast-check";
import { expect, test } from "vitest";
import { seededRandom } from "../base/random.ts";
import { shippedNetwork } from "../node/engine.ts";
import { encodePiece, encodeSquare } from "../rules/codes.ts";
import { Position } from "../rules/position.ts";
import { anyPosition, randomMove } from "../testing/positions.ts";
import { Evaluator } from "./evaluator.ts";
import { FEATURE, FEATURES, SIDE_FEATURES } from "./features.ts";
import { formatNetwork, MAX_WIDTH, type Network, parseNetwork } from "./network.ts";

/** The network's formula in ordinary numbers. Each side's view is Red's view of a board with its colours. */
function plainEvaluation(network: Network, position: Position) {
  const { width } = network;
  const own = position.turn === "red" ? position : position.colorsSwapped();
  const weight = { chariot: 2, horse: 1, cannon: 1, general: 0, advisor: 0, elephant: 0, pawn: 0 };
  const bucket = Math.floor((own.pieces.reduce((sum, p) => sum + weight[p.role], 0) * network.buckets) / 17);
  let total = network.outputBias[bucket];
  for (const [view, seen] of [own, own.colorsSwapped()].entries()) {
    const inputs = seen.pieces.map((p) => FEATURE[(encodePiece(p) << 8) | encodeSquare(p.square)]);
    for (const input of inputs) if (input < SIDE_FEATURES) total += (view ? -1 : 1) * network.linear[input];
    for (let unit = 0; unit < width; unit++) {
      const sum = [...inputs, FEATURES].reduce((s, input) => s + network.hidden[input * width + unit], 0);
      const activation = Math.max(0, Math.min(1, sum / 255)) ** 2;
      total += (activation * network.output[(2 * bucket + view) * width + unit] * 256) / network.outputScale;
    }
  }
  return total;
}

function noisyNetwork(width: number, buckets: number): Network {
  const random = seededRandom(width);
  const noise = (length: number, size: number) =>
    Int16Array.from({ length }, () => Math.round((2 * random() - 1) * size));
  const [hidden, output] = [noise((FEATURES + 1) * width, 90), noise(2 * buckets * width, 127)];
  return {
    width,
    buckets,
    outputScale: 90,
    hidden,
    output,
    outputBias: noise(buckets, 50),
    linear: noise(SIDE_FEATURES, 500),
  };
}

test.each([
  ["shipped", parseNetwork(shippedNetwork())],
  ["noisy", noisyNetwork(96, 5)],
])("SIMD and scalar evaluation agree on the %s network", (_, network) => {
  const evaluator = new Evaluator(network);
  fc.assert(
    fc.property(anyPosition, (position) => {
      const board = position.toBoard();
      evaluator.reset(board);
      expect(Math.abs(evaluator.evaluate(board) - plainEvaluation(network, position))).toBeLessThan(1.1);
    }),
  );
});

test("the widest network at its largest values does not overflow", () => {
  const network = noisyNetwork(MAX_WIDTH, 1);
  network.hidden.fill(200);
  network.output.fill(127);
  const [evaluator, board] = [new Evaluator(network), Position.initial().toBoard()];
  evaluator.reset(board);
  expect(Math.abs(evaluator.evaluate(board) - plainEvaluation(network, Position.initial()))).toBeLessThan(
    1.1,
  );
});

test("lazy incremental updates equal recomputation, through any mix of moves and take-backs", () => {
  const network = noisyNetwork(64, 3);
  const [incremental, fresh] = [new Evaluator(network), new Evaluator(network)];
  fc.assert(
    fc.property(anyPosition, fc.integer(), (position, seed) => {
      const random = seededRandom(seed);
      const board = position.toBoard();
      incremental.reset(board);
      for (let step = 0; step < 120; step++) {
        const move = randomMove(board, random);
        if (move && random() < 0.65) {
          incremental.push(board, move);
          board.make(move);
        } else if (board.ply > 0) {
          incremental.pop();
          board.unmake();
        }
        if (random() < 0.6) continue;
        fresh.reset(board);
        expect(incremental.evaluate(board)).toBe(fresh.evaluate(board));
      }
    }),
  );
});

test("a network reads back as it was written, and one that would overflow is refused", () => {
  const network = noisyNetwork(32, 2);
  expect(parseNetwork(formatNetwork(network))).toEqual(network);
  expect(() => parseNetwork(formatNetwork({ ...network, buckets: 3 }))).toThrow(/shape/);
  expect(() => parseNetwork(formatNetwork({ ...network, output: network.output.with(0, 128) }))).toThrow(
    /beyond/,
  );
});

test("a network of format version 1 still opens, and means the same", () => {
  const evaluator = new Evaluator(parseNetwork(readFileSync(new URL("fixtures/v1.nnue", import.meta.url))));
  const board = Position.initial().play("h2h9").toBoard();
  evaluator.reset(board);
  expect(evaluator.evaluate(board)).toMatchInlineSnapshot(`-415`);
});
