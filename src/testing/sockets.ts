import { once } from "node:events";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { onTestFinished } from "vitest";
import { WebSocket } from "ws";
import { socketPath } from "../base/offers.ts";
import { type AppServer, type ServeOptions, serveApp } from "../node/server.ts";
import { scratchFolder } from "./cli.ts";

/** A server with a page of one word, which closes with the test. */
export async function serveServices(options: ServeOptions, port = 0): Promise<AppServer> {
  const folder = scratchFolder();
  writeFileSync(join(folder, "index.html"), "page");
  const server = await serveApp(folder, port, options);
  onTestFinished(() => server.close());
  return server;
}

export interface Client<Message> {
  socket: WebSocket;
  send(message: object): void;
  /** The oldest message that has not been taken yet. */
  next(): Promise<Message>;
  /** The code with which the connection ends. */
  closed: Promise<number>;
}

/** Connects as a page at `url` does. Rejects with the HTTP status if it is turned away. */
export async function connectTo<Message>(
  url: string,
  service: string,
  headers: Record<string, string> = { Origin: new URL(url).origin },
): Promise<Client<Message>> {
  const socket = new WebSocket(url + socketPath(service), { headers });
  onTestFinished(() => socket.terminate());
  const inbox: Message[] = [];
  socket.on("message", (data) => inbox.push(JSON.parse(String(data))));
  const closed = new Promise<number>((resolve) => socket.on("close", resolve));
  await once(socket, "open");
  return {
    socket,
    closed,
    send: (message) => socket.send(JSON.stringify(message)),
    async next() {
      while (inbox.length === 0) await once(socket, "message");
      return inbox.shift() as Message;
    },
  };
}
