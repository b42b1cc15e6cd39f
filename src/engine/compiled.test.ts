import fc from "fast-check";
import { expect, test } from "vitest";
import { buildTables, Tablebase } from "../endgame/index.ts";
import { Evaluator } from "../nnue/evaluator.ts";
import { TABLE_BYTES } from "../nnue/relation-layout.ts";
import { LOOKUP_BYTES, loadWeights } from "../nnue/weights.ts";
import { shippedNetwork } from "../node/engine.ts";
import { formatFen } from "../notation/fen.ts";
import { completeRules } from "../rules/rule-set.ts";
import { anyPosition } from "../testing/positions.ts";
import { Budget } from "./budget.ts";
import { CompiledSearch } from "./compiled.ts";
import { HashTable, tableBytes } from "./hash-table.ts";
import { LOOKUPS } from "./lookups.ts";
import { loadRequest } from "./request.ts";
import { deepen, rootMoves } from "./root.ts";
import { BOARD_PLIES, Search } from "./search.ts";

function pair() {
  const weights = loadWeights(shippedNetwork(), 2);
  const table = () => new HashTable(new ArrayBuffer(tableBytes(1)));
  return [new Search(new Evaluator(weights, 0), table()), new CompiledSearch(weights, 1, table())];
}

function think(search, { nodes = 3000, oversight = 0, tables = undefined, ...request }) {
  const allowed = loadRequest(search.board, request);
  if (allowed.length === 0) return undefined;
  search.rulings.follow(completeRules(request.rules));
  Object.assign(search, { oversight, tables });
  const moves = rootMoves(search, allowed);
  const depth = deepen(search, moves, 1, new Budget({ nodes }));
  return { depth, moves, nodes: search.nodes, selectiveDepth: search.selectiveDepth };
}

function expectAlike([plain, compiled], request) {
  expect(think(compiled, request)).toEqual(think(plain, request));
}

test("the compiled search visits the same nodes as its source does in JavaScript", () => {
  const searches = pair();
  fc.assert(
    fc.property(
      anyPosition,
      fc.constantFrom("asian", "mainland"),
      fc.constantFrom(0, 0, 200),
      fc.constantFrom(3, 60),
      (position, ruleBook, oversight, noCaptureMoves) =>
        expectAlike(searches, { fen: formatFen(position), oversight, rules: { ruleBook, noCaptureMoves } }),
    ),
    { numRuns: 120 },
  );
});

test("they agree where a chase is given a second lap, and where tables are probed", () => {
  const files = new Map();
  buildTables("KNKA", files);
  expectAlike(pair(), { fen: "3ak4/6R2/9/2c6/9/9/9/9/4N4/3AKA3 w", nodes: 60_000 });
  expectAlike(pair(), { fen: "9/9/3ak4/9/9/9/9/1r7/9/N2K5 w", tables: new Tablebase(files) });
});

test.each([-300, -8, 40])(
  "they agree %i plies from the end of the board's history, and afterwards",
  (plies) => {
    const searches = pair();
    const moves = Array.from(
      { length: BOARD_PLIES + plies },
      (_, i) => ["h0g2", "h9g7", "g2h0", "g7h9"][i % 4],
    );
    expectAlike(searches, { moves });
    expectAlike(searches, {});
  },
);

test("the constant arrays fit the room that the weights leave them, each aligned", () => {
  for (const { address, values } of LOOKUPS) {
    expect(address % 4).toBe(0);
    expect(address + values.byteLength).toBeLessThanOrEqual(TABLE_BYTES + LOOKUP_BYTES);
  }
});
