import { assembleReview, checkReviewable, judgeMoves, PLIES_A_JOB } from "../../review/review.ts";
import type { Judgement, PlayedLine, Review } from "../../review/types.ts";
import type { RuleSettings } from "../../rules/rule-set.ts";
import { RemoteEngine } from "./outside.ts";

const MOST_THREADS = 4;

interface Options {
  rules: RuleSettings;
  /** The name of an outside engine to ask in place of ours. */
  outside?: string;
  signal: AbortSignal;
  onProgress(share: number): void;
}

/**
 * Reviews the parts of a game side by side, each on a fresh engine of one thread. Threads that share a search
 * gain little on searches this short; these also need no shared memory, and give the same result on any device.
 */
export async function reviewOnThreads(
  game: PlayedLine,
  { rules, outside, signal, onProgress }: Options,
): Promise<Review> {
  checkReviewable(game);
  const { createEngine } = await import("./loader.ts");
  const plies = game.moves.length;
  const count = Math.ceil(plies / PLIES_A_JOB);
  const parts: Judgement[][] = [];
  const judgedPlies = new Array<number>(count).fill(0);
  let taken = 0;

  async function work(): Promise<void> {
    const engine = outside ? new RemoteEngine(outside) : await createEngine({ threads: 1, tables: "" });
    try {
      while (taken < count) {
        const part = taken++;
        const first = part * PLIES_A_JOB;
        const end = Math.min(first + PLIES_A_JOB, plies);
        const report = (share: number): void => {
          judgedPlies[part] = share * (end - first);
          onProgress(judgedPlies.reduce((sum, each) => sum + each) / plies);
        };
        engine.newGame();
        const options = { rules, signal, onProgress: report };
        parts[part] = await judgeMoves(game, [first, end], engine, options);
      }
    } finally {
      engine.close();
    }
  }

  await Promise.all(
    Array.from({ length: Math.min(count, MOST_THREADS, navigator.hardwareConcurrency || 1) }, work),
  );
  return { ...assembleReview(game.fen, parts.flat()), ...(outside && { engine: outside }) };
}
