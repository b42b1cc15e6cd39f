// Compares the ECCO codes with those of the tagged games, and times them. Usage: npx tsx bench/openings.ts
import { INITIAL_FEN } from "../src/notation/fen.ts";
import { eccoCode } from "../src/openings/ecco/classify.ts";
import { encodeMove } from "../src/rules/codes.ts";
import { sharedLines } from "../src/testing/shared.ts";

const TIMED = 100_000;

const games = sharedLines("cases/ecco-games.tsv")
  .filter((row) => !row.startsWith("#"))
  .map((row) => ({ tag: row.slice(0, 3), line: row.slice(4).split(" ").map(encodeMove) }));
const agreed = games.filter(({ tag, line }) => eccoCode(INITIAL_FEN, line) === tag).length;
console.log(`${agreed} of ${games.length} agree, ${((100 * agreed) / games.length).toFixed(1)}%`);

const before = process.cpuUsage();
for (let n = 0; n < TIMED; n++) eccoCode(INITIAL_FEN, games[n % games.length].line);
console.log(`${TIMED} games in ${Math.round(process.cpuUsage(before).user / 1000)} ms of CPU time`);
