import { expect, test } from "vitest";
import { seededRandom } from "../base/random.ts";
import { FIXTURE_NAMES, fixture } from "../testing/fixtures.ts";
import { TARGETS } from "../testing/games.ts";
import { fullRun } from "../testing/shared.ts";
import { readGames } from "./read.ts";
import { writeGames } from "./write.ts";

const RUNS = fullRun ? 100_000 : 2000;
const SNIPPETS = [
  '{ } ( ) [ ] " \\ ; * 1-0 1. ... 99999999 || 前 平 FEN: 红方： [DhtmlXQ] [/DhtmlXQ_x] <Move> null'.split(
    " ",
  ),
  "\n",
].flat();
const EXTREMES = [0, 1, 0x7f, 0x80, 0xff];

/** Binary headers are mostly zeros, so damage is aimed at and around the other bytes. */
const originals = FIXTURE_NAMES.map(fixture).map((bytes) => ({
  bytes,
  busy: [...bytes.keys()].filter((i) => bytes[i] !== 0),
}));

function mutant(random) {
  const below = (limit) => Math.floor(random() * limit);
  const pick = (list) => list[below(list.length)];
  const original = pick(originals);
  let bytes = Buffer.from(original.bytes);
  for (let changes = 1 + below(4); changes > 0; changes--) {
    const at = Math.min(bytes.length, pick(original.busy) + below(4));
    const spliced = (removed, added) =>
      Buffer.concat([bytes.subarray(0, at), added, bytes.subarray(at + removed)]);
    const donor = pick(originals);
    const from = pick(donor.busy);
    bytes = pick([
      () => spliced(1, Buffer.of(below(256))),
      () => spliced(1, Buffer.of((bytes[at] ?? 0) ^ (1 << below(8)))),
      () => spliced(4, Buffer.alloc(4, pick(EXTREMES))),
      () => spliced(1 + below(20), Buffer.alloc(0)),
      () => spliced(0, Buffer.from(pick(SNIPPETS).repeat(pick([1, 1, 1, 50])))),
      () => spliced(0, donor.bytes.subarray(from, from + below(80))),
      () => bytes.subarray(0, at),
    ])();
  }
  return bytes;
}

test(`${RUNS} damaged files give games that can be written, or an error`, { timeout: 1_800_000 }, () => {
  const random = seededRandom(Number(process.env.QIJU_SEED ?? 4));
  for (let run = 0; run < RUNS; run++) {
    const bytes = mutant(random);
    try {
      const read = readGames(bytes, { repair: run % 2 === 0 });
      expect(read.games.length > 0 || read.problems.some(({ severity }) => severity === "error")).toBe(true);
      expect(JSON.stringify(read).length).toBeLessThan(50_000 + 200 * bytes.length);
      // The writers throw on any illegal move.
      writeGames(read.games, TARGETS[run % TARGETS.length]);
    } catch (cause) {
      throw new Error(`run ${run} failed on ${bytes.subarray(0, 3000).toString("base64")}`, { cause });
    }
  }
  expect(process.memoryUsage().heapUsed).toBeLessThan(300 * 2 ** 20);
});
