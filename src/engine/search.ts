import type { Evaluator } from "../nnue/evaluator.ts";
import { Board } from "../rules/board.ts";
import { CANNON, CHARIOT, HORSE } from "../rules/codes.ts";
import { MAX_MOVES } from "../rules/moves.ts";
import { findQuietMate, pressureOf } from "./attack.ts";
import { Correction } from "./correction.ts";
import { gainsAtLeast, valueAt } from "./exchange.ts";
import { EXACT, HashTable, LOWER_BOUND, UPPER_BOUND } from "./hash-table.ts";
import { arrivalOf, History } from "./history.ts";
import { MoveGuess } from "./move-guess.ts";
import { MovePicker } from "./move-picker.ts";
import { overlooks } from "./oversight.ts";
import {
  DEFAULT_TUNING,
  historyBonus,
  lateMoveCount,
  lateReduction,
  shortfallReduction,
  type Tuning,
  UNPROVED_TABLE_WIN,
} from "./parameters.ts";
import { Rulings } from "./rulings.ts";
import { DECIDED, INFINITE, MATE, MAX_PLY, NO_SCORE, PERPETUAL } from "./score.ts";
import { StaticEval } from "./static-eval.ts";
import type { TableProbe } from "./types.ts";

/** The search asks `shouldStop` after at most this many nodes. */
const POLL_NODES = 1024;
const RECENT_BYTES = 1 << 20;
/** The score of a mate in five. */
const NEAR_MATE = MATE - 9;
/** With such a lead only a mate is worth finding, and the evaluation does not show where one lies. */
const CRUSHING = 2000;
/** The board has room for a game of this length, with the line that is searched, before it must grow. */
export const BOARD_PLIES = 4096;

/** The alpha-beta search below the root. It allocates nothing; `deepen` in root.ts drives it. */
export class Search {
  readonly board = new Board(BOARD_PLIES);
  readonly rulings: Rulings = new Rulings(this.board, (alpha, beta, depth, ply) =>
    this.search(alpha, beta, depth, ply, false, 0),
  );
  readonly tuning: Tuning;
  readonly history: History;
  readonly evaluator: Evaluator;
  /** @host Threads share it, and it changes size, so it lies outside the kernel's memory. */
  table: HashTable;
  tables: TableProbe | undefined = undefined;
  /** How many moves in 1024 a weak level fails to see, and the seed that picks them. */
  oversight = 0;
  oversightSeed = 0;
  shouldStop: () => boolean = () => false;
  stopped = false;
  rootDepth = 0;
  selectiveDepth = 0;
  /** The principal variation from each ply, in rows of `MAX_PLY`, and each row's length. */
  readonly lines = new Int32Array(MAX_PLY * MAX_PLY);
  readonly lineLengths = new Int32Array(MAX_PLY + 1);
  /** Nodes are counted down in batches, which keeps the hot counter a small integer. */
  private nodesAtPoll = 0;
  private untilPoll = 0;
  private nodeLimit = 0;
  private hasTables = false;
  /** How many nodes at each ply have been cut off lately. Where replies often refute, moves are poor. */
  private readonly cutoffs = new Int32Array(MAX_PLY + 2);
  /** A table that mostly stays in the cache. Near the tips, a look into the large one costs more than it saves. */
  private readonly recent = new HashTable(new ArrayBuffer(RECENT_BYTES));
  private readonly evals = new Int32Array(MAX_PLY + 2);
  /** For each ply: how much the move that led there may threaten, unseen by a rough evaluation. */
  private readonly threats = new Int32Array(MAX_PLY + 2);
  private readonly evaluation: StaticEval;
  private readonly mateList = new Int32Array(2 * MAX_MOVES);
  private readonly correction: Correction;
  /** Two for each ply: a singular search runs inside another at the same ply. */
  private readonly pickers: MovePicker[];

