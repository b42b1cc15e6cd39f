import { type Signal, signal } from "@preact/signals";
import { MAX_LEVEL, type SearchInfo, type SearchRequest, type SearchResult } from "../../../engine/types.ts";
import { remainingMs } from "../../../game/clock.ts";
import { formatFen } from "../../../notation/fen.ts";
import type { Position } from "../../../rules/position.ts";
import { appEngine } from "../../engine/client.ts";
import { settings } from "../../settings/settings.ts";
import type { Match } from "./match.ts";

/** An instant reply would start before the last move has finished sliding, and be missed. */
const LEAST_REPLY_MS = 450;
const ADVICE_MS = 700;
/** Kept back from the clock for messages between threads and for drawing. */
const OVERHEAD_MS = 80;

export type Task = "move" | "hint" | "draw";

export interface Thought {
  task: Task;
  position: Position;
  info?: SearchInfo;
}

function requestFor(match: Match, task: Task): SearchRequest {
  const { game, rules, clock, turn, players } = match;
  const common = { fen: formatFen(game.start), moves: game.movesTo(), rules };
  const level = players[turn];
  if (task !== "move" || level === "human") return { ...common, level: MAX_LEVEL, moveTimeMs: ADVICE_MS };
  if (!clock) return { ...common, level, useBook: true, moveTimeMs: settings.thinkingMs.peek() };
  const left = remainingMs(clock, turn, Date.now());
  return {
    ...common,
    level,
    useBook: true,
    clock: { remainingMs: left, incrementMs: clock.incrementMs, overheadMs: OVERHEAD_MS },
  };
}

/** The engine's work for one game: a task at a time, and no answer to one that was cancelled. */
export class Computer {
  readonly thought: Signal<Thought | undefined> = signal();
  /** Why the last task failed. */
  readonly failure: Signal<string | undefined> = signal();
  private abandoning = new AbortController();
  private hurrying = new AbortController();

  think(match: Match, task: Task, onResult: (result: SearchResult) => void): void {
    this.cancel();
    const { position } = match.game;
    const request = requestFor(match, task);
    const paced = task === "move" && settings.animation.peek();
    const waitMs = paced ? Math.min(LEAST_REPLY_MS, (request.clock?.remainingMs ?? Infinity) / 100) : 0;
    const { signal } = this.abandoning;
    const hurry = this.hurrying.signal;
    const wait = new Promise((resolve) => {
      setTimeout(resolve, waitMs);
      hurry.onabort = resolve;
    });
    const onInfo = (info?: SearchInfo): void => {
      this.thought.value = { task, position, info };
    };
    onInfo();
    Promise.all([appEngine.ask(request, { signal, hurry, onInfo }), wait]).then(
      ([result]) => {
        if (signal.aborted) return;
        this.thought.value = undefined;
        onResult(result);
      },
      (error: unknown) => {
        if (signal.aborted) return;
        this.thought.value = undefined;
        this.failure.value = error instanceof Error ? error.message : String(error);
      },
    );
  }

  /** Ends the task now, with the best that has been found. */
  hurry(): void {
    this.hurrying.abort();
  }

  cancel(): void {
    this.abandoning.abort();
    this.abandoning = new AbortController();
    this.hurrying = new AbortController();
    this.thought.value = undefined;
    this.failure.value = undefined;
  }
}
