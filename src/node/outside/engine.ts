import { InputError } from "../../base/errors.ts";
import { type AskOptions, heedSignals, type Searcher } from "../../engine/ask.ts";
import { loadRequest } from "../../engine/request.ts";
import type { SearchRequest, SearchResult } from "../../engine/types.ts";
import { EngineClient, IllegalAnswer } from "../../protocol/client.ts";
import type { EngineFault } from "../../protocol/outside.ts";
import { Board } from "../../rules/board.ts";
import { DEFAULT_RULES, type RuleBookName } from "../../rules/rule-set.ts";
import { EngineProcess, resolveEngine } from "../engine-process.ts";

/** An engine that says nothing for this long is asked if it is there, and after as long again told to stop. */
const SILENCE_MS = 3000;
/** A search by nodes is stopped as if the engine managed only this many, after `NODES_GRACE_MS`. */
const SLOWEST_NODES_PER_MS = 5;
const NODES_GRACE_MS = 30_000;
/** Some UCCI engines count in whole seconds, so they are told at least one, and stopped sooner. */
const LEAST_TOLD_MS = 1000;

export class EngineFailure extends InputError {
  readonly fault: EngineFault;

  constructor(command: string, fault: EngineFault, cause: string) {
    super(`engine.${fault}`, `${command} ${fault === "start" ? "cannot start" : "failed"}: ${cause}`);
    this.fault = fault;
  }
}

export interface OutsideOptions extends AskOptions {
  /** The engine has failed, and is started again for this search. */
  onRestart?: (failure: EngineFailure) => void;
}

interface Instance {
  process: EngineProcess;
  client: EngineClient;
  ruleBook: RuleBookName;
  heardMs: number;
}

/** The limits as the engine is told them. Given both a clock and a time, most would spend all of the time. */
function limitsTold({ clock, moveTimeMs }: SearchRequest): SearchRequest {
  if (!clock) return moveTimeMs === undefined ? {} : { moveTimeMs: Math.max(LEAST_TOLD_MS, moveTimeMs) };
  const remainingMs = clock.remainingMs - (clock.overheadMs ?? 0);
  return { moveTimeMs: undefined, clock: { ...clock, remainingMs } };
}

/** Another program, started when it is needed, watched while it searches, and replaced when it fails. */
export class OutsideEngine implements Searcher {
  private readonly command: string;
  private readonly board = new Board();
  private instance?: Instance;
  private latest?: { stop(): void; ended: Promise<unknown> };
  private fresh = true;
  private closed = false;

  /** `command` must come from this machine's user. */
  constructor(command: string) {
    this.command = command;
  }

  /** Starts the program, and resolves to what it calls itself. Rejects with an `InputError`. */
  async identify(): Promise<string> {
    return (await this.running(DEFAULT_RULES.ruleBook)).client.name;
  }

  /** The next search will owe nothing to earlier ones. */
  newGame(): void {
    this.fresh = true;
  }

  /**
   * Rejects with an `EngineFailure` if the engine fails twice; under a clock, once, so that the caller can stop
   * the clock. It does not ponder.
   */
  async ask(request: SearchRequest, options: OutsideOptions = {}): Promise<SearchResult> {
    loadRequest(this.board, request);
    const stopping = new AbortController();
    const stop = (): void => stopping.abort();
    const attempt = (): Promise<SearchResult> => this.attempt(request, stopping.signal, options);
    this.latest?.stop();
    const result = Promise.resolve(this.latest?.ended)
      .then(attempt)
      .catch((error: unknown) => {
        const unwanted = this.closed || options.signal?.aborted;
        if (!(error instanceof EngineFailure) || unwanted || request.clock) throw error;
        options.onRestart?.(error);
        return attempt();
      });
    this.latest = { stop, ended: result.catch(() => undefined) };
    return heedSignals(options, result, { stop, ponderHit() {} });
  }

  close(): void {
    this.closed = true;
    this.discard();
  }

  private discard(): void {
    this.instance?.process.kill();
    this.instance = undefined;
  }

  private async running(ruleBook: RuleBookName): Promise<Instance> {
    if (this.closed) throw new EngineFailure(this.command, "start", "it was stopped");
    if (this.instance?.process.alive && this.instance.ruleBook === ruleBook) return this.instance;
    this.discard();
    try {
      const process = new EngineProcess(resolveEngine(this.command));
      const client = new EngineClient({
        send: (line) => process.send(line),
        async read(timeoutMs) {
          const line = await process.read(timeoutMs);
          if (line !== undefined) instance.heardMs = performance.now();
          return line;
        },
      });
      const instance: Instance = { process, client, ruleBook, heardMs: 0 };
      this.instance = instance;
      this.fresh = true;
      await client.start({ options: {}, ruleBook });
      return instance;
    } catch (error) {
      this.discard();
      throw new EngineFailure(this.command, "start", (error as Error).message);
    }
  }

  private async attempt(
    request: SearchRequest,
    hurry: AbortSignal,
    { signal, onInfo, onRestart }: OutsideOptions,
  ): Promise<SearchResult> {
    signal?.throwIfAborted();
    if (this.instance?.process.alive === false)
      onRestart?.(new EngineFailure(this.command, "crash", "it ended between searches"));
    const instance = await this.running(request.rules?.ruleBook ?? DEFAULT_RULES.ruleBook);
    signal?.throwIfAborted();
    const { process, client } = instance;
    const watch = new AbortController();
    let result: SearchResult;
    try {
      await (this.fresh ? client.newGame() : client.settle());
      this.fresh = false;
      // The client hears of no abandoning, so that it waits for the engine's answer, and finds a hang.
      result = await client.ask(
        { ...request, ...limitsTold(request), ponder: false },
        {
          hurry: supervise(instance, request, hurry, watch.signal),
          onInfo: (info) => signal?.aborted || onInfo?.(info),
        },
      );
    } catch (error) {
      const fault = error instanceof IllegalAnswer ? "move" : process.alive ? "hang" : "crash";
      this.discard();
      throw new EngineFailure(this.command, fault, (error as Error).message);
    } finally {
      watch.abort();
    }
    // Searches by nodes are a review's, which would take a missing score for a level game.
    if (request.nodes && result.move && result.lines.length === 0)
      throw new EngineFailure(this.command, "score", "it gave a move but no score");
    return result;
  }
}

/** A signal that ends a search when its caller hurries it, its time is up or the engine seems to be gone. */
function supervise(
  instance: Instance,
  { moveTimeMs, nodes }: SearchRequest,
  hurry: AbortSignal,
  ended: AbortSignal,
): AbortSignal {
  const stopping = new AbortController();
  const stop = (): void => stopping.abort();
  if (hurry.aborted) stop();
  hurry.addEventListener("abort", stop, { signal: ended });
  const mostMs = moveTimeMs ?? (nodes && NODES_GRACE_MS + nodes / SLOWEST_NODES_PER_MS);
  const limit = mostMs === undefined ? undefined : setTimeout(stop, mostMs);
  let askedMs = 0;
  const pulse = setInterval(() => {
    if (instance.heardMs < askedMs) stop();
    else if (performance.now() - instance.heardMs >= SILENCE_MS) {
      askedMs = performance.now();
      instance.process.send("isready");
    }
  }, SILENCE_MS);
  ended.addEventListener("abort", () => {
    clearTimeout(limit);
    clearInterval(pulse);
  });
  return stopping.signal;
}
