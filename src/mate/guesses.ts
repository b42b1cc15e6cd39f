// How hard the scout expects a position that it has not seen to be to prove, and to disprove. These guesses
// only set the order of its work, never what it concludes. The numbers were fitted, by random perturbation,
// to the effort spent on classical problems that need quiet moves.
import type { Board } from "../rules/board.ts";
import { ADVISOR, HORSE, PAWN } from "../rules/codes.ts";
import { MAX_PLIES } from "./search.ts";

// After a move of the attacker: the proof number for a check, a reply to a check and any other move.
const CHECK_PROOF = 63;
const EVASION_PROOF = 46;
const QUIET_PROOF = 340;
const CHECK_DISPROOF = 15;
const QUIET_DISPROOF = 4.3;
/** The proof number is divided by 1 + this for each unit of material taken. */
const CAPTURE_EASE = 1.2;
/** A move that mated in a sibling position has its proof number multiplied by this. */
const KILLER_PROOF = 0.35;
/** A move with this rate of success, anywhere in the tree, has its proof number halved. */
const GOOD_SUCCESS_RATE = 0.34;
const SUCCESS_LEARNING_RATE = 0.13;
/** Each step away from the enemy general multiplies the proof number by e to this. */
const RETREAT_COST = 0.086;

// After a move of the defender: for a check, and for any other move with and without a threat of mate on.
const COUNTER_CHECK_PROOF = 36;
const THREATENED_PROOF = 1.7;
const FREE_PROOF = 66;
const COUNTER_CHECK_DISPROOF = 4;
const DEFENCE_DISPROOF = 52;
/** For each unit of material taken, the proof number grows by this share and the disproof number shrinks. */
const LOSS_COST = 0.47;
/** A move that held out in a sibling position has its disproof number multiplied by this. */
const KILLER_DISPROOF = 0.83;

/** Each unit of material that the attacker is behind, and each ply, makes a proof harder by e to this. */
const DEFICIT_COST = 0.2;
const PLY_COST = 0.008;

/** Units of material, by kind. */
const VALUES = new Float32Array([0, 1, 1, 3, 6, 3, 1.5, 0]);
/** Proof numbers are whole, so guesses are scaled up to keep their fractions. */
const PRECISION = 4;
/** Two killers for each ply, with a margin of two plies at either end. */
const KILLERS_AT = 4;

const distance = (a: number, b: number): number =>
  Math.abs((a & 15) - (b & 15)) + Math.abs((a >> 4) - (b >> 4));

/** The attacker moves at even plies. */
export class Guesses {
  /** What `guess` found. */
  proof = 0;
  disproof = 0;
  private readonly board: Board;
  private readonly killers = new Int32Array(2 * MAX_PLIES + 2 * KILLERS_AT);
  /** How often each of the attacker's moves, by piece and target, has been the one that mated. */
  private readonly successes = new Float32Array(24 << 8);
  private hardness = 1;

  constructor(board: Board) {
    this.board = board;
  }

  /** Weighs the position on the board, before its moves are guessed at. */
  survey(): void {
    const { counts, ply, side } = this.board;
    const attacker = side ^ (ply & 1);
    let deficit = 0;
    for (let kind = ADVISOR; kind <= PAWN; kind++) {
      deficit +=
        VALUES[kind] *
        (counts[(16 >> attacker) | kind] - (kind >= HORSE ? counts[(8 << attacker) | kind] : 0));
    }
    this.hardness = Math.exp(DEFICIT_COST * deficit + PLY_COST * ply);
  }

  /** Sets `proof` and `disproof` for the position after a legal move. */
  guess(move: number, threatened: boolean): void {
    const { board, killers } = this;
    const from = move & 255;
    const to = move >> 8;
    const check = board.givesCheck(move);
    const gain = VALUES[board.squares[to] & 7];
    const at = KILLERS_AT + 2 * board.ply;
    const killer =
      move === killers[at] ||
      move === killers[at + 1] ||
      move === killers[at + 4] ||
      move === killers[at - 4];
    let proof: number;
    let disproof: number;
    if ((board.ply & 1) === 0) {
      const general = board.points[(board.side ^ 1) << 4];
      proof = check ? CHECK_PROOF : board.inCheck() ? EVASION_PROOF : QUIET_PROOF;
      proof /=
        (1 + CAPTURE_EASE * gain) * (1 + this.successes[(board.squares[from] << 8) | to] / GOOD_SUCCESS_RATE);
      if (killer) proof *= KILLER_PROOF;
      if (!check) proof *= Math.exp(RETREAT_COST * (distance(to, general) - distance(from, general)));
      disproof = check ? CHECK_DISPROOF : QUIET_DISPROOF;
    } else {
      proof =
        (check ? COUNTER_CHECK_PROOF : threatened ? THREATENED_PROOF : FREE_PROOF) * (1 + LOSS_COST * gain);
      disproof = (check ? COUNTER_CHECK_DISPROOF : DEFENCE_DISPROOF) / (1 + LOSS_COST * gain);
      if (killer) disproof *= KILLER_DISPROOF;
    }
    this.proof = (1 + Math.min(1e8, PRECISION * proof * this.hardness)) | 0;
    this.disproof = (1 + Math.min(1e8, (PRECISION * disproof) / this.hardness)) | 0;
  }

  /** `moves[best]`, of those from `start` to `end`, mated if it is the attacker's, or else held out. */
  learn(moves: Int32Array, start: number, end: number, best: number): void {
    const { board, killers, successes } = this;
    const at = KILLERS_AT + 2 * board.ply;
    if (killers[at] !== moves[best]) {
      killers[at + 1] = killers[at];
      killers[at] = moves[best];
    }
    if ((board.ply & 1) !== 0) return;
    for (let i = start; i < end; i++) {
      const key = (board.squares[moves[i] & 255] << 8) | (moves[i] >> 8);
      successes[key] += ((i === best ? 1 : 0) - successes[key]) * SUCCESS_LEARNING_RATE;
    }
  }
}
