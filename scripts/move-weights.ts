// Writes src/engine/move-weights.ts, from searches with the shipped network.
// Usage: npx tsx scripts/move-weights.ts [GAMES]
import { writeFileSync } from "node:fs";
import { seededRandom } from "../src/base/random.ts";
import { shippedBook, shippedNetwork } from "../src/node/engine.ts";
import { Book } from "../src/openings/book.ts";
import { bookLine, drawOpening } from "../src/training/selfplay-openings.ts";
import { type Choice, choicesOf, Fit } from "./move-weights/fit.ts";
import { Sampler } from "./move-weights/trials.ts";

const games = Number(process.argv[2] ?? 100);
const HELD_OUT_SHARE = 0.1;

/** How many moves fail, on average, before the first that cuts off. */
function failures(nodes: readonly Choice[][], merit: (choice: Choice) => number): string {
  const counts = nodes.map((node) =>
    node.toSorted((a, b) => merit(b) - merit(a)).findIndex(({ cuts }) => cuts),
  );
  return (counts.reduce((sum, count) => sum + count) / counts.length).toFixed(2);
}

const random = seededRandom(1);
const book = new Book(shippedBook());
const sampler = new Sampler(shippedNetwork(), random);
for (let game = 0; game < games; game++) sampler.playFrom(drawOpening(bookLine(book, random), random));

const learnt = Math.floor((1 - HELD_OUT_SHARE) * sampler.trials.length);
const heldOut = sampler.trials.slice(learnt).flatMap(choicesOf);
const fit = new Fit();
fit.learn(sampler.trials.slice(0, learnt).flatMap(choicesOf));
console.log(
  `${sampler.trials.length} nodes; failures before a cut-off: ${failures(heldOut, ({ history }) => history)} by history,`,
  `${failures(heldOut, (choice) => fit.logitOf(choice))} with the guess`,
);

const rows = fit
  .table()
  .join(", ")
  .replace(/(.{1,107},) /g, "$1\n  ");
writeFileSync(
  "src/engine/move-weights.ts",
  `// Written by scripts/move-weights.ts. move-guess.ts says what each weighs; the unit is a 256th of a logit.
// biome-ignore format: a table of numbers.
export const MOVE_WEIGHTS: Int16Array = Int16Array.from([
  ${rows},
]);
`,
);
