import { InputError } from "../base/errors.ts";
import { type Network, parseNetwork } from "../nnue/network.ts";
import { layOutWeights, type Weights } from "../nnue/weights.ts";
import { Board } from "../rules/board.ts";
import { type AskOptions, heedSignals, type Searcher } from "./ask.ts";
import { DEFAULT_HASH_MB, tableBytes } from "./hash-table.ts";
import { loadRequest } from "./request.ts";
import {
  type EnginePort,
  type FromThread,
  KILONODES,
  PONDER_HIT,
  STOPPED,
  type ToThread,
} from "./thread-messages.ts";
import {
  MAX_LEVEL,
  type RunningSearch,
  type SearchInfo,
  type SearchRequest,
  type SearchResult,
} from "./types.ts";

const MAX_THREADS = 64;
/** A copy of the weights has seats for at least this many threads. A phone may refuse memory for many more. */
const SEATS = 8;
const CLOSED = "the engine was closed";

export interface ThreadSettings {
  /** The size of the hash table, rounded down to a power of two; 16 if absent. */
  hashMb?: number;
  /** 1 if absent. More are used only where memory can be shared, and only at level 12. */
  threads?: number;
  /** Where the endgame tables are: in Node, a folder. Empty or absent for none. */
  tables?: string;
}

export interface ThreadedEngineOptions extends ThreadSettings {
  /** Starts a worker thread that calls `serveEngine`. */
  spawn: () => EnginePort;
  network: Uint8Array;
  book?: Uint8Array;
  /** Told of faults that belong to no search, such as tables that cannot be opened. */
  onProblem?: (error: Error) => void;
}

interface Thread {
  readonly port: EnginePort;
  /** Called in order, as the thread answers pings. */
  readonly pongs: (() => void)[];
  started: boolean;
}

interface Job {
  readonly message: Extract<ToThread, { type: "search" }>;
  readonly options: AskOptions;
  readonly resolve: (result: SearchResult) => void;
  readonly reject: (error: Error) => void;
  readonly waitingFor: Set<Thread>;
  /** The main thread's result first, then the helpers'. */
  readonly results: SearchResult[];
  latest?: SearchInfo;
  stopping?: boolean;
}

/**
 * The engine on worker threads, which share the network and one hash table (Lazy SMP). Where there is no
 * `SharedArrayBuffer` it uses one thread, and stops a search by replacing that thread.
 */
export class ThreadedEngine implements Searcher {
  private readonly options: ThreadedEngineOptions;
  private readonly control =
    typeof SharedArrayBuffer === "undefined"
      ? undefined
      : new Int32Array(new SharedArrayBuffer(4 * (KILONODES + MAX_THREADS)));
  private readonly network: Network;
  /** The one copy that threads use where memory can be shared, and how many of its seats have never been taken. */
  private weights: Weights | undefined;
  private freeSeats = 0;
  private readonly board = new Board();
  private readonly jobs = new Map<number, Job>();
  private threads: Thread[] = [];
  private threadCount = 1;
  private hash: SharedArrayBuffer | number = 0;
  private tables: string | undefined;
  private lastId = 0;
  private serial = 0;
  private closed = false;

  /** Throws an `InputError` if the network is damaged. */
  constructor(options: ThreadedEngineOptions) {
    this.network = parseNetwork(options.network);
    this.options = options;
    this.configure({ ...options, hashMb: options.hashMb ?? DEFAULT_HASH_MB });
  }

  /** Changes the settings that are given, and stops any search. */
  configure({ hashMb, threads, tables }: ThreadSettings): void {
    this.stopUpTo(this.lastId);
    const bytes = hashMb === undefined ? undefined : tableBytes(hashMb);
    if (bytes !== undefined && bytes !== (typeof this.hash === "number" ? this.hash : this.hash.byteLength)) {
      this.hash = this.control ? new SharedArrayBuffer(bytes) : bytes;
    }
    if (threads !== undefined && this.control)
      this.threadCount = Math.max(1, Math.min(MAX_THREADS, threads | 0));
    this.tables = tables ?? this.tables;
    for (const thread of this.threads.splice(this.threadCount)) this.retire(thread);
    this.broadcast({ type: "configure", hash: this.hash, tables: this.tables });
    this.spawnMissing();
  }

