import { InputError, refusal } from "../base/errors.ts";
import type { Searcher } from "../engine/ask.ts";
import type { Score, SearchLine } from "../engine/types.ts";
import { findMatePatterns } from "../motifs/mates.ts";
import { parseFen } from "../notation/fen.ts";
import { playChecked } from "../rules/illegal.ts";
import { Referee } from "../rules/referee.ts";
import { cycleStart } from "../rules/repetition.ts";
import { completeRules, type RuleSettings } from "../rules/rule-set.ts";
import type { Move } from "../rules/types.ts";
import { Appraiser, type AppraiserOptions, negated, winsIn } from "./appraisal.ts";
import { chanceOf, gradeOf, isFault, lostChance, summarizeSide } from "./grades.ts";
import { findMerit } from "./merits.ts";
import { findReason, motifsOf } from "./reasons.ts";
import type { Judgement, PlayedLine, Review, Search } from "./types.ts";

export const DEFAULT_NODES = 50_000;
export const MIN_NODES = 1000;
export const MAX_NODES = 100_000_000;
export const MAX_PLIES = 2000;
/** A game is cut into jobs of this many plies, so that even one game keeps several threads busy. */
export const PLIES_A_JOB = 20;
/** No move is called bad until a search this many times as long has agreed. */
const SECOND_LOOK = 3;
/** The far end of a line needs only this part of the nodes. */
const EXTENSION_SHARE = 1 / 4;

export interface ReviewOptions extends AppraiserOptions {
  /** How long each position is searched, from 1,000; 50,000 if absent. */
  nodes?: number;
  /** `share` runs from 0 to 1. */
  onProgress?: (share: number) => void;
}

/** The line of a move, scored for its mover, from the line of the position after it. */
export function lineOf(move: Move, reply: SearchLine): SearchLine {
  const score = negated(reply.score);
  const further = winsIn(score);
  return {
    score: further === undefined ? score : { ...score, mate: further + 1 },
    moves: [move, ...reply.moves],
  };
}

const rounded = (chance: number): number => Math.round(1000 * chance) / 1000;

/** The rules, loosened until they allow the game: a draw or a ruling that the players ignored is no mistake. */
function rulesPlayedBy({ fen, moves }: PlayedLine, wanted?: Partial<RuleSettings>): RuleSettings {
  let rules = completeRules(wanted);
  const board = parseFen(fen).toBoard();
  for (const move of moves) {
    if (board.quietPlies() >= 2 * rules.noCaptureMoves)
      rules = { ...rules, noCaptureMoves: board.quietPlies() + MAX_PLIES };
    while (cycleStart(board, rules.repetitions) >= 0)
      rules = { ...rules, repetitions: rules.repetitions + 1 };
    playChecked(board, move);
  }
  return rules;
}

/** Judges the moves from index `first` up to `end`. Parts of a game can be judged apart and joined. */
export async function judgeMoves(
  { fen, moves }: PlayedLine,
  [first, end]: readonly [number, number],
  search: Searcher | Search,
  { nodes = DEFAULT_NODES, onProgress, ...options }: ReviewOptions = {},
): Promise<Judgement[]> {
  const appraiser = new Appraiser(fen, search, {
    ...options,
    rules: rulesPlayedBy({ fen, moves }, options.rules),
  });
  const judgements: Judgement[] = [];
  // Going backwards, the engine's hash table already knows where the game went.
  let next: SearchLine | undefined;
  for (let index = end - 1; index >= first; index--) {
    const move = moves[index];
    const history = moves.slice(0, index);
    const onward = moves.slice(0, index + 1);
    let reply = next && !appraiser.finalScore(onward) ? next : await appraiser.appraise(onward, nodes);
    let best = await appraiser.bestLine(history, nodes);
    const grade = (): Judgement["grade"] =>
      best.moves[0] === move ? "best" : gradeOf(best.score, lineOf(move, reply).score);
    if (isFault(grade())) {
      reply = await appraiser.appraise(onward, SECOND_LOOK * nodes);
      best = await appraiser.bestLine(history, SECOND_LOOK * nodes);
    }
    const played = lineOf(move, reply);
    const color = appraiser.referee(history).position.turn;
    const forRed = (score: Score): Score => (color === "red" ? score : negated(score));
    const judgement: Judgement = {
      ply: index + 1,
      color,
      move,
      grade: grade(),
      before: forRed(best.score),
      after: forRed(negated(reply.score)),
      lostChance: grade() === "best" ? 0 : rounded(lostChance(best.score, played.score)),
      best: best.moves,
      motifs: [],
    };
    if (isFault(judgement.grade)) {
      const found = await findReason(
        appraiser,
        { history, best, played },
        Math.ceil(nodes * EXTENSION_SHARE),
      );
      Object.assign(judgement, found, { motifs: motifsOf(found.reason, move) });
    } else if (reply.score.mate === 0) {
      judgement.motifs = findMatePatterns(parseFen(fen), onward);
    } else {
      const merit = await findMerit(appraiser, { history, best, played }, nodes);
      if (merit) judgement.merit = merit;
    }
    judgements.push(judgement);
    next = best;
    onProgress?.((end - index) / (end - first));
  }
  return judgements.reverse();
}

/** A review from the judgements of all a game's moves, in order. */
export function assembleReview(fen: string, judgements: Judgement[]): Review {
  const scores = [
    ...judgements.slice(0, 1).map(({ before }) => before),
    ...judgements.map(({ after }) => after),
  ];
  return {
    version: 1,
    fen,
    judgements,
    chances: scores.map((score) => rounded(chanceOf(score))),
    red: summarizeSide(judgements.filter(({ color }) => color === "red")),
    black: summarizeSide(judgements.filter(({ color }) => color === "black")),
  };
}

/** Throws an `InputError` for an impossible start, an illegal move or a game that is too long. */
export function checkReviewable({ fen, moves }: PlayedLine): void {
  if (moves.length > MAX_PLIES) {
    throw refusal("review.length", { most: MAX_PLIES, count: moves.length });
  }
  new Referee(parseFen(fen), moves);
}

/**
 * Grades every move of a game, and says what was wrong with the bad ones. Rejects with an `InputError` for
 * an impossible start, an illegal move or more than 2,000 plies, and with the signal's reason if aborted.
 */
export async function reviewGame(
  game: PlayedLine,
  search: Searcher | Search,
  options: ReviewOptions = {},
): Promise<Review> {
  const { nodes = DEFAULT_NODES } = options;
  if (!(Number.isInteger(nodes) && nodes >= MIN_NODES && nodes <= MAX_NODES)) {
    throw new InputError("review.nodes", `nodes must be a whole number from ${MIN_NODES} to ${MAX_NODES}`);
  }
  checkReviewable(game);
  return assembleReview(game.fen, await judgeMoves(game, [0, game.moves.length], search, options));
}
