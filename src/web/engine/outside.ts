// The user's own engines, which `qiju serve --engine` runs.
import { type Signal, signal } from "@preact/signals";
import { isLoopback } from "../../base/offers.ts";
import { type AskOptions, heedSignals, type Searcher } from "../../engine/ask.ts";
import type { SearchRequest, SearchResult } from "../../engine/types.ts";
import { ENGINES, type EngineMessage, type EnginesOffer, type PageMessage } from "../../protocol/outside.ts";
import { t } from "../i18n/locale.ts";
import { openSocket, serverOffers } from "../platform/server.ts";
import { toast } from "../ui/toast.tsx";

/** The engines that the server offered when it was last asked. */
export const outsideNames: Signal<readonly string[]> = signal([]);

export async function findOutsideEngines(): Promise<void> {
  if (!isLoopback(location.hostname)) return;
  const offer = (await serverOffers()).services[ENGINES] as EnginesOffer | undefined;
  outsideNames.value = offer?.names ?? [];
}

interface Waiting extends AskOptions {
  resolve(result: SearchResult): void;
  reject(error: Error): void;
}

/** One process of an engine on the server. A connection that is lost is made again by the next search. */
export class RemoteEngine implements Searcher {
  private readonly name: string;
  private readonly waiting = new Map<number, Waiting>();
  private socket?: WebSocket;
  private lastId = 0;

  constructor(name: string) {
    this.name = name;
  }

  async ask(asked: SearchRequest, options: AskOptions = {}): Promise<SearchResult> {
    options.signal?.throwIfAborted();
    const { fen, moves, depth, nodes, moveTimeMs, clock, multiPv, bannedMoves, rules } = asked;
    const request = { fen, moves, depth, nodes, moveTimeMs, clock, multiPv, bannedMoves, rules };
    const id = ++this.lastId;
    this.socket ??= this.connect();
    this.send({ type: "search", id, engine: this.name, request });
    const result = new Promise<SearchResult>((resolve, reject) => {
      this.waiting.set(id, { ...options, resolve, reject });
    });
    const stop = (): void => {
      const type = options.signal?.aborted ? "cancel" : "hurry";
      this.send({ type, id });
      if (type === "cancel") this.take(id)?.reject(options.signal?.reason);
    };
    return heedSignals(options, result, { stop, ponderHit() {} });
  }

  newGame(): void {
    this.send({ type: "new-game" });
  }

  /** Ends the engine's process. */
  close(): void {
    this.socket?.close();
  }

  private send(message: PageMessage): void {
    const { socket } = this;
    const send = (): void => socket?.send(JSON.stringify(message));
    if (socket?.readyState === WebSocket.OPEN) send();
    else socket?.addEventListener("open", send);
  }

  private take(id: number): Waiting | undefined {
    const search = this.waiting.get(id);
    this.waiting.delete(id);
    return search;
  }

  private connect(): WebSocket {
    const socket = openSocket(ENGINES);
    socket.addEventListener("message", ({ data }) => this.hear(JSON.parse(data)));
    socket.addEventListener("close", () => {
      this.socket = undefined;
      for (const id of [...this.waiting.keys()])
        this.take(id)?.reject(new Error(t.engines.faults.unknown(this.name)));
    });
    return socket;
  }

  private hear(message: EngineMessage): void {
    const { type, id } = message;
    if (type === "info") this.waiting.get(id)?.onInfo?.(message.info);
    else if (type === "result") this.take(id)?.resolve(message.result);
    else {
      const fault = t.engines.faults[message.fault](this.name);
      if (type === "restarted") toast(t.engines.restarted(fault));
      else this.take(id)?.reject(new Error(fault));
    }
  }
}

const shared = new Map<string, RemoteEngine>();

/** The process that all screens share. */
export function outsideEngine(name: string): Searcher {
  const engine = shared.get(name) ?? new RemoteEngine(name);
  shared.set(name, engine);
  return engine;
}
