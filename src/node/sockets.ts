// The one door for WebSockets: who may come in, and how much they may say.
import { type IncomingMessage, STATUS_CODES } from "node:http";
import type { Duplex } from "node:stream";
import * as v from "valibot";
import { type WebSocket, WebSocketServer } from "ws";
import { isLoopback, socketPath } from "../base/offers.ts";

export interface SocketLimits {
  readonly messageBytes: number;
  /** A connection may send `burst` messages at once, and earns them back at this rate. */
  readonly messagesPerSecond: number;
  readonly burst: number;
  readonly connections: number;
}

/** A connected page. */
export interface Peer {
  /** Its IP address. */
  readonly address: string;
  /** Sends JSON; nothing, once the connection has ended. */
  send(message: object): void;
  close(): void;
}

export interface Conversation<Message> {
  receive(message: Message): void;
  /** Is called once, however the connection ends. */
  end(): void;
}

export interface Service<Message = unknown> {
  /** What pages that may use the service are told of it, as JSON. */
  readonly offer: object;
  readonly sameMachineOnly: boolean;
  readonly limits: SocketLimits;
  /** A message that does not fit ends its connection. */
  readonly schema: v.GenericSchema<unknown, Message>;
  connect(peer: Peer): Conversation<Message>;
  close(): Promise<void> | void;
}

export type Services = Readonly<Record<string, Service>>;

/** The codes with which a connection is closed. `ws` itself sends the one for size. */
export const CLOSED = { invalid: 1007, tooFrequent: 1008, tooLarge: 1009, failed: 1011 } as const;

/** So that no one device on the network can take every place. */
export const CONNECTIONS_PER_DEVICE = 32;
const PING_EVERY_MS = 20_000;
const MAX_UNSENT_BYTES = 4_000_000;

/** What the checks need of a request. */
export interface Caller {
  readonly headers: { readonly host?: string; readonly origin?: string };
  readonly socket: { readonly remoteAddress?: string };
}

/**
 * Whether a caller may use a service. It must name the server by one of its own addresses: any other name
 * could be one that a foreign site has pointed here.
 */
export function mayUse(
  { headers, socket }: Caller,
  lan: readonly string[],
  sameMachineOnly: boolean,
): boolean {
  const host = headers.host?.replace(/:\d+$/, "") ?? "";
  if (host === "127.0.0.1" || host === "localhost") return isLoopback(socket.remoteAddress ?? "");
  return !sameMachineOnly && lan.includes(host);
}

/** Returns a function that counts a message, and says whether it is within the limits. */
function rateMeter({ messagesPerSecond, burst }: SocketLimits): () => boolean {
  let [credit, lastMs] = [burst, performance.now()];
  return () => {
    const nowMs = performance.now();
    credit = Math.min(burst, credit + ((nowMs - lastMs) * messagesPerSecond) / 1000) - 1;
    lastMs = nowMs;
    return credit >= 0;
  };
}

function converse(socket: WebSocket, address: string, service: Service): void {
  const guarded = (work: () => void): void => {
    try {
      work();
    } catch (error) {
      // One conversation's fault must not end the others.
      console.error(`qiju: ${error instanceof Error ? error.message : error}`);
      socket.close(CLOSED.failed);
    }
  };
  const conversation = service.connect({
    address,
    send(message) {
      if (socket.bufferedAmount > MAX_UNSENT_BYTES) socket.terminate();
      else if (socket.readyState === socket.OPEN) socket.send(JSON.stringify(message));
    },
    close: () => socket.close(1000),
  });
  const withinRate = rateMeter(service.limits);
  const admit = (): boolean => {
    if (!withinRate()) socket.close(CLOSED.tooFrequent, "too many messages");
    return socket.readyState === socket.OPEN;
  };
  const schema = v.pipe(v.string(), v.parseJson(), service.schema);
  let answered = true;
  const pinger = setInterval(() => {
    if (answered) socket.ping();
    else socket.terminate();
    answered = false;
  }, PING_EVERY_MS);

  socket.on("message", (data, isBinary) => {
    if (!admit()) return;
    const { success, output } = v.safeParse(schema, isBinary ? data : String(data));
    if (success) guarded(() => conversation.receive(output));
    else socket.close(CLOSED.invalid, "invalid message");
  });
  socket.on("ping", admit);
  socket.on("pong", () => {
    answered = admit();
  });
  // After an error `ws` closes the connection itself.
  socket.on("error", () => undefined);
  socket.on("close", () => {
    clearInterval(pinger);
    guarded(() => conversation.end());
  });
}

interface Door {
  service: Service;
  server: WebSocketServer;
  /** Each connection's address. */
  guests: Map<WebSocket, string>;
}

/** Takes each upgrade to the service that its path names. */
export class Sockets {
  private readonly doors = new Map<string, Door>();
  private readonly services: Services;
  private readonly lan: readonly string[];

  /** `lan` holds the server's IP addresses on the local network. */
  constructor(services: Services, lan: readonly string[]) {
    this.services = services;
    this.lan = lan;
    for (const [name, service] of Object.entries(services)) {
      const options = { noServer: true, clientTracking: false, maxPayload: service.limits.messageBytes };
      const server = new WebSocketServer(options);
      this.doors.set(`/${socketPath(name)}`, { service, server, guests: new Map() });
    }
  }

  offersTo(caller: Caller): Record<string, object> {
    return Object.fromEntries(
      Object.entries(this.services)
        .filter(([, service]) => mayUse(caller, this.lan, service.sameMachineOnly))
        .map(([name, service]) => [name, service.offer]),
    );
  }

  upgrade(request: IncomingMessage, stream: Duplex, head: Buffer): void {
    const door = this.doors.get(request.url ?? "");
    const status = door ? this.objection(request, door) : 404;
    if (status || !door) {
      stream.on("error", () => stream.destroy());
      const response = `HTTP/1.1 ${status} ${STATUS_CODES[String(status)]}\r\nConnection: close\r\n\r\n`;
      stream.end(response, () => stream.destroy());
      return;
    }
    const address = request.socket.remoteAddress ?? "";
    door.server.handleUpgrade(request, stream, head, (socket) => {
      door.guests.set(socket, address);
      socket.on("close", () => door.guests.delete(socket));
      converse(socket, address, door.service);
    });
  }

  async close(): Promise<void> {
    for (const { service, guests } of this.doors.values()) {
      for (const socket of guests.keys()) socket.terminate();
      await service.close();
    }
  }

  /** The HTTP status that turns a caller away, if one does. */
  private objection(caller: Caller, { service, guests }: Door): number | undefined {
    const { host, origin } = caller.headers;
    if (origin !== `http://${host}` || !mayUse(caller, this.lan, service.sameMachineOnly)) return 403;
    const address = caller.socket.remoteAddress ?? "";
    const own = isLoopback(address) ? 0 : [...guests.values()].filter((other) => other === address).length;
    return guests.size >= service.limits.connections || own >= CONNECTIONS_PER_DEVICE ? 503 : undefined;
  }
}
