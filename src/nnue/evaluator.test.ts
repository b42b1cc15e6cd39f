import { readFileSync } from "node:fs";
import { gunzipSync } from "node:zlib";
import fc from "fast-check";
import { expect, test } from "vitest";
import { crc32 } from "../base/container.ts";
import { seededRandom } from "../base/random.ts";
import { shippedNetwork } from "../node/engine.ts";
import { parseFen } from "../notation/fen.ts";
import { encodePiece, encodeSquare } from "../rules/codes.ts";
import { Position } from "../rules/position.ts";
import { plainRelations } from "../testing/plain-relations.ts";
import { anyPosition, randomMove } from "../testing/positions.ts";
import { Evaluator } from "./evaluator.ts";
import { ENDINGS, FEATURE, FEATURES, SIDE_FEATURES } from "./features.ts";
import { formatNetwork, MAX_WIDTH, type Network, parseNetwork } from "./network.ts";
import { INPUTS_END } from "./relation-layout.ts";
import { RELATIONS, relationTables } from "./relations.ts";
import { layOutWeights } from "./weights.ts";

const evaluatorOf = (network: Network) => new Evaluator(layOutWeights(network));

function scoreOf(evaluator: Evaluator, position: Position) {
  const board = position.toBoard();
  evaluator.reset(board);
  return evaluator.evaluate(board);
}

/** The network's formula in ordinary numbers. Each side's view is Red's view of a board with its colours. */
function plainEvaluation(network: Network, position: Position) {
  const { width, relationWidth, secondWidth } = network;
  const own = position.turn === "red" ? position : position.colorsSwapped();
  const weight = { chariot: 2, horse: 1, cannon: 1, general: 0, advisor: 0, elephant: 0, pawn: 0 };
  const bucket = Math.floor((own.pieces.reduce((sum, p) => sum + weight[p.role], 0) * network.buckets) / 17);
  const activate = (sum: number) => Math.max(0, Math.min(1, sum / 255)) ** 2;
  const relations = plainRelations(position);
  const units: number[] = [];
  const tails: number[] = [];
  let total = network.outputBias[bucket];
  for (const [view, seen] of [own, own.colorsSwapped()].entries()) {
    const inputs = seen.pieces.map((p) => FEATURE[(encodePiece(p) << 8) | encodeSquare(p.square)]);
    for (const input of inputs) if (input < SIDE_FEATURES) total += (view ? -1 : 1) * network.linear[input];
    for (let unit = 0; unit < width; unit++) {
      let sum = [...inputs, FEATURES].reduce((s, input) => s + network.hidden[input * width + unit], 0);
      if (unit >= width - relationWidth) {
        for (const relation of relations)
          sum += network.relations[relation * 2 * relationWidth + tails.length];
        tails.push(activate(sum));
      }
      units.push(activate(sum));
    }
  }
  for (let unit = 0; unit < secondWidth; unit++) {
    // The engine's inputs to this layer are whole 4064ths, and its units whole 255ths.
    const sum = [...tails, 1].reduce(
      (s, x, i) => s + (Math.round(x * 65_025) >> 4) * network.second[i * secondWidth + unit],
      0,
    );
    units.push(activate(Math.round(sum / 16_384)));
  }
  const weights = network.output.subarray(bucket * units.length);
  return units.reduce((sum, x, i) => sum + (x * weights[i] * 256) / network.outputScale, total);
}

function noisyNetwork(width: number, buckets: number, relationWidth = 0, secondWidth = 0): Network {
  const random = seededRandom(width);
  const noise = (length: number, size: number) =>
    Int16Array.from({ length }, () => Math.round((2 * random() - 1) * size));
  return {
    ...{ width, buckets, relationWidth, secondWidth },
    outputScale: 90,
    hidden: noise((FEATURES + 1) * width, 90),
    output: noise(buckets * (2 * width + secondWidth), 127),
    outputBias: noise(buckets, 50),
    linear: noise(SIDE_FEATURES, 500),
    relations: noise(RELATIONS * 2 * relationWidth, 30),
    discounts: noise(ENDINGS, 200).map(Math.abs),
    second: noise((2 * relationWidth + 1) * secondWidth, 300),
  };
}