  constructor(evaluator: Evaluator, table: HashTable, tuning: Tuning = DEFAULT_TUNING) {
    this.tuning = tuning;
    this.history = new History(tuning);
    this.correction = new Correction(this.board, this.history);
    this.evaluator = evaluator;
    this.evaluation = new StaticEval(this.board, evaluator, this.recent, tuning);
    this.table = table;
    const guess = new MoveGuess(this.board);
    this.pickers = Array.from(
      { length: 2 * MAX_PLY },
      (_, i) => new MovePicker(this.board, this.history, guess, i >> 1),
    );
  }

  get nodes(): number {
    return this.nodesAtPoll - this.untilPoll;
  }

  /** Forgets all that earlier searches have taught, apart from the large hash table. */
  forget(): void {
    this.history.clear();
    this.correction.clear();
    this.recent.clear();
  }

  /** Makes the position on `board` the root. `shouldStop` is also asked on reaching `nodeLimit`. */
  begin(nodeLimit: number): void {
    this.evaluator.reset(this.board);
    this.recent.beginSearch(this.board.ply);
    this.stopped = false;
    this.cutoffs.fill(0);
    this.threats.fill(this.tuning.principalThreat);
    this.nodeLimit = nodeLimit;
    this.hasTables = this.tables !== undefined;
    this.evaluation.begin(this.rulings.noCapturePlies);
    this.untilPoll = Math.min(POLL_NODES, nodeLimit) | 0;
    this.nodesAtPoll = this.untilPoll;
    this.correction.begin();
    this.evals[2] = this.board.inCheck() ? NO_SCORE : this.evaluator.evaluate(this.board);
    this.evals.fill(NO_SCORE, 0, 2);
  }

  play(move: number, check: boolean, ply: number): void {
    const board = this.board;
    this.history.notePlayed(ply, arrivalOf(board, move));
    this.correction.noteMove(move, ply);
    this.evaluator.push(board, move);
    board.makeKnown(move, check);
    if (--this.untilPoll <= 0) this.poll();
  }

  takeBack(): void {
    this.board.unmake();
    this.evaluator.pop();
  }

