// Fits the weights of `MoveGuess` so that a softmax over a node's quiet moves picks one that cuts off.
import { EFFECTS, MoveGuess, PERILS, WEIGHT_COUNT } from "../../src/engine/move-guess.ts";
import { Board } from "../../src/rules/board.ts";
import { mirrorMove } from "../../src/rules/codes.ts";
import type { Trial } from "./trials.ts";

/** A quiet move of a trial, and the weights that it uses. */
export interface Choice {
  readonly cuts: boolean;
  readonly history: number;
  readonly weights: Uint16Array;
}

/** The history score that is worth one logit. It stays fixed, and the weights learn what it misses. */
const HISTORY_PER_LOGIT = 7000;
const EPOCHS = 3;
const RATE = 0.08;

/** The seven kinds' rows of a table also share one row, from which a rare case learns. */
function sharedOf(index: number): number[] {
  const at = index - PERILS;
  return at < 0 || index >= EFFECTS ? [] : [WEIGHT_COUNT + 16 * Math.floor(at / (7 * 16)) + (at % 16)];
}

class Recorder extends MoveGuess {
  private used: number[] = [];
  private credits: number[][] = [];

  override survey(): void {
    this.credits = [];
    super.survey();
  }

  weightsOf(move: number): Uint16Array {
    this.used = [move & 255, move >> 8].flatMap((point) => this.credits[point] ?? []);
    this.score(move);
    return Uint16Array.from(this.used);
  }

  protected override weight(index: number): number {
    this.used.push(index, ...sharedOf(index));
    return 0;
  }

  protected override credit(point: number, index: number): void {
    this.credits[point] = [...(this.credits[point] ?? []), index];
  }
}

const board = new Board();
const recorder = new Recorder(board);

/** The choices of a trial, and of its mirror image. */
export function choicesOf({ position, moves }: Trial): Choice[][] {
  return [false, true].map((mirrored) => {
    (mirrored ? position.mirrored() : position).toBoard(board);
    recorder.survey();
    return moves.map(({ move, cuts, history }) => ({
      cuts,
      history,
      weights: recorder.weightsOf(mirrored ? mirrorMove(move) : move),
    }));
  });
}

export class Fit {
  private readonly weights = new Float64Array(WEIGHT_COUNT + 32);

  logitOf({ history, weights }: Choice): number {
    return weights.reduce((sum, index) => sum + this.weights[index], history / HISTORY_PER_LOGIT);
  }

  /** By AdaGrad, on the logarithm of the chance that the pick cuts off. */
  learn(nodes: readonly Choice[][]): void {
    const squares = new Float64Array(this.weights.length).fill(1);
    for (let step = 0; step < EPOCHS * nodes.length; step++) {
      // A large prime stride keeps the nodes of one search apart.
      const node = nodes[(step * 104_729) % nodes.length];
      const odds = node.map((choice) => Math.exp(this.logitOf(choice)));
      const all = odds.reduce((sum, each) => sum + each);
      const cutting = odds.reduce((sum, each, i) => (node[i].cuts ? sum + each : sum), 0);
      for (const [i, { cuts, weights }] of node.entries()) {
        const slope = (cuts ? odds[i] / cutting : 0) - odds[i] / all;
        for (const index of weights) {
          squares[index] += slope * slope;
          this.weights[index] += (RATE * slope) / Math.sqrt(squares[index]);
        }
      }
    }
  }

  /** In 256ths of a logit. */
  table(): number[] {
    return Array.from({ length: WEIGHT_COUNT }, (_, index) =>
      Math.round(
        256 * sharedOf(index).reduce((sum, shared) => sum + this.weights[shared], this.weights[index]),
      ),
    );
  }
}
