// How hard the scout expects a position that it has not seen to be to prove, and to disprove. These guesses
// only set the order of its work, never what it concludes. The numbers were fitted, by random perturbation,
// to the effort spent on classical problems that need quiet moves.
import type { Board } from "../../rules/board.ts";
import { ADVISOR, HORSE, PAWN } from "../../rules/codes.ts";
import { MAX_PLIES } from "./search.ts";

export const WEIGHTS = {
  /** The attacker's moves: proof numbers for a check, a reply to a check and any other move. */
  PC: 30,
  PE: 30,
  PQ: 150,
  /** Their disproof numbers, for a check and for any other move. */
  DA: 20,
  DQ: 8,
  /** Divides the proof number by 1 + this for each unit of material taken. */
  PCAP: 0.6,
  /** A move that mated in a sibling position has its proof number multiplied by this. */
  PK: 0.2,
  /** A move with this rate of success, anywhere in the tree, has its proof number halved. */
  PH: 0.3,
  /** How fast that rate follows events. */
  MOB: 0.1,
  /** Each step away from the enemy general multiplies the proof number by e to this. */
  NEAR: 0.1,
  /** The defender's moves: proof numbers for a check, and for another move with and without a threat on. */
  RC: 40,
  RT: 8,
  RN: 30,
  /** Their disproof numbers, for a check and for any other move. */
  DC: 8,
  DN: 30,
  /** What each unit of material taken adds to the proof number, and divides the disproof number by. */
  RCAP: 0.3,
  DCAP: 0.5,
  /** A move that held out in a sibling position has its disproof number multiplied by this. */
  DK: 0.3,
  /** Each unit of material that the attacker is behind, and each ply, makes a proof harder by e to this. */
  MAT: 0.22,
  PLY: 0.01,
};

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
    this.hardness = Math.exp(WEIGHTS.MAT * deficit + WEIGHTS.PLY * ply);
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
      proof = check ? WEIGHTS.PC : board.inCheck() ? WEIGHTS.PE : WEIGHTS.PQ;
      proof /= (1 + WEIGHTS.PCAP * gain) * (1 + this.successes[(board.squares[from] << 8) | to] / WEIGHTS.PH);
      if (killer) proof *= WEIGHTS.PK;
      if (!check) proof *= Math.exp(WEIGHTS.NEAR * (distance(to, general) - distance(from, general)));
      disproof = check ? WEIGHTS.DA : WEIGHTS.DQ;
    } else {
      proof = (check ? WEIGHTS.RC : threatened ? WEIGHTS.RT : WEIGHTS.RN) * (1 + WEIGHTS.RCAP * gain);
      disproof = (check ? WEIGHTS.DC : WEIGHTS.DN) / (1 + WEIGHTS.DCAP * gain);
      if (killer) disproof *= WEIGHTS.DK;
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
      successes[key] += ((i === best ? 1 : 0) - successes[key]) * WEIGHTS.MOB;
    }
  }
}