  /** Principal variation search. `excluded` is the move that a singular search leaves out, or 0. */
  search(
    alpha: number,
    beta: number,
    depth: number,
    ply: number,
    cutNode: boolean,
    excluded: number,
  ): number {
    if (depth <= 0) return this.quiesce(alpha, beta, ply, true);
    const { board, recent, history, evals, tuning } = this;
    const principal = beta - alpha > 1;
    this.lineLengths[ply] = 0;

    // 1. The end of the game, by rule or by table. A principal node goes on, to find its line.
    const ruled = ply === 0 ? NO_SCORE : this.rulings.score(alpha, beta, depth, ply);
    if (ruled !== NO_SCORE) return ruled;
    if (ply >= MAX_PLY - 2) return this.evaluation.raw(-1, alpha, beta);
    const known = this.hasTables ? this.tableScore(ply) : NO_SCORE;
    if (known !== NO_SCORE && !principal && (known === 0 || Math.abs(known) > DECIDED)) return known;

    // 2. Mate distance: nothing here can beat a mate that was found nearer the root.
    if (alpha < ply - MATE) alpha = ply - MATE;
    if (beta > MATE - ply - 1) beta = MATE - ply - 1;
    if (alpha >= beta) return alpha;

    // 3. The hash tables. Near the no-capture limit their scores may come from a longer-lived path.
    const hashLow = board.hashLow() ^ this.rulings.salts[ply];
    const hashHigh = board.hashHigh();
    const entry = excluded === 0 ? this.recall(hashLow, hashHigh, depth, ply) : -1;
    const hashMove = entry < 0 ? 0 : recent.move(entry);
    const hashBound = entry < 0 ? 0 : recent.bound(entry);
    const hashScore = entry < 0 ? 0 : recent.score(entry, ply);
    const hashDepth = entry < 0 ? 0 : recent.depth(entry);
    const wasPrincipal = principal || (entry >= 0 && recent.wasPrincipal(entry));
    if (
      !principal &&
      hashDepth >= depth &&
      (hashBound & (hashScore >= beta ? LOWER_BOUND : UPPER_BOUND)) !== 0
    ) {
      if (this.outlastsLimit(hashScore, ply)) return hashScore;
    }

    // 4. The static evaluation, corrected by experience, and whether it is high or has risen since our last move.
    const inCheck = board.inCheck();
    let rawEval = NO_SCORE;
    let staticEval = NO_SCORE;
    const correction = inCheck ? 0 : this.correction.expected(ply);
    if (!inCheck) {
      const slack = tuning.lazyMarginPerPly * depth;
      const lead = tuning.lazyLead + (principal ? tuning.principalThreat : this.threats[ply]);
      rawEval = this.evaluation.raw(
        entry,
        alpha - correction - tuning.lazyMargin - slack,
        beta - correction + lead + slack,
      );
      if (entry < 0 && excluded === 0) recent.store(hashLow, hashHigh, 0, 0, rawEval, 0, 0, ply);
      staticEval =
        known !== NO_SCORE && Math.abs(known) < DECIDED ? known : this.evaluation.faded(rawEval + correction);
    }
    evals[ply + 2] = staticEval;
    const improving =
      !inCheck &&
      (evals[ply] === NO_SCORE || staticEval > evals[ply] || staticEval >= beta + tuning.improvingLead);
    history.killers[ply + 1] = 0;
    this.cutoffs[ply + 2] = 0;
    if (!inCheck && evals[ply + 1] !== NO_SCORE && excluded === 0)
      history.noteGain(board, 0 - staticEval - evals[ply + 1]);
    const doubt = Math.min(tuning.doubtLimit, Math.abs(correction));

    if (!principal && !inCheck && excluded === 0 && beta < DECIDED && beta > -CRUSHING) {
      const sharper = (hashBound & (hashScore > staticEval ? LOWER_BOUND : UPPER_BOUND)) !== 0;
      const estimate = sharper && Math.abs(hashScore) < DECIDED ? hashScore : staticEval;

      // 5. Reverse futility: far enough above beta, a shallow search will not bring the score down.
      // Not for a reply to the root, or a quiet move that mates in two would be missed until a great depth.
      const margin =
        tuning.reverseFutilityMargin * (improving ? depth - 1 : depth) -
        tuning.reverseFutilityRelief +
        ((doubt * tuning.doubtMargin) >> 4);
      if (ply > 1 && depth <= tuning.reverseFutilityDepth && estimate - Math.max(0, margin) >= beta)
        return (estimate + beta) >> 1;

      // 6. Null move: if passing keeps us above beta, so will a move. Thin endings are full of zugzwang.
      if (
        cutNode &&
        depth >= tuning.nullMoveDepth &&
        estimate >= beta &&
        board.moveAt(board.ply) !== 0 &&
        this.canAffordPass()
      ) {
        const lead = Math.min(3, ((estimate - beta) / tuning.nullMoveLead) | 0);
        const reduced =
          depth - ((tuning.nullMoveReduction + tuning.nullMoveReductionPerPly * depth) >> 10) - lead;
        history.notePass(ply);
        this.correction.noteMove(0, ply);
        this.threats[ply + 1] = tuning.earlyThreat;
        board.pass();
        const score = 0 - this.search(0 - beta, 1 - beta, reduced, ply + 1, !cutNode, 0);
        board.unpass();
        if (this.stopped) return 0;
        if (score >= beta) return score > DECIDED ? beta : score;
      }
    }

    // 7. With no hash move the ordering is poor, so search shallower and come back better informed.
    if (hashMove === 0 && excluded === 0 && depth >= tuning.blindDepth && (principal || cutNode)) depth--;

    const picker = this.pickers[(ply << 1) | (excluded === 0 ? 0 : 1)];
    picker.start(hashMove, true);
    const originalAlpha = alpha;
    let best = -INFINITE;
    // Futility for the whole node: this far below alpha, no quiet move but a check is worth ordering.
    const shortfall =
      principal || inCheck || alpha >= CRUSHING || known !== NO_SCORE ? -INFINITE : alpha - staticEval;
    const pressure = pressureOf(board);
    const hope =
      tuning.futilityBase + tuning.futilityMargin * (depth - 1) + tuning.futilityPerPressure * pressure;
    if (depth <= tuning.futilityDepth && hope <= shortfall) {
      picker.onlyChecks();
      best = staticEval + hope;
    }
    const hashTakes = hashMove !== 0 && board.squares[hashMove >> 8] !== 0;
    const extendsChecks =
      principal ||
      depth >= tuning.checkExtensionDepth ||
      (depth <= tuning.attackExtensionDepth && pressure >= tuning.attackExtensionPressure);
    let nodeReduction = cutNode ? tuning.cutNodeReduction : principal ? 0 : 0 - tuning.allNodeRelief;
    if (!improving) nodeReduction += tuning.notImprovingReduction;
    nodeReduction -= doubt * tuning.doubtRelief + (wasPrincipal ? tuning.principalRelief : 0);
    let bestMove = 0;
    let count = 0;
    let tried = 0;
    for (let move = picker.next(); move !== 0; move = picker.next()) {
      if (move === excluded || !board.isLegal(move)) continue;
      count++;
      if (best > -DECIDED && this.overlooks(move)) continue;
      const quiet = board.squares[move >> 8] === 0;
      const check = board.givesCheck(move);
      let reduction = lateReduction(tuning, depth, count);
      reduction -= quiet
        ? ((picker.merit << 10) / tuning.historyPerPly) | 0
        : tuning.captureRelief + ((history.captureScore(board, move) * tuning.captureHistoryRelief) >> 8);

      // 8. Once some move avoids mate, skip moves that come late, have failed elsewhere, cannot reach alpha or
      // lose too much material. A check may be a sacrifice, so it stays, and so does any move that
      // might shorten a near mate.
      if (best > -DECIDED && known === NO_SCORE && alpha < NEAR_MATE) {
        if (count >= lateMoveCount(tuning, depth, improving)) picker.skipQuiets();
        if (!check && !quiet) {
          if (
            tuning.captureFutilityBase + tuning.captureFutilityMargin * depth + this.gainOf(move) <=
            shortfall
          )
            continue;
          if (!gainsAtLeast(board, move, 0 - tuning.captureExchangeMargin * depth)) continue;
        } else if (!check && shortfall > -INFINITE) {
          const left = Math.max(0, depth - 1 - (reduction >> 10));
          const futile = tuning.moveFutilityBase + tuning.moveFutilityMargin * left <= shortfall;
          if (futile || picker.merit < 0 - tuning.historyPruningMargin * depth) {
            // The quiet moves that follow have less merit still, but a check among them may mate.
            if (depth < tuning.lateCheckDepth) picker.skipQuiets();
            continue;
          }
          if (!picker.seemsSafe() && !gainsAtLeast(board, move, 0 - tuning.quietExchangeMargin * left * left))
            continue;
        }
      }

      // 9. Extend a hash move that is far better than all others, and a check that loses nothing.
      let extension = 0;
      if (ply < 2 * this.rootDepth) {
        const trusted =
          (hashBound & LOWER_BOUND) !== 0 && hashDepth >= depth - 3 && Math.abs(hashScore) < DECIDED;
        if (move === hashMove && depth >= tuning.singularDepth && trusted) {
          const bar = hashScore - tuning.singularMargin * depth;
          const others = this.search(bar - 1, bar, (depth - 1) >> 1, ply, cutNode, move);
          if (this.stopped) return 0;
          if (others < bar) extension = !principal && others < bar - tuning.doubleExtensionMargin ? 2 : 1;
          else if (bar >= beta) return bar;
          else if (hashScore >= beta || cutNode) extension = -2;
        } else if (check && extendsChecks && gainsAtLeast(board, move, 0)) extension = 1;
      }

      // 10. Late-move reductions: try later moves shallower and with a null window, and repeat on surprise.
      const threat = quiet && count > 1 ? (picker.merit * tuning.threatPerMerit) >> 12 : tuning.earlyThreat;
      this.threats[ply + 1] = inCheck ? tuning.evasionThreat : threat;
      this.play(move, check, ply);
      const next = depth - 1 + extension;
      let score = 0;
      if (depth >= 2 && count > 1) {
        reduction +=
          nodeReduction + (check ? (quiet ? tuning.quietCheckReduction : 0 - tuning.checkRelief) : 0);
        if (quiet && hashTakes) reduction += tuning.hashCaptureReduction;
        if (quiet && !inCheck) reduction += shortfallReduction(tuning, alpha - staticEval);
        if (this.cutoffs[ply + 1] > tuning.manyCutoffs) reduction += tuning.manyCutoffsReduction;
        if (check) reduction = Math.min(reduction, tuning.mostCheckReduction);
        const reduced = Math.min(next, Math.max(1, next - (reduction >> 10)));
        score = 0 - this.search(-1 - alpha, 0 - alpha, reduced, ply + 1, true, 0);
        if (score > alpha && reduced < next)
          score = 0 - this.search(-1 - alpha, 0 - alpha, next, ply + 1, !cutNode, 0);
      } else if (!principal || count > 1) {
        score = 0 - this.search(-1 - alpha, 0 - alpha, next, ply + 1, !cutNode, 0);
      }
      if (principal && (count === 1 || score > alpha)) {
        score = 0 - this.search(0 - beta, 0 - alpha, next, ply + 1, false, 0);
      }
      this.takeBack();
      if (this.stopped) return 0;

      if (score > best) best = score;
      if (score > alpha) {
        bestMove = move;
        alpha = score;
        if (principal) this.extendLine(move, ply);
        if (score >= beta) break;
        // Once a move has raised alpha, the rest are less likely to.
        if (depth > 2 && Math.abs(score) < DECIDED) depth--;
      }
      picker.tried[tried++] = move;
    }

    // A side with no legal move loses in Xiangqi, even when not in check.
    if (best === -INFINITE) return excluded === 0 ? ply - MATE : alpha;

    // 11. Learn from the result, and keep it.
    if (best >= beta) this.learn(bestMove, picker.tried, tried, staticEval < beta ? depth + 1 : depth, ply);
    else if (bestMove === 0 && excluded === 0) {
      const share = tuning.previousShare + (cutNode ? tuning.surpriseShare : 0);
      history.rewardPrevious(board, ply, (historyBonus(tuning, depth) * share) >> 4);
    }
    // The shallower a search that failed high, the more its score overstates.
    if (best > beta && best < DECIDED && beta > -DECIDED) best -= ((best - beta) / (depth + 1)) | 0;
    if (excluded !== 0) return best;
    const bound = best >= beta ? LOWER_BOUND : alpha > originalAlpha ? EXACT : UPPER_BOUND;
    const flags = bound | (wasPrincipal ? 4 : 0);
    recent.store(hashLow, hashHigh, bestMove, best, rawEval, depth, flags, ply);
    if (depth >= tuning.farDepth)
      this.table.store(hashLow, hashHigh, bestMove, best, rawEval, depth, flags, ply);
    const informative =
      (bound & (best > staticEval ? LOWER_BOUND : UPPER_BOUND)) !== 0 && Math.abs(best) < DECIDED;
    if (!inCheck && informative && (bestMove === 0 || board.squares[bestMove >> 8] === 0)) {
      this.correction.observe(ply, best - staticEval, depth);
    }
    return best;
  }

