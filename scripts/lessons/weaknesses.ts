import { forcedLead, lead } from "../../src/learn/lessons/lookahead.ts";
import { changes, isSafe } from "../../src/learn/lessons/marking.ts";
import type { MoveTask } from "../../src/learn/lessons/types.ts";
import { kindAt } from "../../src/motifs/attacks.ts";
import { type BoardFact, weakness } from "../../src/motifs/facts.ts";
import { Replay } from "../../src/motifs/replay.ts";
import { BLACK, CANNON, CHARIOT, fileOf, PAWN, RED } from "../../src/rules/codes.ts";
import { Position } from "../../src/rules/position.ts";
import type { Move } from "../../src/rules/types.ts";
import { shortFen } from "./scatter.ts";

const TASKS = 3;
/** Early positions are crowded. */
const FIRST_PLY = 16;
const MOST_ANSWERS = 4;

export const WEAKNESS_GOALS = {
  "hollow-cannon": "cause",
  "back-rank-cannon": "cause",
  "pinned-piece": "cause",
  "crossed-pawn": "cause",
  "invading-horse": "cause",
  "invading-chariot": "cause",
  "massed-attack": "cause",
  "palace-horse": "cure",
  "shut-in-chariot": "cure",
  "hobbled-horse": "cure",
  "exposed-general": "cure",
} as const satisfies Partial<Record<BoardFact, "cause" | "cure">>;

/** Whether the move deals with the weakness directly, and not by some distant effect. */
function isPlain(fact: BoardFact, replay: Replay, ply: number): boolean {
  const [from, kind] = [replay.from(ply), kindAt(replay.boards[ply], replay.from(ply))];
  const troubled = weakness(fact, new Replay(Position.fromBoard(replay.boards[ply]), []), 0, RED);
  if (fact === "shut-in-chariot") return troubled.includes(from);
  if (fact === "hobbled-horse") return kind === PAWN && troubled.includes(from - 16);
  if (fact === "hollow-cannon") return kind === CANNON && fileOf(from) !== 4;
  return fact !== "pinned-piece" || kind === CHARIOT;
}

/** Quiet positions in which a master with Red, who went on to win, caused or cured a weakness. One to a game. */
export function findWeaknessTasks(fact: keyof typeof WEAKNESS_GOALS, games: readonly Move[][]): MoveTask[] {
  const goal = WEAKNESS_GOALS[fact];
  const tasks: MoveTask[] = [];
  for (const moves of games) {
    const replay = new Replay(Position.initial(), moves);
    const count = (ply: number): number => weakness(fact, replay, ply, goal === "cause" ? BLACK : RED).length;
    for (let ply = FIRST_PLY; ply < moves.length; ply += 2) {
      const board = replay.boards[ply];
      const [was, is] = goal === "cause" ? [0, 1] : [1, 0];
      if (board.inCheck() || replay.taken(ply) || count(ply) !== was || count(ply + 1) !== is) continue;
      if (replay.checks(ply) || !isPlain(fact, replay, ply)) continue;
      if (Math.abs(lead(board)) > 200 || forcedLead(board, 0) > lead(board)) continue;
      const position = Position.fromBoard(board);
      const answers = position
        .legalMoves()
        .filter((move) => changes(goal, fact, position, move) && isSafe(position, move));
      if (!answers.includes(moves[ply]) || answers.length > MOST_ANSWERS) continue;
      tasks.push({ goal, fact, fen: shortFen(position), line: moves[ply] });
      break;
    }
    if (tasks.length === TASKS) break;
  }
  return tasks;
}
