import type { Random } from "../../src/base/random.ts";
import { canMate, forcesMate, longestDefence } from "../../src/learn/lessons/lookahead.ts";
import { rightLines } from "../../src/learn/lessons/marking.ts";
import type { MoveTask } from "../../src/learn/lessons/types.ts";
import { copyOf, having, kindAt, piecesOf } from "../../src/motifs/attacks.ts";
import { findMatePatterns } from "../../src/motifs/mates.ts";
import type { MatePattern } from "../../src/motifs/types.ts";
import type { Board } from "../../src/rules/board.ts";
import { decodeMove, HORSE, RED } from "../../src/rules/codes.ts";
import { hasLegalMove, legalMoves } from "../../src/rules/moves.ts";
import { Position } from "../../src/rules/position.ts";
import { Referee } from "../../src/rules/referee.ts";
import type { Role } from "../../src/rules/types.ts";
import { scatterer, shortFen } from "./scatter.ts";

const TRIES = 30_000;
/** Black's guards, and a piece that keeps it from being stalemated by accident. */
const DEFENCE = "K k a a? b? pprn:1-4";
const HOME = "K k:e9 a:e8 a:d9,f9";

const BACK = "K k:e9,e9,d9,f9 a a b? pprn:1-4";

/**
 * The pieces of each mate, how many moves each of its tasks takes, and the piece that moves last. The textbook
 * form, which opens each lesson, is in tasks/textbook.ts.
 */
export const MATE_RECIPES: Record<MatePattern, [recipe: string, lengths: number[], finisher?: Role]> = {
  "facing-generals": [`${DEFENCE} RRP:3-8 RP?:5-8`, [1, 2, 2]],
  "double-chariots": [`${BACK} R R`, [1, 2, 3]],
  "double-cannons": [`${BACK} C C R?`, [1, 2, 2], "cannon"],
  "smothered-cannon": [`${BACK} C RP?:4-8`, [1, 2, 2], "cannon"],
  "horse-cannon": [`${DEFENCE} N:5-9 C`, [1, 2, 2], "cannon"],
  stalemate: ["K k a? PN:5-8 P?:5-8", [1, 2, 2]],
  "elbow-horse": [`${BACK} N:b6,d6,a7,h6,f6,i7 RRC`, [1, 2, 2]],
  "palcorner-horse": [`${BACK} N:b6,c5,e5,g5,h6,b8,h8 R`, [1, 2, 2]],
  "angler-horse": [`${BACK} N:c7,g7 R`, [1, 2, 2], "chariot"],
  "tiger-silhouette": ["K k:d8,d7,d9 a a b? pprn:1-4 N:c6,e5,b4,d4 R", [1, 2, 3], "chariot"],
  "double-check": [`${BACK} R NC:4-8 rc:5-9`, [1, 1, 2]],
  "iron-bolt": [
    `K:d0,f0 k:e9 a:e8 a:d9,f9 b:e7 b:c9,g9 rnc:3-9 C:e3,e4,e5,e6 R:d2,d4,d6,f3,f5 RP?:d3,d8,f2,f8`,
    [1, 2, 2],
  ],
  "two-devils": [`${BACK} P:d8,c8,d7 P:f8,g8,f7 R?`, [1, 2, 3], "pawn"],
  "two-horses": [`${BACK} N:5-8 N:5-8`, [1, 2, 3]],
  "heaven-and-earth-cannons": [`${HOME} b:e7 b:c9,g9 rn:4-8 C:e4,e5,e6 C:a9,b9,h9,i9 R R?`, [1, 2, 2]],
  "throat-cutting": [`${HOME} b? b? rn:1-6 R:a8,b8,c8,d8,f8,g8,h8,e5,e6 RP:3-8 C`, [2, 2, 3]],
  "cannons-and-chariot": [`${BACK} C:i9,h9,i8,i7 C:g7,h7,g8,h8,g4,h3,i5 R:g7,h7,g8,h8,h4,g5,h9`, [2, 2, 3]],
  "moon-scooping": [
    "K:e0 k:d7,d8,f7,f8 R:e3,e4,e5,e9 CP:b9,c9,d9,f9,g9,h9,a5 r:d2,d4,f2,f4,d6,f6",
    [1, 3, 3],
  ],
};

/** A quick filter: most named mates check all the way. */
function matesByChecks(board: Board, moves: number): boolean {
  const holds = (reply: number): boolean => having(board, reply, () => matesByChecks(board, moves - 1));
  return legalMoves(board).some(
    (move) =>
      board.givesCheck(move) &&
      having(board, move, () => (moves === 1 ? !hasLegalMove(board) : legalMoves(board).every(holds))),
  );
}

/** The task of a board whose shortest mate takes just so many moves, if only one move begins it. */
function mateTask(board: Board, moves: number): MoveTask | undefined {
  if (canMate(board, moves - 1)) return undefined;
  if (legalMoves(board).filter((move) => forcesMate(board, move, moves)).length !== 1) return undefined;
  const game = copyOf(board, RED);
  const line: number[] = [];
  for (let left = moves; left > 0; left--) {
    const [key] = legalMoves(game).filter((move) => forcesMate(game, move, left));
    game.make(key);
    line.push(key);
    if (left === 1) break;
    line.push(longestDefence(game, left - 2));
    game.make(line[line.length - 1]);
  }
  return { goal: "mate", fen: shortFen(Position.fromBoard(board)), line: line.map(decodeMove).join(" ") };
}

function hasIdleAttacker(board: Board, moves: number): boolean {
  return piecesOf(board, RED).some(
    (at) => kindAt(board, at) >= HORSE && canMate(copyOf(board, RED, at), moves),
  );
}

/** Mates of the given lengths. With a pattern, it is the first name of every right answer. */
export function findMates(
  recipe: string,
  lengths: number[],
  random: Random,
  pattern?: MatePattern,
  finisher?: Role,
): MoveTask[] {
  const scatter = scatterer(recipe, random);
  const quiet = pattern === undefined || pattern === "stalemate" || pattern === "moon-scooping";
  const tasks: MoveTask[] = [];
  const folded = (line: string): string =>
    line.slice(-2).replace(/[f-i]/, (file) => "dcba"["fghi".indexOf(file)]);
  for (const moves of lengths) {
    for (let tries = 0; tries < (quiet ? TRIES / 10 : TRIES); tries++) {
      const board = scatter();
      if (!quiet && (!matesByChecks(board, moves) || (moves > 1 && matesByChecks(board, moves - 1))))
        continue;
      const task = mateTask(board, moves);
      if (!task || tasks.some(({ fen }) => fen === task.fen)) continue;
      // Two tasks of one length should end differently, where the pattern allows it.
      const alike = tasks.some(
        ({ line }) => line.length === task.line.length && folded(line) === folded(task.line),
      );
      if (alike && tries < TRIES / 20) continue;
      const start = Position.fromBoard(board);
      const end = new Referee(start, task.line.split(" ")).position;
      if (finisher && end.pieceAt(task.line.slice(-2))?.role !== finisher) continue;
      const named = (line: string[]): boolean => findMatePatterns(start, line)[0]?.name === pattern;
      if (pattern && !(named(task.line.split(" ")) && rightLines(task).every(named))) continue;
      if (hasIdleAttacker(board, moves)) continue;
      tasks.push(task);
      break;
    }
  }
  return tasks;
}