  /** The position's entry in the small table, or -1. For a deep search it is first renewed from the large one. */
  private recall(hashLow: number, hashHigh: number, depth: number, ply: number): number {
    const { recent, table } = this;
    const near = recent.find(hashLow, hashHigh);
    if (depth < this.tuning.farDepth || (near >= 0 && recent.depth(near) >= depth)) return near;
    const far = table.find(hashLow, hashHigh);
    if (far < 0 || (near >= 0 && recent.depth(near) >= table.depth(far))) return near;
    const flags = table.bound(far) | (table.wasPrincipal(far) ? 4 : 0);
    recent.store(
      hashLow,
      hashHigh,
      table.move(far),
      table.score(far, ply),
      table.staticEval(far),
      table.depth(far),
      flags,
      ply,
    );
    return recent.find(hashLow, hashHigh);
  }

  /**
   * Follows captures, and ways out of check, until the position is quiet enough to evaluate. Its `first` node
   * also looks for a mate in one.
   */
  private quiesce(alpha: number, beta: number, ply: number, first: boolean): number {
    const { board, recent, tuning } = this;
    this.lineLengths[ply] = 0;
    if (ply > this.selectiveDepth) this.selectiveDepth = ply;
    const ruled = this.rulings.score(alpha, beta, 0, ply);
    if (ruled !== NO_SCORE) return ruled;
    if (ply >= MAX_PLY - 2) return this.evaluation.raw(-1, alpha, beta);
    const known = this.hasTables ? this.tableScore(ply) : NO_SCORE;
    if (known !== NO_SCORE) return known;

    const hashLow = board.hashLow() ^ this.rulings.salts[ply];
    const entry = recent.find(hashLow, board.hashHigh());
    if (entry >= 0 && beta - alpha === 1) {
      const score = recent.score(entry, ply);
      const settled = (recent.bound(entry) & (score >= beta ? LOWER_BOUND : UPPER_BOUND)) !== 0;
      if (settled && this.outlastsLimit(score, ply)) return score;
    }
    const inCheck = board.inCheck();
    let rawEval = NO_SCORE;
    let standPat = ply - MATE;
    if (!inCheck) {
      const correction = this.correction.expected(ply);
      const high = beta - correction + tuning.lazyLead + this.threats[ply];
      rawEval = this.evaluation.raw(entry, alpha - correction - tuning.lazyMargin, high);
      standPat = this.evaluation.faded(rawEval + correction);
    }
    if (!inCheck && entry >= 0) {
      const score = recent.score(entry, ply);
      if (
        Math.abs(score) < DECIDED &&
        (recent.bound(entry) & (score > standPat ? LOWER_BOUND : UPPER_BOUND)) !== 0
      )
        standPat = score;
    }
    const originalAlpha = alpha;
    if (standPat > alpha) alpha = standPat;

    const picker = this.pickers[ply << 1];
    picker.start(entry >= 0 ? recent.move(entry) : 0, inCheck);
    let bestMove = 0;
    let best = standPat;
    let count = 0;
    while (best < beta) {
      const move = picker.next();
      if (move === 0) break;
      if (!board.isLegal(move) || (best > -DECIDED && this.overlooks(move))) continue;
      const check = board.givesCheck(move);
      if (!inCheck && !check) {
        const hope = standPat + tuning.deltaMargin + this.gainOf(move);
        if (hope <= alpha && hope > best) best = hope;
        const retakes = move >> 8 === board.moveAt(board.ply) >> 8;
        if (hope <= alpha || (count >= tuning.quiescenceMoves && !retakes)) continue;
      }
      count++;
      this.threats[ply + 1] = inCheck ? tuning.evasionThreat : tuning.earlyThreat;
      this.play(move, check, ply);
      const score = 0 - this.quiesce(0 - beta, 0 - alpha, ply + 1, false);
      this.takeBack();
      if (this.stopped) return 0;
      if (score > best) best = score;
      if (score > alpha) {
        alpha = score;
        bestMove = move;
      }
      if (best > -DECIDED && count >= tuning.quiescenceEvasions) picker.skipQuiets();
    }
    const mate = first && best < beta && !inCheck ? findQuietMate(board, this.mateList) : 0;
    if (mate !== 0 && !this.overlooks(mate)) {
      best = MATE - ply - 1;
      bestMove = mate;
      this.lineLengths[ply + 1] = 0;
      this.extendLine(mate, ply);
    }
    if (best > beta && best < DECIDED && beta > -DECIDED) best -= ((best - beta) * tuning.standPatBlend) >> 4;
    const bound = best >= beta ? LOWER_BOUND : best > originalAlpha ? EXACT : UPPER_BOUND;
    recent.store(hashLow, board.hashHigh(), bestMove, best, rawEval, 0, bound, ply);
    return best;
  }