test.each([
  ["shipped", parseNetwork(shippedNetwork())],
  ["plain", noisyNetwork(96, 5)],
  ["two-layer", noisyNetwork(96, 2, 64, 32)],
])("SIMD and scalar evaluation agree on the %s network", (_, network) => {
  const evaluator = evaluatorOf(network);
  fc.assert(
    fc.property(anyPosition, (position) => {
      expect(Math.abs(scoreOf(evaluator, position) - plainEvaluation(network, position))).toBeLessThan(1.1);
    }),
  );
});

test("the widest network at its largest values does not overflow", () => {
  const network = noisyNetwork(MAX_WIDTH, 1);
  network.hidden.fill(200);
  network.output.fill(127);
  const [evaluator, board] = [evaluatorOf(network), Position.initial().toBoard()];
  evaluator.reset(board);
  expect(Math.abs(evaluator.evaluate(board) - plainEvaluation(network, Position.initial()))).toBeLessThan(
    1.1,
  );
});

test("lazy incremental updates equal recomputation, through any mix of moves and take-backs", () => {
  const network = noisyNetwork(64, 3, 32);
  const [incremental, fresh] = [evaluatorOf(network), evaluatorOf(network)];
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
  const network = noisyNetwork(32, 2, 32, 16);
  expect(parseNetwork(formatNetwork(network))).toEqual(network);
  expect(() => parseNetwork(formatNetwork({ ...network, buckets: 3 }))).toThrow(/shape/);
  expect(() => parseNetwork(formatNetwork({ ...network, output: network.output.with(0, 128) }))).toThrow(
    /beyond/,
  );
});

test("a network of format version 1 still opens, and means the same", () => {
  const evaluator = evaluatorOf(parseNetwork(readFileSync(new URL("fixtures/v1.nnue", import.meta.url))));
  const board = Position.initial().play("h2h9").toBoard();
  evaluator.reset(board);
  expect(evaluator.evaluate(board)).toMatchInlineSnapshot(`-415`);
});

test("relations keep the numbers that networks of format versions 2 and 3 know them by", () => {
  expect(relationTables().families).toHaveLength(RELATIONS);
  expect(crc32(relationTables().bytes.subarray(0, INPUTS_END))).toMatchInlineSnapshot(`1444916469`);
  const scores = ["v2", "v3"].map((name) => {
    const bytes = gunzipSync(readFileSync(new URL(`fixtures/${name}.nnue.gz`, import.meta.url)));
    return scoreOf(evaluatorOf(parseNetwork(bytes)), Position.initial().play("h2h9"));
  });
  expect(scores).toMatchInlineSnapshot(`
    [
      -422,
      -421,
    ]
  `);
});

test("a position and its mirror image have the same relations", () => {
  fc.assert(
    fc.property(anyPosition, (position) => {
      expect(plainRelations(position.mirrored()).sort()).toEqual(plainRelations(position).sort());
    }),
  );
});

test("relations are left out only of a score far outside the window, and never in an ending", () => {
  const evaluator = evaluatorOf(noisyNetwork(64, 1, 32));
  for (const [position, same] of [
    [Position.initial(), false],
    [parseFen("3ak1b2/4a4/4b4/9/9/1R7/9/9/9/5K3 w"), true],
  ] as const) {
    const full = scoreOf(evaluator, position);
    expect(evaluator.evaluate(position.toBoard(), -20_000, 20_000)).toBe(full);
    expect(evaluator.evaluate(position.toBoard(), 20_000, 20_001) === full).toBe(same);
  }
});

test("evaluators that share weights keep their positions apart", () => {
  const network = noisyNetwork(64, 1, 32, 16);
  const weights = layOutWeights(network, 3);
  const positions = ["h2e2", "b0c2", "h2h9"].map((move) => Position.initial().play(move));
  const evaluators = positions.map((position, seat) => {
    const evaluator = new Evaluator(weights, seat);
    evaluator.reset(position.toBoard());
    return evaluator;
  });
  expect(positions.map((position, seat) => evaluators[seat].evaluate(position.toBoard()))).toEqual(
    positions.map((position) => scoreOf(evaluatorOf(network), position)),
  );
});
