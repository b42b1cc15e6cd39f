// How the engine, without tables, scores quiet positions of the reference endings. Usage: [NETWORK]
import { readFileSync } from "node:fs";
import { seededRandom } from "../src/base/random.ts";
import { buildTables } from "../src/endgame/build.ts";
import { findTable } from "../src/endgame/store.ts";
import { formatFen } from "../src/notation/fen.ts";
import { Board } from "../src/rules/board.ts";
import { Position } from "../src/rules/position.ts";
import { built } from "../src/testing/built.ts";
import { referenceEndings } from "../src/testing/endgame-reference.ts";
import { drawQuietPosition } from "../src/training/table-samples.ts";

const POSITIONS = 300;
const NODES = 100_000;

const { loadEngine } = await built<typeof import("../src/node/engine.ts")>("node/engine");
const engine = loadEngine({ network: process.argv[2] ? readFileSync(process.argv[2]) : undefined });
const store = new Map<string, Uint8Array>();
const tables = referenceEndings().flatMap(({ ending }) => {
  buildTables(ending, store);
  return findTable(store, ending) ?? [];
});
const random = seededRandom(2026);
const board = new Board();
const tally = { drawn: { right: 0, all: 0 }, won: { right: 0, all: 0 } };
for (let n = 0; n < POSITIONS; n++) {
  const truth = Math.sign(drawQuietPosition(tables[n % tables.length], board, random));
  const fen = formatFen(Position.fromBoard(board));
  engine.newGame();
  const { cp } = engine.search({ fen, nodes: NODES }).lines[0].score;
  const count = truth === 0 ? tally.drawn : tally.won;
  count.all++;
  if (truth === 0 ? Math.abs(cp) <= 100 : truth * cp > 150) count.right++;
  else console.log(`${fen}: ${["lost", "drawn", "won"][truth + 1]}, but scores ${cp}`);
}
console.log(`drawn, and within ±100: ${tally.drawn.right} of ${tally.drawn.all}`);
console.log(`won, and above +150 for the winner: ${tally.won.right} of ${tally.won.all}`);