  private overlooks(move: number): boolean {
    return this.oversight !== 0 && overlooks(this.board, move, this.oversight, this.oversightSeed);
  }

  /** The most that a capture's victim may be worth to the network. */
  private gainOf(move: number): number {
    return (valueAt(this.board, move >> 8) * this.tuning.victimShare) >> 4;
  }

  private tableScore(ply: number): number {
    const red = this.board.attackerCount(0);
    const black = this.board.attackerCount(1);
    return red * black === 0 && red + black <= 2 ? this.probe(ply) : NO_SCORE;
  }

  /** @host */
  private probe(ply: number): number {
    const board = this.board;
    const value = this.tables?.probe(board);
    if (value === undefined) return NO_SCORE;
    if (value === 0) return 0;
    const plies = Math.abs(value) - 1;
    // Tables know nothing of the no-capture limit. A longer win needs a capture on the way to stand.
    const fits = board.quietPlies() + plies <= this.rulings.noCapturePlies;
    const score = fits ? MATE - ply - plies : UNPROVED_TABLE_WIN - plies;
    return value > 0 ? score : 0 - score;
  }

  /** Whether a stored score can hold here, given how soon the no-capture limit will draw the game. */
  private outlastsLimit(score: number, ply: number): boolean {
    const pliesLeft = this.rulings.noCapturePlies - this.board.quietPlies();
    const size = Math.abs(score);
    return size > PERPETUAL ? MATE - size - ply <= pliesLeft : pliesLeft > 12;
  }

