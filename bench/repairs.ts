// Changes one character of one move in each master game, and counts how often the reader finds it again.
// Usage: npx tsx bench/repairs.ts [GAMES]

import { seededRandom } from "../src/base/random.ts";
import { readGames } from "../src/formats/read.ts";
import { writeGames } from "../src/formats/write.ts";
import { CHINESE_MOVE } from "../src/notation/scan.ts";
import { masterGames } from "./masters.ts";

/** A character is replaced by another of its group. */
const GROUPS = [
  "一二三四五六七八九",
  "１２３４５６７８９",
  "进退平",
  "前后",
  "车马炮兵相仕帅",
  "卒象士将车马炮",
];

const random = seededRandom(1);
const pick = <T>(list: ArrayLike<T>): T => list[Math.floor(random() * list.length)];
const counts = { games: 0, stillLegal: 0, placed: 0, offered: 0, first: 0, restored: 0, otherLegalGame: 0 };

for (const game of masterGames(Number(process.argv[2] ?? 2000))) {
  const { text = "" } = writeGames([game], { format: "pgn" });
  const moves = [...text.matchAll(new RegExp(CHINESE_MOVE, "g"))];
  const ply = Math.floor(random() * moves.length);
  const at = moves[ply].index + pick([0, 1, 2, 3]);
  const others = GROUPS.find((group) => group.includes(text[at]))?.replace(text[at], "");
  if (!others) continue;
  counts.games++;
  const { games, problems } = readGames(text.slice(0, at) + pick(others) + text.slice(at + 1), {
    repair: true,
  });
  const fault = problems.find(({ severity }) => severity !== "note");
  if (!fault) {
    counts.stillLegal++;
    continue;
  }
  const rank =
    fault.ply === ply + 1 ? (fault.repairs ?? []).findIndex(({ move }) => move === game.moves[ply].move) : -1;
  if (fault.ply === ply + 1) counts.placed++;
  if (rank >= 0) counts.offered++;
  if (rank === 0) counts.first++;
  if (JSON.stringify(games[0].moves) === JSON.stringify(game.moves)) counts.restored++;
  else if (games[0].moves.length === game.moves.length) counts.otherLegalGame++;
}

const noticed = counts.games - counts.stillLegal;
const share = (count: number): string => `${((100 * count) / noticed).toFixed(1)}%`;
console.log(
  `${counts.games} misprints; ${counts.stillLegal} leave the whole game legal. Of the other ${noticed}:`,
);
console.log(`the right move is blamed: ${share(counts.placed)}`);
console.log(`the true move is offered: ${share(counts.offered)}, and first: ${share(counts.first)}`);
console.log(
  `--repair restores the game: ${share(counts.restored)}; gives another legal one: ${share(counts.otherLegalGame)}`,
);