  /** Forgets all earlier searches, and stops any that runs. */
  newGame(): void {
    this.stopUpTo(this.lastId);
    this.serial = 0;
    this.broadcast({ type: "new-game" });
  }

  /** Settles when every thread has started and finished all that it was given. */
  async ready(): Promise<void> {
    await Promise.all(
      this.threads.map((thread) => new Promise<void>((resolve) => this.ping(thread, resolve))),
    );
  }

  async ask(request: SearchRequest, options: AskOptions = {}): Promise<SearchResult> {
    options.signal?.throwIfAborted();
    this.stopUpTo(this.lastId);
    this.spawnMissing();
    const id = ++this.lastId;
    const result = new Promise<SearchResult>((resolve, reject) => {
      if (this.closed) throw new Error(CLOSED);
      loadRequest(this.board, request);
      const message = { type: "search", id, serial: ++this.serial, request } as const;
      const job: Job = { message, options, resolve, reject, waitingFor: new Set(), results: [] };
      this.control?.fill(0, KILONODES);
      this.assign(job);
      this.jobs.set(id, job);
    });
    return heedSignals(options, result, {
      stop: () => this.stopUpTo(id),
      ponderHit: () => {
        if (id !== this.lastId) return;
        if (this.control) Atomics.store(this.control, PONDER_HIT, id);
        else this.stopUpTo(id);
      },
    });
  }

  /** `ask`, with a handle in place of the signals. */
  search(request: SearchRequest, onInfo?: (info: SearchInfo) => void): RunningSearch {
    const [hurry, hit] = [new AbortController(), new AbortController()];
    const result = this.ask(request, { hurry: hurry.signal, ponderHit: hit.signal, onInfo });
    return { result, stop: () => hurry.abort(), ponderHit: () => hit.abort() };
  }

  /** Ends the threads for good. A running search settles with what it had found. */
  close(): void {
    this.closed = true;
    this.dropThreads(new Error(CLOSED));
  }

  private assign(job: Job): void {
    const [main, ...helpers] = this.threads;
    const {
      fen,
      moves,
      multiPv,
      searchMoves,
      bannedMoves,
      rules,
      depth,
      level = MAX_LEVEL,
    } = job.message.request;
    main.port.post(job.message);
    job.waitingFor.add(main);
    if (level < MAX_LEVEL) return;
    const request: SearchRequest = { fen, moves, multiPv, searchMoves, bannedMoves, rules, depth };
    for (const helper of helpers) {
      helper.port.post({ ...job.message, request });
      // A helper that is still loading may join in, but the answer does not wait for it.
      if (helper.started) job.waitingFor.add(helper);
    }
  }

  private stopUpTo(id: number): void {
    if (this.control) {
      if (id > Atomics.load(this.control, STOPPED)) Atomics.store(this.control, STOPPED, id);
      return;
    }
    for (const job of this.jobs.values()) if (job.message.id <= id) job.stopping = true;
    this.interrupt();
  }

  /** With no shared memory: once the running search has some move, takes that and replaces the thread. */
  private interrupt(): void {
    const [job, ...queued] = this.jobs.values();
    if (!job?.stopping || !job.latest) return;
    this.jobs.clear();
    for (const thread of this.threads.splice(0)) this.retire(thread);
    this.spawnMissing();
    for (const next of queued) {
      next.waitingFor.clear();
      this.assign(next);
      this.jobs.set(next.message.id, next);
    }
    job.resolve(job.latest);
  }