  private canAffordPass(): boolean {
    const counts = this.board.counts;
    const own = 8 << this.board.side;
    return counts[own | CHARIOT] + counts[own | CANNON] + counts[own | HORSE] > 0;
  }

  private learn(best: number, tried: Int32Array, count: number, depth: number, ply: number): void {
    const { board, history } = this;
    const quiet = board.squares[best >> 8] === 0;
    const bonus = historyBonus(this.tuning, depth);
    const malus = 0 - ((bonus * this.tuning.historyMalusShare) >> 4);
    this.cutoffs[ply]++;
    if (quiet) history.killers[ply] = best;
    history.reward(board, best, ply, bonus);
    for (let i = 0; i < count; i++) {
      if (quiet || board.squares[tried[i] >> 8] !== 0) history.reward(board, tried[i], ply, malus);
    }
  }

  private extendLine(move: number, ply: number): void {
    const { lines, lineLengths } = this;
    const row = ply * MAX_PLY;
    lines[row] = move;
    for (let i = 0; i < lineLengths[ply + 1]; i++) lines[row + 1 + i] = lines[row + MAX_PLY + i];
    lineLengths[ply] = lineLengths[ply + 1] + 1;
  }

  /** @host */
  private poll(): void {
    const nodes = this.nodes;
    this.untilPoll = Math.max(1, Math.min(POLL_NODES, this.nodeLimit - nodes)) | 0;
    this.nodesAtPoll = nodes + this.untilPoll;
    this.stopped ||= this.shouldStop();
  }
}
