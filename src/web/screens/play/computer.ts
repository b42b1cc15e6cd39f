import { type Signal, signal } from "@preact/signals";
import { adviceRequest, moveRequest } from "../../../engine/game-requests.ts";
import type { SearchInfo, SearchResult } from "../../../engine/types.ts";
import type { LiveGame } from "../../../game/live.ts";
import type { Position } from "../../../rules/position.ts";
import { appEngine, sharedEngine } from "../../engine/client.ts";
import { outsideEngine } from "../../engine/outside.ts";
import { describeFailure } from "../../i18n/faults.ts";
import { settings } from "../../settings/settings.ts";

/** An instant reply would start before the last move has finished sliding, and be missed. */
const LEAST_REPLY_MS = 450;
const ADVICE_MS = 700;
const UNSEARCHED: SearchResult = {
  depth: 0,
  selectiveDepth: 0,
  nodes: 0,
  timeMs: 0,
  hashFull: 0,
  lines: [],
  fromBook: true,
};

export type Task = "move" | "hint" | "draw";

export interface Thought {
  task: Task;
  position: Position;
  info?: SearchInfo;
}

/** The engine's work for one game: a task at a time, and no answer to one that was cancelled. */
export class Computer {
  readonly thought: Signal<Thought | undefined> = signal();
  /** Why the last task failed. */
  readonly failure: Signal<string | undefined> = signal();
  /** False until the engine has loaded, and again after a failure. */
  ready = false;
  private abandoning = new AbortController();
  private hurrying = new AbortController();

  /** `onDone` gets no result when the engine has only become `ready`, or has failed. */
  think(live: LiveGame, task: Task, onDone: (result?: SearchResult) => void): void {
    this.cancel();
    const { signal } = this.abandoning;
    const { position } = live.game;
    const onInfo = (info?: SearchInfo): void => {
      this.thought.value = { task, position, info };
    };
    const finish = (result?: SearchResult, failure?: string): void => {
      if (signal.aborted) return;
      this.ready = failure === undefined;
      this.thought.value = undefined;
      this.failure.value = failure;
      onDone(result);
    };
    onInfo();
    (this.ready ? this.search(live, task, onInfo) : sharedEngine().then(() => undefined)).then(
      finish,
      (error: unknown) => finish(undefined, describeFailure(error)),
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
  }

  private async search(
    live: LiveGame,
    task: Task,
    onInfo: (info: SearchInfo) => void,
  ): Promise<SearchResult> {
    const { mover } = live;
    const { signal } = this.abandoning;
    const hurry = this.hurrying.signal;
    const player = task === "move" && mover?.kind === "computer" && mover.openingsOf;
    // Where the library cannot be read, the engine has a book of its own.
    const move =
      player &&
      (await import("./imitation.ts")
        .then(({ imitate }) => imitate(live.game, player))
        .catch(() => undefined));
    signal.throwIfAborted();
    const request =
      task === "move" && mover?.kind === "computer"
        ? moveRequest(live, mover.level, settings.thinkingMs.peek(), Date.now())
        : adviceRequest(live, ADVICE_MS, Date.now());
    const paced = task === "move" && settings.animation.peek();
    const spareMs = request.clock ? (request.moveTimeMs ?? 0) / 20 : Infinity;
    const wait = new Promise((resolve) => {
      setTimeout(resolve, paced ? Math.min(LEAST_REPLY_MS, spareMs) : 0);
      hurry.onabort = resolve;
    });
    const outside = task === "move" && mover?.kind === "computer" && mover.engine;
    const engine = outside ? outsideEngine(outside) : appEngine;
    const asked = move ? { ...UNSEARCHED, move } : engine.ask(request, { signal, hurry, onInfo });
    return (await Promise.all([asked, wait]))[0];
  }
}
