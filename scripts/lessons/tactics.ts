import type { Random } from "../../src/base/random.ts";
import type { Engine } from "../../src/engine/engine.ts";
import { bestOf, canMate, lead, leadAfter, secures } from "../../src/learn/lessons/lookahead.ts";
import { refereeOf, rightLines } from "../../src/learn/lessons/marking.ts";
import { listed, type MoveTask } from "../../src/learn/lessons/types.ts";
import { copyOf, having, piecesOf, threatOn } from "../../src/motifs/attacks.ts";
import { findTactics } from "../../src/motifs/tactics.ts";
import type { TacticName } from "../../src/motifs/types.ts";
import type { Board } from "../../src/rules/board.ts";
import { BLACK, decodeMove, RED, targetOf } from "../../src/rules/codes.ts";
import { hasLegalMove, legalMoves } from "../../src/rules/moves.ts";
import { Position } from "../../src/rules/position.ts";
import { pick, scatterer, shortFen } from "./scatter.ts";

const TRIES = 100_000;
const TASKS = 4;
/** In hundredths of a pawn: the least that a task wins, and by how much its first move beats every other. */
const LEAST_GAIN = 300;
const MARGIN = 200;
const PROOF_NODES = 30_000;

const GUARDS = "K:e0 A:e1 A:d0,f0 B? k:e9 a:e8 a:d9,f9 b? P?:3-4 p?:5-6";
const OPEN = "K A:e1 B? k a? b? p?:5-6";

/** The pieces of each tactic, and the plies of its answer. */
export const TACTIC_RECIPES: Record<TacticName, [recipe: string, plies: 1 | 3]> = {
  "unprotected-piece": [`${GUARDS} R NC r nc nc`, 1],
  "underprotected-piece": [`${GUARDS} RP:3-7 NC NC? r:4-9 nc:4-9 nc?`, 1],
  "ignored-threat": [`${GUARDS} RN NC r nc`, 1],
  fork: [`${GUARDS} NNRP:3-7 C? rnc:4-8 nc:4-8`, 3],
  skewer: [`${OPEN} RC N? rnc:5-9 nc:5-9`, 3],
  pin: [`${OPEN} R CP?:3-6 nc:5-8 r?:5-9`, 3],
  "discovered-attack": [`${GUARDS} RRC:c1,c2 NNC:c3,c4,c5 rnc:c7,c8 rnc:4-8 p?:c6`, 3],
  "winning-check": [`${OPEN} RN:3-7 C?:e2,e3,e4 r:3-8 nc?`, 3],
  "removed-defender": [`${GUARDS} R:4-7 NNC:4-7 nc:5-7 n:5-8 r:6-9`, 3],
  "trapped-piece": [`${GUARDS} R:3-8 P?:5-7 NC? n:5-9 c?:5-9`, 3],
  "mate-threat": ["K:f0 A:d0 B? k:e9 a:e8 a:d9 RC:1-7 RNC:3-7 nc:3-7 r?:3-8 p:5-6", 3],
};

/** The most that one capture wins of a side's pieces. */
const loosest = (board: Board, side: number): number =>
  Math.max(...piecesOf(board, side).map((point) => threatOn(board, point)));

/** Whether a move attacks a piece and threatens mate in one, which a look at captures would miss. */
function threatensTwice(board: Board, move: number): boolean {
  return having(
    board,
    move,
    () => !board.inCheck() && loosest(board, BLACK) >= LEAST_GAIN && canMate(copyOf(board, RED), 1),
  );
}

/** The one line that wins something in so many plies, where Black threatens nothing. */
function onlyWin(board: Board, name: TacticName, plies: number): string[] | undefined {
  const now = lead(board);
  const atOnce = loosest(board, BLACK);
  if (plies === 1 ? atOnce < LEAST_GAIN : atOnce > 0) return undefined;
  if (plies > 1 && loosest(board, RED) > 0) return undefined;
  const moves = legalMoves(board);
  const keys = moves.filter((move) =>
    name === "mate-threat"
      ? threatensTwice(board, move) && secures(board, move, 3, now + LEAST_GAIN)
      : secures(board, move, 2, now + LEAST_GAIN),
  );
  const [key] = keys;
  if (keys.length !== 1 || (plies === 1 && !board.squares[targetOf(key)])) return undefined;
  const won = leadAfter(board, key, 4);
  if (won < now + LEAST_GAIN || won > now + 1000) return undefined;
  if (plies === 1) return [decodeMove(key)];
  if (moves.some((move) => move !== key && secures(board, move, 4, won - MARGIN + 1))) return undefined;
  return having(board, key, () => {
    if (!hasLegalMove(board)) return undefined;
    const reply = bestOf(board, legalMoves(board), 3);
    const takes = (move: number): boolean => board.squares[targetOf(move)] !== 0;
    const last = having(board, reply, () => {
      const capture = bestOf(board, legalMoves(board).filter(takes), 2);
      return capture && secures(board, capture, 2, won) ? capture : undefined;
    });
    return last ? [key, reply, last].map(decodeMove) : undefined;
  });
}

/** Whether the engine, which sees further, plays the first move, and thinks far less of any other. */
function engineAgrees(engine: Engine, task: MoveTask): boolean {
  const fen = shortFen(refereeOf(task).position);
  const line = listed(task.line);
  engine.newGame();
  const [best, second] = engine.search({ fen, nodes: PROOF_NODES, multiPv: 2, useBook: false }).lines;
  if (best.moves[0] !== line[0] || best.score.mate !== undefined || best.score.cp < 0) return false;
  return best.score.cp - second.score.cp >= MARGIN / 2;
}

/** Tasks in which this tactic is the first name of every right answer; a discovered check may be its second. The smallest positions come first. */
export function findTacticTasks(name: TacticName, engine: Engine, random: Random): MoveTask[] {
  const [recipe, plies] = TACTIC_RECIPES[name];
  const scatter = scatterer(recipe, random);
  const tasks: MoveTask[] = [];
  const movers: (string | undefined)[] = [];
  for (let tries = 0; tries < TRIES && tasks.length < TASKS; tries++) {
    let board = scatter();
    if (lead(board) > 300 || lead(board) < -600) continue;
    let start = Position.fromBoard(board);
    let before: string | undefined;
    if (name === "ignored-threat") {
      start = Position.fromBoard(copyOf(board, BLACK));
      before = pick(start.legalMoves(), random);
      board = start.play(before).toBoard();
      if (board.inCheck()) continue;
    }
    const line = onlyWin(board, name, plies);
    if (!line || tasks.some((task) => task.line.startsWith(line[0]))) continue;
    const named = (moves: string[]): boolean =>
      findTactics(start, [...listed(before), ...moves], "red")
        .slice(0, name === "discovered-attack" ? 2 : 1)
        .some((tactic) => tactic.name === name);
    const task: MoveTask = { goal: "win", fen: shortFen(start), before, line: line.join(" ") };
    const mover = Position.fromBoard(board).pieceAt(line[0].slice(0, 2))?.role;
    if (movers.filter((role) => role === mover).length >= 2 && tries < TRIES / 10) continue;
    if (!named(line) || !engineAgrees(engine, task) || !rightLines(task).every(named)) continue;
    tasks.push(task);
    movers.push(mover);
  }
  const size = ({ fen }: MoveTask): number => fen.replace(/[^a-z]/gi, "").length;
  return tasks.sort((a, b) => size(a) - size(b));
}
