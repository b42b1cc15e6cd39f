// Lends the engines that the command line named to pages on this machine.
import * as v from "valibot";
import { InputError } from "../../base/errors.ts";
import type { EngineMessage, EnginesOffer, PageMessage } from "../../protocol/outside.ts";
import { MAX_NODES, MAX_PLIES } from "../../review/review.ts";
import { rulesSchema } from "../../rules/rule-set.ts";
import { whole } from "../jobs/kind.ts";
import type { Conversation, Peer, Service, SocketLimits } from "../sockets.ts";
import { EngineFailure, OutsideEngine } from "./engine.ts";

const DAY_MS = 86_400_000;
/** Of one connection. Each search hurries the one before, so only a flood leaves this many waiting. */
const MOST_SEARCHES = 32;

const id = whole(0, Number.MAX_SAFE_INTEGER);
const time = v.pipe(v.number(), v.minValue(0), v.maxValue(DAY_MS));
const moves = v.pipe(v.array(v.pipe(v.string(), v.regex(/^([a-i]\d){2}$/))), v.maxLength(2 * MAX_PLIES));

// No text of a page's reaches an engine: the FEN is parsed and written anew, and the moves are played first.
const request = v.partial(
  v.strictObject({
    fen: v.pipe(v.string(), v.maxLength(400)),
    moves,
    depth: whole(1, 250),
    nodes: whole(1, MAX_NODES),
    moveTimeMs: time,
    clock: v.strictObject({ remainingMs: time, incrementMs: v.optional(time), overheadMs: v.optional(time) }),
    multiPv: whole(1, 128),
    bannedMoves: moves,
    rules: v.strictObject(rulesSchema.entries),
  }),
);

const schema = v.variant("type", [
  v.strictObject({ type: v.literal("search"), id, engine: v.string(), request }),
  v.strictObject({ type: v.picklist(["hurry", "cancel"]), id }),
  v.strictObject({ type: v.literal("new-game") }),
]);

type Notify = (message: string) => void;

/** One page's connection. It has its own processes, so that no tab cuts another's search short. */
class Borrower implements Conversation<PageMessage> {
  private readonly peer: Peer;
  private readonly commands: ReadonlyMap<string, string>;
  private readonly notify: Notify;
  private readonly engines = new Map<string, OutsideEngine>();
  private readonly searches = new Map<number, Record<"hurry" | "cancel", AbortController>>();

  constructor(peer: Peer, commands: ReadonlyMap<string, string>, notify: Notify) {
    this.peer = peer;
    this.commands = commands;
    this.notify = notify;
  }

  receive(message: PageMessage): void {
    if (message.type === "new-game") for (const engine of this.engines.values()) engine.newGame();
    else if (message.type !== "search") this.searches.get(message.id)?.[message.type].abort();
    else if (this.searches.has(message.id) || this.searches.size >= MOST_SEARCHES) this.peer.close();
    else void this.search(message);
  }

  end(): void {
    for (const { cancel } of this.searches.values()) cancel.abort();
    for (const engine of this.engines.values()) engine.close();
  }

  private async search({ id, engine: name, request }: PageMessage & { type: "search" }): Promise<void> {
    const send = (message: EngineMessage): void => this.peer.send(message);
    const command = this.commands.get(name);
    if (command === undefined) return send({ type: "failed", id, fault: "unknown" });
    const engine = this.engines.get(name) ?? new OutsideEngine(command);
    this.engines.set(name, engine);
    const [hurry, cancel] = [new AbortController(), new AbortController()];
    this.searches.set(id, { hurry, cancel });
    try {
      const result = await engine.ask(request, {
        signal: cancel.signal,
        hurry: hurry.signal,
        onInfo: (info) => send({ type: "info", id, info }),
        onRestart: ({ message, fault }) => {
          this.notify(`${message}; starting it again`);
          send({ type: "restarted", id, fault });
        },
      });
      send({ type: "result", id, result });
    } catch (error) {
      if (cancel.signal.aborted) return;
      const failed = error instanceof EngineFailure;
      if (failed || !(error instanceof InputError)) this.notify((error as Error).message);
      send({ type: "failed", id, fault: failed ? error.fault : "request" });
    } finally {
      this.searches.delete(id);
    }
  }
}

export class EngineService implements Service<PageMessage> {
  readonly sameMachineOnly = true;
  // A review of a won position asks as fast as the engine can answer.
  readonly limits: SocketLimits = {
    messageBytes: 65_536,
    messagesPerSecond: 1000,
    burst: 2000,
    connections: 16,
  };
  readonly schema: v.GenericSchema<unknown, PageMessage> = schema;
  readonly offer: EnginesOffer;
  private readonly commands: ReadonlyMap<string, string>;
  private readonly notify: Notify;
  private readonly borrowers = new Set<Borrower>();

  /** Tries each command once, to learn its engine's name. Rejects with an `InputError` if one does not start. */
  static async of(commands: readonly string[], notify: Notify): Promise<EngineService> {
    const named = new Map<string, string>();
    for (const command of new Set(commands)) {
      const engine = new OutsideEngine(command);
      const own = (await engine.identify().finally(() => engine.close())) || "Engine";
      let name = own;
      for (let n = 2; named.has(name); n++) name = `${own} (${n})`;
      named.set(name, command);
    }
    return new EngineService(named, notify);
  }

  private constructor(commands: ReadonlyMap<string, string>, notify: Notify) {
    this.commands = commands;
    this.notify = notify;
    this.offer = { names: [...commands.keys()] };
  }

  connect(peer: Peer): Conversation<PageMessage> {
    const borrower = new Borrower(peer, this.commands, this.notify);
    this.borrowers.add(borrower);
    return {
      receive: (message) => borrower.receive(message),
      end: () => {
        this.borrowers.delete(borrower);
        borrower.end();
      },
    };
  }

  close(): void {
    for (const borrower of this.borrowers) borrower.end();
  }
}
