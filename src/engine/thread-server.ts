import { InputError } from "../base/errors.ts";
import { faultOf } from "../base/particulars.ts";
import type { Signals } from "./budget.ts";
import { Engine } from "./engine.ts";
import { tableBytes } from "./hash-table.ts";
import {
  type FromThread,
  KILONODES,
  PONDER_HIT,
  STOPPED,
  type ToThread,
  type WorkerPort,
} from "./thread-messages.ts";
import type { SearchInfo, TableProbe } from "./types.ts";

/** Turns the `tables` setting of a `ThreadedEngine` into a probe. */
export type TableOpener = (source: string) => Promise<TableProbe>;

/** A new thread plays this many quick moves against itself, so that its first real search runs compiled code. */
const WARM_UP_MOVES = 70;
const WARM_UP_NODES = 2000;

class EngineServer {
  private readonly port: WorkerPort;
  private readonly engine: Engine;
  private readonly index: number;
  private readonly control: Int32Array | undefined;
  /** The warm-up game so far; absent once that is over. */
  private warmUpMoves: string[] | undefined = [];
  private pingsWaiting = 0;
  private hash: ArrayBufferLike = new ArrayBuffer(tableBytes(0));
  private tables: TableProbe | undefined;

  constructor(
    port: WorkerPort,
    { index, network, shared, book, control }: Extract<ToThread, { type: "start" }>,
  ) {
    this.port = port;
    this.engine = new Engine({ network, book, hashMb: 1, shared });
    this.index = index;
    this.control = control;
    setTimeout(() => this.warmUp());
  }

  async handle(message: ToThread, openTables: TableOpener | undefined): Promise<void> {
    if (message.type === "configure") {
      this.hash = typeof message.hash === "number" ? new ArrayBuffer(message.hash) : message.hash;
      this.tables = undefined;
      try {
        if (message.tables) this.tables = await openTables?.(message.tables);
      } finally {
        if (!this.warmUpMoves) this.engine.attach(this.hash, this.tables);
      }
    } else if (message.type === "ping") {
      if (this.warmUpMoves) this.pingsWaiting++;
      else this.send({ type: "pong" });
    } else if (message.type === "new-game") {
      if (this.index === 0) this.engine.newGame();
      else this.engine.forgetMoves();
    } else if (message.type === "search") {
      this.endWarmUp();
      const { id, serial, request } = message;
      const onInfo =
        this.index === 0 ? (info: SearchInfo): void => this.send({ type: "info", id, info }) : undefined;
      const result = this.engine.steer(request, serial, this.signalsFor(id), onInfo);
      // The main thread's end is the helpers' signal to stop.
      if (this.control && this.index === 0) Atomics.compareExchange(this.control, STOPPED, id - 1, id);
      this.send({ type: "result", id, result });
    }
  }

  private signalsFor(id: number): Signals | undefined {
    const { control, index } = this;
    if (!control) return undefined;
    return {
      stopRequested(nodes: number): boolean {
        control[KILONODES + index] = nodes / 1000;
        return Atomics.load(control, STOPPED) >= id;
      },
      ponderHit: () => Atomics.load(control, PONDER_HIT) >= id,
    };
  }

  /** One move at a time, so that a real search never waits for more than one. */
  private warmUp(): void {
    const moves = this.warmUpMoves;
    if (!moves) return;
    const { move } = this.engine.search({ moves, nodes: WARM_UP_NODES, moveTimeMs: 1000 });
    if (move && moves.push(move) < WARM_UP_MOVES) setTimeout(() => this.warmUp());
    else this.endWarmUp();
  }

  private endWarmUp(): void {
    if (!this.warmUpMoves) return;
    this.warmUpMoves = undefined;
    this.engine.forgetMoves();
    this.engine.attach(this.hash, this.tables);
    for (; this.pingsWaiting > 0; this.pingsWaiting--) this.send({ type: "pong" });
  }

  private send(message: FromThread): void {
    this.port.post(message);
  }
}

/** Runs in a worker thread, and does the searching for the `ThreadedEngine` that spawned it. */
export function serveEngine(port: WorkerPort, openTables?: TableOpener): void {
  let server: EngineServer | undefined;
  let startFailure: Error | undefined;
  let queue = Promise.resolve();
  port.listen((data) => {
    const message = data as ToThread;
    queue = queue
      .then(async () => {
        if (message.type === "start") server = new EngineServer(port, message);
        else if (server) await server.handle(message, openTables);
        else if (message.type === "ping") port.post({ type: "pong" } satisfies FromThread);
        else if (message.type === "search") throw startFailure;
      })
      .catch((error: Error) => {
        if (message.type === "start") startFailure = error;
        const id = message.type === "search" ? message.id : undefined;
        const fault = error instanceof InputError ? faultOf(error) : { message: error.message };
        port.post({ type: "failure", id, ...fault } satisfies FromThread);
      });
  });
}
