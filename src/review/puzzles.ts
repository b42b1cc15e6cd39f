import { InputError } from "../base/errors.ts";
import type { Searcher } from "../engine/ask.ts";
import type { Score } from "../engine/types.ts";
import type { GameRecord } from "../game/record.ts";
import { formatFen, parseFen } from "../notation/fen.ts";
import type { Position } from "../rules/position.ts";
import { Referee } from "../rules/referee.ts";
import { type Move, winFor } from "../rules/types.ts";
import { Appraiser, type AppraiserOptions, winsIn } from "./appraisal.ts";
import { INACCURACY, lostChance } from "./grades.ts";
import { lineOf } from "./review.ts";
import type { Answer, Puzzle, Search } from "./types.ts";

const ANSWER_NODES = 300_000;
/** A move is as good as the best if it gives away less winning chance than this. */
const TOLERANCE = (2 / 3) * INACCURACY;
/** Where every move wins, chances say little: a move must also keep this part of the advantage. */
const KEPT_SHARE = 0.75;
const CLEAR_ADVANTAGE_CP = 400;

/** The position that the solver faces. */
export function puzzlePosition({ fen, moves }: Pick<Puzzle, "fen" | "moves">): Position {
  return new Referee(parseFen(fen), moves).position;
}

export function createPuzzle(parts: Omit<Puzzle, "id">): Puzzle {
  return { id: formatFen(puzzlePosition(parts)).split(" ", 2).join(" "), ...parts };
}

/** A game's start as a puzzle, with its main line as the solution; `undefined` if it cannot be played. */
export function puzzleFromRecord({ fen, moves }: GameRecord): Puzzle | undefined {
  try {
    const start = parseFen(fen);
    if (new Referee(start).verdict()) return undefined;
    const solution = moves.map(({ move }) => move);
    const verdict = new Referee(start, solution).verdict();
    const mates = verdict?.result === winFor(start.turn) && !verdict.cycle;
    return createPuzzle({ fen, moves: [], solution, goal: mates ? "mate" : "best" });
  } catch (error) {
    if (error instanceof InputError) return undefined;
    throw error;
  }
}

/** Both scores are for the solver, and `mateIn` is the quickest mate known. */
function outcomeOf(best: Score, answer: Score, mateIn: number | undefined): Answer["outcome"] {
  const answerMate = winsIn(answer);
  if (answerMate !== undefined) return answerMate > (mateIn ?? Infinity) ? "slower" : "right";
  if (mateIn !== undefined || lostChance(best, answer) >= TOLERANCE) return "wrong";
  return best.cp > CLEAR_ADVANTAGE_CP && answer.cp < KEPT_SHARE * best.cp ? "wrong" : "right";
}

export interface AnswerOptions extends AppraiserOptions {
  /** How long each position is searched; 300,000 if absent. */
  nodes?: number;
}

/**
 * Judges the last move of `attempt`, which holds all the moves made since the puzzle's position. Any move as
 * good as the solution's is right. Rejects with an `InputError` if a move is illegal.
 */
export async function checkAnswer(
  puzzle: Puzzle,
  attempt: readonly Move[],
  search: Searcher | Search,
  { nodes = ANSWER_NODES, ...options }: AnswerOptions = {},
): Promise<Answer> {
  if (attempt.length % 2 === 0)
    throw new InputError("puzzle.attempt", "an attempt ends with the solver's move");
  const appraiser = new Appraiser(puzzle.fen, search, options);
  const index = attempt.length - 1;
  const move = attempt[index];
  const history = [...puzzle.moves, ...attempt.slice(0, index)];
  const onTrack = attempt.slice(0, index).every((earlier, i) => earlier === puzzle.solution[i]);
  const expected = onTrack ? puzzle.solution.slice(index) : [];
  if (move === expected[0]) {
    // A reply is played only if the solution has a further move to find.
    return { outcome: "right", best: expected, ...(expected.length > 2 && { reply: expected[1] }) };
  }

  const defence = await appraiser.appraise([...history, move], nodes);
  const answer = lineOf(move, defence);
  const best = await appraiser.bestLine(history, nodes);
  // A mate in a book may be deeper than the engine sees.
  const bookMate = puzzle.goal === "mate" && expected.length > 0 ? Math.ceil(expected.length / 2) : undefined;
  const engineMate = winsIn(best.score);
  const mateIn = engineMate === undefined ? bookMate : Math.max(engineMate, bookMate ?? 0);
  const unrivalled = move === best.moves[0] && (engineMate !== undefined || bookMate === undefined);
  const outcome = unrivalled ? "right" : outcomeOf(best.score, answer.score, mateIn);
  if (outcome === "right") {
    const goesOn =
      (puzzle.goal === "mate" || puzzle.solution.length === 0) &&
      (winsIn(answer.score) ?? engineMate) !== undefined;
    return {
      outcome,
      best: answer.moves,
      ...(goesOn && defence.moves.length > 0 && { reply: defence.moves[0] }),
    };
  }
  const right = expected.length > 0 ? expected : best.moves;
  return outcome === "slower"
    ? { outcome, best: right }
    : { outcome, best: right, refutation: defence.moves };
}
