import type { Budget } from "./budget.ts";
import { gainsAtLeast, valueAt } from "./exchange.ts";
import { lateReduction } from "./parameters.ts";
import { DECIDED, INFINITE, MATE, MATE_BOUND, MAX_PLY, NO_SCORE } from "./score.ts";
import type { Search } from "./search.ts";

export const MAX_DEPTH = 100;

export interface RootMove {
  readonly move: number;
  /** Current only for the lines that are reported; `-INFINITE` until the move has been one of them. */
  score: number;
  /** The replies expected after the move. */
  line: number[];
  nodes: number;
  /** The most that the move can score, given the rulings that a reply could bring. */
  ceiling: number;
}

/** The root's moves in a first rough order. Those that lose by ruling are dropped if any other exists. */
export function rootMoves(search: Search, moves: readonly number[]): RootMove[] {
  const { board, table } = search;
  const entry = table.find(board.hashLow(), board.hashHigh());
  const hashMove = entry < 0 ? 0 : table.move(entry);
  const ranked = moves.map((move) => {
    const promise = gainsAtLeast(board, move, 0) ? 64 * valueAt(board, move >> 8) : -INFINITE;
    return {
      move,
      rank: move === hashMove ? 64 * INFINITE : promise + search.history.quietScore(board, move, 0),
    };
  });
  const all = ranked
    .sort((a, b) => b.rank - a.rank)
    .map(({ move }) => ({
      move,
      score: -INFINITE,
      line: [],
      nodes: 0,
      ceiling: search.rulings.ceilingOf(move),
    }));
  const safe = all.filter(({ ceiling }) => ceiling > -MATE_BOUND);
  return safe.length > 0 ? safe : all;
}

/** Searches the moves from `first` on, and brings the best of them to that place. */
function searchRoot(
  search: Search,
  moves: RootMove[],
  first: number,
  alpha: number,
  beta: number,
  depth: number,
): number {
  const board = search.board;
  let best = -INFINITE;
  for (let i = first; i < moves.length && best < beta; i++) {
    const root = moves[i];
    if (i > first && root.ceiling <= alpha) continue;
    const nodesBefore = search.nodes;
    const quiet = board.squares[root.move >> 8] === 0;
    const check = board.givesCheck(root.move);
    search.play(root.move, check, 0);
    let score = INFINITE;
    if (i > first) {
      const late = (lateReduction(search.tuning, depth, i - first) - search.tuning.rootRelief) >> 10;
      const reduction = depth >= 3 && quiet && !check ? Math.max(0, Math.min(late, depth - 2)) : 0;
      score = 0 - search.search(-1 - alpha, 0 - alpha, depth - 1 - reduction, 1, true, 0);
      if (score > alpha && reduction > 0)
        score = 0 - search.search(-1 - alpha, 0 - alpha, depth - 1, 1, true, 0);
    }
    if (score > alpha) score = 0 - search.search(0 - beta, 0 - alpha, depth - 1, 1, false, 0);
    search.takeBack();
    root.nodes += search.nodes - nodesBefore;
    if (search.stopped) break;
    score = Math.min(score, root.ceiling);
    best = Math.max(best, score);
    if (score <= alpha) continue;
    alpha = score;
    root.score = score;
    root.line = [];
    for (let n = 0; n < search.lineLengths[1]; n++) root.line.push(search.lines[MAX_PLY + n]);
    moves.copyWithin(first + 1, first, i);
    moves[first] = root;
  }
  return best;
}

/** Aspiration windows: expect the last iteration's score, and widen the window on each surprise. */
function searchLine(search: Search, moves: RootMove[], index: number, depth: number): void {
  const expected = moves[index].score;
  const narrow = depth >= search.tuning.aspirationDepth && Math.abs(expected) < DECIDED;
  let margin = search.tuning.aspirationWindow + (Math.abs(expected) >> 5);
  let alpha = narrow ? expected - margin : -INFINITE;
  let beta = narrow ? expected + margin : INFINITE;
  for (let failHighs = 0; ; margin += margin >> 1) {
    const score = searchRoot(search, moves, index, alpha, beta, Math.max(1, depth - failHighs));
    if (search.stopped || (score > alpha && score < beta)) return;
    if (score <= alpha) {
      beta = (alpha + beta + 1) >> 1;
      alpha = score < -DECIDED ? -INFINITE : score - margin;
      failHighs = 0;
    } else {
      beta = score > DECIDED ? INFINITE : score + margin;
      failHighs = score > DECIDED ? 0 : Math.min(2, failHighs + 1);
    }
  }
}

/** Several lines can be compared only at one depth, so `moves` changes only if all are finished. */
function searchLines(search: Search, moves: RootMove[], count: number, depth: number): void {
  const next = moves.map((move) => ({ ...move }));
  for (let index = 0; index < count && !search.stopped; index++) searchLine(search, next, index, depth);
  if (search.stopped) return;
  moves.splice(
    0,
    moves.length,
    ...next.slice(0, count).sort((a, b) => b.score - a.score),
    ...next.slice(count),
  );
}

/** More time goes to a best move that is new, that has not drawn most of the effort, or that is getting worse. */
function doubtAbout(best: RootMove, nodes: number, stableDepths: number, scoreDrop: number): number {
  const effort = 1.7 - (1.1 * best.nodes) / nodes;
  return (
    effort * Math.max(0.8, 1.35 - 0.1 * stableDepths) * Math.max(0.85, Math.min(1.5, 1 + scoreDrop / 100))
  );
}

/**
 * Iterative deepening over at least one move, which leaves the best `lineCount` at the front of `moves`.
 * The first iteration always runs to its end. Returns the last depth that was completed.
 */
export function deepen(
  search: Search,
  moves: RootMove[],
  lineCount: number,
  budget: Budget,
  report?: (depth: number, finished: boolean) => void,
): number {
  const { depth: depthLimit = MAX_DEPTH, mateIn, clock } = budget.limits;
  const { board, table } = search;
  let completed = 0;
  let stableDepths = 0;
  search.shouldStop = () => {
    if (completed === 0) return false;
    report?.(completed, false);
    return budget.exhausted(search.nodes);
  };
  search.history.fade();
  search.begin(budget.nodeLimit);
  search.selectiveDepth = 0;
  while (completed < Math.min(depthLimit, MAX_DEPTH)) {
    const { move: previousMove, score: previousScore } = moves[0];
    search.rootDepth = completed + 1;
    if (lineCount === 1) searchLine(search, moves, 0, completed + 1);
    else searchLines(search, moves, lineCount, completed + 1);
    if (search.stopped) break;
    completed++;
    report?.(completed, true);

    const best = moves[0];
    const matePlies = MATE - Math.abs(best.score);
    if (mateIn !== undefined && best.score > MATE_BOUND && matePlies < 2 * mateIn) break;
    if (
      budget.timed &&
      ((clock && moves.length === 1) || (lineCount === 1 && completed >= 2 * matePlies + 6))
    )
      break;
    stableDepths = best.move === previousMove ? stableDepths + 1 : 0;
    const doubt = doubtAbout(best, search.nodes, stableDepths, previousScore - best.score);
    if (!budget.allowsIteration(search.nodes, doubt)) break;
  }
  // Only the move is kept: the root's score may rest on a restricted list of moves.
  table.store(board.hashLow(), board.hashHigh(), moves[0].move, 0, NO_SCORE, 0, 0, 0);
  return completed;
}