  private spawnMissing(): void {
    const { spawn, book } = this.options;
    const { control } = this;
    while (!this.closed && this.threads.length < this.threadCount) {
      const shared = this.takeSeat();
      const network = shared ? new Uint8Array() : this.options.network;
      const thread: Thread = { port: spawn(), pongs: [], started: false };
      const index = this.threads.push(thread) - 1;
      thread.port.listen(
        (message) => this.threads.includes(thread) && this.receive(thread, message as FromThread),
        (error) => this.threads.includes(thread) && this.dropThreads(error),
      );
      thread.port.post({ type: "start", index, network, shared, book, control } satisfies ToThread);
      thread.port.post({ type: "configure", hash: this.hash, tables: this.tables } satisfies ToThread);
      this.ping(thread, () => {
        thread.started = true;
      });
    }
  }

  /** No seat is given twice, since a thread that was told to end may still be writing to its own. */
  private takeSeat(): { weights: Weights; seat: number } | undefined {
    // Without WebAssembly it is the threads that fail, and with them each search.
    if (!this.control || !globalThis.WebAssembly) return undefined;
    if (!this.weights || this.freeSeats === 0) {
      this.freeSeats = Math.max(SEATS, this.threadCount);
      this.weights = layOutWeights(this.network, this.freeSeats);
    }
    return { weights: this.weights, seat: --this.freeSeats };
  }

  private receive(thread: Thread, message: FromThread): void {
    if (message.type === "pong") {
      thread.pongs.shift()?.();
      return;
    }
    const main = thread === this.threads[0];
    if (message.type === "failure") {
      const error = message.code
        ? new InputError(message.code, message.message, message.particulars)
        : new Error(message.message);
      if (message.id === undefined) {
        if (main) this.options.onProblem?.(error);
        return;
      }
      this.jobs.get(message.id)?.reject(error);
      this.jobs.delete(message.id);
      this.stopUpTo(message.id);
      return;
    }
    const job = this.jobs.get(message.id);
    if (!job) return;
    if (message.type === "info") {
      const helpers =
        this.control?.subarray(KILONODES + 1).reduce((sum, count) => sum + 1000 * count, 0) ?? 0;
      job.latest = { ...message.info, nodes: message.info.nodes + helpers };
      if (!job.options.signal?.aborted) job.options.onInfo?.(job.latest);
      this.interrupt();
      return;
    }
    if (main) job.results.unshift(message.result);
    else job.results.push(message.result);
    this.release(job, thread);
  }

  /** Notes that a thread is done with a job. The last to be done settles it with the deepest result. */
  private release(job: Job, thread: Thread): void {
    if (!job.waitingFor.delete(thread) || job.waitingFor.size > 0) return;
    this.jobs.delete(job.message.id);
    const [main] = job.results;
    const scoreOf = (result: SearchResult): number => result.lines.at(0)?.score.cp ?? 0;
    let best = main;
    for (const result of main.fromBook ? [] : job.results) {
      const losesMate = best.lines.at(0)?.score.mate !== undefined && scoreOf(result) < scoreOf(best);
      if (result.depth > best.depth && !losesMate) best = result;
    }
    const nodes = job.results.reduce((sum, result) => sum + result.nodes, 0);
    job.resolve({ ...best, nodes, timeMs: main.timeMs, progress: main.progress });
  }

  private dropThreads(cause: Error): void {
    for (const job of this.jobs.values()) {
      if (job.latest) job.resolve(job.latest);
      else job.reject(cause);
    }
    this.jobs.clear();
    for (const thread of this.threads.splice(0)) this.retire(thread);
  }

  private retire(thread: Thread): void {
    thread.port.terminate();
    for (const pong of thread.pongs) pong();
    for (const job of this.jobs.values()) this.release(job, thread);
  }

  private ping(thread: Thread, onPong: () => void): void {
    thread.pongs.push(onPong);
    thread.port.post({ type: "ping" } satisfies ToThread);
  }

  private broadcast(message: ToThread): void {
    for (const thread of this.threads) thread.port.post(message);
  }
}
