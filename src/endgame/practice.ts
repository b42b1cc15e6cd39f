// An exercise against perfect play: to win a won ending, or to hold a drawn one.
import type { Position } from "../rules/position.ts";
import { Referee } from "../rules/referee.ts";
import { type Color, type Move, opposite, winFor } from "../rules/types.ts";
import type { Verdict } from "../rules/verdict.ts";
import type { MoveOutcome, Outcome, Tablebase } from "./tablebase.ts";

/** A draw counts as held after this many of the student's moves. */
export const MOVES_TO_HOLD = 20;

export type Standing =
  /** `outcome` is the student's, and `slower` what its last move added to the shortest win. */
  | { state: "playing"; outcome: Outcome; slower: number }
  /** The student's last move threw the result away, and any of `better` would have kept it. */
  | { state: "spoiled"; outcome: Outcome; better: Move[] }
  | { state: "passed" | "failed"; verdict?: Verdict };

const alike = (a: Outcome, b: Outcome): boolean => a.result === b.result && a.mateIn === b.mateIn;

/** The student has the move at the start. */
export class Exercise {
  readonly start: Position;
  readonly student: Color;
  /** The true result at the start, which the student must keep. */
  readonly target: Outcome;
  private readonly tables: Tablebase;

  constructor(start: Position, tables: Tablebase) {
    this.start = start;
    this.student = start.turn;
    this.tables = tables;
    this.target = tables.outcome(start);
  }

  /** How things stand after these moves by both sides. */
  standing(moves: readonly Move[]): Standing {
    const verdict = new Referee(this.start, moves).verdict();
    const own = (moves.length + 1) >> 1;
    let outcome = this.target;
    let slower = 0;
    if (own > 0) {
      const options = this.tables.moves(new Referee(this.start, moves.slice(0, 2 * own - 2)).position);
      const [best] = options;
      const { result, mateIn } = options.find(({ move }) => move === moves[2 * own - 2]) ?? best;
      if (result !== this.target.result) {
        const better = options.filter((option) => alike(option, best)).map(({ move }) => move);
        return { state: "spoiled", outcome: { result, mateIn }, better };
      }
      outcome = { result, mateIn: mateIn === null ? null : mateIn - 1 };
      slower = (mateIn ?? 0) - (best.mateIn ?? 0);
    }
    if (verdict) {
      const won = verdict.result === winFor(this.student);
      const held = this.target.result === "draw" && verdict.result === "1/2-1/2";
      return { state: won || held ? "passed" : "failed", verdict };
    }
    if (this.target.result === "draw" && own >= MOVES_TO_HOLD) return { state: "passed" };
    return { state: "playing", outcome, slower };
  }

  /** The student's best move: the fastest win, or a draw that breaks no rule of repetition. */
  hint(moves: readonly Move[]): Move {
    return this.bestMoves(new Referee(this.start, moves))[0].move;
  }

  /**
   * The opponent's move. Lost, it holds out longest. In a drawn ending every sound move is equal to the
   * tables, so it plays the one that leaves the student the most ways to go wrong.
   */
  reply(moves: readonly Move[]): Move {
    const referee = new Referee(this.start, moves);
    const candidates = this.bestMoves(referee);
    if (candidates[0].result !== "draw") return candidates[0].move;
    const { position } = referee;
    const seen = moves.map((_, ply) => new Referee(this.start, moves.slice(0, ply + 1)).position);
    const bite = ({ move }: MoveOutcome): number => {
      const next = position.play(move);
      const answers = this.tables.moves(next);
      const safe = answers.filter(({ result }) => result !== "loss");
      const givesUpPiece = safe.some((answer) => next.pieceAt(answer.move.slice(2)));
      const repeats = seen.some((earlier) => earlier.equals(next));
      return 1 - safe.length / answers.length - (givesUpPiece ? 4 : 0) - (repeats ? 2 : 0);
    };
    const bites = candidates.map(bite);
    return candidates[bites.indexOf(Math.max(...bites))].move;
  }

  /** The tables know nothing of history, so moves that would lose by a ruling are left out here. */
  private bestMoves(referee: Referee): MoveOutcome[] {
    const loss = winFor(opposite(referee.position.turn));
    const all = this.tables.moves(referee.position);
    const lawful = all.filter(({ move }) => referee.verdictAfter(move)?.result !== loss);
    const options = lawful.length > 0 ? lawful : all;
    return options.filter((option) => alike(option, options[0]));
  }
}
