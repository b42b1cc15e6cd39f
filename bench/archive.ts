import { seededRandom } from "../src/base/random.ts";
import type { GameRecord } from "../src/game/record.ts";
import { INITIAL_FEN } from "../src/notation/fen.ts";
import { lineKey } from "../src/openings/identity.ts";
import { encodeMove } from "../src/rules/codes.ts";
import { Position } from "../src/rules/position.ts";
import { sharedLines } from "../src/testing/shared.ts";

const TEAMS = ["广东", "上海", "黑龍江", "湖北", "河北", "江蘇", "火车头", ""];
const SURNAMES = [..."许王李张刘陈杨黄赵吴周徐孙胡林何吕柳郑洪"];
const GIVEN = [..."银川天一国荣大华钦智鑫惟桐"];
const EVENTS = ["全国象棋个人赛", "全国象棋甲级联赛", "五羊杯冠军赛", "亚洲象棋锦标赛"];

/** The player of one game in fifty. */
export const BUSY_PLAYER = "许银川";

/** Games that all differ: the master games, and then those again with other last moves. The tags are made up. */
export function* distinctGames(count: number): Generator<GameRecord> {
  const masters = sharedLines("games/masters.txt").map((line) => line.split(" "));
  const random = seededRandom(1);
  const pick = <T>(items: readonly T[]): T => items[Math.floor(random() * items.length)];
  const player = (): string =>
    pick(TEAMS) + (random() < 0.01 ? BUSY_PLAYER : pick(SURNAMES) + pick(GIVEN) + pick(GIVEN));
  const seen = new Set<number>();
  for (let n = 0; seen.size < count; n++) {
    const [Result, ...moves] = masters[n % masters.length];
    if (n >= masters.length) {
      moves.length -= 3;
      const board = Position.initial().toBoard();
      for (const move of moves) board.make(encodeMove(move));
      for (let ply = 0; ply < 3; ply++) {
        const move = pick(Position.fromBoard(board, 1).legalMoves());
        if (!move) break;
        moves.push(move);
        board.make(encodeMove(move));
      }
    }
    const key = lineKey(INITIAL_FEN, moves.map(encodeMove));
    if (seen.has(key)) continue;
    seen.add(key);
    const [Red, Black, year] = [player(), player(), 1980 + Math.floor(random() * 45)];
    const tags = {
      Event: `${year}年${pick(EVENTS)}`,
      Site: pick(TEAMS),
      Date: `${year}.0${1 + (n % 9)}.${10 + (n % 19)}`,
      Round: `${1 + (n % 11)}`,
      Red,
      Black,
      Result,
    };
    yield { tags, fen: INITIAL_FEN, moves: moves.map((move) => ({ move })) };
  }
}
